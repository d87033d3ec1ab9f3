"""Copies of the database, and what can be recovered when it is damaged."""

import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from toros_qt.engine.round import Round
from toros_qt.engine.validity import check_round
from toros_qt.storage import database

KEPT = 3


def listed(folder: Path) -> list[Path]:
    """Newest first. They are numbered, since the clock may be wrong."""
    return sorted((folder / "backups").glob(f"rounds-{'[0-9]' * 6}.sqlite"), reverse=True)


def add(folder: Path, db: sqlite3.Connection) -> None:
    (folder / "backups").mkdir(exist_ok=True)
    older = listed(folder)
    number = int(older[0].stem.removeprefix("rounds-")) + 1 if older else 1
    database.write_copy(db, folder / "backups" / f"rounds-{number:06}.sqlite")
    for path in older[KEPT - 1 :]:
        path.unlink()


def latest_good(folder: Path) -> list[Round] | None:
    for path in listed(folder):
        with suppress(sqlite3.Error, database.NewerData), closing(database.connect(path)) as db:
            if database.version(db) and database.is_intact(db):
                with closing(database.in_memory(db)) as migrated:
                    return _readable(migrated)
    return None


def salvaged(path: Path) -> list[Round]:
    """The rounds of a damaged file that still read and make sense."""
    with suppress(sqlite3.Error), closing(database.connect(path)) as db:
        return _readable(db)
    return []


def _readable(db: sqlite3.Connection) -> list[Round]:
    db.text_factory = lambda text: text.decode(errors="replace")
    rounds = []
    with suppress(sqlite3.Error, ValueError):
        for row in db.execute("SELECT * FROM rounds"):
            with suppress(ValueError, TypeError, KeyError, AttributeError):
                rounds.append(check_round(database.from_row(row)))
    return rounds


def free_name(path: Path) -> Path:
    """Where to set a damaged database aside."""
    names = (path.with_name(f"damaged-{number}.sqlite") for number in count(1))
    return next(name for name in names if not name.exists())


def set_aside(path: Path, name: Path) -> None:
    # Its journal goes too: left behind, SQLite would play it into the new file.
    for suffix in ("-journal", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{name}{suffix}")
