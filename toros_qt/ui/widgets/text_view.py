"""Text to read and select."""

from math import ceil

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTextEdit

_SCROLLING = Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown


class TextView(QTextEdit):
    """It is as tall as its text, and leaves the scrolling to its page."""

    def __init__(self, name: str) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setAccessibleName(name)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)

    def _fit(self, text: QSizeF) -> None:
        self.setFixedHeight(ceil(text.height()) + 2 * self.frameWidth())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        caret = self.textInteractionFlags() & Qt.TextInteractionFlag.TextSelectableByKeyboard
        if event.key() in _SCROLLING and not caret:
            event.ignore()
        else:
            super().keyPressEvent(event)
