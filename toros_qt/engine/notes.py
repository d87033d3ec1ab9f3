"""The player's pencil marks."""

from enum import StrEnum
from typing import NamedTuple, Self

from toros_qt.engine.codes import DIGITS, LENGTH


class Mark(StrEnum):
    BLANK = "."
    DISCARDED = "x"
    SURE = "o"


_NEXT = {Mark.BLANK: Mark.DISCARDED, Mark.DISCARDED: Mark.SURE, Mark.SURE: Mark.BLANK}


class Cell(NamedTuple):
    """What a mark is about: a digit at a position of the libreta, or the digit as such."""

    digit: str
    position: int | None = None


CELLS = tuple(Cell(digit, position) for position in (None, *range(LENGTH)) for digit in DIGITS)


class Notes(NamedTuple):
    marks: str = Mark.BLANK.value * len(CELLS)  # in the order of CELLS

    @property
    def empty(self) -> bool:
        return not self.marks.strip(Mark.BLANK)

    def at(self, cell: Cell) -> Mark:
        return Mark(self.marks[CELLS.index(cell)])

    def cycled(self, cell: Cell) -> Self:
        index = CELLS.index(cell)
        return type(self)(self.marks[:index] + _NEXT[self.at(cell)] + self.marks[index + 1 :])

    def echo(self, digit: str, position: int) -> Mark:
        """The mark for a digit of the history: the libreta's there, else the digit's own."""
        mark = self.at(Cell(digit, position))
        return self.at(Cell(digit)) if mark is Mark.BLANK else mark
