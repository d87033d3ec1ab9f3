"""Looking at a finished round: its review, the bots' games, and second tries at its moves."""

from collections.abc import Sequence
from functools import partial

from toros_qt.background import jobs
from toros_qt.background.process import Handle
from toros_qt.engine.codes import Reply
from toros_qt.engine.review import Move
from toros_qt.engine.round import Round
from toros_qt.play.reviews import Reviewing, Reviews


class Study:
    def __init__(self, reviews: Reviews, round_: Round) -> None:
        self.reviews, self.round = reviews, round_
        self.reviewing = reviews.of(round_)
        self.bot_games: dict[str, Sequence[str]] = {}
        self.examined: int | None = None  # the move that the player has picked
        self.revealed: set[int] = set()  # the moves whose better move has been asked for or met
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

    def _add_game(self, game: tuple[str, Sequence[str]]) -> None:
        self.bot_games[game[0]] = game[1]
        self.reviews.progressed()


class Retry:
    """Going over the moves that cost something. Nothing here is stored."""

    def __init__(self, study: Study) -> None:
        assert study.reviewing.review
        self._reviews, self._round, self.rules = study.reviews, study.round, study.round.rules
        self._moves = study.reviewing.review.moves
        self.costly = [index for index, move in enumerate(self._moves) if move.loss > 0]
        self.done = 0
        self.second_try: Reviewing | None = None
        self.revealed = False

    @property
    def history(self) -> tuple[tuple[str, Reply], ...]:
        """Before the move."""
        return self._round.history[: self.costly[self.done]]

    @property
    def move(self) -> Move:
        return self._moves[self.costly[self.done]]

    @property
    def at_last(self) -> bool:
        return self.done == len(self.costly) - 1

    def guess(self, code: str) -> None:
        guesses = (*self._round.guesses[: len(self.history)], code)
        self._show(self._reviews.start(self._round._replace(guesses=guesses)), revealed=False)

    def reveal(self) -> None:
        self._show(None, revealed=True)

    def advance(self) -> None:
        self.done += 1
        self._show(None, revealed=False)

    def _show(self, second_try: Reviewing | None, *, revealed: bool) -> None:
        if self.second_try and self.second_try is not second_try:
            self.second_try.stop()
        self.second_try, self.revealed = second_try, revealed
        self._reviews.progressed()
