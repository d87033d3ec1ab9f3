"""Scoring the bot's guesses, and correcting those scores."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from toros_qt.engine.codes import REPLIES, Reply, digits_in, score
from toros_qt.engine.deduction import misfits, possible_codes
from toros_qt.ui import words
from toros_qt.ui.i18n import _
from toros_qt.ui.theme import em
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.basic import (
    ENTER_KEYS,
    Button,
    add,
    announce,
    column,
    is_chord,
    label,
    restyle,
    reveal,
    row,
)
from toros_qt.ui.widgets.choice import Dropdown
from toros_qt.ui.widgets.entry import CodeEntry
from toros_qt.ui.widgets.grid import ButtonGrid
from toros_qt.ui.widgets.history import Moves


class _ReplyButton(Button):
    def __init__(self, reply: Reply, action: Callable[[], object]) -> None:
        super().__init__("", action, name=words.reply(reply))
        self._reply = reply
        self.setMinimumHeight(em(3.6))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        x, y, side = self.width() / 2, self.height() / 2, em(1.3)
        with QPainter(self) as painter:
            drawing.smooth(painter)
            for top, count, animal in zip((y - side, y), self._reply, drawing.ANIMALS, strict=True):
                figure = QRectF(x - em(1.2), top, em(), side)
                drawing.text(
                    painter, figure, str(count), ink="text" if count else "muted", bold=bool(count)
                )
                drawing.icon(painter, QRectF(x - em(0.15), top, side, side), *animal)


class ReplyPicker(QWidget):
    """A button for each reply that can occur. Typing its bulls and cows goes to it."""

    replied = Signal(object)  # every reply so far

    def __init__(self, history: Moves, guess: str, correct: Callable[[], None]) -> None:
        super().__init__()
        self._typed = ""
        self._grid = ButtonGrid(_("Replies"), gap=0.3)
        self._buttons = {}
        earlier = [reply for _guess, reply in history]
        for reply in REPLIES:
            send = partial(self.replied.emit, [*earlier, reply])
            button = _ReplyButton(reply, send)
            self._buttons[f"{reply.bulls}{reply.cows}"] = button
            self._grid.add(button, *reply)
        question = _("How many bulls and cows?")
        self.summary = f"{_('The bot tries')} {words.spelled(guess)}. {question}"
        self._advice = _("Choose a reply, or type its bulls, its cows and Enter.")
        self._message = label(self._advice, "quiet")
        layout = column(
            label(_("The bot tries"), "heading"),
            label(words.spelled(guess), "figure"),
            label(question),
            self._grid,
            self._message,
            gap=0.4,
        )
        if history:
            add(layout, Button(_("Correct a reply"), correct))
        self.setLayout(layout)
        # No button has the focus at first, so that an Enter out of habit gives no reply.
        self.setAccessibleName(self.summary)
        self.first_focus: QWidget = self

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Backspace:
            self._type(self._typed[:-1])
        elif event.text().isdecimal() and not is_chord(event):
            self._type(self._typed + digits_in(event.text()))
        elif event.key() in ENTER_KEYS:
            self._type("")
        elif self._grid.stop and event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Right):
            self._grid.stop.setFocus()
        else:
            super().keyPressEvent(event)

    def _type(self, typed: str) -> None:
        self._typed = typed
        button = self._buttons.get(typed)
        wrong = bool(typed) and not any(reply.startswith(typed) for reply in self._buttons)
        if button:
            self._grid.move_stop(button)
        (button or self).setFocus()
        if wrong:
            text = _("No reply is “{typed}”. Press Enter to start again.", typed=typed[:9])
            announce(self, text)
        else:
            text = f"{words.spelled(typed)} …" if len(typed) == 1 else self._advice
        self._message.setText(text)
        restyle(self._message, "tone", "bad" * wrong)


class Corrections(QWidget):
    replied = Signal(object)

    def __init__(self, history: Moves) -> None:
        super().__init__()
        self._history = history
        consistent = possible_codes(history)
        title = _("Correct a reply") if consistent else _("Those replies contradict each other")
        advice = _("Change any that is wrong, or type your code to have them checked.")
        self.summary = f"{title}. {advice}"
        self.finding = label(advice)
        self.entry = CodeEntry(_("Your secret code"), _("Check"))
        self.entry.submitted.connect(self._point_out)
        layout = column(label(title, "heading"), self.finding, gap=0.45)
        self.boxes = []
        for index, (guess, reply) in enumerate(history):
            name = _("Reply to {code}", code=words.spelled(guess))
            self.boxes.append(Dropdown(name, [*map(words.reply, REPLIES)]))
            self.boxes[-1].setCurrentIndex(REPLIES.index(reply))
            number = label(f"{index + 1}.  {words.spelled(guess)}", "strong", wrap=False)
            add(layout, row((number, 2), (self.boxes[-1], 3)))
        self.button = Button(_("Continue with these replies"), self._apply, "primary")
        add(layout, self.button, label(_("Your secret code"), "heading"), self.entry)
        self.setLayout(layout)
        self.first_focus = self.boxes[0]

    def _point_out(self, secret: str) -> None:
        for box, (guess, _given) in zip(self.boxes, self._history, strict=True):
            box.setCurrentIndex(REPLIES.index(score(secret, guess)))
        found = [
            _(
                "Reply {n} was wrong: {guess} gets {right}, not {given}.",
                n=index + 1,
                guess=self._history[index][0],
                right=self.boxes[index].currentText(),
                given=words.reply(self._history[index][1]),
            )
            for index in misfits(self._history, secret)
        ]
        self._say("\n".join(found) or _("All your replies were right."), "bad" if found else "good")
        self.button.setFocus()

    def _apply(self) -> None:
        replies: list[Reply] = [REPLIES[box.currentIndex()] for box in self.boxes]
        guesses = (guess for guess, _given in self._history)
        if possible_codes(list(zip(guesses, replies, strict=True))):
            self.replied.emit(replies)
        else:
            self._say(_("No code fits all these replies."), "bad")

    def _say(self, text: str, tone: str) -> None:
        self.finding.setText(text)
        restyle(self.finding, "tone", tone)
        announce(self, text)
        reveal(self.finding)
