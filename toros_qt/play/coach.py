"""The coach of the practice round. It reads the replies and the notes, and never the secret."""

from enum import Enum, auto
from functools import partial

from toros_qt.background import jobs
from toros_qt.background.process import Handle
from toros_qt.engine.notes import Notes
from toros_qt.engine.reasoner.steps import Fact
from toros_qt.engine.review import Move
from toros_qt.engine.round import Round
from toros_qt.engine.rules import Rules
from toros_qt.play.hints import Hints, Moves, Proofs
from toros_qt.play.news import News, SolverFailed, Topic
from toros_qt.play.reviews import Reviewing, Reviews
from toros_qt.play.seats import Seat, Seats


class Showing(Enum):
    HINT = auto()  # or a wrong note, or nothing
    SUGGESTION = auto()
    CODES = auto()


class Coach:
    def __init__(self, seats: Seats, reviews: Reviews, proofs: Proofs, news: News) -> None:
        self._seats, self._reviews, self._news = seats, reviews, news
        self.hints = Hints(proofs, self._board, partial(self._help, Showing.HINT))
        self.showing = Showing.HINT
        self.suggestion: str | None = None
        self._thinking: Handle | None = None
        self._grading: Reviewing | None = None
        self._position: object = None
        self._wrong: set[Fact] = set()
        seats.changed.listen(self._follow, first=True)

    @property
    def present(self) -> bool:
        """It never joins unasked a round that was begun without it."""
        round_, seats = self._round, self._seats
        wanted = seats.coached or round_.id == seats.played_on
        return wanted and not round_.finished and (round_.helped or not round_.guesses)

    @property
    def last_move(self) -> Move | None:
        """Once its grade is settled."""
        self._follow()
        return self._grading.last_move if self._grading else None

    def call(self) -> None:
        self._seats.coached = True
        self._seats.accept_help() if self._round.guesses else self._seats.changed()

    def send_away(self) -> None:
        self._seats.coached, self._seats.played_on = False, None
        self._seats.changed()

    def list_codes(self, listing: bool) -> None:
        self._follow()
        self.hints.dismiss()
        self.showing = Showing.CODES if listing else Showing.HINT
        self._seats.changed()

    def suggest(self) -> None:
        self._follow()
        self.hints.dismiss()
        if not self._thinking:
            job = partial(jobs.next_guess, self._round.history, "perfect", None, self._round.rules)
            self._thinking = self._reviews.solver.submit(job, self._found, self._fail)
        self._help(Showing.SUGGESTION)
        self._seats.changed()

    @property
    def _round(self) -> Round:
        return self._seats[Seat.PRACTICE]

    def _board(self) -> tuple[Moves, Rules, Notes]:
        return self._round.history, self._round.rules, self._round.notes

    def _help(self, showing: Showing) -> None:
        self.showing = showing
        if not self._round.helped and (self._round.guesses or showing is Showing.SUGGESTION):
            self._seats.accept_help()

    def _follow(self) -> None:
        round_, present = self._round, self.present
        position = (round_.id, round_.guesses) if present else None
        if position != self._position:
            if self._thinking:
                self._thinking.cancel()
            if self._grading:
                self._grading.stop()
            self._position, self._thinking, self.suggestion = position, None, None
            self._grading = self._reviews.start(round_) if present and round_.guesses else None
            self.hints.dismiss()
            if not (self.showing is Showing.CODES and round_.guesses):
                self.showing = Showing.HINT
        wrong = set(self.hints.wrong_notes if present else ())
        if wrong - self._wrong:
            self.showing = Showing.HINT
        self._wrong = wrong

    def _found(self, best: str) -> None:
        self.suggestion = best
        self._seats.changed()

    def _fail(self) -> None:
        self.showing, self._thinking = Showing.HINT, None
        self._news.tell(Topic.SOLVER, SolverFailed.HINT)
        self._seats.changed()
