"""All that the player has played, and the figures that follow from it."""

from collections import Counter
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import NamedTuple

from toros_qt.engine import statistics
from toros_qt.engine.bot import Level
from toros_qt.engine.round import Mode, Outcome, Round
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.engine.statistics import Streak, Tally
from toros_qt.storage.dailies import Dailies
from toros_qt.storage.store import Store

_BATCH = 50  # rounds read at a time


class Sieve(NamedTuple):
    """Which rounds to list. `test` may look at how a round stands, and at nothing finer."""

    modes: tuple[Mode, ...]
    test: Callable[[Round], bool]


class Record:
    def __init__(self, store: Store, today: Callable[[], date]) -> None:
        self._store, self._today = store, today
        self._generation = store.generation
        self._dailies = Dailies(store)
        self._batch = lru_cache(maxsize=8)(self._read_batch)
        self._places = lru_cache(maxsize=1)(lambda sieve: store.sifted(*sieve))

    def forget(self, *, dailies: bool) -> None:
        """A round has been saved."""
        self._batch.cache_clear()
        self._places.cache_clear()
        if dailies:
            self._dailies = Dailies(self._store)

    @property
    def dailies(self) -> Dailies:
        """The round that counts for each date."""
        self._catch_up()
        return self._dailies

    def count(self, sieve: Sieve | None = None) -> int:
        self._catch_up()
        return len(self._places(sieve)) if sieve else self._store.count_begun()

    def latest(self, back: int, sieve: Sieve | None = None) -> Round | None:
        """The round begun `back` before the last."""
        self._catch_up()
        return next(iter(self._batch(back // _BATCH * _BATCH, sieve)[back % _BATCH :]), None)

    def sample(
        self, mode: Mode, rules: Rules, first: date, days: int, limit: int
    ) -> tuple[list[Round], int]:
        """Up to `limit` of the graded rounds played in those days, and how many there are."""
        start = datetime.combine(first, time())
        end = start + timedelta(days)
        return self._store.sample(mode, rules, start.timestamp(), end.timestamp(), limit)

    def problems_solved(self) -> Counter[int]:
        """By level."""
        return Counter(each.problem.level for each in self._store.attempts() if each.solved)

    def streak(self) -> Streak:
        return statistics.current_streak(self.dailies.days, self._today())

    def best_streak(self) -> int:
        return statistics.best_streak(self.dailies.days, self._today())

    def tally(self, mode: Mode, rules: Rules = CLASSIC) -> Tally:
        return statistics.tally(self._groups(mode, rules))

    def sets_record(self, round_: Round) -> bool:
        return statistics.sets_record(self._groups(round_.mode, round_.rules), round_)

    def sets_best_streak(self, day: date) -> bool:
        return statistics.sets_best_streak(self.dailies.days, self._today(), day)

    def broken_streak(self) -> tuple[date, int] | None:
        return statistics.broken_streak(self.dailies.days, self._today())

    def rules_played(self, mode: Mode) -> list[Rules]:
        """Those of the owner's finished rounds, the most played first."""
        played: Counter[Rules] = Counter()
        for round_, size, _second_try in self._store.by_standing(mode):
            played[round_.rules] += size * (round_.finished and not round_.guest)
        return [rules for rules, _count in (+played).most_common()]

    def duel_outcomes(self, rules: Rules = CLASSIC) -> Counter[tuple[Level, Outcome]]:
        duels = (duel for duel in self._store.of_mode(Mode.DUEL) if duel.rules == rules)
        return Counter((d.bot.level, outcome) for d in duels if d.bot and (outcome := d.outcome))

    def _groups(self, mode: Mode, rules: Rules) -> list[statistics.Alike]:
        if mode is Mode.DAILY:
            return [alike for alike, _dates in self.dailies.days]
        return [alike for alike in self._store.by_standing(mode) if alike.round.rules == rules]

    def _read_batch(self, start: int, sieve: Sieve | None) -> list[Round]:
        if sieve:
            return self._store.at(self._places(sieve)[start : start + _BATCH])
        return self._store.begun(start, _BATCH)

    def _catch_up(self) -> None:
        if self._generation != self._store.generation:
            self._generation = self._store.generation
            self.forget(dailies=True)
