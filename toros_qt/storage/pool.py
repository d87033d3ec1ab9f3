"""Pours copies of the record, of any version and in any state, into one database in memory."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Any, NamedTuple

from toros_qt.storage import database, migrations
from toros_qt.storage.database import Database, Values
from toros_qt.storage.kinds import KINDS, Kind
from toros_qt.storage.rows import Row

Key = tuple[str, int]  # a row's id and checksum
# What SQLite raises at a garbled file, whose error messages may themselves be garbled.
_UNREADABLE = (sqlite3.Error, UnicodeDecodeError, MemoryError)
_PAGE = 4096


class Poured(NamedTuple):
    whole: bool
    rows: set[Key]  # those that read, as they would be stored today
    size: int  # how many it had, as far as can be told


class Pool:
    def __init__(self, db: Database) -> None:
        self.db = db
        self._met = self.rows()  # copies are mostly alike, and no row needs merging twice

    def rows(self) -> set[Key]:
        tables = (self.db.execute(f"SELECT id, checksum FROM {kind.name}") for kind in KINDS)
        return set[Key]().union(*tables)

    def pour(self, image: bytes, *, backup: bool) -> Poured:
        whole, rows, size = _is_sound(image), set(), 0
        with closing(database.in_memory(image if whole else _mended(image))) as copy, self.db:
            for kind in KINDS:
                for columns, values in _scan(copy, kind):
                    if version := _version(columns, values):
                        rows.add(self._add(kind, columns, values, version, backup))
                    else:
                        whole = False
                if not whole:
                    size += _size(copy, kind)
        return Poured(whole, rows, size)

    def _add(
        self, kind: Kind[Any], columns: tuple[str, ...], values: Values, version: int, backup: bool
    ) -> Key:
        key = values[0], values[-1]
        if key in self._met:
            return key
        self._met.add(key)
        names = columns if version > 1 else migrations.FIRST_COLUMNS
        row: Row = dict(zip(names, values, strict=False))
        known = self.db.execute(f"SELECT 1 FROM {kind.name} WHERE id = ?", key[:1]).fetchone()
        if backup and migrations.superseded(row, version, has_later_copy=bool(known)):
            return key
        item = kind.from_row(migrations.migrated(kind.name, row, version))
        values = database.to_values(kind, item)
        if known:
            database.merge(self.db, kind, item)
        else:
            database.put(self.db, kind, [values])
        return values[0], values[-1]


def _is_sound(image: bytes) -> bool:
    """As far as SQLite and the header can tell. An empty file is lost rather than damaged."""
    if not image:
        return True
    if image[18:20] != b"\1\1" or database.version_of(image) is None:  # writable, and no WAL
        return False
    with suppress(*_UNREADABLE), closing(database.in_memory(image)) as copy:
        return bool(copy.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    return False


def _mended(image: bytes) -> bytes:
    """With a good header that states no length, and whole pages."""
    with closing(database.in_memory()) as empty:
        header = empty.serialize()[:100]
    return header[:28] + bytes(4) + header[32:] + image[100:] + bytes(-len(image) % _PAGE)


def _scan(copy: Database, kind: Kind[Any]) -> Iterator[tuple[tuple[str, ...], Values]]:
    # A bad page ends a scan, and the newest rows lie beyond it.
    for order in ("ASC", "DESC"):
        with suppress(*_UNREADABLE):
            copy.execute("PRAGMA writable_schema = ON")  # or one bad index would hide the table
            cursor = copy.execute(f"SELECT * FROM {kind.name} ORDER BY rowid {order}")
            columns = tuple(column[0] for column in cursor.description[:-1])
            for values in cursor:
                yield columns, values
            return


def _version(columns: tuple[str, ...], values: Values) -> int | None:
    """The one whose checksum the row passes."""
    for version in range(migrations.latest(), 0, -1):
        if values[-1] == database.checksum(values[:-1], columns, version):
            return version
    return None


def _size(copy: Database, kind: Kind[Any]) -> int:
    """By the table or by its index of ids, whichever still reads."""
    sizes = []
    for way in ("NOT INDEXED", "ORDER BY id"):
        with suppress(*_UNREADABLE):
            sizes.append(len(set(copy.execute(f"SELECT id FROM {kind.name} {way}"))))
    return min(sizes, default=0)
