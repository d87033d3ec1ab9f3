"""What the reasoner returns. It is data: the sentences are made elsewhere."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple

from toros_qt.engine.notes import Cell, Mark


class Fact(NamedTuple):
    digit: str
    position: int | None  # from 0, or None for "in the code"
    holds: bool

    @property
    def cell(self) -> Cell:
        return Cell(self.digit, self.position)

    @property
    def mark(self) -> Mark:
        return Mark.SURE if self.holds else Mark.DISCARDED


class Tier(IntEnum):
    """How hard a step is."""

    RULES = 0
    ONE_REPLY = 1
    COMPARISON = 2
    SUPPOSITION = 3
    CASES = 4


class Argument(Enum):
    """A count is *met* by what is known to be true, or *needs* all that may still be."""

    OBVIOUS = auto()  # a digit that is out is nowhere; one in its place is in, and fills it
    NO_LEADING_ZERO = auto()
    PLACES = auto()  # a digit that is in has a position
    POSITION = auto()  # a position has a digit
    LENGTH_MET = auto()
    LENGTH_NEEDS = auto()

    HITS_MET = auto()  # bulls and cows together
    HITS_NEED = auto()
    BULLS_MET = auto()
    BULLS_NEED = auto()
    COWS_MET = auto()
    COWS_NEED = auto()
    TIMES_MET = auto()  # the hits of a guess that repeats a digit
    TIMES_NEED = auto()

    HITS_DIFFER = auto()  # the first reply's own digits are in, and the second's out
    BULLS_DIFFER = auto()
    TOGETHER_MET = auto()  # between them the replies have all the code's digits
    TOGETHER_NEED = auto()  # the code needs every digit that they leave out

    SUPPOSITION = auto()
    CASES = auto()
    CASE = auto()  # one possible code; or, with no `given`, all of them when they are too many

    @property
    def tier(self) -> Tier:
        firsts = Argument.HITS_MET, Argument.HITS_DIFFER, Argument.SUPPOSITION, Argument.CASES
        return Tier(sum(self.value >= first.value for first in firsts))


class Step(NamedTuple):
    argument: Argument
    facts: tuple[Fact, ...]  # none if it is the dead end of a supposition
    replies: tuple[int, ...] = ()  # those of its inner steps included
    given: tuple[Fact, ...] = ()  # from earlier steps, or supposed
    inner: tuple["Step", ...] = ()
    subject: str | int | None = None  # the digit or the position that a rule is applied to
    counted: tuple[Fact, ...] = ()  # the cells that its count finds settled by `given`

    @property
    def tier(self) -> Tier:
        nested = any(step.inner for step in self.inner)
        return Tier.CASES if nested else self.argument.tier

    @property
    def readings(self) -> int:
        """How many times a reply must be read to follow it."""
        return sum(step.readings for step in self.inner) if self.inner else len(self.replies)

    @property
    def supposed(self) -> Fact:
        """The opposite of what a supposition proves."""
        return self.facts[0]._replace(holds=not self.facts[0].holds)
