"""Writing the notes of any board, with undo and redo."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple

from toros_qt.engine.notes import CELLS, Cell, Mark, Notes

Marks = Mapping[Cell, Mark]


class Sheet(NamedTuple):
    owner: Hashable  # whose notes they are: each has its own steps to undo
    notes: Notes
    writable: bool = True


class Pencil:
    """Each change is one step, and returns the marks that it made.

    Undoing marks the cells again, and never restores older notes: a merge would take those for a
    stale copy, and bring back what was undone.
    """

    def __init__(
        self,
        sheet: Callable[[], Sheet],
        save: Callable[[Notes], None],
        prepare: Callable[[], object] = lambda: None,
    ) -> None:
        """`prepare` may put another sheet in place before it is marked."""
        self._sheet, self._save, self._prepare = sheet, save, prepare
        self._undoing: dict[Hashable, list[Marks]] = defaultdict(list)
        self._redoing: dict[Hashable, list[Marks]] = defaultdict(list)

    @property
    def notes(self) -> Notes:
        return self._sheet().notes

    @property
    def writable(self) -> bool:
        return self._sheet().writable

    @property
    def can_undo(self) -> bool:
        return self.writable and bool(self._undoing.get(self._sheet().owner))

    @property
    def can_redo(self) -> bool:
        return self.writable and bool(self._redoing.get(self._sheet().owner))

    def mark(self, marks: Marks) -> Marks:
        self._prepare()
        owner, notes, writable = self._sheet()
        new = {cell: mark for cell, mark in marks.items() if writable and notes.at(cell) != mark}
        if new:
            self._redoing.pop(owner, None)
            self._step(new, self._undoing[owner])
        return new

    def cycle(self, cell: Cell) -> Marks:
        return self.mark({cell: self.notes.cycled(cell).at(cell)})

    def toggle_sure(self, cell: Cell) -> Marks:
        return self.mark({cell: Mark.BLANK if self.notes.at(cell) is Mark.SURE else Mark.SURE})

    def strike_digits(self, guess: str) -> Marks:
        return self.mark(dict.fromkeys(map(Cell, guess), Mark.DISCARDED))

    def strike_cells(self, guess: str) -> Marks:
        return self.mark({Cell(digit, at): Mark.DISCARDED for at, digit in enumerate(guess)})

    def copy(self, notes: Notes) -> Marks:
        return self.mark({cell: notes.at(cell) for cell in CELLS})

    def clear(self) -> Marks:
        return self.copy(Notes())

    def undo(self) -> Marks:
        owner = self._sheet().owner
        return self._step(self._undoing[owner].pop(), self._redoing[owner]) if self.can_undo else {}

    def redo(self) -> Marks:
        owner = self._sheet().owner
        return self._step(self._redoing[owner].pop(), self._undoing[owner]) if self.can_redo else {}

    def _step(self, marks: Marks, way_back: list[Marks]) -> Marks:
        notes = self.notes
        way_back.append({cell: notes.at(cell) for cell in marks})
        self._save(notes.marked(marks))
        return marks
