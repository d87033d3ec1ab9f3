"""The player's pencil marks."""

from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, Self

from toros_qt.engine.rules import DIGITS, LENGTHS, Rules


class Mark(StrEnum):
    BLANK = "."
    DISCARDED = "x"
    SURE = "o"


_CYCLE = "".join(Mark)


class Cell(NamedTuple):
    """What a mark is about: a digit at a position of the libreta, or the digit as such."""

    digit: str
    position: int | None = None


def cells(rules: Rules) -> list[Cell]:
    return [Cell(d, position) for position in (None, *range(rules.length)) for d in rules.digits]


CELLS = tuple(cells(Rules(length=max(LENGTHS))))
_INDEX = {cell: index for index, cell in enumerate(CELLS)}


class Notes(NamedTuple):
    marks: str = Mark.BLANK.value * len(CELLS)  # in the order of CELLS
    # How often each cell has come back to blank, if any has. It tells an erased mark from one not
    # yet made, so that merging two copies keeps every mark and brings no erased one back.
    laps: tuple[int, ...] = ()

    @property
    def empty(self) -> bool:
        return not self.marks.strip(Mark.BLANK)

    @classmethod
    @lru_cache(maxsize=256)  # years of rounds are read at once, and most have no notes
    def of(cls, marks: str, laps: tuple[int, ...]) -> Self:
        """From as many cells as a code's length needs."""
        laps = (*laps, *[0] * (len(CELLS) - len(laps))) if any(laps) else ()
        return cls(marks.ljust(len(CELLS), Mark.BLANK), laps)

    def cut(self, length: int) -> tuple[str, tuple[int, ...]]:
        """The marks, unless all are blank, and the laps, as far as that length needs."""
        size = len(DIGITS) * (length + 1)
        return "" if self.empty else self.marks[:size], self.laps[:size]

    def at(self, cell: Cell) -> Mark:
        return Mark(self.marks[_INDEX[cell]])

    def cycled(self, cell: Cell) -> Self:
        steps = self._steps()
        steps[_INDEX[cell]] += 1
        return self._after(steps)

    def marked(self, marks: Mapping[Cell, Mark]) -> Self:
        steps = self._steps()
        for cell, mark in marks.items():
            steps[_INDEX[cell]] += (_CYCLE.index(mark) - steps[_INDEX[cell]]) % 3
        return self._after(steps)

    def cleared(self) -> Self:
        return self._after([step + -step % 3 for step in self._steps()])

    def merged(self, other: Self) -> Self:
        if self == other:
            return self
        return self._after(list(map(max, self._steps(), other._steps())))

    def rule_out(self, cell: Cell, rules: Rules) -> bool:
        """Whether other notes exclude a cell of the libreta. It needs no reply, and no secret."""
        digit, position = cell
        if position is None:
            return False
        rivals = [Cell(other, position) for other in rules.digits]
        if not rules.repeats:
            rivals += (Cell(digit, other) for other in range(rules.length))
        taken = any(self.marks[_INDEX[each]] == Mark.SURE for each in rivals if each != cell)
        return taken or self.at(Cell(digit)) is Mark.DISCARDED

    def _steps(self) -> list[int]:
        """How far each cell has gone through its cycle."""
        laps = self.laps or [0] * len(self.marks)
        return [_CYCLE.index(mark) + 3 * lap for mark, lap in zip(self.marks, laps, strict=True)]

    def _after(self, steps: list[int]) -> Self:
        laps = tuple([step // 3 for step in steps]) if max(steps) >= 3 else ()
        return type(self)("".join([_CYCLE[step % 3] for step in steps]), laps)
