"""Choosing one of several options: side by side, or from a list that drops down."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QRadioButton, QWidget

from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.keys import for_the_box
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import column, row
from toros_qt.ui.widgets.speech import announce

T = TypeVar("T")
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

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        drawing.inner_ring(self)


class Choice(QWidget, Generic[T]):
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
        self._steps = _DOWN if vertical else _ACROSS
        self.buttons = {option: _Option(text) for option, text in options.items()}
        self.setLayout((column if vertical else row)(*self.buttons.values(), 1, gap=0.25))
        for option, button in self.buttons.items():
            button.setFocusPolicy(
                Qt.FocusPolicy.StrongFocus if option == value else Qt.FocusPolicy.ClickFocus
            )
            button.setAccessibleDescription(name)
            button.setChecked(option == value)
            button.toggled.connect(partial(self._choose, option))

    @property
    def current(self) -> QWidget:
        return self.buttons[self.value]

    def _choose(self, option: T, checked: bool) -> None:
        if checked:
            self.value = option
            self._chosen(option)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt would choose first and focus after, though the choice may have left the page."""
        buttons = list(self.buttons.values())
        at = list(self.buttons).index(self.value) + self._steps.get(event.key(), len(buttons))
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
        self.addItems(options)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex()
        if not for_the_box(event):
            super().keyPressEvent(event)
        if sys.platform == "linux" and self.currentIndex() != before:  # Orca is not told
            announce(self, self.currentText())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the page must not change a choice

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        drawing.drop_arrow(self)
