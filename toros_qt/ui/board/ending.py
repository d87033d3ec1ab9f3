"""What takes the place of the keypad when a round is over."""

from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from toros_qt.engine.challenge import tries_out_of
from toros_qt.engine.daily import seconds_to_midnight
from toros_qt.engine.round import SOLID_SCORE, Mode, Outcome, Round
from toros_qt.engine.rules import CLASSIC
from toros_qt.play.record import Record
from toros_qt.play.seats import Seat, Seats
from toros_qt.ui.board.panel import Panel
from toros_qt.ui.navigation.commands import Command
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.text import words
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.widgets.buttons import Button, CopyButton
from toros_qt.ui.widgets.folding import Folding
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import Part, add, column, discard, row
from toros_qt.ui.widgets.scrolling import reveal
from toros_qt.ui.widgets.speech import as_sentence
from toros_qt.ui.widgets.theme import em

if TYPE_CHECKING:
    from toros_qt.ui.board.performance import Performance


def headline(round_: Round) -> str:
    tries = len(round_.guesses)
    if round_.given_up:
        return _("You gave up this round")
    if round_.mode is Mode.REVERSE and round_.bot:
        if not round_.bot.found:
            return _("The bot did not find your code!")
        tries = len(round_.bot.guesses)
        return ngettext("The bot found it in {n} guess", "The bot found it in {n} guesses", tries)
    if round_.mode is Mode.DUEL:
        if round_.outcome is Outcome.DRAWN:
            return _("It's a draw")
        return _("You beat the bot!") if round_.outcome is Outcome.WON else _("The bot wins")
    if round_.solved:
        return ngettext("You got it in {n} guess!", "You got it in {n} guesses!", tries)
    return _("Out of guesses")


def _tries(round_: Round) -> int:
    """Counted as `Round.rival` is."""
    return len(round_.guesses) if round_.solved else round_.rules.attempts + 1


def _race(round_: Round) -> str:
    """How the other side did, where the headline leaves it unsaid."""
    tries = _tries(round_)
    if round_.rival:
        verdict = _("You win!") if tries < round_.rival else _("Your friend wins.")
        results = _(
            "You: {yours}. Your friend: {theirs}.",
            yours=tries_out_of(tries, round_.rules),
            theirs=tries_out_of(round_.rival, round_.rules),
        )
        return words.sentences(results, _("It's a draw.") if tries == round_.rival else verdict)
    if round_.mode is not Mode.DUEL or not round_.solved or round_.given_up:
        return ""
    if round_.outcome is Outcome.WON:
        return _("The bot had one last guess, and missed.")
    if round_.outcome is Outcome.DRAWN:
        return _("The bot had one last guess, and found your code.")
    return ngettext("You found its code in {n} guess.", "You found its code in {n} guesses.", tries)


def _appraisal(round_: Round) -> str:
    if round_.guest:
        return _("A guest's round: it does not count in your statistics.")
    if round_.helped:
        return _("Played with help, so it sets no record.")
    if not round_.solved or round_.rules != CLASSIC:  # the bands are the classic game's
        return ""
    if len(round_.guesses) < SOLID_SCORE:
        return _("A very good result.")
    solid = len(round_.guesses) == SOLID_SCORE
    return _("A solid result.") if solid else _("There is room to improve.")


def _feats(record: Record, round_: Round) -> str:
    if round_.late or round_.mode not in (Mode.DAILY, Mode.PRACTICE) or not round_.solved:
        return ""
    fewest = record.sets_record(round_)
    if round_.day and record.sets_best_streak(round_.day):
        return _("A new record, and your best streak!") if fewest else _("Your best streak yet!")
    return _("A new record!") if fewest else ""


class GoingOn(Panel):
    """Comes before the ending of a lost duel, which would give the code away."""

    def __init__(self, seats: Seats) -> None:
        super().__init__()
        self.setProperty("role", "card")
        round_ = seats[Seat.DUEL]
        offer = ngettext(
            "The result stands, but you still have {n} guess to find its code.",
            "The result stands, but you still have {n} guesses to find its code.",
            round_.attempts_left,
        )
        self.summary = words.labelled(headline(round_), offer)
        self.first_focus = Button(_("Keep looking"), seats.go_on, "primary")
        decline = Button(_("Show the code"), seats.reveal)
        title = label(headline(round_), "title")
        from toros_qt.ui.board.narrowing import bots_narrowing  # not needed for today's puzzle

        parts = title, label(offer), self.first_focus, decline, 1, *bots_narrowing(round_)
        self.setLayout(column(*parts, margin=1, gap=0.5))


