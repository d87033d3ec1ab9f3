"""The card of notes: a round digit for each digit, over the ruled libreta."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property, partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QFrame

from toros_qt.engine.notes import Cell, Mark, Notes
from toros_qt.engine.rules import Rules
from toros_qt.play.pencil import Marks, Pencil
from toros_qt.ui.board import tiles
from toros_qt.ui.board.entry import CodeEntry
from toros_qt.ui.navigation.commands import NOTE_MODIFIER
from toros_qt.ui.system.preferences import Preferences
from toros_qt.ui.text import words
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.grid import ButtonGrid
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import column, row
from toros_qt.ui.widgets.speech import announce, announce_name
from toros_qt.ui.widgets.theme import em


def note_name(cell: Cell, mark: Mark) -> str:
    name = (
        _("Digit {digit}", digit=cell.digit)
        if cell.position is None
        else _("Digit {digit} in position {n}", digit=cell.digit, n=cell.position + 1)
    )
    return words.labelled(name, words.mark(mark))


def _changes(marks: Marks) -> str:
    if len(marks) > 5:
        return ngettext("{n} note changed.", "{n} notes changed.", len(marks))
    return words.sentences(*(f"{note_name(*each)}." for each in marks.items()))


def means_sure(event: QKeyEvent) -> bool:
    shifted = Qt.KeyboardModifier.ShiftModifier in event.modifiers()
    return shifted and event.key() == Qt.Key.Key_Space


class NoteButton(Button):
    def __init__(self, cell: Cell, cycle: Callable[[], None], sure: Callable[[], None]) -> None:
        super().__init__(cell.digit, cycle)
        self.cell, self.mark, self.dimmed, self._sure = cell, Mark.BLANK, False, sure
        self.ring = ""  # its colour, while the cell is lit

    def show_notes(self, notes: Notes, rules: Rules) -> None:
        state = notes.at(self.cell), notes.rule_out(self.cell, rules)
        if state != (self.mark, self.dimmed) or not self.accessibleName():
            self.mark, self.dimmed = state
            name = note_name(self.cell, self.mark)
            self.setAccessibleName(
                _("{note}, ruled out by another note", note=name) if self.dimmed else name
            )
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(2.4), em(2.5 if self.cell.position is None else 1.9))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self._sure()
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not means_sure(event):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._sure()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        with QPainter(self) as painter:
            drawing.smooth(painter)
            tiles.note(painter, area, self.cell, self.mark, self.ring, dimmed=self.dimmed)
            if self.hasFocus():
                drawing.box(painter, area, "", "text", 2, 0.3)
            elif self.underMouse():
                drawing.box(painter, area, "", "edge", 1, 0.3)


class NotesPad(QFrame):
    def __init__(
        self,
        rules: Rules,
        pencil: Pencil,
        preferences: Preferences,
        entry: CodeEntry,
        *,
        compact: bool = False,
    ) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.pencil, self._rules, self._preferences, self._entry = pencil, rules, preferences, entry
        self._buttons: dict[Cell, NoteButton] = {}
        self._libreta: ButtonGrid | None = None
        self._open: bool | None = None
        self._wrong: set[Cell] = set()
        self._concluded: Collection[Cell] = ()
        self._fold = Button(_("Notebook"), lambda: self._unfold(self._fold.isChecked()), "minor")
        self._fold.setCheckable(True)
        self._fold.setToolTip(_("Which digit goes in which position"))
        self._usable = False, False, False  # of each tool
        self._head = row(label(_("Notes"), "strong", wrap=False), self._fold, 1, gap=0.1)
        self._head.insertSpacing(1, em(0.3))
        self._head.addStrut(em(1.9))
        self._advice = label("", "quiet")
        self._digits = self._filled(ButtonGrid(_("Notes"), gap=0), [None])
        self._layout = column(self._head, self._digits, self._advice, gap=0.15)
        self._layout.setContentsMargins(em(0.7), em(0.4), em(0.5), em(0.5))
        self.setLayout(self._layout)
        self._advice.setVisible(not compact)
        entry.let_keypad_hide(preferences)
        for digit in rules.digits:
            shortcut = QShortcut(QKeySequence(f"{NOTE_MODIFIER}+{digit}"), self)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(partial(self._change, pencil.cycle, Cell(digit)))
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self._undo)
        QShortcut(QKeySequence.StandardKey.Redo, self).activated.connect(self._redo)

    def refresh(self) -> None:
        notes = self.pencil.notes
        self._show_libreta(self._preferences["libreta"] == "open")
        for button in self._buttons.values():
            button.show_notes(notes, self._rules)
        self._entry.keypad.dim(
            {d for d in self._rules.digits if notes.at(Cell(d)) is Mark.DISCARDED}
        )
        self._show_tools()
        self._ring()

    def light(self, concluded: Collection[Cell], wrong: Collection[Cell]) -> None:
        """The libreta opens for a cell of it that has just been lit."""
        new = {*wrong, *concluded} - {*self._wrong, *self._concluded}
        self._concluded, self._wrong = concluded, set(wrong)
        if not self._open and any(cell.position is not None for cell in new):
            self._unfold(True)
        self._ring()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._open and self._libreta:
            sheet, lines = QRectF(self._libreta.geometry()), self._rules.length
            with QPainter(self) as painter:
                for position in range(lines):
                    cell = self._buttons[Cell(self._rules.digits[0], position)]
                    line = QRectF(sheet.x(), sheet.y() + cell.y(), sheet.width(), cell.height())
                    tiles.ruling(painter, line, position)

    def _change(self, change: Callable[[Cell], Marks], cell: Cell) -> None:
        change(cell)
        announce_name(self._buttons[cell])

    def _undo(self) -> None:
        marks = self.pencil.undo()
        said = words.sentences(_("Undone."), _changes(marks)) if marks else _("Nothing to undo.")
        announce(self, said)

    def _redo(self) -> None:
        marks = self.pencil.redo()
        said = words.sentences(_("Redone."), _changes(marks)) if marks else _("Nothing to redo.")
        announce(self, said)

    def _clear(self) -> None:
        self.pencil.clear()
        announce(self, _("Notes cleared."))

    @cached_property
    def _tools(self) -> list[Button]:
        """Undo, redo and clear. They come with the first note."""
        tools = [
            Button("", self._undo, "minor", name=_("Undo a note")),
            Button("", self._redo, "minor", name=_("Redo a note")),
            Button(_("Clear"), self._clear, "minor", name=_("Clear all notes")),
        ]
        for tool, icon in zip(tools, ("undo", "redo", ""), strict=True):
            tool.setToolTip(tool.accessibleName())
            self._head.addWidget(tool)
            if icon:
                tool.show_icon(icon, 1.1)
        return tools

    def _show_tools(self) -> None:
        pencil = self.pencil
        usable = pencil.can_undo, pencil.can_redo, pencil.writable and not pencil.notes.empty
        if usable == self._usable:
            return
        self._usable = usable
        focused = next((tool for tool in self._tools if tool.hasFocus()), None)
        for tool, enabled in zip(self._tools, usable, strict=True):
            if tool is focused and not enabled:
                self._entry.box.setFocus()
            tool.setEnabled(enabled)
            tool.setVisible(any(usable))

    def _ring(self) -> None:
        for cell, button in self._buttons.items():
            ring = "accent" if cell in self._wrong else "look" * (cell in self._concluded)
            if ring != button.ring:
                button.ring = ring
                button.update()

    def _unfold(self, opened: bool) -> None:
        self._preferences["libreta"] = "open" if opened else "closed"
        self.refresh()

    def _show_libreta(self, opened: bool) -> None:
        if opened == self._open:
            return
        self._open = opened
        if opened and not self._libreta:
            self._libreta = self._filled(
                ButtonGrid(_("Notebook"), gap=0), range(self._rules.length)
            )
            self._layout.insertWidget(2, self._libreta)
            self._digits.adjoining[1], self._libreta.adjoining[-1] = self._libreta, self._digits
        if self._libreta:
            self._libreta.setVisible(opened)
        self._fold.setChecked(opened)
        self._fold.show_icon("open" if opened else "closed", 0.9)
        cycle = _("One click: out. Two: in.")
        self._advice.setText(_("You can click the digits of a guess too.") if opened else cycle)
        self._advice.setAlignment(drawing.CENTRE)

    def _filled(self, grid: ButtonGrid, positions: Sequence[int | None]) -> ButtonGrid:
        """Both grids have the same margin, so that they line up digit over digit."""
        grid.grid.setContentsMargins(em(tiles.MARGIN), 0, 0, 0)
        for line, position in enumerate(positions):
            for place, digit in enumerate(self._rules.digits):
                cell, changes = Cell(digit, position), (self.pencil.cycle, self.pencil.toggle_sure)
                cycle, sure = (partial(self._change, change, cell) for change in changes)
                button = self._buttons[cell] = NoteButton(cell, cycle, sure)
                grid.add(button, line, place)
                button.setMinimumWidth(em(1.4))
        return grid
