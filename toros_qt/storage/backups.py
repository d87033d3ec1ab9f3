"""Copies of the database, and what can be recovered when it is damaged."""

import os
import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from urllib.parse import quote

from toros_qt.engine.round import Round
from toros_qt.storage import database

KEPT = 3


def listed(folder: Path) -> list[Path]:
    """Newest first. They are numbered, since the clock may be wrong."""
    return sorted((folder / "backups").glob(f"rounds-{'[0-9]' * 6}.sqlite"), reverse=True)


def add(folder: Path, source: Path) -> None:
    """Raises if the copy proves damaged, and then keeps the older ones."""
    (folder / "backups").mkdir(exist_ok=True)
    older = listed(folder)
    number = int(older[0].stem.removeprefix("rounds-")) + 1 if older else 1
    newest = folder / "backups" / f"rounds-{number:06}.sqlite"
    with closing(_open(source, "mode=ro")) as db, database.replacing(newest, db) as copy:
        database.check(copy)
    for path in older[KEPT - 1 :]:
        path.unlink()


def latest_good(folder: Path) -> sqlite3.Connection | None:
    """A copy of it in memory."""
    for path in listed(folder):
        with suppress(*database.FAILURES, database.NewerData), closing(_peek(path)) as db:
            if database.version(db):
                memory = database.in_memory(db)
                database.check(memory)
                return memory
    return None


def salvaged(path: Path) -> dict[str, Round]:
    """The rounds that still read whole in a file that is damaged, or otherwise will not open."""
    rounds = {}
    # A bad page ends a scan, and the newest rounds, which no backup has, lie beyond it.
    for order in ("ASC", "DESC"):
        with suppress(*database.FAILURES), closing(_peek(path)) as db:
            db.text_factory = lambda text: text.decode(errors="replace")
            db.execute("PRAGMA writable_schema = ON")  # or a file cut short is refused outright
            for row in db.execute(f"SELECT * FROM rounds ORDER BY rowid {order}"):
                with suppress(database.Damaged):
                    rounds[row[0]] = database.from_row(row)
            break
    return rounds


def _peek(path: Path) -> sqlite3.Connection:
    """Heeds no lock or journal, and changes nothing."""
    return _open(path, "immutable=1")


def _open(path: Path, option: str) -> sqlite3.Connection:
    return database.connect(f"file:{quote(os.fsencode(path), safe='')}?{option}", uri=True)


def free_name(path: Path) -> Path:
    """Where to set a damaged database aside."""
    names = (path.with_name(f"damaged-{number}.sqlite") for number in count(1))
    return next(name for name in names if not name.exists())


def set_aside(path: Path, name: Path) -> None:
    # Its journal goes too: left behind, SQLite would play it into the new file.
    for suffix in ("-journal", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{name}{suffix}")
