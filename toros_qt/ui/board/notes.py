"""The notes row and the libreta."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QWidget

from toros_qt.engine.notes import Cell, Mark, Notes
from toros_qt.engine.rules import Rules
from toros_qt.ui.board import tiles
from toros_qt.ui.navigation.commands import NOTE_MODIFIER
from toros_qt.ui.text import words
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.grid import ButtonGrid
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import column, row
from toros_qt.ui.widgets.speech import announce, announce_name
from toros_qt.ui.widgets.theme import em

ORDINALS = 1.9  # the width of the libreta's first column, in em


def cell_name(cell: Cell) -> str:
    if cell.position is None:
        return _("Digit {digit}", digit=cell.digit)
    return _("Digit {digit} in position {n}", digit=cell.digit, n=cell.position + 1)


class NoteButton(Button):
    def __init__(self, cell: Cell, action: Callable[[], object]) -> None:
        super().__init__(cell.digit, action)
        self.cell, self.mark, self.dimmed = cell, Mark.BLANK, False
        self.ring = ""  # its colour, while the cell is lit

    def show_notes(self, notes: Notes) -> None:
        state = notes.at(self.cell), notes.at(Cell(self.cell.digit)) is Mark.DISCARDED
        if state != (self.mark, self.dimmed) or not self.accessibleName():
            self.mark, self.dimmed = state
            self.setAccessibleName(words.labelled(cell_name(self.cell), words.mark(self.mark)))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(2.4), em(2.6 if self.cell.position is None else 2.2))

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        faded = self.dimmed or self.mark is Mark.DISCARDED
        fill = "raised" if faded or self.underMouse() else "card"
        border = "raised" if faded else "text" if self.mark is Mark.SURE else "edge"
        fill = {"accent": "bad_ground", "look": "look_ground"}.get(self.ring, fill)
        size = 1.15 if self.cell.position is None else 1
        with QPainter(self) as painter:
            drawing.smooth(painter)
            if self.hasFocus():
                drawing.box(painter, area, fill, "text", em(0.2))
            elif self.ring:
                drawing.box(painter, area, fill, self.ring, em(0.18))
            else:
                drawing.box(painter, area, fill, border)
            if self.mark is Mark.BLANK and self.cell.position is not None:
                drawing.text(painter, area, self.text(), size, "muted" if faded else "text")
            else:
                tiles.digit(painter, area, self.text(), size, self.mark)


class NotesPad(QWidget):
    cycled = Signal(object)  # a Cell
    cleared = Signal()
    folded = Signal(bool)  # whether the libreta is now open

    def __init__(self, rules: Rules, *, compact: bool) -> None:
        super().__init__()
        self._rules = rules
        self._buttons: list[NoteButton] = []
        self._libreta: ButtonGrid | None = None
        self._open: bool | None = None
        self._wrong: set[Cell] = set()
        self._concluded: Collection[Cell] = ()
        self._clear = Button(_("Clear"), self._clear_all, "flat", name=_("Clear all notes"))
        self._fold = Button(_("Notebook"), lambda: self.folded.emit(self._fold.isChecked()), "flat")
        self._fold.setCheckable(True)
        cycle = " → ".join(map(words.mark, (Mark.DISCARDED, Mark.SURE, Mark.BLANK)))
        purpose = _("which digit goes in which position")
        hints = [label("" if compact else hint, "quiet") for hint in (cycle, purpose)]
        title = row(label(_("Notes"), "strong", wrap=False), (hints[0], 1), self._clear)
        self._digits = self._grid(_("Notes"), [None])
        self._layout = column(title, self._digits, row(self._fold, (hints[1], 1)), gap=0.3)
        self.setLayout(self._layout)
        for digit in rules.digits:
            shortcut = QShortcut(QKeySequence(f"{NOTE_MODIFIER}+{digit}"), self)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(partial(self._cycle, Cell(digit)))

    def show_notes(self, notes: Notes, *, libreta_open: bool) -> None:
        if libreta_open != self._open:
            self._unfold(libreta_open)
        self._clear.setEnabled(not notes.empty)
        for button in self._buttons:
            button.show_notes(notes)
        self._ring()

    def light(self, concluded: Collection[Cell], wrong: Collection[Cell]) -> None:
        """The libreta opens for a cell of it that has just been lit."""
        new = {*wrong, *concluded} - {*self._wrong, *self._concluded}
        self._concluded, self._wrong = concluded, set(wrong)
        if not self._open and any(cell.position is not None for cell in new):
            self.folded.emit(True)
        self._ring()

    def _cycle(self, cell: Cell) -> None:
        self.cycled.emit(cell)
        announce_name(next(button for button in self._buttons if button.cell == cell))

    def _clear_all(self) -> None:
        self.cleared.emit()
        announce(self, _("Notes cleared."))

    def _ring(self) -> None:
        for button in self._buttons:
            cell = button.cell
            ring = "accent" if cell in self._wrong else "look" * (cell in self._concluded)
            if ring != button.ring:
                button.ring = ring
                button.update()

    def _unfold(self, opened: bool) -> None:
        self._open = opened
        if opened and not self._libreta:
            self._libreta = self._grid(_("Notebook"), range(self._rules.length))
            self._layout.addWidget(self._libreta)
        if self._libreta:
            self._libreta.setVisible(opened)
        # The two grids line up, digit over digit.
        indent = em(ORDINALS) + self._digits.grid.spacing() if opened else 0
        self._digits.grid.setContentsMargins(indent, 0, 0, 0)
        self._fold.setChecked(opened)
        self._fold.show_icon("open" if opened else "closed", 1)

    def _grid(self, name: str, positions: Sequence[int | None]) -> ButtonGrid:
        grid = ButtonGrid(name, gap=0.25)
        for line, position in enumerate(positions):
            if position is not None:
                ordinal = (_("1st"), _("2nd"), _("3rd"), _("4th"), _("5th"))[position]
                grid.grid.addWidget(label(ordinal, "quiet", wrap=False), line, 0)
                grid.grid.setColumnMinimumWidth(0, em(ORDINALS))
            for place, digit in enumerate(self._rules.digits, position is not None):
                cell = Cell(digit, position)
                self._buttons.append(NoteButton(cell, partial(self._cycle, cell)))
                grid.add(self._buttons[-1], line, place)
        return grid
