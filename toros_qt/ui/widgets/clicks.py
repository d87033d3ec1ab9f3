"""Keeps the second half of a double click from whatever the first half put under the pointer."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication, QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication


class DoubleClickGuard(QObject):
    """Watches the focused window, to which Qt sends both presses and then the double click."""

    def __init__(self, app: QGuiApplication) -> None:
        super().__init__(app)
        self._first: object = None
        self._second: object = None
        app.focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            active = QApplication.activeWindow()
            under = active and active.childAt(event.position().toPoint())
            # A button with new words is a new button.
            self._first, self._second = self._second, under and (under, under.property("text"))
        return event.type() == QEvent.Type.MouseButtonDblClick and self._first != self._second
