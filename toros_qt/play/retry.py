"""Going over a round's poor moves, worst first. Nothing here is stored."""

from toros_qt.engine.review import Move
from toros_qt.play.exercise import Exercise
from toros_qt.play.study import Study


class SecondTry(Exercise):
    def __init__(self, study: Study, turn: int, move: Move) -> None:
        super().__init__(study.reviews, study.round._replace(guesses=study.round.guesses[:turn]))
        self.move = move


class Retry:
    def __init__(self, study: Study) -> None:
        assert study.reviewing.review
        self._study = study
        poor = [(turn, move) for turn, move in enumerate(study.reviewing.review.moves) if move.poor]
        self.exercises = [
            SecondTry(study, turn, move)
            for turn, move in sorted(poor, key=lambda pair: -pair[1].loss)
        ]
        self.done = 0

    @property
    def current(self) -> SecondTry | None:
        """None once all are done."""
        return next(iter(self.exercises[self.done :]), None)

    def advance(self) -> None:
        self._study.revealed.add(len(self.exercises[self.done].history))
        self.done += 1
        self._study.reviews.proofs.changed()
