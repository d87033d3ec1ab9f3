"""The questions that the game asks of its record."""

from collections.abc import Callable, Sequence
from contextlib import closing
from datetime import date
from typing import Any, NamedTuple

from toros_qt.engine.analysis import Analysis
from toros_qt.engine.attempt import Attempt
from toros_qt.engine.drill import Drill
from toros_qt.engine.match import Match
from toros_qt.engine.round import Mode, Round
from toros_qt.engine.rules import Rules
from toros_qt.engine.statistics import Alike, Days, counted_days
from toros_qt.engine.validity import Flaw
from toros_qt.storage import database
from toros_qt.storage.database import Database
from toros_qt.storage.entries import RefusedRound
from toros_qt.storage.keeper import Keeper
from toros_qt.storage.kinds import ANALYSES, ATTEMPTS, DRILLS, KINDS, MATCHES, ROUNDS, Item

_LATEST = "ORDER BY touched DESC, rowid DESC LIMIT 1"


class Merged(NamedTuple):
    added: int
    updated: int
    skipped: int


class Store(Keeper):
    def all(self) -> list[Any]:
        """Every item, of every kind. They are read from a copy, so that play need not wait."""
        with closing(database.in_memory(self.read(Database.serialize))) as copy:
            return [r for k in KINDS for r in database.select(copy, k, f"WHERE {k.exported}")]

    def of_mode(self, mode: Mode) -> list[Round]:
        return self._select("WHERE mode = ? AND standing IS NOT NULL", mode)

    def of_day(self, day: date) -> list[Round]:
        return self._select("WHERE day = ?", day.isoformat())

    def by_id(self, id_: str) -> Round | None:
        return next(iter(self._select("WHERE id = ?", id_)), None)

    def unfinished(self, *modes: Mode) -> Round | None:
        """The one played last."""
        clause = f"""WHERE mode IN ({", ".join("?" * len(modes))}) AND waiting_since IS NOT NULL
            ORDER BY waiting_since DESC, rowid DESC LIMIT 1"""
        return next(iter(self._select(clause, *modes)), None)

    def count_begun(self) -> int:
        return self.read(lambda db: database.count(db, shown=True))

    def begun(self, offset: int, limit: int) -> list[Round]:
        """Latest first."""
        clause = "WHERE listed_at IS NOT NULL ORDER BY listed_at DESC LIMIT ? OFFSET ?"
        return self._select(clause, limit, offset)

    def sifted(self, modes: Sequence[Mode], test: Callable[[Round], bool]) -> list[int]:
        """Where the begun rounds that pass are, latest first, mostly from the indexes."""
        # As one text, since fetching years of rows one by one takes three times as long.
        latest = """SELECT ifnull(group_concat(at), '') FROM
            (SELECT rowid AS at FROM rounds WHERE listed_at IS NOT NULL ORDER BY listed_at DESC)"""

        def sift(db: Database) -> list[int]:
            groups = (group for mode in modes for group in _alike(db, mode))
            passed = set(",".join(places for round_, places in groups if test(round_)).split(","))
            places = db.execute(latest).fetchone()[0].split(",")
            return [int(at) for at in places if at and at in passed]

        return self.read(sift)

    def at(self, places: Sequence[int]) -> list[Round]:
        """The rounds that `sifted` found there, latest first."""
        clause = (
            f"WHERE rowid IN ({', '.join('?' * len(places))}) ORDER BY listed_at DESC, rowid DESC"
        )
        return self._select(clause, *places)

    def sample(
        self, mode: Mode, rules: Rules, since: float, until: float, limit: int
    ) -> tuple[list[Round], int]:
        """Some of those that tell of the owner's skill, latest first, and how many there are."""
        among = (
            "rounds WHERE listed_at >= ? AND listed_at < ? AND graded AND +mode = ? AND rules = ?"
        )
        values = (since, until, mode, rules.text)
        # Ids are random, so the lowest are a fair sample, and one that a new round hardly changes.
        clause = f"WHERE rowid IN (SELECT rowid FROM {among} ORDER BY +id LIMIT ?)"
        rounds = self._select(f"{clause} ORDER BY listed_at DESC", *values, limit)
        query = f"SELECT count(*) FROM {among}"
        return rounds, self.read(lambda db: int(db.execute(query, values).fetchone()[0]))

    def by_standing(self, mode: Mode) -> list[Alike]:
        query = """SELECT min(rowid), count(*) FROM rounds
            WHERE mode = ? AND standing IS NOT NULL GROUP BY standing"""
        return self.read(
            lambda db: [Alike(_at(db, at), n) for at, n in db.execute(query, [mode]).fetchall()]
        )

    def days(self) -> Days:
        """Every date that has a round, without reading years of rounds one by one."""
        doubled = "SELECT day FROM rounds WHERE day IS NOT NULL GROUP BY day HAVING count(*) > 1"
        query = f"""SELECT min(rowid), group_concat(day) FROM rounds
            WHERE day IS NOT NULL AND day NOT IN ({doubled}) GROUP BY standing"""

        def days(db: Database) -> Days:
            found = counted_days(database.select(db, ROUNDS, f"WHERE day IN ({doubled})"))
            for rowid, listed in db.execute(query).fetchall():
                dates = list(map(date.fromisoformat, listed.split(",")))
                found.append((Alike(_at(db, rowid), len(dates)), dates))
            return found

        return self.read(days)

    def attempts(self) -> list[Attempt]:
        """In the order of play."""
        return self.read(lambda db: database.select(db, ATTEMPTS, "ORDER BY touched, rowid"))

    def drills(self) -> list[Drill]:
        return self.read(lambda db: database.select(db, DRILLS))

    def latest_graded(self, limit: int) -> list[Round]:
        """Those that tell of the owner's skill, of any mode and rules, latest first."""
        clause = "WHERE listed_at IS NOT NULL AND graded ORDER BY listed_at DESC LIMIT ?"
        return self._select(clause, limit)

    def latest_analysis(self) -> Analysis | None:
        return next(iter(self.read(lambda db: database.select(db, ANALYSES, _LATEST))), None)

    def latest_series(self) -> list[Match]:
        """The matches of the series played last, in order."""
        clause = f"WHERE series = (SELECT series FROM matches {_LATEST}) ORDER BY touched, rowid"
        return self.read(lambda db: database.select(db, MATCHES, clause))

    def merge(self, incoming: Sequence[Item]) -> Merged:
        """All or nothing."""
        return self.rework(lambda db: _merge(db, incoming))

    def _select(self, clause: str, *values: object) -> list[Round]:
        return self.read(lambda db: database.select(db, ROUNDS, clause, values))


