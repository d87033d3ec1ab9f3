"""The analysis board: a game played elsewhere, and what follows from its replies."""

from functools import partial

from toros_qt.background import jobs
from toros_qt.background.process import Handle, SolverProcess
from toros_qt.engine.analysis import Analysis, conflict, corrections
from toros_qt.engine.code_sets import CodeSet
from toros_qt.engine.codes import ImpossibleReply, InvalidCode, Reply, check_code, check_reply
from toros_qt.engine.daily import daily_secret
from toros_qt.engine.deduction import misfits, possible_codes
from toros_qt.engine.reasoner.steps import Argument, Step
from toros_qt.engine.round import Mode, Round, new_id
from toros_qt.engine.rules import Rules
from toros_qt.engine.transcript import MAX_ROWS, Doubt, Unreadable, read_game
from toros_qt.play.draft import Draft
from toros_qt.play.hints import Moves, Proofs
from toros_qt.play.seats import Seats
from toros_qt.storage.store import Store


class AnalysisBoard:
    def __init__(self, store: Store, seats: Seats, solver: SolverProcess, proofs: Proofs) -> None:
        self._store, self._seats, self._solver, self._proofs = store, seats, solver, proofs
        self._generation: int | None = None
        self._kept = Analysis(new_id(), seats.now())
        self._earlier: list[Analysis] = []
        self._thinking: Handle | None = None
        self._suggestion: str | None = None
        self._failed = False
        self.drafts = Draft(), Draft(), Draft()  # a guess, its bulls and its cows
        self.editing: int | None = None  # the row that they will replace
        self.step_shown = 0

    @property
    def rows(self) -> Moves:
        return self._analysis.rows

    @property
    def rules(self) -> Rules:
        return self._analysis.rules

    @property
    def may_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def waiting(self) -> bool:
        """Whether the rows are those of a daily under way. Nothing is derived from them then."""
        rows, dailies = self.rows, self._seats.record.dailies
        return len(rows) > 1 and any(
            not misfits(rows, daily_secret(day)) and set(rows) <= set(dailies[day].history)
            for alike, days in dailies.days
            if not alike.round.finished
            for day in days
        )

    @property
    def codes(self) -> CodeSet | None:
        return None if self.waiting else possible_codes(self.rows, self.rules)

    @property
    def corrections(self) -> list[tuple[int, Reply]]:
        return [] if self.waiting or self.codes else corrections(self.rows, self.rules)

    @property
    def conflict(self) -> list[int]:
        return [] if self.waiting else conflict(self.rows, self.rules)

    @property
    def steps(self) -> list[Step] | None:
        """What proves all that is certain. None until it is found, which is announced."""
        steps = self._proofs.of(self.rows, self.rules) if self.rows and self.codes else []
        return steps and [step for step in steps if step.argument is not Argument.OBVIOUS]

    @property
    def suggestion(self) -> str | None:
        """None until it is found, which is announced."""
        if not (self.rows and (codes := self.codes)):
            return None
        if len(codes) == 1:
            return codes[0]
        if not self._thinking:
            job = partial(jobs.next_guess, self.rows, "perfect", None, self.rules)
            self._thinking = self._solver.submit(job, self._found, partial(self._found, None))
        return self._suggestion

    @property
    def failed(self) -> bool:
        return self._failed or (self.rows, self.rules) in self._proofs.failed

    @property
    def round(self) -> Round | None:
        """The game as a round to review, once its secret is known. It is never stored."""
        if not (codes := self.codes) or len(codes) > 1:
            return None
        secret, rules, rows = codes[0], self.rules, self.rows
        guesses = tuple(guess for guess, _reply in rows)
        if secret in guesses:
            guesses = guesses[: guesses.index(secret) + 1]
        elif len(guesses) != rules.attempts:  # or else the game was lost
            guesses += (secret,)
        if any(misfits(rows[:turn], guess) for turn, guess in enumerate(guesses)):
            rules = rules.but(strict=False)
        ended = self._analysis.touched
        return Round(new_id(), Mode.PRACTICE, secret, guesses=guesses, ended=ended, rules=rules)

    def enter(self, guess: str, reply: tuple[int, int]) -> None:
        """Adds a row, or replaces the one being edited."""
        rows = list(self.rows)
        at = len(rows) if self.editing is None else self.editing
        if at == MAX_ROWS:
            raise Unreadable(Doubt.TOO_MANY_ROWS)
        rows[at : at + 1] = [(check_code(guess, self.rules), check_reply(reply, self.rules))]
        self._amend(tuple(rows))

    def edit(self, index: int | None) -> None:
        """Puts that row in the drafts, or empties them."""
        self._draft(index)
        self._seats.changed()

    def correct(self, index: int, reply: Reply) -> None:
        self.editing = index
        self.enter(self.rows[index][0], reply)

    def remove(self, index: int) -> None:
        self._amend(self.rows[:index] + self.rows[index + 1 :])

    def paste(self, text: str) -> None:
        """Raises `Unreadable`, and then changes nothing."""
        self.open(*read_game(text, self.rules))

    def open(self, rows: Moves, rules: Rules) -> None:
        self._change(Analysis(new_id(), self._analysis.touched, rules, rows))

    def clear(self) -> None:
        self.open((), self.rules)

    def allows(self, rules: Rules) -> bool:
        """Whether the rows could have been played under them."""
        try:
            for guess, reply in self.rows:
                check_code(guess, rules)
                check_reply(reply, rules)
        except (InvalidCode, ImpossibleReply):
            return False
        return True

    def set_rules(self, rules: Rules) -> None:
        if rules != self.rules:
            self.open(self.rows if self.allows(rules) else (), rules)

    def undo(self) -> None:
        if self._earlier:
            self._keep(self._earlier.pop()._replace(id=new_id(), edits=0))

    def show_step(self, index: int) -> None:
        self.step_shown = index
        self._seats.changed()

    def rest(self) -> None:
        """Drops what was asked of the solver. It is asked again when next wanted."""
        if self._thinking:
            self._thinking.cancel()
        self._thinking, self._suggestion, self._failed = None, None, False
        self._proofs.retry()

    @property
    def _analysis(self) -> Analysis:
        if self._generation != self._store.generation:
            self._generation = self._store.generation
            if (latest := self._store.latest_analysis()) and latest != self._kept:
                self._show(latest)
        return self._kept

    def _amend(self, rows: Moves) -> None:
        self._change(self._analysis._replace(rows=rows, edits=self._analysis.edits + 1))

    def _change(self, analysis: Analysis) -> None:
        self._earlier.append(self._analysis)
        self._keep(analysis)

    def _keep(self, analysis: Analysis) -> None:
        # The latest is the one that is resumed, even if the clock has been set back.
        touched = max(self._seats.now(), self._analysis.touched)
        self._show(self._store.save(analysis._replace(touched=touched)))
        self._seats.changed()

    def _show(self, analysis: Analysis) -> None:
        self._kept, self.step_shown = analysis, 0
        self._draft(None)
        self.rest()

    def _draft(self, index: int | None) -> None:
        self.editing = index
        typed = ("", "", "") if index is None else (self.rows[index][0], *self.rows[index][1])
        for draft, text in zip(self.drafts, typed, strict=True):
            draft.text = str(text)

    def _found(self, best: str | None) -> None:
        self._suggestion, self._failed = best, best is None
        self._seats.changed()
