"""Reviews, each worked out once, for whoever asks."""

from functools import lru_cache, partial

from toros_qt.background import jobs
from toros_qt.background.process import Action, Handle, SolverProcess
from toros_qt.engine.review import Move, Review
from toros_qt.engine.round import Round
from toros_qt.engine.rules import CLASSIC
from toros_qt.play.announcer import Announcer
from toros_qt.play.hints import Proofs
from toros_qt.storage.review_cache import ReviewCache


class Reviewing:
    """The review of one game, as far as it has got."""

    def __init__(self, review: Review | None) -> None:
        self.review, self.complete, self.failed = review, review is not None, False
        self.handle: Handle | None = None

    def settled(self, index: int) -> Move | None:
        """That move, once its cost is proven or will get no better."""
        move = self.review.moves[index] if self.review else None
        return move if move and (move.exact or self.complete) else None

    @property
    def last_move(self) -> Move | None:
        return self.settled(-1)

    def stop(self) -> None:
        if self.handle:
            self.handle.cancel()
        self.handle = None


class Reviews:
    def __init__(
        self, solver: SolverProcess, proofs: Proofs, cache: ReviewCache, progressed: Announcer
    ) -> None:
        self.proofs = proofs
        self.solver, self.progressed, self._cache = solver, progressed, cache
        self._of = lru_cache(maxsize=256)(lambda game: Reviewing(cache.get(game)))

    def of(self, round_: Round) -> Reviewing:
        return self._of(_game(round_))

    def start(self, round_: Round, then: Action = lambda: None) -> Reviewing:
        """`then` runs if and when the solver completes it."""
        reviewing = self.of(round_)

        def advance(step: tuple[Review, bool]) -> None:
            reviewing.review, reviewing.complete = step
            if reviewing.complete:
                reviewing.handle = None
                # A classic one is inexact only if the computer was busy, so it gets another try.
                if reviewing.review.exact or round_.rules != CLASSIC:
                    self._cache.put(_game(round_), reviewing.review)
                then()
            self.progressed()

        def fail() -> None:
            reviewing.handle, reviewing.failed = None, True
            self.progressed()

        if not (reviewing.complete or reviewing.handle):
            job = partial(jobs.review, round_.secret, round_.guesses, round_.rules)
            reviewing.handle, reviewing.failed = self.solver.submit(job, advance, fail), False
        return reviewing


def _game(round_: Round) -> str:
    return " ".join((round_.rules.text, round_.secret, *round_.guesses))