def _merge(db: Database, incoming: Sequence[Item]) -> Merged:
    db.execute("PRAGMA cache_size = -64000")  # room for the indexes, which fill out of order
    added = changed = 0
    for kind in KINDS:
        stored = {item.id: item for item in database.select(db, kind)}
        changes: dict[str, Item] = {}
        for number, item in enumerate((r for r in incoming if isinstance(r, kind.type)), 1):
            rival = changes.get(item.id) or stored.get(item.id)
            if rival and rival != item:
                if kind.identity(rival) != kind.identity(item):
                    raise RefusedRound(number, Flaw.ID_TAKEN)
                item = kind.merged(rival, item)
            if rival != item:
                changes[item.id] = item
        database.put(db, kind, (database.to_values(kind, each) for each in changes.values()))
        added += len(changes.keys() - stored.keys())
        changed += len(changes)
    return Merged(added, changed - added, len(incoming) - changed)


def _alike(db: Database, mode: Mode) -> list[tuple[Round, str]]:
    """A round of each standing, with the rowids of all. A bot's rounds each stand alone."""
    among = "WHERE mode = ? AND standing IS NOT NULL"
    if mode in (Mode.DUEL, Mode.REVERSE):
        places = dict(db.execute(f"SELECT id, rowid FROM rounds {among}", [mode]))
        return [(each, str(places[each.id])) for each in database.select(db, ROUNDS, among, [mode])]
    query = f"SELECT min(rowid), group_concat(rowid) FROM rounds {among} GROUP BY standing"
    return [(_at(db, at), places) for at, places in db.execute(query, [mode]).fetchall()]


def _at(db: Database, rowid: int) -> Round:
    for round_ in database.select(db, ROUNDS, "WHERE rowid = ?", [rowid]):
        return round_
    raise database.Garbled("an index names a round that is not there")
