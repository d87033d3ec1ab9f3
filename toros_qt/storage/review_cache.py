"""Reviews already worked out. The file is disposable: whatever is wrong in it is done again."""

import json
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from toros_qt.engine.codes import Reply
from toros_qt.engine.review import Move, Review, Split
from toros_qt.storage import database

# A release whose reviews have other fields finds none of these.
_SEED = crc32(str((Review._fields, Move._fields, Split._fields)).encode())
_SPLITS = ("best_split", "nearest_split")


class ReviewCache:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "reviews.cache"

    def get(self, game: str) -> Review | None:
        for text, checksum in self._run(
            "SELECT review, checksum FROM reviews WHERE game = ?", game
        ):
            if checksum == _checksum(game, text):
                moves, *rest = json.loads(text)
                return Review(tuple(map(_move, moves)), *rest)
        return None

    def put(self, game: str, review: Review) -> None:
        text = json.dumps([list(map(_plain, review.moves)), *review[1:]])
        self._run(
            "INSERT OR REPLACE INTO reviews VALUES (?, ?, ?)", game, text, _checksum(game, text)
        )

    def _run(self, statement: str, *values: object) -> list[Any]:
        try:
            with closing(database.connect(self._path)) as db, db:
                db.execute("PRAGMA synchronous = OFF")
                db.execute(
                    "CREATE TABLE IF NOT EXISTS reviews (game PRIMARY KEY, review, checksum)"
                )
                return db.execute(statement, values).fetchall()
        except (sqlite3.Error, UnicodeDecodeError):
            with suppress(OSError):
                self._path.unlink()
            return []


def _checksum(game: str, text: object) -> int:
    return crc32(f"{game}{text}".encode(), _SEED)


def _plain(move: Move) -> dict[str, object]:
    splits = {name: getattr(move, name) for name in _SPLITS}
    listed = {
        name: (guess, [*groups.items()], left) for name, (guess, groups, left) in splits.items()
    }
    return move._asdict() | listed | {"groups": [*move.groups.items()]}


def _move(plain: dict[str, Any]) -> Move:
    for name in _SPLITS:
        guess, groups, left = plain[name]
        plain[name] = Split(guess, _groups(groups), left)
    return Move(**plain)._replace(reply=Reply(*plain["reply"]), groups=_groups(plain["groups"]))


def _groups(pairs: list[Any]) -> dict[Reply, int]:
    return {Reply(*reply): size for reply, size in pairs}
