"""Recovery is two steps, whatever went wrong: gather every copy into memory, then spread that."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from toros_qt.storage import database, files, migrations
from toros_qt.storage.database import Database
from toros_qt.storage.folder import Backup, Folder, Stamp, read, stamp
from toros_qt.storage.pool import Pool, Poured


class NewerData(Exception):
    """Written by a later release, and so not to be touched."""


class Recovery(NamedTuple):
    rounds: int  # how many there are now
    lost: int | None  # None if no copy is left to tell
    damaged: Path | None  # where a damaged file is kept


class Copies:
    def __init__(self, path: Path) -> None:
        self.folder = Folder(path)
        self.held: dict[Path, Stamp] = {}  # the files whose rounds the game has, as they were then
        self.base: Backup | None = None  # the backup that the main file began as
        self.newer: set[Path] = set()
        self._aside: dict[Path, Path] = {}  # files to keep under another name

    def in_order(self) -> bool:
        """Whether all is as the last quit left it. This is the whole check of a usual start."""
        found = self.folder.stamps()
        self.base = next(iter(self.folder.backups()), None)
        if not (self.base and self.folder.matches_main(self.base)):
            return False
        with suppress(sqlite3.Error, ValueError), closing(database.connect(self.base.path)) as db:
            if database.is_current(db):
                self.held = self._held_by(self.base, db, found)
                self.held[self.folder.main] = found[self.folder.main]
        return self.held == found

    def changed(self) -> bool:
        return self.held != self.folder.stamps()

    def main_changed(self) -> bool:
        return self.held.get(self.folder.main, "") != stamp(self.folder.main)

    def note(self, path: Path) -> None:
        """The game has just written there."""
        self.held[path] = stamp(path)

    def load_base(self) -> Database | None:
        """The backup that the main file began as, if nothing has happened to it."""
        if self.base and (image := self.base.image()):
            db = database.in_memory(image)
            if database.is_current(db):
                self.held |= self._held_by(self.base, db, self.folder.stamps())
                return db
            db.close()
        self.held = {}
        return None

    def gather(self, db: Database) -> Recovery | None:
        """Merges into `db` the files that it does not hold. Reports if the main one fell short."""
        if not self.changed():
            return None
        self.folder.undo_broken_write()
        main, found, pool = self.folder.main, self.folder.stamps(), Pool(db)
        news = {
            path: self._pour(pool, path) for path in found if self.held.get(path, "") != found[path]
        }
        self.held = found
        damaged = [path for path, poured in news.items() if not poured.whole]
        rows = pool.rows()
        sizes = [backup.rows for backup in self.folder.backups() if backup.path in damaged]
        lost = max([len(rows), *sizes, *(poured.size for poured in news.values())]) - len(rows)
        behind = main in news and main not in self.newer and not rows <= news[main].rows
        if not (behind or lost or main in damaged):
            return None
        untold = damaged == list(found) and not lost and not news[main].size
        kept = self._aside[damaged[0]] if damaged else None
        return Recovery(database.count(db, shown=True), None if untold else lost, kept)

    def snapshot(self, db: Database) -> tuple[bytes, int]:
        """The bytes to spread, which name the files that they hold, and their count of rows."""
        with db:
            db.execute("DELETE FROM copies_held")
            held = (each for path, each in self.held.items() if path != self.folder.main)
            db.executemany("INSERT INTO copies_held VALUES (?)", zip(filter(None, held)))
        return db.serialize(), database.count(db)

    def spread(self, image: bytes, rows: int) -> None:
        """Writes a backup and then the main file, so that no failure halfway loses anything."""
        main = self.folder.main
        self.base = self.folder.add_backup(image, rows)
        self.note(self.base.path)
        for path in self._aside.keys() - {main}:
            with suppress(OSError):
                self._set_aside(path)
        for path in set(self.folder.spare()) - self.newer - self._aside.keys():
            if path.suffix == ".tmp" or self.held.get(path) == stamp(path):
                with suppress(OSError):
                    path.unlink()
                    self.held.pop(path, None)
        if main in self.newer:
            raise NewerData
        files.replace(main, image, self._make_way)
        self.note(main)

    def _make_way(self) -> None:
        if self.main_changed():
            raise InterruptedError("the file has changed since it was read")
        self.folder.journal.unlink(missing_ok=True)  # SQLite would play it into the new file
        if self.folder.main in self._aside:
            self._set_aside(self.folder.main)
            self.note(self.folder.main)

    def _set_aside(self, path: Path) -> None:
        with suppress(FileNotFoundError):
            path.rename(self._aside[path])
        del self._aside[path], self.held[path]

    def _pour(self, pool: Pool, path: Path) -> Poured:
        image = read(path)
        version = database.version_of(image or b"") or 0
        self.newer.discard(path)
        self._aside.pop(path, None)
        if version > migrations.latest():
            self.newer.add(path)
            return Poured(True, set(), 0)
        poured = pool.pour(
            b"?" if image is None else image, backup=path.parent == self.folder.recent.parent
        )
        if not poured.whole or (path == self.folder.main and 0 < version < migrations.latest()):
            reason = "before-upgrade" if poured.whole else "damaged"
            self._aside[path] = self.folder.free_name(reason, list(self._aside.values()))
        return poured

    @staticmethod
    def _held_by(backup: Backup, db: Database, found: dict[Path, Stamp]) -> dict[Path, Stamp]:
        stamps = {each for [each] in db.execute("SELECT stamp FROM copies_held")}
        return {path: each for path, each in found.items() if each in stamps or path == backup.path}
