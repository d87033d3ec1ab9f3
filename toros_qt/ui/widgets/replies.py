"""Scoring the bot's guesses, and correcting those scores."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from toros_qt.engine.codes import LENGTH, REPLIES, Reply, digits_in, score
from toros_qt.engine.deduction import misfits, possible_codes
from toros_qt.ui import words
from toros_qt.ui.i18n import _
from toros_qt.ui.widgets.basic import (
    ENTER_KEYS,
    Button,
    add,
    announce,
    column,
    label,
    picture,
    restyle,
    reveal,
    row,
)
from toros_qt.ui.widgets.choice import Choice, Dropdown
from toros_qt.ui.widgets.entry import CodeEntry
from toros_qt.ui.widgets.history import Moves


class ReplyPicker(QWidget):
    """Typing the bulls, the cows and Enter works too."""

    replied = Signal(object)

    def __init__(self, guess: str) -> None:
        super().__init__()
        counts = {count: str(count) for count in range(LENGTH + 1)}
        self.bulls = Choice(_("Bulls"), counts, 0, self._limit_cows)
        self.cows = Choice(_("Cows"), counts, 0, lambda _cows: None)
        self.button = Button(_("Reply"), self._reply, "primary")
        question = _("What does it get against your code?")
        self.summary = f"{_('The bot tries')} {words.spelled(guess)}. {question}"
        self.setLayout(
            column(
                label(_("The bot tries"), "heading"),
                label(words.spelled(guess), "figure"),
                label(question),
                row(picture("bull", 1.6, "accent"), label(_("Bulls"), "strong")),
                self.bulls,
                row(picture("cow", 1.6, "warn"), label(_("Cows"), "strong")),
                self.cows,
                self.button,
                label(_("Or type the bulls, the cows and Enter."), "quiet"),
            )
        )
        self.first_focus = self.bulls.current

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self._reply()
        elif event.text().isdecimal():
            choice = self.cows if self.cows.current.hasFocus() else self.bulls
            button = choice.buttons.get(int(digits_in(event.text())))
            if button and button.isEnabled():
                button.setChecked(True)
                self.cows.current.setFocus()
        else:
            super().keyPressEvent(event)

    def _limit_cows(self, bulls: int) -> None:
        if (bulls, self.cows.value) not in REPLIES:
            self.cows.buttons[0].setChecked(True)
        for cows, button in self.cows.buttons.items():
            button.setEnabled((bulls, cows) in REPLIES)

    def _reply(self) -> None:
        self.replied.emit([Reply(self.bulls.value, self.cows.value)])


class Corrections(QWidget):
    replied = Signal(object)

    def __init__(self, history: Moves) -> None:
        super().__init__()
        self._history = history
        title = _("Those replies contradict each other")
        advice = _("No code fits them all. Correct any of them, or tell the bot your code below.")
        self.summary = f"{title}. {advice}"
        self.finding = label(advice)
        layout = column(label(title, "heading"), self.finding, gap=0.45)
        self.boxes = []
        for index, (guess, reply) in enumerate(history):
            box = Dropdown(
                _("Reply to {code}", code=words.spelled(guess)), [*map(words.reply, REPLIES)]
            )
            box.setCurrentIndex(REPLIES.index(reply))
            self.boxes.append(box)
            name = label(f"{index + 1}.  {words.spelled(guess)}", "strong", wrap=False)
            add(layout, row((name, 2), (box, 3)))
        self.button = Button(_("Go on with these replies"), self._apply, "primary")
        self.entry = CodeEntry(_("Your secret code"), _("Check"))
        self.entry.submitted.connect(self._point_out)
        add(layout, self.button, label(_("Your secret code"), "heading"), self.entry)
        self.setLayout(layout)
        self.first_focus = self.boxes[0]

    def _point_out(self, secret: str) -> None:
        found = []
        for index, (guess, _given) in enumerate(self._history):
            self.boxes[index].setCurrentIndex(REPLIES.index(score(secret, guess)))
        for index in misfits(self._history, secret):
            guess, given = self._history[index]
            found.append(
                _(
                    "Reply {n} was wrong: {guess} gets {right}, not {given}.",
                    n=index + 1,
                    guess=guess,
                    right=words.reply(score(secret, guess)),
                    given=words.reply(given),
                )
            )
        self._say("\n".join(found))
        self.button.setFocus()

    def _apply(self) -> None:
        replies = [REPLIES[box.currentIndex()] for box in self.boxes]
        guesses = (guess for guess, _given in self._history)
        if possible_codes(list(zip(guesses, replies, strict=True))):
            self.replied.emit(replies)
        else:
            self._say(_("Still no code fits them all."))

    def _say(self, text: str) -> None:
        self.finding.setText(text)
        restyle(self.finding, "tone", "bad")
        announce(self, text)
        reveal(self.finding)
