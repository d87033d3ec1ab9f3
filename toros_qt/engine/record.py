"""Streaks and statistics, always derived from the rounds."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import NamedTuple

from toros_qt.engine.daily import DAY
from toros_qt.engine.round import Outcome, Round

# Dates whose rounds went alike, each group with one of those rounds to stand for all.
Days = Sequence[tuple[Round, Sequence[date]]]


class Streak(NamedTuple):
    days: int
    pending: bool  # it hangs on yesterday's unfinished round


class Tally(NamedTuple):
    wins: Counter[int]  # by number of guesses
    lost: int
    record: int | None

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


def tally(finished: Iterable[tuple[Round, int]]) -> Tally:
    """Each round comes with the number of like rounds that it stands for."""
    wins: Counter[int] = Counter()
    lost = 0
    unhelped = set()
    for round_, count in finished:
        if not round_.solved:
            lost += count
            continue
        wins[len(round_.guesses)] += count
        if not round_.helped:
            unhelped.add(len(round_.guesses))
    return Tally(wins, lost, min(unhelped, default=None))


def counted_by_day(dailies: Iterable[Round]) -> dict[date, Round]:
    """The round that counts for each date: of several, the finished one that was begun first."""
    counted: dict[date, Round] = {}
    for round_ in dailies:
        assert round_.day
        rival = counted.setdefault(round_.day, round_)
        if rival is not round_:
            counted[round_.day] = min(rival, round_, key=_precedence)
    return counted


def _precedence(round_: Round) -> tuple[bool, float, str]:
    begun = round_.begun.timestamp() if round_.begun else float("inf")
    return not round_.finished, begun, round_.id


def current_streak(days: Days, today: date) -> Streak:
    if today in _dates(days, lambda r: r.outcome is Outcome.LOST):
        return Streak(0, pending=False)
    pending = today - DAY in _dates(days, lambda r: r.begun and not (r.finished or r.late))
    won = _dates(days, _extends_streak)
    day = last = today - DAY * (2 if pending else 1)
    while day in won:
        day -= DAY
    return Streak((last - day).days + (today in won), pending)


def best_streak(days: Days, today: date) -> int:
    runs: dict[int, int] = {}
    for day in sorted(_dates(days, _extends_streak)):
        if day <= today:
            runs[day.toordinal()] = runs.get(day.toordinal() - 1, 0) + 1
    return max([current_streak(days, today).days, *runs.values()])


def _extends_streak(round_: Round) -> bool:
    return round_.solved and not round_.late


def _dates(days: Days, test: Callable[[Round], object]) -> set[date]:
    return set[date]().union(*(dates for round_, dates in days if test(round_)))
