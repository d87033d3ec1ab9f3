"""Typing a code: the box, its message, its button and the keypad."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QValidator
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from toros_qt.engine.codes import digits_in
from toros_qt.engine.rules import CLASSIC
from toros_qt.play.draft import Draft
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets import theme
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.grid import ButtonGrid
from toros_qt.ui.widgets.keys import ENTER_KEYS, is_chord
from toros_qt.ui.widgets.labels import label, restyle
from toros_qt.ui.widgets.layouts import column, row
from toros_qt.ui.widgets.scrolling import scroll_to
from toros_qt.ui.widgets.speech import announce
from toros_qt.ui.widgets.theme import em


def keep_text(box: QLineEdit, draft: Draft) -> None:
    box.setText(draft.text)
    box.textChanged.connect(partial(setattr, draft, "text"))


class DigitsValidator(QValidator):
    """Keeps the first four digits. `maxLength` would cut `1 2 3 4` before its spaces were gone."""

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        digits = digits_in(text)[: CLASSIC.length]
        return (
            QValidator.State.Acceptable,
            digits,
            min(len(digits_in(text[:position])), CLASSIC.length),
        )


class CodeBox(QLineEdit):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setProperty("role", "code")
        self.setValidator(DigitsValidator(self))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setInputMethodHints(Qt.InputMethodHint.ImhDigitsOnly)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(em(9))
        spaced = QFont(theme.font())
        spaced.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, em(0.5))
        self.setFont(spaced)

    def type(self, digits: str) -> None:
        self.deselect()  # coming here by Tab selects everything
        self.insert(digits)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            if not event.isAutoRepeat():
                self.returnPressed.emit()
        elif event.text().isprintable() and event.text() and not digits_in(event.text()):
            # Not even a selection may be lost to a stray letter; Ctrl+V and the like still pass.
            if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                super().keyPressEvent(event)
        elif not is_chord(event):
            super().keyPressEvent(event)


class CodeEntry(QWidget):
    submitted = Signal(str)

    def __init__(
        self, name: str, verb: str, remark: Callable[[str], str] = lambda _code: ""
    ) -> None:
        """`remark` may have something to say about a valid code, which can still be sent."""
        super().__init__()
        self._remark = remark
        self.box = CodeBox(name)
        self.button = Button(verb, self.submit, "primary")
        self.button.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Preferred)
        self.button.setMinimumWidth(max(em(7), self.button.minimumWidth()))
        self.message = label("", "quiet")
        self.keypad = ButtonGrid(_("Keypad"), gap=0.3)
        self.setLayout(column(row((self.box, 1), self.button), self.message, self.keypad, gap=0.4))
        for index, digit in enumerate("1234567890"):
            key = Button(digit, partial(self._press, partial(self.box.type, digit)), "key")
            key.setMinimumHeight(em(3))
            self.keypad.add(key, *divmod(index, 5))
        erase = partial(self._press, self.box.backspace)
        self.keypad.add(Button("", erase, "key", icon="erase", name=_("Erase")), 0, 5, rows=2)
        self.box.textChanged.connect(self.check)
        self.box.textEdited.connect(lambda: scroll_to(self.box))
        self.box.returnPressed.connect(self.submit)
        self.check()

    @property
    def code(self) -> str | None:
        """What is typed, if it is a whole and valid code."""
        return self.box.text() if len(set(self.box.text())) == CLASSIC.length else None

    def check(self) -> None:
        text = self.box.text()
        self.button.setEnabled(self.code is not None)
        if len(set(text)) < len(text):
            self._say(_("The four digits must all be different."), "bad")
        elif remark := self.code and self._remark(self.code):
            self._say(remark, "warn")
        else:
            self._say(_("Four different digits. It may start with 0."), "")

    def submit(self) -> None:
        text = self.box.text()
        self.box.setFocus()
        if self.code:
            self.submitted.emit(text)
        elif len(set(text)) == len(text):
            self._say(_("A code needs four digits."), "bad")

    def _say(self, text: str, tone: str) -> None:
        if tone and text != self.message.text():
            announce(self.box, text)
        self.message.setText(text)
        self.box.setAccessibleDescription(text)
        restyle(self.message, "tone", tone)

    def _press(self, edit: Callable[[], None]) -> None:
        edit()
        if not (self.keypad.stop and self.keypad.stop.hasFocus()):
            self.box.setFocus()
