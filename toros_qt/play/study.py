"""Looking at a finished round: its review, the bots' games, and second tries at its moves."""

from collections.abc import Sequence
from functools import partial

from toros_qt.background import jobs
from toros_qt.background.process import Handle
from toros_qt.engine.review import Move
from toros_qt.engine.round import Round
from toros_qt.play.reviews import Reviews


class Study:
    def __init__(self, reviews: Reviews, round_: Round) -> None:
        self.reviews, self.round = reviews, round_
        self.reviewing = reviews.of(round_)
        self.bot_games: dict[str, Sequence[str]] = {}
        self.examined: int | None = None  # the move that the player has picked
        self.revealed: set[int] = set()  # the moves whose better move has been asked for or met
        self.bots_shown = False
        self._bots: Handle | None = None

    def start(self) -> None:
        self.reviewing = self.reviews.start(self.round)
        job = partial(jobs.bot_games, self.round.secret, self.round.rules)
        self._bots = self._bots or self.reviews.solver.submit(job, self._add_game, self.stop)

    def stop(self) -> None:
        self.reviewing.stop()
        if self._bots:
            self._bots.cancel()
        self._bots = None

    def move(self, index: int) -> Move | None:
        return self.reviewing.review.moves[index] if self.reviewing.review else None

    def graded(self, index: int) -> bool:
        return index > 0 or not self.round.rules.openings_alike

    def judged(self, index: int) -> Move | None:
        return self.reviewing.settled(index) if self.graded(index) else None

    def starred(self, index: int) -> bool:
        move = self.move(index)
        return bool(move and self.graded(index) and move.leaves_fewest and move.before > 1)

    def reveal(self, index: int) -> None:
        self.revealed.add(index)
        self.reviews.progressed()

    def _add_game(self, game: tuple[str, Sequence[str]]) -> None:
        self.bot_games[game[0]] = game[1]
        self.reviews.progressed()
