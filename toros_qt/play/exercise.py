"""A position in which a poor move was made, to find a good one."""

from toros_qt.engine.notes import Notes
from toros_qt.engine.review import Move
from toros_qt.engine.round import Round
from toros_qt.play.hints import Hints
from toros_qt.play.pencil import Pencil, Sheet
from toros_qt.play.reviews import Reviewing, Reviews


class Exercise:
    def __init__(self, reviews: Reviews, before: Round) -> None:
        """`before` is the round up to that move."""
        self._reviews, self._before, self._changed = reviews, before, reviews.proofs.changed
        self.history, self.rules = before.history, before.rules
        self.notes = Notes()
        self.pencil = Pencil(lambda: Sheet(None, self.notes), self._note)
        self.hints = Hints(reviews.proofs, lambda: (self.history, self.rules, self.notes))
        self._own_tries: int | None = None  # how many came before the better move was shown
        self._tries: list[Reviewing] = []

    @property
    def revealed(self) -> bool:
        return self._own_tries is not None

    @property
    def latest(self) -> Move | None:
        """The last try, once it is graded."""
        return self._tries[-1].last_move if self._tries else None

    @property
    def grading(self) -> bool:
        return any(each.handle for each in self._tries)

    @property
    def failed(self) -> bool:
        """The solver has."""
        return bool(self._tries) and self._tries[-1].failed

    @property
    def found(self) -> Move | None:
        """The first try that was good enough."""
        return _first_good(self._tries)

    @property
    def found_unseen(self) -> Move | None:
        """Copying the better move is no find."""
        return _first_good(self._tries[: self._own_tries])

    def guess(self, code: str) -> None:
        tried = self._before._replace(guesses=(*self._before.guesses, code))
        self.hints.dismiss()
        self._tries.append(self._reviews.start(tried))
        self._changed()

    def reveal(self) -> None:
        if not self.revealed:
            self._own_tries = len(self._tries)
        self._changed()

    def _note(self, notes: Notes) -> None:
        self.notes = notes
        self._changed()


def _first_good(tries: list[Reviewing]) -> Move | None:
    return next((move for each in tries if (move := each.last_move) and not move.poor), None)
