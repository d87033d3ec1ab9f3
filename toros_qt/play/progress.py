"""Whether the player is improving: accuracy and mistakes over the last half year."""

from collections import Counter, deque
from collections.abc import Sequence
from datetime import date
from enum import Enum, auto
from math import sqrt
from typing import TYPE_CHECKING, NamedTuple

from toros_qt.engine.daily import DAY
from toros_qt.engine.mistakes import Slip, diagnose
from toros_qt.engine.round import Mode, Round
from toros_qt.engine.rules import Rules
from toros_qt.play.game import Game

if TYPE_CHECKING:  # the page appears before the solver's parts are loaded
    from toros_qt.play.reviews import Reviewing

PERIODS = ((0, 30), (30, 60), (60, 180))  # in days back
MOST = 40  # rounds reviewed in each period
FEWEST = 5  # in each of two periods, to compare them
_SLICE = 4  # reviews read at a time, so that keys are not kept waiting


class Change(Enum):
    TOO_FEW = auto()
    BETTER = auto()
    WORSE = auto()
    UNCLEAR = auto()  # within what chance would give


def mean(values: Sequence[int]) -> float:
    """Not from `statistics`, which would bring `decimal` into the bundle."""
    return sum(values) / len(values)


def change(now: Sequence[int], before: Sequence[int]) -> Change:
    """A difference counts if it is a whole point, and over twice its standard error."""
    if min(len(now), len(before)) < FEWEST:
        return Change.TOO_FEW
    gain = mean(now) - mean(before)
    if abs(gain) < max(1, 2 * sqrt(_variance_of_mean(now) + _variance_of_mean(before))):
        return Change.UNCLEAR
    return Change.BETTER if gain > 0 else Change.WORSE


def _variance_of_mean(values: Sequence[int]) -> float:
    centre = mean(values)
    return sum((value - centre) ** 2 for value in values) / (len(values) - 1) / len(values)


def day_of(round_: Round) -> date:
    """When it was played, by this computer's clock. A late daily bears an earlier date."""
    assert round_.begun
    return round_.begun.astimezone().date()


class Period(NamedTuple):
    rounds: list[Round]  # those to review
    played: int


class Progress:
    """Filled in by `advance`. Rounds are reviewed one by one, to let other jobs in."""

    def __init__(self, game: Game, mode: Mode, rules: Rules) -> None:
        self._game, record, today = game, game.record, game.seats.today
        self.periods = [
            Period(*record.sample(mode, rules, today - DAY * (far - 1), far - near, MOST))
            for near, far in PERIODS
        ]
        self.rounds = [round_ for period in self.periods for round_ in period.rounds]
        self.slips = Counter[Slip]()
        self.exact = True
        self._accuracies: dict[str, int] = {}
        self._unread, self._unreviewed = deque(self.rounds), deque[Round]()
        self._reviewing: Reviewing | None = None

    @property
    def done(self) -> int:
        return len(self._accuracies)

    @property
    def complete(self) -> bool:
        return self.done == len(self.rounds)

    @property
    def failed(self) -> bool:
        return bool(self._reviewing and self._reviewing.failed)

    @property
    def points(self) -> list[tuple[date, int]]:
        """The accuracies known so far, in the order of play."""
        known = (each for each in reversed(self.rounds) if each.id in self._accuracies)
        return [(day_of(each), self._accuracies[each.id]) for each in known]

    @property
    def commonest(self) -> tuple[Slip, int] | None:
        """With how often it was made. A tie goes to the plainer mistake."""
        slip = max(Slip, key=self.slips.__getitem__)
        return (slip, self.slips[slip]) if self.slips else None

    def accuracies(self, period: Period) -> list[int]:
        """Once it is complete."""
        return [self._accuracies[each.id] for each in period.rounds]

    def advance(self) -> bool:
        """Does a little. Returns whether more can be done without waiting for the solver."""
        for _ in range(min(_SLICE, len(self._unread))):
            if not self._take(round_ := self._unread.popleft()):
                self._unreviewed.append(round_)
        if self._unread or not self._unreviewed or self.failed:
            return bool(self._unread)
        if self._take(self._unreviewed[0]):
            self._unreviewed.popleft()
            return True
        self._reviewing = self._game.solving.reviews.start(self._unreviewed[0])
        return False

    def stop(self) -> None:
        if self._reviewing:
            self._reviewing.stop()

    def _take(self, round_: Round) -> bool:
        reviewing = self._game.solving.reviews.of(round_)
        if not (reviewing.complete and (review := reviewing.review)):
            return False
        self._accuracies[round_.id] = review.accuracy
        self.exact &= review.exact
        history = round_.history
        for turn, move in enumerate(review.moves):
            if mistake := diagnose(history[:turn], move, round_.rules):
                self.slips[mistake.slip] += 1
        return True
