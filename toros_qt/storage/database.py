"""One SQLite database, in a file or in memory: its schema, and items in and out of it."""

import sqlite3
from collections.abc import Iterable, Sequence
from functools import cache, partial
from operator import itemgetter
from pathlib import Path
from typing import Any
from zlib import crc32

from toros_qt.storage import migrations
from toros_qt.storage.kinds import KINDS, Item, Kind, R, kind_of

Database = sqlite3.Connection
Values = tuple[Any, ...]

# The application id is this plus the version, so one garbled bit cannot pass for a later release.
_SIGNATURE = int.from_bytes(b"TyV\0")
_REFUSALS = {"BUSY", "LOCKED", "READONLY", "IOERR", "FULL", "CANTOPEN", "PERM"}


class Garbled(sqlite3.DatabaseError):
    """A row that fails its checksum, or that an index names in vain."""


def is_damage(error: sqlite3.Error) -> bool:
    return isinstance(error, Garbled) or _cause(error) in {"CORRUPT", "NOTADB"}


def is_refusal(error: sqlite3.Error) -> bool:
    """From a disk that is full, read-only or busy."""
    return _cause(error) in _REFUSALS


def _cause(error: sqlite3.Error) -> str:
    return str(getattr(error, "sqlite_errorname", "_").split("_")[1])


def connect(path: Path | str) -> Database:
    # The default rollback journal, unlike WAL, can still be read in a full or read-only folder.
    db = sqlite3.connect(path, timeout=0.005, check_same_thread=False)
    db.text_factory = partial(str, encoding="utf-8", errors="replace")  # the checksum will tell
    return db


def on_disk(path: Path) -> Database:
    db = connect(path)
    try:
        db.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON")
    except sqlite3.Error:
        db.close()
        raise
    return db


def in_memory(image: bytes = b"") -> Database:
    """A database with the bytes of a file, or an empty one."""
    db = connect(":memory:")
    if image:
        db.deserialize(image)
    else:
        version = migrations.latest()
        header = f"PRAGMA user_version = {version}; PRAGMA application_id = {_SIGNATURE + version}"
        db.executescript(";".join(("PRAGMA page_size = 4096", header, *_schema())))
    return db


def version_of(image: bytes) -> int | None:
    """What a file's header says, unless it contradicts itself."""
    version, signature = int.from_bytes(image[60:64]), int.from_bytes(image[68:72])
    return version if signature == (_SIGNATURE + version if version > 1 else 0) else None


def is_current(db: Database) -> bool:
    found = [sql for [sql] in db.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL")]
    [version] = db.execute("PRAGMA user_version").fetchone()
    return (version, found) == (migrations.latest(), _schema())


def _schema() -> list[str]:
    statements = ["CREATE TABLE copies_held (stamp TEXT NOT NULL)"]
    for kind in KINDS:
        columns = ", ".join(kind.columns[1:])
        statements.append(f"CREATE TABLE {kind.name} (id PRIMARY KEY, {columns}, checksum)")
        for number, index in enumerate(kind.indexes):
            statements.append(f"CREATE INDEX {kind.name}_{number} ON {kind.name} {index}")
    return statements


def select(db: Database, kind: Kind[R], clause: str = "", values: Sequence[object] = ()) -> list[R]:
    items, version = [], migrations.latest()
    for row in db.execute(f"SELECT * FROM {kind.name} {clause}", values):
        if row[-1] != checksum(row[:-1], kind.columns, version):
            raise Garbled(f"a row of {kind.name} fails its checksum")
        items.append(kind.from_row(dict(zip(kind.columns, row, strict=False))))
    return items


def write(db: Database, items: Iterable[Item]) -> list[Any]:
    """Merges each item with its stored copy, all or nothing. Returns what each became."""
    with db:
        return [merge(db, kind_of(item), item) for item in items]


def merge(db: Database, kind: Kind[R], item: R) -> R:
    for stored in select(db, kind, "WHERE id = ?", [item.id]):
        item = kind.merged(stored, item)
        if item == stored:
            return item
    put(db, kind, [to_values(kind, item)])
    return item


def put(db: Database, kind: Kind[R], rows: Iterable[Values]) -> None:
    places = ", ".join("?" * (len(kind.columns) + 1))
    db.executemany(f"INSERT OR REPLACE INTO {kind.name} VALUES ({places})", rows)


def to_values(kind: Kind[R], item: R) -> Values:
    values = itemgetter(*kind.columns)(kind.to_row(item))
    return (*values, checksum(values, kind.columns, migrations.latest()))


def count(db: Database, *, shown: bool = False) -> int:
    """Of all rows, which never falls, or of those that the player is `shown` as rounds."""
    queries = (f"SELECT count(*) FROM {k.name} WHERE {k.counted if shown else 1}" for k in KINDS)
    return sum(db.execute(query).fetchone()[0] for query in queries)


def checksum(values: Values, columns: tuple[str, ...], version: int) -> int:
    # SQLite checks its own structure only: a garbled digit would pass as another guess.
    return crc32(("%s|" * len(values) % values).encode(), _seed(columns, version))


@cache
def _seed(columns: tuple[str, ...], version: int) -> int:
    """So that a row vouches for its column names and its version too."""
    return crc32(" ".join((str(version), *columns)).encode()) if version > 1 else 0
