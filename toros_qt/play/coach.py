"""The coach of the practice round. It reads the replies and the notes, and never the secret."""

from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from toros_qt.background import jobs
from toros_qt.background.process import Handle, SolverProcess
from toros_qt.engine.codes import History
from toros_qt.engine.deduction import doubtful_notes, possible_codes, unnoted_facts
from toros_qt.engine.notes import Cell, Mark, Notes
from toros_qt.engine.round import Round
from toros_qt.engine.rules import Rules
from toros_qt.play.news import News, SolverFailed, Topic
from toros_qt.play.seats import Seat, Seats

HINT_STEPS = 3


class Remark(Enum):
    NOTHING_KNOWN = auto()
    SPELLED_OUT = auto()  # by the notes
    NO_NOTES = auto()
    THINKING = auto()


class Certainty(NamedTuple):
    cell: Cell
    mark: Mark


class Likeliest(NamedTuple):
    digit: str
    share: float  # of the possible codes


class NotesCheck(NamedTuple):
    refuted: list[Cell]
    unproven: list[Cell]


class BestGuess(NamedTuple):
    code: str
    whole: bool  # or only its start is told


Advice = Remark | Certainty | Likeliest | NotesCheck | BestGuess


class Coach:
    def __init__(self, seats: Seats, solver: SolverProcess, news: News) -> None:
        self._seats, self._solver, self._news = seats, solver, news
        self._sent_away: str | None = None  # from the round with this id
        self._position: tuple[str, History] = ("", ())
        self._thinking: Handle | None = None
        self._best: str | None = None
        self._notes = Notes()  # as they were when the hint was asked for
        self.listing = self._checking = False
        self.step = 0  # of the hint
        seats.changed.listen(self._follow, first=True)

    @property
    def present(self) -> bool:
        round_ = self._round
        return round_.helped and not round_.finished and round_.id != self._sent_away

    @property
    def advice(self) -> Advice | None:
        history, notes, rules = self._round.history, self._round.notes, self._round.rules
        if self._checking:
            return (
                Remark.NO_NOTES
                if notes.empty
                else NotesCheck(*doubtful_notes(history, notes, rules))
            )
        if self.step <= 1:
            return _first_hint(history, self._notes, rules) if self.step else None
        return BestGuess(self._best, self.step == HINT_STEPS) if self._best else Remark.THINKING

    def call(self) -> None:
        self._sent_away = None
        self._seats.accept_help()

    def send_away(self) -> None:
        self._sent_away = self._round.id
        self._seats.changed()

    def list_codes(self, listing: bool) -> None:
        self._follow()
        self.listing = listing
        self._seats.changed()

    def check_notes(self) -> None:
        self._follow()
        self._checking = True
        self._seats.changed()

    def hint(self) -> None:
        self._follow()
        self._checking, self._notes = False, self._round.notes
        self.step = self.step % HINT_STEPS + 1
        if self.step > 1 and not self._thinking:
            job = partial(jobs.next_guess, self._round.history, "perfect", None, self._round.rules)
            self._thinking = self._solver.submit(job, self._found, self._fail)
        self._seats.changed()

    @property
    def _round(self) -> Round:
        return self._seats[Seat.PRACTICE]

    def _follow(self) -> None:
        position = self._round.id, self._round.history
        if position != self._position:
            if self._thinking:
                self._thinking.cancel()
            self.listing &= position[0] == self._position[0]
            self._position, self._thinking, self._best = position, None, None
            self._checking, self.step = False, 0

    def _found(self, best: str) -> None:
        self._best = best
        self._seats.changed()

    def _fail(self) -> None:
        self.step, self._thinking = min(1, self.step), None
        self._news.tell(Topic.SOLVER, SolverFailed.HINT)
        self._seats.changed()


def _first_hint(history: History, notes: Notes, rules: Rules) -> Advice:
    if not history:
        return Remark.NOTHING_KNOWN
    for fact in unnoted_facts(history, notes, rules):
        return Certainty(*fact)
    codes = possible_codes(history, rules)
    if len(codes) == 1:
        return Remark.SPELLED_OUT
    shares = {digit: codes.count_with(digit) / len(codes) for digit in rules.digits}
    return Likeliest(*max(shares.items(), key=lambda pair: pair[1] % 1))
