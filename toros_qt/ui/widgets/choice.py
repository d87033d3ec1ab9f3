"""Choosing one of several options: side by side, or from a list that drops down."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QBoxLayout, QComboBox, QRadioButton, QStyledItemDelegate, QWidget

from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.keys import ENTER_KEYS, for_the_box
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import column, row
from toros_qt.ui.widgets.speech import announce

T = TypeVar("T")
_RIM = 2  # pixels of track around the segments
_ACROSS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_DOWN: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class _Option(QRadioButton):
    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*_ACROSS, *_DOWN):
            event.ignore()  # for its `Choice`
        else:
            super().keyPressEvent(event)


class Choice(QWidget, Generic[T]):
    """Segments on a track, one above another if it is too narrow. A `vertical` one is a list."""

    def __init__(
        self,
        name: str,
        options: Mapping[T, str],
        value: T,
        chosen: Callable[[T], object],
        *,
        vertical: bool = False,
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.value, self._chosen = value, chosen
        self._vertical = vertical
        self.buttons = {option: _Option(text) for option, text in options.items()}
        self._parts = (column if vertical else row)(*self.buttons.values(), 1, gap=0)
        self._parts.setContentsMargins(*[0 if vertical else _RIM] * 4)
        self.setLayout(self._parts)
        for option, button in self.buttons.items():
            button.setProperty("role", "line" if vertical else "")
            button.setFocusPolicy(
                Qt.FocusPolicy.StrongFocus if option == value else Qt.FocusPolicy.ClickFocus
            )
            button.setAccessibleDescription(name)
            button.setChecked(option == value)
            button.toggled.connect(partial(self._choose, option))

    @property
    def current(self) -> QWidget:
        return self.buttons[self.value]

    def sizeHint(self) -> QSize:
        """As wide as one line of segments, even while they are stacked."""
        hint = super().sizeHint()
        return hint if self._vertical else QSize(self._width(sum), hint.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(self._width(max), super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        across = not self._vertical and self.width() >= self._width(sum)
        ways = QBoxLayout.Direction
        self._parts.setDirection(ways.LeftToRight if across else ways.TopToBottom)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._vertical:
            track = QRectF(self.childrenRect().adjusted(-_RIM, -_RIM, _RIM, _RIM))
            with QPainter(self) as painter:
                drawing.smooth(painter)
                drawing.box(painter, track, "raised", "edge", radius=0.65)

    def _width(self, join: Callable[[list[int]], int]) -> int:
        margins = self.contentsMargins() + self._parts.contentsMargins()
        widths = [button.sizeHint().width() for button in self.buttons.values()]
        return join(widths) + margins.left() + margins.right()

    def _choose(self, option: T, checked: bool) -> None:
        if checked:
            self.value = option
            self._chosen(option)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt would choose first and focus after, though the choice may have left the page."""
        buttons = list(self.buttons.values())
        stacked = self._parts.direction() is QBoxLayout.Direction.TopToBottom
        steps = (_DOWN if stacked else {}) | ({} if self._vertical else _ACROSS)
        at = list(self.buttons).index(self.value) + steps.get(event.key(), len(buttons))
        if 0 <= at < len(buttons):
            buttons[at].setFocus(Qt.FocusReason.TabFocusReason)
            buttons[at].setChecked(True)
        else:
            event.ignore()


class Dropdown(QComboBox):
    def __init__(self, name: str, options: Sequence[str]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        caption = label(name)  # on Linux, Qt gives the chosen item as the name
        caption.setParent(self)
        caption.setBuddy(self)
        caption.hide()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setItemDelegate(QStyledItemDelegate(self))  # Qt's own hides the highlighted item
        self.setMaxVisibleItems(12)
        self.addItems(options)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex()
        if event.key() in ENTER_KEYS:
            self.showPopup()
        elif not for_the_box(event):
            super().keyPressEvent(event)
        if sys.platform == "linux" and self.currentIndex() != before:  # Orca is not told
            announce(self, self.currentText())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the page must not change a choice

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        drawing.drop_arrow(self)
