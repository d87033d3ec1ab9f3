"""What only a screen reader tells."""

import sys
from functools import cache

from PySide6 import QtGui, QtWidgets  # their classes for this are slow to make at start-up
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from toros_qt.ui.system import reader

# In ms. A change of focus silences a reader, so the news waits for it. Orca also drops what comes
# within 100 ms of the last.
GATHERING = 150


def announce(widget: QWidget, text: str, *, first: bool = False) -> None:
    """Has a screen reader say `text`, with all else that one action brings, unless `widget` goes.

    What is announced twice is said once, in its later place.
    """
    if text:
        _herald().gather(widget, text, first)


def announce_name(widget: QWidget) -> None:
    """Tells its new name. Orca and NVDA do that by themselves for what has the focus."""
    if sys.platform == "darwin" or not widget.hasFocus():
        announce(widget, widget.accessibleName())


def hush(widget: QWidget) -> None:
    """Keeps Orca from following what has just changed in it, by making it a new object."""
    if sys.platform == "linux" and reader.reader_runs():
        accessible = QtGui.QAccessible
        known_as = accessible.uniqueId(accessible.queryAccessibleInterface(widget))
        accessible.deleteAccessibleInterface(known_as)


def as_sentence(text: str) -> str:
    """A reader pauses only at punctuation."""
    return f"{text}." if text[-1].isalnum() else text


class _Herald(QObject):
    def __init__(self) -> None:
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        super().__init__(application)
        self._news: dict[str, QWidget] = {}
        self._gathering = QTimer(self, singleShot=True, interval=GATHERING)
        self._gathering.timeout.connect(self._speak)
        application.focusWindowChanged.connect(self._wait)

    def gather(self, widget: QWidget, text: str, first: bool) -> None:
        self._news = {old: at for old, at in self._news.items() if old != text and isValid(at)}
        self._news = {text: widget} | self._news if first else self._news | {text: widget}
        self._wait()

    def _wait(self) -> None:
        if self._news:
            self._gathering.start()

    def _speak(self) -> None:
        if not (window := QApplication.activeWindow()):
            return  # the news keeps until the player is back
        news, self._news = self._news, {}
        said = (as_sentence(text) for text, about in news.items() if isValid(about))
        if (text := " ".join(said)) and reader.reader_runs():
            _tell(window, text)


_herald = cache(_Herald)


def _tell(window: QWidget, text: str) -> None:
    if sys.platform == "linux":  # Orca 43 hears no announcement, but it hears a notification
        _Notification(window, text).show()
    else:
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(window, text))


class _Notification(QWidget):
    """One for each text, because a busy Orca comes late to read it."""

    def __init__(self, window: QWidget, text: str) -> None:
        _give_notifications_their_role()
        super().__init__(window)
        self.setFixedSize(1, 1)
        self.setAccessibleName(text)
        QTimer.singleShot(10_000, self, self.deleteLater)


@cache
def _give_notifications_their_role() -> None:
    def interface(kind: str, widget: QWidget) -> "QtWidgets.QAccessibleWidget | None":
        if kind != _Notification.__name__:
            return None
        return QtWidgets.QAccessibleWidget(widget, QtGui.QAccessible.Role.Notification)

    QtGui.QAccessible.installFactory(interface)
