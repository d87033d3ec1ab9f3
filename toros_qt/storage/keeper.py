"""Keeps the record at hand and safe, whatever happens to its files.

Work goes to the main file. The latest backup and the recent writes hold all of it once more, so
on any trouble work moves to a database made from those in memory, until `flush` gets it to disk.
"""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from enum import Enum, auto
from pathlib import Path
from typing import TypeVar

from toros_qt.storage import database
from toros_qt.storage.copies import Copies, NewerData, Recovery
from toros_qt.storage.database import Database
from toros_qt.storage.kinds import Item, R
from toros_qt.storage.pool import Pool

T = TypeVar("T")
BACKUP_DELAY = 1.0  # seconds; a burst of notes makes one write


class Event(Enum):
    CANNOT_WRITE = auto()
    WRITING_AGAIN = auto()
    CHANGED = auto()  # other copies were merged in


Notice = Event | Recovery


class Keeper:
    def __init__(self, folder: Path, report: Callable[[Notice], None]) -> None:
        """`report` may be called from any thread. Raises `NewerData`."""
        self.folder = folder
        self.generation = 0  # grows whenever items may have changed other than by `save`
        self._report = report
        self._copies = Copies(folder)
        self._main = self._copies.folder.main
        self._recent: dict[tuple[type, str], Item] = {}  # what the latest backup lacks
        self._lock = threading.RLock()  # for the database; never held while a copy is written
        self._upkeep = threading.RLock()  # for the files; taken first
        self._timer: threading.Timer | None = None
        self._failing = self._closed = False
        self._on_disk = True
        with suppress(sqlite3.OperationalError):
            if self._copies.in_order():
                self._db = database.on_disk(self._main)
                return
        self._db = database.connect(":memory:")
        self._gather(suspect=True)
        if self._main in self._copies.newer:
            raise NewerData
        self.flush()

    def read(self, query: Callable[[Database], T]) -> T:
        with self._lock:
            if self._on_disk:
                suspect = self._copies.main_changed()
                try:
                    if not suspect:
                        return query(self._db)
                except sqlite3.Error as error:
                    suspect = database.is_damage(error)
                    if not (suspect or database.is_refusal(error)):
                        raise  # a mistake of ours
                self._gather(suspect=suspect)
                self._flush_in(0)
            return query(self._db)

    def save(self, item: R) -> R:
        """Returns what is now stored, which another copy may have taken further."""

        def write(db: Database) -> R:
            try:
                [kept] = database.write(db, [item])
            finally:
                if self._on_disk:
                    self._copies.note(self._main)
            self._recent[type(item), item.id] = kept
            return kept  # type: ignore[no-any-return]

        with self._lock:
            kept = self.read(write)
            self._flush_in(BACKUP_DELAY if self._on_disk else 0)
        return kept

    def rework(self, change: Callable[[Database], T]) -> T:
        """Makes a long change, all or nothing, on a copy, so that play need not wait for it."""
        with self._upkeep:
            with self._lock:
                self._gather()
                draft = database.in_memory(self._db.serialize())
            try:
                result = change(draft)
                draft.commit()
                with self._lock:
                    self._use(draft, on_disk=False)
                    self.generation += 1
            finally:
                self.flush()
        return result

    def look(self) -> None:
        """Catches up, in the background, with whatever has happened to the folder."""
        with self._lock:
            if not self._on_disk or self._copies.changed():
                self._flush_in(0)

    def flush(self) -> bool:
        """Brings the files up to date. Returns whether everything is on the disk."""
        with self._upkeep:
            with self._lock:
                if self._closed:
                    return self._on_disk
                self._timer = None
                if self._copies.changed():
                    self._gather()
                recent = dict(self._recent)
                snapshot = None if self._on_disk else self._copies.snapshot(self._db)
            try:
                if snapshot:
                    self._copies.spread(*snapshot)
                    self._return_to_disk(recent)
            except InterruptedError:
                return self.flush()
            except (OSError, sqlite3.OperationalError, NewerData):
                self._tell_failing(True)
            else:
                self._tell_failing(False)
            self._back_up_recent()
            return not self._failing

    def close(self) -> None:
        """Leaves the main file equal to a new backup, which is how the next start trusts it."""
        with self._upkeep, self._lock:
            if self._timer:
                self._timer.cancel()
            if self._recent and not self._closed:
                self._gather(suspect=self._on_disk)
            self.flush()
            self._closed = True
            self._db.close()

    def _gather(self, *, suspect: bool = False) -> None:
        """Moves to memory, with all that any copy holds."""
        if suspect:
            self._copies.held.pop(self._main, None)
        if self._on_disk:
            memory = self._copies.load_base()
            if memory is None:
                memory = database.in_memory()
                with suppress(sqlite3.Error):  # an open file still reads once moved or deleted
                    Pool(memory).pour(self._db.serialize(), backup=False)
            self._use(memory, on_disk=False)
        changes = self._db.total_changes
        recovery = self._copies.gather(self._db)
        if recovery or changes != self._db.total_changes:
            self.generation += 1
            self._report(recovery or Event.CHANGED)

    def _use(self, db: Database, *, on_disk: bool) -> None:
        database.write(db, self._recent.values())
        self._db.close()
        self._db, self._on_disk = db, on_disk

    def _return_to_disk(self, spread: dict[tuple[type, str], Item]) -> None:
        with self._lock:
            self._recent = {k: new for k, new in self._recent.items() if spread.get(k) is not new}
            disk = database.on_disk(self._main)
            try:
                self._use(disk, on_disk=True)
            except sqlite3.Error:
                disk.close()
                raise
            finally:
                self._copies.note(self._main)

    def _back_up_recent(self) -> None:
        with self._lock:
            recent = list(self._recent.values())
        if recent:
            # If this fails, so will the next write to the main file, which then says so.
            with suppress(OSError), closing(database.in_memory()) as db:
                database.write(db, recent)
                self._copies.folder.write_copy(self._copies.folder.recent, db.serialize())
                self._copies.note(self._copies.folder.recent)

    def _flush_in(self, seconds: float) -> None:
        if not (self._timer and self._timer.interval <= seconds):
            if self._timer:
                self._timer.cancel()
            self._timer = threading.Timer(seconds, self.flush)
            self._timer.start()

    def _tell_failing(self, failing: bool) -> None:
        if failing != self._failing:
            self._failing = failing
            self._report(Event.CANNOT_WRITE if failing else Event.WRITING_AGAIN)
