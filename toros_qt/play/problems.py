"""Problems to solve: one under way for each level and rules, and the next made ahead."""

from functools import partial
from typing import Any, NamedTuple

from toros_qt.background import jobs
from toros_qt.background.process import SolverProcess
from toros_qt.engine.attempt import Attempt, Solved, solved
from toros_qt.engine.deduction import check_guess
from toros_qt.engine.notes import Notes
from toros_qt.engine.problems import LEVELS, Problem
from toros_qt.engine.reasoner.steps import Fact, Step
from toros_qt.engine.round import new_id
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.play.hints import Hints, Moves, Proofs
from toros_qt.play.pencil import Pencil, Sheet
from toros_qt.play.seats import Seats
from toros_qt.storage.store import Store

RUN_TO_MOVE_UP = 5
SHORT_PROOFS = (7, 7, 7, 9, 9)  # the most steps in each of a newcomer's first problems


class Kind(NamedTuple):
    level: int
    rules: Rules


class _HintsOnRequest(Hints):
    """Checking the notes is help too, so it waits for the first hint."""

    def __init__(self, problems: "Problems", proofs: Proofs) -> None:
        super().__init__(proofs, problems.position, problems.count_hint)
        self._problems = problems

    @property
    def steps(self) -> list[Step] | None:
        return super().steps if self._problems.attempt else None

    @property
    def wrong_notes(self) -> list[Fact]:
        attempt = self._problems.attempt
        return super().wrong_notes if attempt and attempt.hinted and not attempt.finished else []


class Problems:
    def __init__(self, store: Store, seats: Seats, reasoner: SolverProcess, proofs: Proofs) -> None:
        self._store, self._seats, self._reasoner, self._proofs = store, seats, reasoner, proofs
        self._changed = seats.changed
        self._generation: int | None = None
        self._known: dict[str, Attempt] = {}
        self._open: dict[Kind, str] = {}
        self._ahead: dict[Kind, Problem | None] = {}  # None while it is being made
        self.kind = Kind(LEVELS[0], CLASSIC)
        self.failed = False  # to make the one that is awaited
        self.step_shown: int | None = None  # of the solution
        self.hints = _HintsOnRequest(self, proofs)
        self.pencil = Pencil(self._sheet, self._note)

    @property
    def attempt(self) -> Attempt | None:
        """None while its problem is being made."""
        return self._attempts.get(self._open.get(self.kind, ""))

    @property
    def figures(self) -> Solved:
        return solved(self._attempts.values())

    @property
    def suggested_level(self) -> int | None:
        """The next, after a run of clean solutions, unless the player knows it already."""
        above = self.kind._replace(level=self.kind.level + 1)
        ready = solved(self._of(self.kind)).run >= RUN_TO_MOVE_UP and above.level in LEVELS
        return above.level if ready and not solved(self._of(above)).total else None

    @property
    def solution(self) -> list[Step]:
        """Empty until the reasoner has answered."""
        attempt = self.attempt
        steps = self._proofs.of(attempt.problem.history, self.kind.rules) if attempt else None
        return attempt.problem.solution(steps) if attempt and steps else []

    @property
    def concluded(self) -> list[Fact]:
        """What the solution has shown so far."""
        steps = [] if self.step_shown is None else self.solution[: self.step_shown + 1]
        return [fact for step in steps for fact in step.facts]

    def position(self) -> tuple[Moves, Rules, Notes]:
        """The solution writes on a clean pad, and leaves the player's notes as they were."""
        if not (attempt := self.attempt):
            return (), self.kind.rules, Notes()
        notes = attempt.notes
        if self.step_shown is not None:
            notes = Notes().marked({fact.cell: fact.mark for fact in self.concluded})
        return attempt.problem.history, self.kind.rules, notes

    def choose(self, level: int, rules: Rules) -> None:
        if (level, rules) != self.kind:
            self.kind, self.step_shown = Kind(level, rules), None

    def open(self, level: int, rules: Rules) -> None:
        self.choose(level, rules)
        self.failed = False
        self._serve()

    def another(self) -> None:
        self._update(given_up=True)
        self._open.pop(self.kind, None)
        self.step_shown = None
        self.open(*self.kind)

    def answer(self, code: str) -> None:
        if attempt := self.attempt:
            check_guess((), code, self.kind.rules)
            self.hints.dismiss()
            self._update(answers=(*attempt.answers, code))
            self._changed()

    def count_hint(self) -> None:
        self._update(hinted=True)

    def show_step(self, index: int) -> None:
        """Looking at the solution ends a problem that is under way."""
        self._update(hinted=True, given_up=True)
        self.hints.dismiss()
        self._proofs.retry()
        self.step_shown = max(0, min(index, len(self.solution) - 1))
        self._changed()

    @property
    def _attempts(self) -> dict[str, Attempt]:
        """In the order of play."""
        if self._generation != self._store.generation:
            self._generation = self._store.generation
            self._known = {each.id: each for each in self._store.attempts()}
        return self._known

    def _of(self, kind: Kind) -> list[Attempt]:
        return [a for a in self._attempts.values() if (a.problem.level, a.problem.rules) == kind]

    def _sheet(self) -> Sheet:
        attempt = self.attempt
        writable = bool(attempt and not attempt.finished)
        return Sheet(attempt and attempt.id, self.position()[2], writable)

    def _note(self, notes: Notes) -> None:
        self._update(notes=notes)
        self._changed()

    def _update(self, **changes: Any) -> None:
        if (attempt := self.attempt) and not attempt.finished:
            self._save(attempt._replace(touched=self._seats.now(), **changes))

    def _save(self, attempt: Attempt) -> None:
        self._attempts.pop(attempt.id, None)
        self._known[attempt.id] = self._store.save(attempt)
        self._open[self.kind] = attempt.id

    def _serve(self) -> None:
        if not self.attempt:
            if under_way := [each for each in self._of(self.kind) if not each.finished]:
                self._open[self.kind] = under_way[-1].id
            elif problem := self._ahead.get(self.kind):
                del self._ahead[self.kind]
                self._save(Attempt(new_id(), problem, self._seats.now()))
        if attempt := self.attempt:  # its hints go ahead of the problems to come
            self._proofs.of(attempt.problem.history, self.kind.rules)
        for level in (self.kind.level, *(LEVELS if attempt else ())):
            self._make(self.kind._replace(level=level))
        self._changed()

    def _make(self, kind: Kind) -> None:
        if kind not in self._ahead:
            self._ahead[kind] = None
            short = SHORT_PROOFS[self.figures.total :] if kind.level == LEVELS[0] else ()
            seed = self._seats.rng.getrandbits(64)
            job = partial(jobs.new_problem, kind.level, seed, kind.rules, min(short, default=None))
            self._reasoner.submit(job, partial(self._made, kind), partial(self._fail, kind))

    def _made(self, kind: Kind, problem: Problem) -> None:
        self._ahead[kind] = problem
        if kind == self.kind and not self.attempt:
            self._serve()

    def _fail(self, kind: Kind) -> None:
        self._ahead.pop(kind, None)
        if kind == self.kind and not self.attempt:
            self.failed = True
            self._changed()
