"""A line of news, perhaps with something to do about it."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.labels import label, say
from toros_qt.ui.widgets.layouts import row
from toros_qt.ui.widgets.theme import em


class Banner(QFrame):
    """Hidden while it has nothing to say."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self.text = label()
        self._action: Callable[[], object] | None = None
        self.button = Button("", lambda: self._action and self._action(), "small")
        layout = row((self.text, 1), self.button)
        layout.setContentsMargins(em(1), em(0.4), em(0.6), em(0.4))
        self.setLayout(layout)

    def say(self, text: str, verb: str = "", action: Callable[[], object] | None = None) -> None:
        say(self.text, text)
        self.button.setText(verb)
        self.button.setHidden(action is None)
        self._action = action
        if self.parentWidget() or not text:
            self.setVisible(bool(text))
