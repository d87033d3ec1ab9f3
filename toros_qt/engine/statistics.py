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


def sets_record(groups: Sequence[Alike], round_: Round) -> bool:
    """Whether it alone holds the record, and there was one to beat."""
    others = (
        each._replace(size=each.size - 1) if each.round.id == round_.id else each for each in groups
    )
    before = tally(each for each in others if each.size).fewest
    return before is not None and before != tally(groups).fewest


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
    return max(_runs(days, today).values(), default=0)


def sets_best_streak(days: Days, today: date, day: date) -> bool:
    """Whether the best streak would be shorter without that day. One day alone is no feat."""
    return best_streak(days, today) > max([1, *_runs(days, today, without=day).values()])


def broken_streak(days: Days, today: date) -> tuple[date, int] | None:
    """The last day and the length of a streak of several days that no other has followed."""
    if current_streak(days, today).days:
        return None
    last, length = max(_runs(days, today).items(), default=(today, 0))
    return (last, length) if length > 1 else None


def _runs(days: Days, today: date, without: date | None = None) -> dict[date, int]:
    """The length of each streak, by its last day."""
    runs: dict[date, int] = {}
    for day in sorted(_dates(days, _extends_streak)):
        if day <= today and day != without:
            runs[day] = (runs.pop(day - DAY, 0) if runs else 0) + 1
    return runs


def _extends_streak(round_: Round) -> bool:
    return round_.solved and not round_.late


def _dates(days: Days, test: Callable[[Round], object]) -> set[date]:
    return set[date]().union(*(dates for alike, dates in days if test(alike.round)))