class Ending(Panel):
    def __init__(
        self, host: Host, round_: Round, onward: Button | None, *, revisited: bool, room: QSize
    ) -> None:
        """`onward` is the main button, if there is one. Nothing `revisited` is celebrated.

        If the window's size, `room`, is too little, the buttons stay by the outcome.
        """
        super().__init__()
        self.setProperty("role", "card")
        self._host, self._game, self.round = host, host.game, round_
        self.buttons: dict[Command, Button] = {}
        self._countdown = label("", "quiet")
        self._text: QWidget | None = None
        self._performance: Performance | None = None
        self._layout = column(self._outcome(revisited), margin=1, gap=0.5)
        self.setLayout(self._layout)
        from toros_qt.ui.board import narrowing, performance  # not needed to open today's puzzle

        offer = self._offer(onward)
        if round_.guesses:
            self._performance = performance.Performance(host.game, round_)
            parts: list[Part] = [offer, (self._performance, 1)]
            cramped = room.height() < em(38 if round_.bot or room.width() < em(56) else 33)
            add(self._layout, *parts if cramped else reversed(parts))
        else:
            add(self._layout, offer, 1, *narrowing.bots_narrowing(round_))
        if round_.guesses:
            self._show_text()
        self.tick()

    def tick(self) -> None:
        today = self._game.record.dailies.get(self._game.seats.today)
        hours, minutes = divmod(ceil(seconds_to_midnight(self._game.clock()) / 60), 60)
        self._countdown.setText(
            _("Next puzzle in {hours} h {minutes} min.", hours=hours, minutes=minutes)
            if today and today.finished
            else _("Today's puzzle is waiting for you.")
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._performance:  # only now, so that the solver never delays the card
            self._performance.ask_soon()

    def show_progress(self) -> None:
        if self._performance:
            self._performance.show_review()

    def _outcome(self, revisited: bool) -> QBoxLayout:
        round_ = self.round
        tone = "good" if round_.outcome is Outcome.WON else ""
        lines = column(label(headline(round_), "title", tone=tone), gap=0.15)
        told = ""
        if round_.mode is not Mode.REVERSE:
            secret = words.spelled(round_.secret)
            told = _("Secret code: {code}.", code=secret)
            if not round_.solved:  # otherwise it is the history's last row
                caption = label(_("Secret code"), "quiet", wrap=False)
                add(lines, row(label(secret, "title", wrap=False), caption, 1, gap=0.8))
        feats = "" if revisited else _feats(self._game.record, round_)
        race = _race(round_)
        if race:
            add(lines, label(race, "strong" if round_.rival else "quiet"))
        elif feats:
            add(lines, row(label(feats, "grade", wrap=False, tone="good"), 1))
        elif remark := _appraisal(round_):
            add(lines, label(remark, "quiet"))
        outcome = as_sentence(headline(round_))
        self.summary = words.sentences(outcome, told, race or feats or _appraisal(round_))
        return lines

    def _offer(self, onward: Button | None) -> QBoxLayout:
        """The likeliest next step first, then the review, and the rest in small under them."""
        host, round_ = self._host, self.round
        main: list[Button] = [onward] if onward else []
        minor: list[Button] = []
        if round_.guesses:
            copy = CopyButton(_("Copy result"), lambda: host.clipboard.copy(words.shared(round_)))
            review = Button(_("Move review"), lambda: host.review(round_))
            self.buttons = {Command.COPY_RESULT: copy, Command.REVIEW: review}
            (minor if onward else main).append(copy)
            main.append(review)
        if round_.day:
            minor.append(Button(_("Practise"), lambda: host.sit(Seat.PRACTICE)))
        if round_.mode in (Mode.PRACTICE, Mode.CHALLENGE):
            own = 0 if round_.helped or round_.guest or not round_.guesses else _tries(round_)
            invitation = words.invitation(round_.secret, round_.rules, own)
            invite = CopyButton(_("Copy as challenge"), lambda: host.clipboard.copy(invitation))
            minor.append(invite)
        if round_.guesses:
            self._text_button = Button("", self._toggle_text)
            minor.append(self._text_button)
        for button in minor:
            button.setProperty("role", "minor")
        if main:
            main[0].setProperty("role", "primary")
        self.first_focus = main[0] if main else self
        if round_.day:
            footer = Folding((self._countdown, 1), row(*minor, gap=0), gap=0)
        else:
            footer = Folding(*minor, gap=0)
        return column(Folding(*main, gap=0.4), footer, gap=0.4)

    def _toggle_text(self) -> None:
        self._host.preferences["shared_text"] = "closed" if self._text else "open"
        self._show_text()
        if self._text:
            self._text.setFocus()
            reveal(self._text)

    def _show_text(self) -> None:
        if self._host.preferences["shared_text"] == "open" and not self._text:
            from toros_qt.ui.board.shared_text import SharedText  # QTextEdit is slow to load

            self._text = SharedText(words.shared(self.round))
            add(self._layout, self._text)
            if self.isVisible():
                self._text.show()
        elif self._text:
            self._text_button.setFocus()
            discard(self._text)
            self._text = None
        self._text_button.setText(_("Hide text") if self._text else _("Show text"))
