"""Streaks and statistics, always derived from the rounds."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import NamedTuple

from toros_qt.engine.daily import DAY
from toros_qt.engine.round import Outcome, Round


class Alike(NamedTuple):
    """Rounds that went alike, with one of them to stand for all."""

    round: Round
    size: int
    second_try: bool = False  # another round for its date was begun before it


Days = Sequence[tuple[Alike, Sequence[date]]]


class Streak(NamedTuple):
    days: int
    pending: bool  # it hangs on yesterday's unfinished round


class Tally(NamedTuple):
    wins: Counter[int]  # by number of guesses
    lost: int
    fewest: int | None  # guesses, in a win without help

    @property
    def won(self) -> int:
        return self.wins.total()

    @property
    def played(self) -> int:
        return self.won + self.lost

    @property
    def mean(self) -> float | None:
        total = sum(guesses * count for guesses, count in self.wins.items())
        return total / self.won if self.won else None


def tally(groups: Iterable[Alike]) -> Tally:
    """Of the owner's finished rounds."""
    wins: Counter[int] = Counter()
    lost = 0
    unhelped = set()
    for round_, count, second_try in groups:
        if round_.guest or not round_.finished:
            continue
        if not round_.solved:
            lost += count
            continue
        wins[len(round_.guesses)] += count
        if not (round_.helped or second_try):
            unhelped.add(len(round_.guesses))
    return Tally(wins, lost, min(unhelped, default=None))


def counted(twins: Iterable[Round]) -> Round | None:
    """The round that counts for a date: on time, then finished, then begun first."""
    return min(twins, key=lambda r: (not r.begun, r.late, not r.finished, _start(r)), default=None)


def counted_days(dailies: Iterable[Round]) -> list[tuple[Alike, Sequence[date]]]:
    by_day = defaultdict(list)
    for daily in dailies:
        by_day[daily.day].append(daily)
    return [
        (Alike(round_, 1, round_ is not min(twins, key=_start)), [day])
        for day, twins in by_day.items()
        if day and (round_ := counted(twins))
    ]


def _start(round_: Round) -> tuple[float, str]:
    return round_.begun.timestamp() if round_.begun else float("inf"), round_.id


def current_streak(days: Days, today: date) -> Streak:
    if today in _dates(days, lambda r: r.outcome is Outcome.LOST):
        return Streak(0, pending=False)
    pending = today - DAY in _dates(days, lambda r: r.begun and not (r.finished or r.late))
    won = _dates(days, _extends_streak)
    day = last = today - DAY * (2 if pending else 1)
    while day in won:
        day -= DAY
    return Streak((last - day).days + (today in won), pending and day < last)


def best_streak(days: Days, today: date) -> int:
    """Of days won in a row. A pending streak may yet break, and a best one never falls."""
    runs: dict[int, int] = {}
    for day in sorted(_dates(days, _extends_streak)):
        if day <= today:
            runs[day.toordinal()] = runs.get(day.toordinal() - 1, 0) + 1
    return max(runs.values(), default=0)


def _extends_streak(round_: Round) -> bool:
    return round_.solved and not round_.late


def _dates(days: Days, test: Callable[[Round], object]) -> set[date]:
    return set[date]().union(*(dates for alike, dates in days if test(alike.round)))
