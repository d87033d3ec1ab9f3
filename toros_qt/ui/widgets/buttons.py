"""Buttons in the game's style."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QPushButton

from toros_qt.ui.text.language import _
from toros_qt.ui.widgets import drawing, theme
from toros_qt.ui.widgets.keys import ENTER_KEYS
from toros_qt.ui.widgets.speech import announce
from toros_qt.ui.widgets.theme import em


class Button(QPushButton):
    def __init__(
        self,
        text: str,
        action: Callable[[], object],
        role: str = "",
        *,
        icon: str = "",
        name: str = "",
    ) -> None:
        super().__init__(text)
        self.setProperty("role", role)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the caret in the guess box
        self.clicked.connect(lambda: action())
        if icon:
            self.show_icon(icon)
        if name:
            self.setAccessibleName(name)

    def show_icon(self, name: str, size: float = 1.4) -> None:
        self.setIcon(theme.icon(name, em(size)))
        self.setIconSize(QSize(em(size), em(size)))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        drawing.inner_ring(self)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if QApplication.activePopupWidget():  # it has the pointer, so no word comes of its leaving
            self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():  # an Enter still held from the last guess is no choice
            self.click()


class CopyButton(Button):
    def __init__(self, text: str, copy: Callable[[], object], role: str = "") -> None:
        super().__init__(text, copy, role, name=text)  # a reader would say each change of name
        self._confirming = QTimer(self, singleShot=True, interval=2500)
        self._confirming.timeout.connect(lambda: self.setText(text))
        self.clicked.connect(self._confirm)

    def _confirm(self) -> None:
        self.setMinimumWidth(max(self.sizeHint().width(), self.minimumWidth()))
        self.setText(_("✓ Copied"))
        announce(self, _("Copied"))
        self._confirming.start()
