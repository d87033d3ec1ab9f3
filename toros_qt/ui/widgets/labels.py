"""Labels in the game's style."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from toros_qt.ui.widgets import theme
from toros_qt.ui.widgets.speech import announce
from toros_qt.ui.widgets.theme import em


def label(text: str = "", role: str = "", *, wrap: bool = True, tone: str = "") -> QLabel:
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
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
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def say(target: QLabel, text: str, tone: str = "") -> bool:
    """Shows `text`, and if it is new has a screen reader say it. Returns whether it is."""
    new = bool(text) and text != target.text()
    target.setText(text)
    restyle(target, "tone", tone)
    if new:
        announce(target, text)
    return new
