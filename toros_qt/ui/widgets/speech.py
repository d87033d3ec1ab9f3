"""What only a screen reader tells."""

import sys
from functools import cache

from PySide6 import QtGui, QtWidgets  # their classes for this are slow to make at start-up
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from toros_qt.ui.text import markup

# In ms. A change of focus silences a reader, so the news waits for it. Orca also drops what comes
# within 100 ms of the last.
GATHERING = 150


def announce(widget: QWidget, text: str) -> None:
    """Has a screen reader say `text`, together with all else that one action brings."""
    if text and QtGui.QAccessible.isActive():
        _Herald.of(widget.window()).gather(markup.spoken(text))


class _Herald(QWidget):
    """Speaks for a window."""

    def __init__(self, window: QWidget) -> None:
        _teach_role()
        super().__init__(window)
        self.setFixedSize(1, 1)
        self.hide()
        self._news: list[str] = []
        self._gathering = QTimer(self, singleShot=True, interval=GATHERING)
        self._gathering.timeout.connect(self._speak)

    @classmethod
    def of(cls, window: QWidget) -> "_Herald":
        return next((each for each in window.children() if isinstance(each, cls)), None) or cls(
            window
        )

    def gather(self, text: str) -> None:
        if text not in self._news:
            self._news.append(text)
        self._gathering.start()

    def _speak(self) -> None:
        text, self._news = " ".join(self._news), []
        if sys.platform == "linux":  # Orca 43 hears no announcement, but every Orca hears this
            self.hide()
            self.setAccessibleName(text)
            self.show()
        else:
            event = QtGui.QAccessibleAnnouncementEvent(self.window(), text)
            QtGui.QAccessible.updateAccessibility(event)


@cache
def _teach_role() -> None:
    def describe(kind: str, widget: QWidget) -> "QtWidgets.QAccessibleWidget | None":
        role = QtGui.QAccessible.Role.Notification
        return QtWidgets.QAccessibleWidget(widget, role) if kind == _Herald.__name__ else None

    QtGui.QAccessible.installFactory(describe)
