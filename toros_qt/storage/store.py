"""The questions that the game asks of its stored rounds."""

import sqlite3
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from toros_qt.engine.record import Days, counted_by_day
from toros_qt.engine.round import Mode, Round
from toros_qt.engine.validity import Flaw
from toros_qt.storage import database
from toros_qt.storage.vault import Vault


class Merged(NamedTuple):
    added: int
    updated: int
    skipped: int


class RefusedRound(ValueError):
    def __init__(self, number: int, flaw: Flaw) -> None:
        super().__init__(f"round {number}: {flaw.value}")
        self.number, self.flaw = number, flaw


class Store(Vault):
    def save(self, round_: Round) -> None:
        self.write({round_.id: round_})

    def delete(self, round_: Round) -> None:
        self.write({round_.id: None})

    def all(self) -> list[Round]:
        return self._select("ORDER BY begun, id")

    def of_mode(self, mode: Mode) -> list[Round]:
        return self._select("WHERE mode = ?", mode)

    def of_day(self, day: date) -> list[Round]:
        return self._select("WHERE day = ?", day.isoformat())

    def by_id(self, id_: str) -> Round | None:
        return next(iter(self._select("WHERE id = ?", id_)), None)

    def unfinished(self, *modes: Mode) -> Round | None:
        """The one saved last."""
        clause = f"WHERE mode IN ({', '.join('?' * len(modes))}) AND (ended IS NULL) = 1"
        return next(iter(self._select(f"{clause} ORDER BY rowid DESC LIMIT 1", *modes)), None)

    def count_begun(self) -> int:
        query = "SELECT count(*) FROM rounds WHERE begun IS NOT NULL"
        return int(self.read(lambda db: db.execute(query).fetchone()[0]))

    def begun(self, offset: int, limit: int) -> list[Round]:
        """Latest first."""
        clause = "WHERE begun IS NOT NULL ORDER BY begun DESC LIMIT ? OFFSET ?"
        return self._select(clause, limit, offset)

    def latest_finished(self, limit: int) -> list[Round]:
        """Those in which the player guessed and did not give up, latest first."""
        clause = "WHERE begun IS NOT NULL AND ended IS NOT NULL AND guesses != '' AND NOT given_up"
        return self._select(f"{clause} ORDER BY begun DESC LIMIT ?", limit)

    def finished_by_shape(self, mode: Mode) -> list[tuple[Round, int]]:
        """One finished round of each shape, and how many share it."""
        query = f"""SELECT min(rowid), count(*) FROM rounds
            WHERE mode = ? AND (ended IS NULL) = 0 GROUP BY {database.SHAPE}"""
        return self.read(
            lambda db: [(_at(db, rowid), n) for rowid, n in db.execute(query, [mode]).fetchall()]
        )

    def days_by_shape(self) -> Days:
        """Every date that has a round, without reading years of rounds one by one."""
        doubled = "SELECT day FROM rounds WHERE day IS NOT NULL GROUP BY day HAVING count(*) > 1"
        query = f"""SELECT min(rowid), group_concat(day) FROM rounds
            WHERE day IS NOT NULL AND day NOT IN ({doubled}) GROUP BY {database.DAILY_SHAPE}"""

        def days(db: sqlite3.Connection) -> Days:
            counted = counted_by_day(database.select(db, f"WHERE day IN ({doubled})"))
            return [(round_, [day]) for day, round_ in counted.items()] + [
                (_at(db, rowid), list(map(date.fromisoformat, dates.split(","))))
                for rowid, dates in db.execute(query).fetchall()
            ]

        return self.read(days)

    def merge(self, incoming: Sequence[Round]) -> Merged:
        """All or nothing. Of two copies of a round, the one played further stays."""
        with self._lock:  # or a move made meanwhile could be overwritten
            stored = {round_.id: round_ for round_ in self._select("")}
            changes: dict[str, Round] = {}
            for number, round_ in enumerate(incoming, 1):
                rival = changes.get(round_.id) or stored.get(round_.id)
                if rival == round_:
                    continue
                if rival and _puzzle(rival) != _puzzle(round_):
                    raise RefusedRound(number, Flaw.ID_TAKEN)
                if rival is None or round_.progress > rival.progress:
                    changes[round_.id] = round_
            if changes:
                self.write(changes)
                self.generation += 1
                self.back_up()
        added = len(changes.keys() - stored.keys())
        return Merged(added, len(changes) - added, len(incoming) - len(changes))

    def _select(self, clause: str, *values: object) -> list[Round]:
        return self.read(lambda db: database.select(db, clause, values))


def _at(db: sqlite3.Connection, rowid: int) -> Round:
    for round_ in database.select(db, "WHERE rowid = ?", [rowid]):
        return round_
    raise database.Damaged("an index names a round that is not there")


def _puzzle(round_: Round) -> tuple[object, ...]:
    return round_.mode, round_.secret, round_.day
