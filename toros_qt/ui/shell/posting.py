"""Runs actions on the window's thread, for any other."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal


class Poster(QObject):
    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._run, Qt.ConnectionType.QueuedConnection)

    def __call__(self, action: Callable[[], object]) -> None:
        self.posted.emit(action)

    def _run(self, action: Callable[[], object]) -> None:
        action()
