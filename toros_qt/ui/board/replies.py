"""Scoring the bot's guesses, and correcting those scores."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from toros_qt.engine.codes import Reply, all_replies, digits_in, score
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.play.draft import Draft
from toros_qt.play.duel import Correction
from toros_qt.ui.board import tiles
from toros_qt.ui.board.entry import CodeEntry, keep_text
from toros_qt.ui.board.panel import Panel
from toros_qt.ui.text import words
from toros_qt.ui.text.codes import reminder
from toros_qt.ui.text.language import _
from toros_qt.ui.text.markup import tiled
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.choice import Dropdown
from toros_qt.ui.widgets.folding import Folding
from toros_qt.ui.widgets.grid import ButtonGrid
from toros_qt.ui.widgets.keys import ENTER_KEYS, is_chord
from toros_qt.ui.widgets.labels import label, restyle, say
from toros_qt.ui.widgets.layouts import add, column, row
from toros_qt.ui.widgets.scrolling import reveal
from toros_qt.ui.widgets.speech import announce
from toros_qt.ui.widgets.theme import em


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
            for top, count, animal in zip((y - side, y), self._reply, tiles.ANIMALS, strict=True):
                figure = QRectF(x - em(1.2), top, em(), side)
                ink = "text" if count else "muted"
                drawing.text(painter, figure, str(count), ink=ink, bold=bool(count))
                drawing.icon(painter, QRectF(x - em(0.15), top, side, side), *animal)


def _heading(text: str) -> QLabel:
    heading = label(text, "strong", wrap=False)
    heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return heading


class ReplyPicker(Panel):
    """A button for each reply that can occur. Typing its bulls and cows goes to it."""

    def __init__(
        self,
        guess: str,
        rules: Rules,
        draft: Draft,
        send: Callable[[Reply], None],
    ) -> None:
        super().__init__()
        self._draft = draft
        self._grid = ButtonGrid(_("Replies"), gap=0.3)
        self._buttons = {}
        table = self._grid.grid
        for bulls, replies in groupby(all_replies(rules), lambda reply: reply.bulls):
            for place, reply in enumerate(replies):
                button = _ReplyButton(reply, partial(send, reply))
                self._buttons[f"{bulls}{reply.cows}"] = button
                # To the arrows each row starts at the left, or some could not be reached.
                self._grid.add(button, bulls + 2, place + 1)
                table.removeWidget(button)
                table.addWidget(button, bulls + 2, reply.cows + 1)
        table.addWidget(_heading(_("Cows")), 0, 1, 1, rules.length + 1)
        table.addWidget(_heading(_("Bulls")), 1, 0)
        for count in range(rules.length + 1):
            table.addWidget(_heading(str(count)), count + 2, 0)
            table.addWidget(_heading(str(count)), 1, count + 1)
            table.setColumnStretch(count + 1, 1)
        question = _("How many bulls and cows?")
        self.summary = words.sentences(
            _("The bot tries {code}.", code=words.spelled(guess)), question
        )
        self._advice = _("Choose a reply, or type the bulls and the cows and press Enter.")
        self._message = label(self._advice, "quiet")
        self._message.setMargin(em(0.4))
        # No button has the focus at first, so that an Enter out of habit gives no reply. A label
        # holds it, because VoiceOver skips a frame and Orca reads out all that is in one.
        self._heading = label(_("The bot tries"), "heading")
        self._heading.setAccessibleName(_("The bot's turn"))
        self._heading.setProperty("tone", None)  # so that the style sheet does not light it up
        self._heading.installEventFilter(self)
        layout = column(
            self._heading,
            label(words.spelled(guess), "figure"),
            label(question),
            self._message,
            self._grid,
            gap=0.4,
        )
        if rules != CLASSIC:
            add(layout, label(reminder(rules), "quiet"))
        self.setLayout(layout)
        self._type(draft.text)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.update()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        """The heading's focus is shown where the typing is."""
        super().paintEvent(event)
        ring = ("text", 2) if self._heading.hasFocus() else ("line", 1)
        with QPainter(self) as painter:
            drawing.smooth(painter)
            drawing.box(painter, QRectF(self._message.geometry()), "", *ring)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Backspace:
            self._type(self._draft.text[:-1])
        elif event.text().isdecimal() and not is_chord(event):
            self._type(self._draft.text + digits_in(event.text()))
        elif event.key() in ENTER_KEYS:
            self._type("")
        elif self._grid.stop and event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Right):
            self._grid.go_to(self._grid.stop)
        else:
            super().keyPressEvent(event)

    def _type(self, typed: str) -> None:
        if typed:  # so that the buttons stay where they are
            self._message.setMinimumHeight(self._message.height() * self.isVisible())
        self._draft.text = typed
        button = self._buttons.get(typed)
        wrong = bool(typed) and not any(reply.startswith(typed) for reply in self._buttons)
        if button:
            self._grid.move_stop(button)
        self.first_focus = button or self._heading
        self.first_focus.setFocus()
        if wrong:
            text = _(
                "“{typed}” is not a possible reply. Press Enter to start again.", typed=typed[:9]
            )
            announce(self, text)
        else:
            text = f"{words.spelled(typed)} …" if len(typed) == 1 else self._advice
        self._message.setText(text)
        restyle(self._message, "tone", "bad" * wrong)
        reveal(button or self._message)


