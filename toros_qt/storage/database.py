"""The SQLite file: its schema, its migrations, and a round as a row."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import date, datetime
from itertools import count
from pathlib import Path
from typing import Any
from zlib import crc32

from toros_qt.engine.bot import Bot, Level
from toros_qt.engine.codes import check_reply
from toros_qt.engine.notes import Notes
from toros_qt.engine.round import Mode, Round

# Rounds that agree on these are alike to the statistics, which need to read only one of them.
SHAPE = "length(guesses), substr(guesses, -4) = secret, helped"
DAILY_SHAPE = (
    "ended IS NULL, length(guesses), substr(guesses, -4) = secret, substr(begun, 1, 10) > day"
)

# Entry N takes a database from version N to N + 1. A released entry never changes.
MIGRATIONS = (
    """
    CREATE TABLE rounds (
        id TEXT PRIMARY KEY NOT NULL,
        mode TEXT NOT NULL,
        secret TEXT NOT NULL,
        day TEXT,
        guesses TEXT NOT NULL,
        notes TEXT NOT NULL,
        begun TEXT,
        ended TEXT,
        helped INTEGER NOT NULL,
        given_up INTEGER NOT NULL,
        bot_level TEXT,
        bot_target TEXT,
        bot_guesses TEXT,
        bot_replies TEXT,
        checksum INTEGER NOT NULL
    );
    CREATE INDEX by_time ON rounds (begun) WHERE begun IS NOT NULL;
    CREATE INDEX by_shape ON rounds (
        mode, ended IS NULL, length(guesses), substr(guesses, -4) = secret, helped
    );
    CREATE INDEX by_day ON rounds (day) WHERE day IS NOT NULL;
    CREATE INDEX by_daily_shape ON rounds (
        ended IS NULL, length(guesses), substr(guesses, -4) = secret, substr(begun, 1, 10) > day,
        day, begun, ended, guesses, secret
    ) WHERE day IS NOT NULL;
    """,
)

Changes = Mapping[str, Round | None]  # by id; None deletes
Row = tuple[Any, ...]
_MODES = {mode.value: mode for mode in Mode}
_NO_NOTES = Notes()


class NewerData(Exception):
    """Written by a later release, and so not to be touched."""


class Damaged(sqlite3.DatabaseError):
    pass


FAILURES = (sqlite3.Error, OSError, ValueError)


def is_damage(error: Exception) -> bool:
    """As opposed to a disk that is full, read-only or busy."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    # Our statements are fixed, so a plain SQL error means that the schema is not ours any more.
    return isinstance(error, Damaged | ValueError) or code in (
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
        sqlite3.SQLITE_ERROR,
        sqlite3.SQLITE_CONSTRAINT,
    )


def connect(path: Path | str, *, uri: bool = False) -> sqlite3.Connection:
    # The default rollback journal, unlike WAL, can still be read in a full or read-only folder.
    db = sqlite3.connect(path, timeout=0.05, check_same_thread=False, uri=uri)
    db.text_factory = bytes.decode  # so that garbled text is a ValueError, like any garbled value
    return db


def version(db: sqlite3.Connection) -> int:
    number: int = db.execute("PRAGMA user_version").fetchone()[0]
    if number > len(MIGRATIONS):
        raise NewerData
    if number < 0:
        raise Damaged("the version is garbled")
    return number


def migrate(db: sqlite3.Connection) -> None:
    for number in range(version(db), len(MIGRATIONS)):
        db.executescript(f"BEGIN; {MIGRATIONS[number]}; PRAGMA user_version = {number + 1}; COMMIT")


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """An up-to-date database in memory: a copy of `source`, or empty."""
    memory = connect(":memory:")
    if source:
        _copy(source, memory, patience=0)
    migrate(memory)
    return memory


def _copy(source: sqlite3.Connection, target: sqlite3.Connection, patience: int) -> None:
    """A megabyte at a time, so that a writer is never kept waiting."""
    waits = count(1)

    def give_up_if_busy(status: int, _remaining: int, _total: int) -> None:
        # `backup` would wait for ever.
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED) and next(waits) > patience:
            raise sqlite3.OperationalError("database is locked")

    source.backup(target, pages=256, progress=give_up_if_busy, sleep=0.01)


def check(db: sqlite3.Connection) -> None:
    """Reads the whole database, and raises at the first damage."""
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise Damaged("it fails SQLite's own check")
    for row in db.execute("SELECT * FROM rounds"):
        _verify(row)


@contextmanager
def replacing(path: Path, db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    """Puts a whole copy of `db` at `path`, or nothing. The block runs once the copy is safe."""
    draft = path.with_name("copy.tmp")
    draft.unlink(missing_ok=True)
    try:
        with closing(connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            _copy(db, copy, patience=50)
            yield copy
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)  # on a full disk, the game needs that room


def write(db: sqlite3.Connection, changes: Changes) -> None:
    with db:
        db.executemany(
            "DELETE FROM rounds WHERE id = ?", ((id_,) for id_, r in changes.items() if r is None)
        )
        db.executemany(
            f"INSERT OR REPLACE INTO rounds VALUES ({', '.join('?' * 15)})",
            map(_to_row, filter(None, changes.values())),
        )


def select(db: sqlite3.Connection, clause: str = "", values: Iterable[object] = ()) -> list[Round]:
    return list(map(from_row, db.execute(f"SELECT * FROM rounds {clause}", tuple(values))))


def _checksum(fields: Row) -> int:
    # SQLite checks its own structure only: a garbled digit would pass as another guess.
    return crc32(("%s|" * len(fields) % fields).encode())


def _verify(row: Row) -> None:
    if row[-1] != _checksum(row[:-1]):
        raise Damaged("a round is garbled")


def _to_row(round_: Round) -> Row:
    bot = round_.bot
    fields = (
        round_.id,
        round_.mode.value,
        round_.secret,
        round_.day and round_.day.isoformat(),
        " ".join(round_.guesses),
        "" if round_.notes.empty else round_.notes.marks,
        round_.begun and round_.begun.isoformat(),
        round_.ended and round_.ended.isoformat(),
        int(round_.helped),
        int(round_.given_up),
        bot and bot.level.value,
        bot and bot.target,
        bot and " ".join(bot.guesses),
        bot and " ".join(f"{bulls}{cows}" for bulls, cows in bot.given),
    )
    return (*fields, _checksum(fields))


def from_row(row: Row) -> Round:
    _verify(row)
    id_, mode, secret, day, guesses, notes, begun, ended, helped, given_up = row[:10]
    return Round(
        id_,
        _MODES[mode],
        secret,
        day and date.fromisoformat(day),
        tuple(guesses.split()),
        Notes(notes) if notes else _NO_NOTES,
        begun and datetime.fromisoformat(begun),
        ended and datetime.fromisoformat(ended),
        bool(helped),
        bool(given_up),
        row[10] and _bot(*row[10:14]),
    )


def _bot(level: str, target: str | None, guesses: str, replies: str) -> Bot:
    given = tuple(check_reply(tuple(map(int, reply))) for reply in replies.split())
    return Bot(Level(level), target, tuple(guesses.split()), given)
