"""A database that keeps working whatever the disk does.

When a write fails, work moves to a copy in memory until `flush` gets through. When the file is
damaged, it is set aside and rebuilt from the latest good backup.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from enum import Enum, auto
from pathlib import Path
from threading import RLock, Thread
from typing import NamedTuple, TypeVar

from toros_qt.engine.round import Round
from toros_qt.storage import backups, database
from toros_qt.storage.database import Changes

T = TypeVar("T")


class Event(Enum):
    CANNOT_WRITE = auto()
    WRITING_AGAIN = auto()
    RESTORED = auto()
    NO_BACKUP = auto()


class Notice(NamedTuple):
    event: Event
    path: Path  # the data folder, or where the damaged file went


class Vault:
    def __init__(self, folder: Path, report: Callable[[Notice], None]) -> None:
        """`report` may be called from any thread. Raises `NewerData`."""
        self.folder = folder
        self.generation = 0  # grows whenever rounds may have changed other than by `write`
        self.on_disk = True
        self._path = folder / "rounds.sqlite"
        self._report = report
        self._lock = RLock()
        self._written: dict[str, Round | None] = {}  # since launch, to write again after a failure
        self._aside: Path | None = None  # where the damaged file is still to be moved
        self._told = False
        self._backups: list[Thread] = []
        self._db = database.connect(":memory:")
        try:
            self._db = self._open()
        except (sqlite3.Error, OSError) as error:
            if database.is_damage(error):
                self._recover()
            else:
                self._leave_disk()
                self.flush()

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        with self._lock:
            try:
                return query(self._db)
            except sqlite3.Error as error:
                if not database.is_damage(error):
                    raise
                self._recover()
                return query(self._db)

    def write(self, changes: Changes) -> None:
        with self._lock:
            self._written.update(changes)
            try:
                self.read(lambda db: database.write(db, changes))
            except sqlite3.OperationalError:
                self._leave_disk()
            self.flush()

    def flush(self) -> bool:
        """Tries the disk again if it failed before. Returns whether everything is on it."""
        with self._lock:
            if self.on_disk:
                return True
            try:
                self._return_to_disk()
            except (sqlite3.Error, OSError, database.NewerData) as error:
                if database.is_damage(error) and not self._aside:
                    self._recover()
                elif not self._told:
                    self._told = True
                    self._report(Notice(Event.CANNOT_WRITE, self.folder))
                return self.on_disk
            if self._told:
                self._told = False
                self._report(Notice(Event.WRITING_AGAIN, self.folder))
                self.back_up()
            return True

    def back_up(self) -> None:
        previous = self._backups
        self._backups = [Thread(target=self._back_up_after, args=(previous,), name="backup")]
        self._backups[0].start()

    def close(self) -> None:
        self.flush()
        for thread in self._backups:
            thread.join()
        self._db.close()

    def _open(self) -> sqlite3.Connection:
        self.folder.mkdir(parents=True, exist_ok=True)
        if not (self._path.exists() and self._path.stat().st_size) and backups.listed(self.folder):
            raise database.Damaged("the file is missing or empty, yet it has backups")
        db = database.connect(self._path)
        try:
            database.migrate(db)
        except Exception:
            db.close()
            raise
        return db

    def _use(self, db: sqlite3.Connection, *, on_disk: bool) -> None:
        self._db.close()
        self._db, self.on_disk = db, on_disk
        self.generation += 1

    def _leave_disk(self) -> None:
        try:
            with closing(database.connect(self._path)) as disk:
                memory = database.in_memory(disk)
        except sqlite3.Error:
            memory = database.in_memory()
        database.write(memory, self._written)
        self._use(memory, on_disk=False)

    def _return_to_disk(self) -> None:
        if self._aside:
            backups.set_aside(self._path, self._aside)
            database.write_copy(self._db, self._path)
            self._aside = None
        disk = self._open()
        try:
            database.write(disk, self._written)
        except sqlite3.Error:
            disk.close()
            raise
        self._use(disk, on_disk=True)

    def _recover(self) -> None:
        self._use(database.in_memory(), on_disk=False)
        restored = backups.latest_good(self.folder)
        # The damaged file is newer than any backup, so what still reads in it goes on top.
        rounds = [*(restored or ()), *backups.salvaged(self._path)]
        database.write(self._db, {round_.id: round_ for round_ in rounds} | self._written)
        self._aside = backups.free_name(self._path)
        self._report(Notice(Event.NO_BACKUP if restored is None else Event.RESTORED, self._aside))
        self.flush()

    def _back_up_after(self, previous: list[Thread]) -> None:
        for thread in previous:
            thread.join()
        # A backup that fails costs no round, and the next one tries again.
        with suppress(sqlite3.Error, OSError), closing(self.read(database.in_memory)) as copy:
            if database.is_intact(copy):
                backups.add(self.folder, copy)
            else:
                with self._lock:
                    self._recover()
