"""The player's go at a problem, and the figures that follow from all of them."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from toros_qt.engine.notes import Notes
from toros_qt.engine.problems import Problem


class Attempt(NamedTuple):
    id: str
    problem: Problem
    touched: datetime  # last
    answers: tuple[str, ...] = ()
    notes: Notes = Notes()
    hinted: bool = False
    given_up: bool = False  # for the solution, or for another problem

    @property
    def solved(self) -> bool:
        return self.problem.secret in self.answers

    @property
    def finished(self) -> bool:
        return self.solved or self.given_up

    @property
    def clean(self) -> bool:
        """Solved at the first answer, with no hint."""
        return self.answers == (self.problem.secret,) and not self.hinted

    def merged(self, other: "Attempt") -> "Attempt":
        further = max(self, other, key=lambda a: (a.solved, a.given_up, len(a.answers), a.answers))
        return further._replace(
            touched=max(self.touched, other.touched),
            notes=self.notes.merged(other.notes),
            hinted=self.hinted or other.hinted,
        )


class Solved(NamedTuple):
    unhinted: int
    run: int  # of clean solutions, up to the latest
    first_time: float | None  # the share of finished ones that were clean
    total: int


def solved(attempts: Iterable[Attempt]) -> Solved:
    """Of attempts in the order of play. One dropped before any answer or hint does not count."""
    over = [each for each in attempts if each.finished and (each.answers or each.hinted)]
    clean = [each.clean for each in over]
    return Solved(
        sum(each.solved and not each.hinted for each in over),
        [*reversed(clean), False].index(False),
        sum(clean) / len(over) if over else None,
        sum(each.solved for each in over),
    )
