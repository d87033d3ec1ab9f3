"""Typing a code: the box, its message, its button and the keypad."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QKeySequence, QMouseEvent, QResizeEvent, QValidator
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from toros_qt.engine.codes import History, InvalidCode, WrongLength, digits_in
from toros_qt.engine.deduction import check_guess
from toros_qt.engine.notes import Mark
from toros_qt.engine.rules import Rules
from toros_qt.play.draft import Draft
from toros_qt.ui.system.preferences import Preferences
from toros_qt.ui.text import words
from toros_qt.ui.text.codes import code_hint, code_refusal, strictness
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets import theme
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.grid import ButtonGrid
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
        self._preferences: Preferences | None = None
        self.box = CodeBox(name, rules.length)
        self.button = _SendButton(verb, self.submit, "primary")
        self.button.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Preferred)
        self.button.setMinimumWidth(max(em(7), self.button.minimumWidth()))
        self.message = label("", "quiet")
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.keypad = ButtonGrid(_("Keypad"), gap=0.3)
        self._message_row = row((self.message, 1), gap=0.2)
        self.setLayout(
            column(row((self.box, 1), self.button), self._message_row, self.keypad, gap=0.4)
        )
        columns = (len(rules.digits) + 1) // 2
        self._keys: dict[str, Button] = {}
        for index, digit in enumerate(rules.digits):
            key = Button(digit, partial(self._press, partial(self.box.type, digit)), "key")
            key.setMinimumHeight(em(3))
            self.keypad.add(key, *divmod(index, columns))
            self._keys[digit] = key
        erase = partial(self._press, self.box.backspace)
        self.keypad.add(Button("", erase, "key", icon="erase", name=_("Erase")), 0, columns, rows=2)
        self.box.textChanged.connect(self._edited)
        self.box.textEdited.connect(lambda: scroll_to(self.box))
        self.box.returnPressed.connect(self.submit)
        self.check()

    @property
    def code(self) -> str | None:
        """What is typed, if it is a whole and valid code."""
        return None if self._fault() else self.box.text()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keeps room for a long message, so that it does not move the keypad."""
        lines = 2 if self.width() >= em(26) else 3
        self.message.setMinimumHeight(lines * self.message.fontMetrics().lineSpacing())

    def let_keypad_hide(self, preferences: Preferences) -> None:
        def switch() -> None:
            preferences["keypad"] = "shown" if self._switch.isChecked() else "hidden"
            self._show_keypad()

        self._preferences = preferences
        self._switch = Button("", switch, "switch", name=_("Show the keypad"))
        self._switch.setCheckable(True)
        self._switch.setChecked(True)
        self._switch.show_icon("keypad", 1.3)
        self._message_row.addWidget(self._switch, 0, Qt.AlignmentFlag.AlignTop)

    def dim(self, discarded: Collection[str]) -> None:
        """Their keys still work."""
        for digit, key in self._keys.items():
            if (dimmed := digit in discarded) != bool(key.property("dimmed")):
                restyle(key, "dimmed", dimmed)
                name = words.labelled(digit, words.mark(Mark.DISCARDED))
                key.setAccessibleName(name if dimmed else "")

    def object_to_last(self, why: str) -> None:
        """What was wrong with the code last sent. It stays until another is whole."""
        self._objection = why
        self.check()

    def check(self) -> None:
        self._show_keypad()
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

    def _show_keypad(self) -> None:
        if self._preferences:
            shown = self._preferences["keypad"] == "shown"
            self.keypad.setVisible(shown)
            self._switch.setChecked(shown)
            self._switch.setToolTip(_("Hide the keypad") if shown else _("Show the keypad"))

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

    def _press(self, edit: Callable[[], None]) -> None:
        edit()
        if not (self.keypad.stop and self.keypad.stop.hasFocus()):
            self.box.setFocus()
