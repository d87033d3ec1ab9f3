"""The questions that the game asks of its stored rounds."""

from collections.abc import Sequence
from typing import NamedTuple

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
        """Those in which the player guessed, latest first."""
        clause = "WHERE begun IS NOT NULL AND ended IS NOT NULL AND guesses != ''"
        return self._select(f"{clause} ORDER BY begun DESC LIMIT ?", limit)

    def finished_by_shape(self, mode: Mode) -> list[tuple[Round, int]]:
        """One finished round of each shape, and how many share it."""
        query = f"""SELECT min(rowid), count(*) FROM rounds
            WHERE mode = ? AND (ended IS NULL) = 0 GROUP BY {database.SHAPE}"""
        return self.read(
            lambda db: [
                (database.select(db, "WHERE rowid = ?", [rowid])[0], count)
                for rowid, count in db.execute(query, [mode]).fetchall()
            ]
        )

    def merge(self, incoming: Sequence[Round]) -> Merged:
        """All or nothing. Of two copies of a round, the one played further stays."""
        stored = {round_.id: round_ for round_ in self.all()}
        changes: dict[str, Round] = {}
        for number, round_ in enumerate(incoming, 1):
            rival = changes.get(round_.id) or stored.get(round_.id)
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


def _puzzle(round_: Round) -> tuple[object, ...]:
    return round_.mode, round_.secret, round_.day
