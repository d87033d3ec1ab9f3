"""Buttons in a grid that is one tab stop, with the arrow keys moving inside it."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.scrolling import scroll_to
from toros_qt.ui.widgets.theme import em

_STEPS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}
_ENDS: dict[int, int] = {Qt.Key.Key_Home: 0, Qt.Key.Key_End: -1}


class ButtonGrid(QWidget):
    wraps = False  # whether Left and Right go on from one row to the next

    def __init__(self, name: str, gap: float = 0.4) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.grid.setSpacing(em(gap))
        self._buttons: dict[tuple[int, int], QPushButton] = {}
        self.stop: QPushButton | None = None
        self.adjoining: dict[int, ButtonGrid] = {}  # above (-1) and below (1), column to column

    def add(self, button: QPushButton, row: int, column: int, rows: int = 1) -> None:
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        button.setMinimumWidth(em(1.6))
        self.grid.addWidget(button, row, column, rows, 1)
        self.grid.setColumnStretch(column, 1)
        self._buttons.update({(row + extra, column): button for extra in range(rows)})
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if self.stop is None:
            self.move_stop(button)
            way = _("{group}: use the arrow keys.", group=self.accessibleName())
            button.setAccessibleDescription(way)

    def move_stop(self, button: QPushButton) -> None:
        if self.stop:
            self.stop.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.stop.removeEventFilter(self)
        self.stop = button
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.installEventFilter(self)

    def go_to(self, button: QPushButton) -> None:
        self.move_stop(button)
        button.setFocus(Qt.FocusReason.TabFocusReason)
        scroll_to(button)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        places = sorted(self._buttons)
        if event.key() in _ENDS:
            self.go_to(self._buttons[places[_ENDS[event.key()]]])
            return True
        if event.key() not in _STEPS:
            return False
        down, right = _STEPS[event.key()]
        row, column = next(at for at, button in self._buttons.items() if button is watched)
        if neighbour := self._buttons.get((row + down, column + right)):
            self.go_to(neighbour)
        elif self.wraps and 0 <= (at := places.index((row, column)) + right) < len(places):
            self.go_to(self._buttons[places[at]])
        elif (other := self.adjoining.get(down)) and other.isVisible():
            edge, _column = (min if down > 0 else max)(other._buttons)
            other.go_to(other._buttons[edge, column])
        return True