class Corrections(Panel):
    concerns = Signal(object)  # the rows whose replies have been changed, and the one in hand

    def __init__(
        self,
        correction: Correction,
        check: Callable[[str], None],
        send: Callable[[], None],
        cancel: Callable[[], None],
    ) -> None:
        super().__init__()
        self._correction, history = correction, correction.history
        self._replies = all_replies(correction.rules)
        consistent = possible_codes(history, correction.rules)
        title = _("Correct a reply") if consistent else _("Those replies contradict each other")
        advice = _("Fix the wrong one, or type your code to have them checked.")
        self.summary = f"{title}. {advice}"
        self.finding = label(advice)
        self.entry = CodeEntry(_("Your secret code"), _("Check"), correction.rules)
        keep_text(self.entry.box, correction.draft)
        self.entry.submitted.connect(check)
        layout = column(label(title, "heading"), self.finding, gap=0.45)
        self.boxes = []
        for index, (guess, _reply) in enumerate(history):
            name = _("Reply to {code}", code=words.spelled(guess))
            self.boxes.append(Dropdown(name, [*map(words.reply, self._replies)]))
            self.boxes[-1].activated.connect(partial(self._choose, index))
            self.boxes[-1].installEventFilter(self)
            number = label(f"{index + 1}.  {words.spelled(guess)}", "strong", wrap=False)
            number.setAccessibleName(words.spelled(guess))  # the box says that, so Tab skips it
            add(layout, row((number, 2), (self.boxes[-1], 3)))
        self.button = Button(_("Continue with these replies"), send, "primary")
        self.cancel = Button(_("Cancel"), cancel)
        add(layout, Folding((self.button, 1), self.cancel, gap=0.3))
        if not consistent:  # the bot could not go on
            self.cancel.hide()
        add(layout, label(_("Your secret code"), "heading"), self.entry)
        self.setLayout(layout)
        self.entry.submitted.connect(lambda: self.button.setFocus())
        self.first_focus = self.boxes[0]

    def refresh(self) -> None:
        correction = self._correction
        for box, reply in zip(self.boxes, correction.replies, strict=True):
            box.setCurrentIndex(self._replies.index(reply))
        self._light()
        if correction.refused:
            self._say(_("No code fits all these replies."), "bad")
        elif secret := correction.checked:
            found = [
                _(
                    "Reply {n} was wrong: {guess} gets {right}, not {given}.",
                    n=index + 1,
                    guess=tiled(guess),
                    right=words.in_prose(score(secret, guess, correction.rules)),
                    given=words.in_prose(Reply(*given)),
                )
                for index, (guess, given) in enumerate(correction.history)
                if score(secret, guess, correction.rules) != given
            ]
            text = "\n".join(found) or _("All your replies were right.")
            self._say(text, "bad" if found else "good")

    def _choose(self, index: int, choice: int) -> None:
        self._correction.replies[index] = self._replies[choice]
        self._light()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self._light()
        return False

    def _light(self) -> None:
        pairs = zip(self._correction.history, self._correction.replies, strict=True)
        changed = [at for at, ((_guess, old), new) in enumerate(pairs) if old != new]
        in_hand = [at for at, box in enumerate(self.boxes) if box.hasFocus()]
        self.concerns.emit(tuple(sorted({*changed, *in_hand})))

    def _say(self, text: str, tone: str) -> None:
        if say(self.finding, text, tone):
            reveal(self.finding)
