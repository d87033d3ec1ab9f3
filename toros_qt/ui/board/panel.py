"""What can stand in for a board's controls."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from toros_qt.ui.widgets.speech import announce


class Panel(QFrame):
    first_focus: QWidget
    summary: str  # for a screen reader

    @property
    def fills(self) -> bool:
        """A card is as tall as the history beside it."""
        return bool(self.property("role") == "card")

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():  # as it is when the window is restored
            announce(self, self.summary)
