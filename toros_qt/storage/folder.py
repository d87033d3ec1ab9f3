"""The files of the data folder that hold the record, and how to tell that one has changed."""

import os
import re
import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from toros_qt.storage import database, files

KEPT = 3
Stamp = str | None  # changes whenever its file does; None if that is missing
# Version 1 wrote only the number. The checksum also keeps two computers' backups apart.
_BACKUP = re.compile(r"rounds-(\d{6,})(?:-(\d+)-([0-9a-f]{8}))?\.sqlite")


class Backup(NamedTuple):
    number: int  # not a date, since the clock may be wrong
    rows: int
    checksum: str
    path: Path

    def image(self) -> bytes:
        """Its bytes if they are still those that were written, or else none."""
        image = read(self.path) or b""
        return image if self.checksum == f"{crc32(image):08x}" else b""


class Folder:
    def __init__(self, path: Path) -> None:
        self.main = path / "rounds.sqlite"
        self.journal = path / "rounds.sqlite-journal"
        self.recent = path / "backups" / f"recent-{os.urandom(4).hex()}.sqlite"
        self._path = path

    def stamps(self) -> dict[Path, Stamp]:
        """Of every copy, a sync tool's conflicting ones too: the main file, then the newest."""
        found = [*self._path.glob("rounds?*.sqlite"), *self._path.glob("backups/r*.sqlite")]
        return {path: stamp(path) for path in (self.main, *sorted(found, reverse=True))}

    def backups(self) -> list[Backup]:
        """Newest first."""
        names = filter(None, (_BACKUP.fullmatch(p.name) for p in self._path.glob("backups/*")))
        folder = self.recent.parent
        found = (Backup(int(n[1]), int(n[2] or 0), n[3] or "", folder / n[0]) for n in names)
        return sorted(found, reverse=True)

    def matches_main(self, backup: Backup) -> bool:
        with suppress(OSError), self.main.open("rb") as one, backup.path.open("rb") as other:
            while (block := one.read(1 << 16)) == other.read(1 << 16):
                if not block:
                    return not self.journal.exists()
        return False

    def undo_broken_write(self) -> None:
        if self.journal.exists() and self.main.exists():
            with suppress(sqlite3.Error, ValueError), closing(database.connect(self.main)) as db:
                db.execute("PRAGMA schema_version")  # any read plays the journal back

    def add_backup(self, image: bytes, rows: int) -> Backup:
        number = max((backup.number for backup in self.backups()), default=0) + 1
        checksum = f"{crc32(image):08x}"
        path = self.recent.with_name(f"rounds-{number:06}-{rows}-{checksum}.sqlite")
        self.write_copy(path, image)
        return Backup(number, rows, checksum, path)

    def write_copy(self, path: Path, image: bytes) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        files.replace(path, image)

    def spare(self) -> list[Path]:
        """What a new backup replaces, provided that it holds their rounds."""
        old = (backup.path for backup in self.backups()[KEPT:])
        return [
            *old,
            *self._path.glob("backups/recent-*.sqlite"),
            *self._path.glob("backups/.*.tmp"),
        ]

    def free_name(self, reason: str, taken: list[Path]) -> Path:
        names = (self._path / f"{reason}-{number}.sqlite" for number in count(1))
        return next(name for name in names if not (name.exists() or name in taken))


def stamp(path: Path) -> Stamp:
    with suppress(OSError):
        status = path.stat()
        return ascii((path.name, status.st_size, status.st_mtime_ns))
    return None


def read(path: Path) -> bytes | None:
    """None if it is there and cannot be read."""
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return b""
    except OSError:
        return None
