"""Hints in stages, for any board. They read the replies and the notes, and never the secret."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial

from toros_qt.background import jobs
from toros_qt.background.process import SolverProcess
from toros_qt.engine.codes import Reply
from toros_qt.engine.notes import Notes
from toros_qt.engine.reasoner.hints import next_step, refuted_notes
from toros_qt.engine.reasoner.steps import Fact, Step
from toros_qt.engine.rules import Rules
from toros_qt.play.announcer import Announcer
from toros_qt.play.news import News, SolverFailed, Topic

Moves = tuple[tuple[str, Reply], ...]


class Proofs:
    """The reasoner's steps for the latest positions."""

    def __init__(self, reasoner: SolverProcess, news: News, changed: Announcer) -> None:
        self._reasoner, self._news, self.changed = reasoner, news, changed
        self._steps: dict[tuple[Moves, Rules], list[Step] | None] = {}
        self.failed: set[tuple[Moves, Rules]] = set()

    def of(self, history: Moves, rules: Rules) -> list[Step] | None:
        """None until they are found, which is announced."""
        position = history, rules
        if position not in self._steps:
            self._steps = dict([*self._steps.items()][-40:]) | {position: None}
            found, fail = partial(self._found, position), partial(self._fail, position)
            self._reasoner.submit(partial(jobs.reasons, history, rules), found, fail)
        return self._steps[position]

    def retry(self) -> None:
        while self.failed:
            self._steps.pop(self.failed.pop(), None)

    def _found(self, position: tuple[Moves, Rules], steps: list[Step]) -> None:
        self._steps[position] = steps
        self.changed()

    def _fail(self, position: tuple[Moves, Rules]) -> None:
        self.failed.add(position)
        self._news.tell(Topic.SOLVER, SolverFailed.HINT)
        self.changed()


class Stage(IntEnum):
    UNASKED = 0
    WHERE = 1
    ARGUMENT = 2
    CONCLUSION = 3


class Hints:
    def __init__(
        self,
        proofs: Proofs,
        position: Callable[[], tuple[Moves, Rules, Notes]],
        on_asked: Callable[[], object] = lambda: None,
    ) -> None:
        self._proofs, self.position, self._on_asked = proofs, position, on_asked
        self._asked: tuple[object, Stage] = (None, Stage.UNASKED)  # about what, and how far

    @property
    def steps(self) -> list[Step] | None:
        return self._proofs.of(*self.position()[:2])

    @property
    def step(self) -> Step | None:
        """The one that the notes lack, if any."""
        _history, rules, notes = self.position()
        return next_step(self.steps or (), notes, rules)

    @property
    def stage(self) -> Stage:
        """A hint is over once the position changes, it is in the notes, or a note goes wrong."""
        about, stage = self._asked
        current = about in (self._subject(), self.position())
        return (
            stage if current and self.position()[:2] not in self._proofs.failed else Stage.UNASKED
        )

    @property
    def wrong_notes(self) -> list[Fact]:
        """What is true of each."""
        return refuted_notes(self.steps or (), self.position()[2])

    def more(self) -> None:
        """The next stage, or the first of a new hint."""
        stage = Stage(min(self.stage + 1, Stage.CONCLUSION))
        self._proofs.retry()
        if self.steps is None:  # it will be about whichever step comes
            self._asked = self.position(), Stage.WHERE
        else:
            self._asked = self._subject(), stage
        self._on_asked()
        self._proofs.changed()

    def dismiss(self) -> None:
        self._asked = None, Stage.UNASKED

    def noted(self) -> Notes:
        """The notes with the conclusion added or, outside a hint, the first wrong one put right."""
        facts = self.step.facts if self.stage and self.step else self.wrong_notes[:1]
        self.dismiss()
        return self.position()[2].marked({fact.cell: fact.mark for fact in facts})

    def _subject(self) -> object:
        return self.position()[:2], self.step, self.wrong_notes
