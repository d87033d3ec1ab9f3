"""Labels in the game's style."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from toros_qt.ui.text import markup
from toros_qt.ui.widgets import theme
from toros_qt.ui.widgets.speech import announce
from toros_qt.ui.widgets.theme import em


class Label(QLabel):
    """Something to read. While a screen reader runs, Tab stops at it."""

    def setText(self, text: str) -> None:
        """`text` may have the marks of `markup`."""
        shown, spoken = markup.plain(text), markup.spoken(text)
        super().setText(shown)
        self.setAccessibleName(spoken if spoken != shown else "")

    @property
    def spoken(self) -> str:
        return self.accessibleName() or self.text()


def label(text: str = "", role: str = "", *, wrap: bool = True, tone: str = "") -> Label:
    made = Label()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    made.setProperty("tone", tone)
    return made


def picture(name: str, size: float, tint: str = "text") -> QLabel:
    made = QLabel()
    made.setPixmap(theme.icon(name, em(size), tint))
    made.setFixedWidth(em(size))
    return made


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Sets a property that the style sheet selects on."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        # Polishes it again. The first call of `style()` would load QStyle's enums: 11 ms.
        widget.setStyleSheet(" ")  # Qt 6.9 ignores an empty one


def say(target: Label, text: str, tone: str = "") -> bool:
    """Shows `text`, and if it is new has a screen reader say it. Returns whether it is."""
    new = bool(text) and markup.plain(text) != target.text()
    target.setText(text)
    restyle(target, "tone", tone)
    if new:
        announce(target, target.spoken)
    return new
