"""The accuracy of whichever rounds are in sight, found a little at a time."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from toros_qt.engine.round import Round
from toros_qt.play.game import Game

if TYPE_CHECKING:  # the page appears before the solver's parts are loaded
    from toros_qt.play.reviews import Reviewing

_SLICE = 4  # reviews read at a time, so that keys are not kept waiting


class Accuracy(NamedTuple):
    points: int
    exact: bool


class Accuracies:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._found: dict[tuple[str, int], Accuracy | None] = {}  # None if it needs the solver
        self._reviewing: Reviewing | None = None

    def of(self, round_: Round) -> Accuracy | None:
        return self._found.get(_key(round_))

    def awaits(self, round_: Round) -> bool:
        """Whether it has an accuracy that is still to come."""
        failed = self._reviewing and self._reviewing.failed
        return bool(round_.finished and round_.guesses) and not (self.of(round_) or failed)

    def advance(self, in_sight: Iterable[Round]) -> bool:
        """Does a little. Returns whether more can be done without waiting for the solver."""
        wanted = list(filter(self.awaits, in_sight))
        if unread := [each for each in wanted if _key(each) not in self._found]:
            for round_ in unread[:_SLICE]:
                self._read(round_)
            return True
        if not wanted:
            self._cancel()
            return False
        if self._read(wanted[0]):
            return True
        reviews = self._game.solving.reviews
        if reviews.of(wanted[0]) is not self._reviewing:
            self._cancel()
        self._reviewing = reviews.start(wanted[0])
        return False

    def stop(self) -> None:
        """Another page may go on to review what is missing."""
        self._cancel()
        self._reviewing = None
        self._found = {key: found for key, found in self._found.items() if found}

    def _cancel(self) -> None:
        if self._reviewing:
            self._reviewing.stop()

    def _read(self, round_: Round) -> Accuracy | None:
        reviewing = self._game.solving.reviews.of(round_)
        review = reviewing.review if reviewing.complete else None
        found = self._found[_key(round_)] = review and Accuracy(review.accuracy, review.exact)
        return found


def _key(round_: Round) -> tuple[str, int]:
    return round_.id, len(round_.guesses)  # a duel that is lost may be played on
