"""Making notes on the history itself, by mouse and by keyboard."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QPainter
from PySide6.QtWidgets import QMenu

from toros_qt.engine.notes import Cell
from toros_qt.play.pencil import Marks
from toros_qt.ui.board.history import HistoryTable
from toros_qt.ui.board.notes import NotesPad, means_sure, note_name
from toros_qt.ui.navigation.commands import STRIKE_CELLS, STRIKE_DIGITS
from toros_qt.ui.text.language import _
from toros_qt.ui.text.markup import spoken, tiled
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.keys import ENTER_KEYS
from toros_qt.ui.widgets.speech import announce
from toros_qt.ui.widgets.theme import em

_Type = QEvent.Type
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class _Spot(NamedTuple):
    row: int
    position: int | None = None  # of the digit, if it is on one
    on_number: bool = False  # where the row's menu is


class Marker(QObject):
    def __init__(
        self, table: HistoryTable, pad: NotesPad, its_turn: Callable[[], bool] = lambda: True
    ) -> None:
        """`its_turn` tells whether the pad has this table's notes."""
        super().__init__(table)
        self._table, self._pad, self._pencil, self._its_turn = table, pad, pad.pencil, its_turn
        self._pointed: _Spot | None = None
        self._position = 0  # the keyboard's, in the current row
        self._taught = False
        table.overlay = self._paint
        table.setMouseTracking(True)
        table.viewport().setMouseTracking(True)
        table.installEventFilter(self)
        table.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QKeyEvent):
            return kind == _Type.KeyPress and self._press(event)
        if isinstance(event, QMouseEvent):
            return watched is not self._table and self._mouse(event)
        if kind == _Type.Leave:
            self._point(None)
        elif kind == _Type.FocusIn:
            self._teach_keys()
        return False

    def _takes(self, row: int) -> bool:
        played = 0 <= row < len(self._table.moves)
        return played and self._pad.isVisible() and self._its_turn() and self._pencil.writable

    def _cell(self, row: int, position: int) -> Cell:
        return Cell(self._table.moves[row][0][position], position)

    def _spot(self, point: QPointF) -> _Spot | None:
        table = self._table
        if not self._takes(row := table.rowAt(int(point.y()))):
            return None
        places = range(len(table.moves[row][0]))
        near = (at for at in places if table.tile(row, at).adjusted(-2, -2, 2, 2).contains(point))
        return _Spot(row, next(near, None), table.columnAt(int(point.x())) == 0)

    def _point(self, spot: _Spot | None) -> None:
        if spot != self._pointed:
            self._pointed, viewport, shapes = spot, self._table.viewport(), Qt.CursorShape
            clickable = spot and (spot.on_number or spot.position is not None)
            viewport.setCursor(shapes.PointingHandCursor if clickable else shapes.ArrowCursor)
            viewport.update()

    def _mouse(self, event: QMouseEvent) -> bool:
        self._point(spot := self._spot(event.position()))
        left, right = (event.button() == Qt.MouseButton[n] for n in ("LeftButton", "RightButton"))
        if not (spot and (left or right)):
            return bool(spot)
        released = event.type() == _Type.MouseButtonRelease
        if spot.position is not None and not released:
            self._note(
                self._pencil.cycle if left else self._pencil.toggle_sure, spot.row, spot.position
            )
        elif spot.position is None and released and (right or spot.on_number):
            self._offer(spot.row, event.position().toPoint())
        return True

    def _press(self, event: QKeyEvent) -> bool:
        row, key = self._table.currentIndex().row(), event.key()
        if not self._takes(row):
            return False
        keys, action = QKeySequence(event.keyCombination()).toString(), None
        if key in _STEPS:
            self._position = (self._position + _STEPS[key]) % len(self._table.moves[row][0])
            self._table.viewport().update()
            self._tell(self._cell(row, self._position))
            return True
        if key == Qt.Key.Key_Space:
            change = self._pencil.toggle_sure if means_sure(event) else self._pencil.cycle
            action = partial(self._note, change, row, self._position)
        elif keys in (STRIKE_DIGITS, STRIKE_CELLS):
            action = partial(self._strike, row, digits=keys == STRIKE_DIGITS)
        elif key in (*ENTER_KEYS, Qt.Key.Key_Menu):
            action = partial(self._offer, row, self._table.tile(row, 0).bottomLeft().toPoint())
        if action and not event.isAutoRepeat():
            action()
        return bool(action)

    def _note(self, change: Callable[[Cell], Marks], row: int, position: int) -> None:
        change(cell := self._cell(row, position))
        self._tell(cell)

    def _tell(self, cell: Cell) -> None:
        announce(self._table, note_name(cell, self._pencil.notes.at(cell)))

    def _strike(self, row: int, *, digits: bool) -> None:
        if not self._takes(row):  # the round may have moved on behind the menu
            return
        guess = self._table.moves[row][0]
        if digits:
            self._pencil.strike_digits(guess)
            said = _("The digits of {guess} are noted as not in the code.", guess=tiled(guess))
        else:
            self._pencil.strike_cells(guess)
            said = _(
                "The digits of {guess} are noted as not in those positions.", guess=tiled(guess)
            )
        announce(self._table, spoken(said))

    def _offer(self, row: int, point: QPoint) -> None:
        menu = QMenu(_("Notes"), self._table)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for text, keys in (
            (_("None of these digits is in the code"), STRIKE_DIGITS),
            (_("None of these digits is in the right position"), STRIKE_CELLS),
        ):
            action = menu.addAction(text)
            action.setShortcut(QKeySequence(keys))
            action.triggered.connect(partial(self._strike, row, digits=keys == STRIKE_DIGITS))
        menu.popup(self._table.viewport().mapToGlobal(point))

    def _teach_keys(self) -> None:
        """Once. Orca skips a table's description."""
        if self._takes(0) and not self._taught:
            self._taught = True
            way = _(
                "Left and Right pick a digit, Space changes its note, and Enter strikes the guess."
            )
            announce(self._table, way)

    def _paint(self, painter: QPainter) -> None:
        table, spot = self._table, self._pointed
        if spot and self._takes(spot.row):
            side, middle = em(1.6), table.tile(spot.row, 0).center().y()
            button = QRectF((table.columnWidth(0) - side) / 2, middle - side / 2, side, side)
            drawing.box(painter, button, "raised", "text" * spot.on_number, radius=0.4)
            drawing.icon(painter, button, "more", "text")
            if spot.position is not None:
                drawing.box(painter, table.tile(spot.row, spot.position), "", "look", 2)
        if table.hasFocus() and self._takes(row := table.currentIndex().row()):
            drawing.box(painter, table.tile(row, self._position), "", "look", em(0.22))
