"""Typing a code: the box, its message, its button and the keypad."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QKeySequence, QMouseEvent, QResizeEvent, QValidator
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from toros_qt.engine.codes import History, InvalidCode, WrongLength, digits_in
from toros_qt.engine.deduction import check_guess
from toros_qt.engine.rules import Rules
from toros_qt.play.draft import Draft
from toros_qt.ui.board.keypad import Keypad
from toros_qt.ui.system.preferences import Preferences
from toros_qt.ui.text.codes import code_hint, code_refusal, strictness
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets import theme
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.keys import ENTER_KEYS, DirectBox, is_chord
from toros_qt.ui.widgets.labels import label, restyle, say
from toros_qt.ui.widgets.layouts import column, row
from toros_qt.ui.widgets.scrolling import scroll_to
from toros_qt.ui.widgets.speech import announce
from toros_qt.ui.widgets.theme import em


def keep_text(box: QLineEdit, draft: Draft) -> None:
    if draft.text:  # setting even no text moves the caret, and then Orca does not name the box
        box.setText(draft.text)
    box.textChanged.connect(partial(setattr, draft, "text"))


class DigitsValidator(QValidator):
    """Keeps the first digits. `maxLength` would cut `1 2 3 4` before its spaces were gone."""

    def __init__(self, box: QLineEdit, length: int) -> None:
        super().__init__(box)
        self._length = length

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        digits = digits_in(text)[: self._length]
        return (
            QValidator.State.Acceptable,
            digits,
            min(len(digits_in(text[:position])), len(digits)),
        )


class CodeBox(DirectBox):
    def __init__(self, name: str, length: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setProperty("role", "code")
        self.setValidator(DigitsValidator(self, length))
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

    def event(self, event: QEvent) -> bool:
        """Leaves undo and redo to the notes, if there are any."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            keys = QKeySequence.StandardKey
            if event.matches(keys.Undo) or event.matches(keys.Redo):
                return False
        return super().event(event)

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


class _SendButton(Button):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click is one click."""


class CodeEntry(QWidget):
    submitted = Signal(str)

    def __init__(
        self,
        name: str,
        verb: str,
        rules: Rules,
        remark: Callable[[str], str] = lambda _code: "",
        history: Callable[[], History] = tuple,
    ) -> None:
        """`remark` may have something to say about a valid code, which can still be sent.

        Under strict rules, a code that does not fit `history` cannot.
        """
        super().__init__()
        self._rules, self._remark, self._history = rules, remark, history
        self._objection = ""
        self.holds_repeats = False  # whether a code already in `history` must be sent twice
        self.held = False  # and whether this one has been sent once
        self.box = CodeBox(name, rules.length)
        self.button = _SendButton(verb, self.submit, "primary")
        self.button.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Preferred)
        self.button.setMinimumWidth(max(em(7), self.button.minimumWidth()))
        self.message = label("", "quiet")
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.keypad = Keypad(rules.digits, self._press)
        self._low = False
        self._message_row = row((self.message, 1), gap=0.2)
        self.setLayout(
            column(row((self.box, 1), self.button), self._message_row, self.keypad, gap=0.4)
        )
        self.box.textChanged.connect(self._edited)
        self.box.textEdited.connect(lambda: scroll_to(self.box))
        self.box.returnPressed.connect(self.submit)
        self.check()

    @property
    def code(self) -> str | None:
        """What is typed, if it is a whole and valid code."""
        return None if self._fault() else self.box.text()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.squeeze(self._low)

    def squeeze(self, low: bool) -> None:
        """Unless it must be `low`, keeps room for a long message, which would move the keypad."""
        self._low = low
        self.keypad.squeeze(low)
        lines = 2 if low or self.width() >= em(26) else 3
        self.message.setMinimumHeight(lines * self.message.fontMetrics().lineSpacing())

    def let_keypad_hide(self, preferences: Preferences) -> None:
        switch = self.keypad.make_switch(preferences)
        self._message_row.addWidget(switch, 0, Qt.AlignmentFlag.AlignTop)

    def object_to_last(self, why: str) -> None:
        """What was wrong with the code last sent. It stays until another is whole."""
        self._objection = why
        self.check()

    def check(self) -> None:
        self.keypad.follow_preference()
        self.held &= self._is_repeat()  # the earlier guess may have been taken back
        fault = self._fault()
        self.button.setEnabled(not fault)
        self._objection = self._objection if fault else ""
        if fault and not isinstance(fault, WrongLength):
            self._refuse(fault)
        elif self.held:
            self._say(_("Already tried. Send it again to use a guess."), "warn")
        elif remark := not fault and self._remark(self.box.text()):
            self._say(remark, "warn")
        elif self._objection:
            self._say(self._objection, "bad")
        else:
            demand = self._history() and strictness(self._rules)
            self._say(demand or code_hint(self._rules), "")

    def submit(self) -> None:
        self.box.setFocus()
        if fault := self._fault():
            self._refuse(fault)
            announce(self, self.message.spoken)  # even if it is not new: Enter gets an answer
        elif self._is_repeat() and not self.held:
            self.held = True
            self.check()
        else:
            self.submitted.emit(self.box.text())

    def _is_repeat(self) -> bool:
        return self.holds_repeats and self.box.text() in dict(self._history())

    def _edited(self) -> None:
        self.held = False
        self.check()

    def _fault(self) -> InvalidCode | None:
        try:
            check_guess(self._history(), self.box.text(), self._rules)
        except InvalidCode as fault:
            return fault
        return None

    def _refuse(self, fault: InvalidCode) -> None:
        self._say(code_refusal(fault, self.box.text(), self._history(), self._rules), "bad")

    def _say(self, text: str, tone: str) -> None:
        if tone:
            say(self.message, text, tone)
        else:  # only this describes the box, because a reader says each new description too
            self.message.setText(text)
            self.box.setAccessibleDescription(self.message.spoken)
            restyle(self.message, "tone", "")

    def _press(self, digit: str) -> None:
        self.box.type(digit) if digit else self.box.backspace()
        if not self.keypad.has_focus:
            self.box.setFocus()
