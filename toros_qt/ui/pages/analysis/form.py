"""Typing a row: a guess, its bulls and its cows."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from toros_qt.engine.codes import ImpossibleReply, InvalidCode, WrongLength, check_code
from toros_qt.engine.transcript import Unreadable
from toros_qt.play.analysis import AnalysisBoard
from toros_qt.ui.board.entry import CodeBox, keep_text
from toros_qt.ui.board.keypad import Keypad
from toros_qt.ui.system.preferences import Preferences
from toros_qt.ui.text.codes import code_refusal
from toros_qt.ui.text.language import _
from toros_qt.ui.text.transcripts import unreadable
from toros_qt.ui.widgets import theme
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.labels import label, restyle, say
from toros_qt.ui.widgets.layouts import column, row
from toros_qt.ui.widgets.scrolling import reveal
from toros_qt.ui.widgets.theme import em


class _Box(CodeBox):
    def __init__(self, name: str, length: int, paste: Callable[[], None]) -> None:
        super().__init__(name, length)
        self._paste, self.length = paste, length
        self.previous: _Box | None = None
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)  # its Paste would cut a game

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        elif event.key() == Qt.Key.Key_Backspace and not self.text():
            self.erase()
        else:
            super().keyPressEvent(event)

    def erase(self) -> None:
        box = self
        if self.previous and not self.text():
            box = self.previous
            box.setFocus()
            box.end(False)
        box.backspace()


class RowForm(QWidget):
    def __init__(
        self, board: AnalysisBoard, preferences: Preferences, paste: Callable[[], None]
    ) -> None:
        super().__init__()
        self._board = board
        self._shown: object = None
        names = _("Guess"), _("Bulls"), _("Cows")
        self._boxes = [_Box(names[0], board.rules.length, paste)]
        self._boxes += (_Box(name, 1, paste) for name in names[1:])
        self.guess, self._bulls, self._cows = self._boxes
        for before, box in ((self.guess, self._bulls), (self._bulls, self._cows)):
            box.previous = before
            box.setFixedWidth(em(3))
            box.setFont(theme.font())  # one digit needs no spacing
            before.textEdited.connect(partial(self._advance, before, box))
        for box, draft in zip(self._boxes, board.drafts, strict=True):
            keep_text(box, draft)
            box.returnPressed.connect(self._submit)
        self._send = Button("", self._submit, "primary")
        self._send.setMinimumHeight(em(3.1))
        self._remove = Button(_("Remove"), self._remove_row, "small")
        self._cancel = Button(_("Cancel"), partial(self.edit, None), "small")
        self._message = label("", "quiet")
        self._message.setMinimumHeight(em(2.6))
        guess, bulls, cows = (
            column(label(name, "quiet", wrap=False), box, gap=0.2)
            for name, box in zip(names, self._boxes, strict=True)
        )
        fields = row((guess, 1), bulls, cows, self._send, gap=0.4)
        fields.setAlignment(self._send, Qt.AlignmentFlag.AlignBottom)
        foot = row((self._message, 1), self._remove, self._cancel, gap=0.4)
        digits = sorted({*board.rules.digits, *map(str, range(board.rules.length + 1))})
        self._keypad = Keypad(digits, self._press)
        self._keypad.squeeze(True)
        foot.addWidget(self._keypad.make_switch(preferences), 0, Qt.AlignmentFlag.AlignTop)
        self.setLayout(column(fields, foot, self._keypad, gap=0.3))

    def refresh(self) -> None:
        board = self._board
        self._keypad.follow_preference()
        for box, draft in zip(self._boxes, board.drafts, strict=True):
            if box.text() != draft.text:
                box.setText(draft.text)
        if self._shown != (shown := (board.rows, board.editing)):
            self._shown = shown
            self._send.setText(_("Add") if board.editing is None else _("Change"))
            for button in (self._remove, self._cancel):
                button.setHidden(board.editing is None)
            self._advise()

    def edit(self, index: int | None) -> None:
        self._board.edit(index)
        self.guess.setFocus()
        self.guess.selectAll()

    def refuse(self, why: str) -> None:
        say(self._message, why, "bad")
        reveal(self._message)

    def _press(self, digit: str) -> None:
        """Types where the caret is or, if it is in no box, in the first with room."""
        key = self._keypad.stop if self._keypad.has_focus else None
        focused = [box for box in self._boxes if box.hasFocus()]
        unfilled = [box for box in self._boxes if len(box.text()) < box.length]
        box = (focused or unfilled or [self._cows])[0]
        box.setFocus()
        box.insert(digit) if digit else box.erase()
        if key:
            key.setFocus()

    def _advise(self) -> None:
        at = self._board.editing
        self._message.setText(
            _("Type a guess, its bulls and its cows. Choose a row to change or remove it.")
            if at is None
            else _("Changing guess {n}.", n=at + 1)
        )
        restyle(self._message, "tone", "")

    def _advance(self, box: CodeBox, following: CodeBox, text: str) -> None:
        self._advise()
        try:
            check_code(self.guess.text(), self._board.rules)
        except WrongLength:
            return
        except InvalidCode as fault:
            self._refuse_code(fault)
            return
        if text:
            following.setFocus()
            following.selectAll()

    def _submit(self) -> None:
        try:
            guess = check_code(self.guess.text(), self._board.rules)
            if empty := [box for box in self._boxes if not box.text()]:
                empty[0].setFocus()
                self.refuse(_("Type the bulls and the cows, with 0 for none."))
                return
            self.guess.setFocus()  # before it is emptied, or Orca follows in silence
            self._board.enter(guess, (int(self._bulls.text()), int(self._cows.text())))
        except InvalidCode as fault:
            self._refuse_code(fault)
        except ImpossibleReply:
            self.refuse(_("No guess can get that reply."))
            self._bulls.setFocus()
            self._bulls.selectAll()
            return
        except Unreadable as doubt:
            self.refuse(unreadable(doubt))
        self.guess.setFocus()

    def _refuse_code(self, fault: InvalidCode) -> None:
        self.refuse(code_refusal(fault, self.guess.text(), (), self._board.rules))

    def _remove_row(self) -> None:
        self.guess.setFocus()
        if self._board.editing is not None:
            self._board.remove(self._board.editing)
