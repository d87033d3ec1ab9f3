"""Going over a round's poor moves, worst first. Nothing here is stored."""

from toros_qt.engine.review import Move
from toros_qt.play.exercise import Exercise
from toros_qt.play.study import Study


class Retry:
    def __init__(self, study: Study) -> None:
        assert study.reviewing.review
        self._study, round_ = study, study.round
        poor = [(turn, move) for turn, move in enumerate(study.reviewing.review.moves) if move.poor]
        self.exercises = [
            Exercise(study.reviews, round_._replace(guesses=round_.guesses[:turn]), move)
            for turn, move in sorted(poor, key=lambda pair: -pair[1].loss)
        ]
        self.done = 0
        # As far as it had got when the better move was shown, since copying that is no find.
        self._found_unseen: dict[Exercise, Move | None] = {}

    @property
    def current(self) -> Exercise | None:
        """None once all are done."""
        return next(iter(self.exercises[self.done :]), None)

    def found(self, exercise: Exercise) -> Move | None:
        return self._found_unseen.get(exercise, exercise.found)

    def reveal(self) -> None:
        exercise = self.exercises[self.done]
        self._found_unseen.setdefault(exercise, exercise.found)
        exercise.reveal()

    def advance(self) -> None:
        self._study.revealed.add(len(self.exercises[self.done].history))
        self.done += 1
        self._study.reviews.proofs.changed()
