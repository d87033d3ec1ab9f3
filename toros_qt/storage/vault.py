"""A database that keeps working whatever the disk does.

When a write fails, work moves to a copy in memory until `flush` gets through. When the file is
damaged, it is set aside and rebuilt from the latest good backup.
"""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing
from enum import Enum, auto
from pathlib import Path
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
        self._lock = threading.RLock()
        self._closing = threading.Event()
        self._written: dict[str, Round | None] = {}  # since launch, to write again after a failure
        self._aside: Path | None = None  # where the damaged file is still to be moved
        self._told = False
        self._backup: threading.Thread | None = None  # the latest, which waits for the one before
        self._db = database.connect(":memory:")
        try:
            self._db = self._open()
        except database.FAILURES as error:
            self._survive(error)

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        with self._lock:
            for _ in range(2):  # a file that was busy may then prove damaged
                try:
                    return query(self._db)
                except database.FAILURES as error:
                    self._survive(error)
            return query(self._db)

    def write(self, changes: Changes) -> None:
        with self._lock:
            self._written.update(changes)
            try:
                database.write(self._db, changes)
            except database.FAILURES as error:
                self._survive(error)
            else:
                self.flush()

    def flush(self) -> bool:
        """Tries the disk again if it failed before. Returns whether everything is on it."""
        if self.on_disk:
            return True  # without waiting for an import to release the lock
        with self._lock:
            try:
                self._return_to_disk()
            except (*database.FAILURES, database.NewerData) as error:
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
        with self._lock:
            self._backup = threading.Thread(
                target=self._back_up_after, args=[self._backup], name="backup"
            )
            self._backup.start()

    def close(self) -> None:
        self.flush()
        self._closing.set()
        if self._backup:
            self._backup.join()
        with self._lock:
            self._db.close()

    def _open(self) -> sqlite3.Connection:
        self.folder.mkdir(parents=True, exist_ok=True)
        db = database.connect(self._path)
        try:
            if not database.version(db) and backups.listed(self.folder):
                raise database.Damaged("the file is missing or empty, yet it has backups")
            database.migrate(db)
            db.execute("SELECT id FROM rounds LIMIT 0")  # reads the schema, or fails now
        except Exception:
            db.close()
            raise
        return db

    def _use(self, db: sqlite3.Connection, *, on_disk: bool) -> None:
        self._db.close()
        self._db, self.on_disk = db, on_disk
        self.generation += 1

    def _survive(self, error: Exception) -> None:
        if isinstance(error, sqlite3.ProgrammingError):
            raise error  # our own mistake, such as use after `close`
        if database.is_damage(error):
            self._recover()
        else:
            self._leave_disk()
            self.flush()

    def _leave_disk(self) -> None:
        try:
            with closing(database.connect(self._path)) as disk:
                if not database.version(disk):
                    raise database.Damaged("the file is missing or empty")
                memory = database.in_memory(disk)
            database.write(memory, self._written)
        except database.FAILURES:
            self._rebuild()  # an empty record would invite the player to replay today
        else:
            self._use(memory, on_disk=False)

    def _return_to_disk(self) -> None:
        if self.on_disk:
            return
        if self._aside:
            with database.replacing(self._path, self._db):
                backups.set_aside(self._path, self._aside)
            self._aside = None
        disk = self._open()
        try:
            database.write(disk, self._written)
        except Exception:
            disk.close()
            raise
        self._use(disk, on_disk=True)

    def _rebuild(self) -> bool:
        """Moves to memory with all that can be found. Returns whether there was a good backup."""
        restored = backups.latest_good(self.folder)
        memory = restored or database.in_memory()
        # The file is newer than any backup, so what still reads in it goes on top.
        database.write(memory, backups.salvaged(self._path) | self._written)
        self._use(memory, on_disk=False)
        return restored is not None

    def _recover(self) -> None:
        event = Event.RESTORED if self._rebuild() else Event.NO_BACKUP
        self._aside = backups.free_name(self._path)
        self._report(Notice(event, self._aside))
        self.flush()

    def _back_up_after(self, previous: threading.Thread | None) -> None:
        self._closing.wait(0.8)  # checking a long record would slow the showing of the win
        if previous:
            previous.join()
        try:
            # Through a connection of its own, so that play never waits for it.
            if self.on_disk:
                backups.add(self.folder, self._path)
        except database.FAILURES as error:
            # Any other failure costs no round, and the next backup tries again.
            if database.is_damage(error):
                with self._lock:
                    self._recover()
