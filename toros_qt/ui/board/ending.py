"""What takes the place of the keypad when a round is over."""

from math import ceil

from toros_qt.engine.daily import seconds_to_midnight
from toros_qt.engine.round import SOLID_SCORE, Mode, Outcome, Round
from toros_qt.engine.rules import CLASSIC
from toros_qt.play.seats import Seat
from toros_qt.ui.board.panel import Panel
from toros_qt.ui.navigation.commands import Command
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.text import words
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.widgets.buttons import Button, CopyButton
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import add, column, row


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


def _appraisal(round_: Round) -> str:
    if not round_.solved:
        return _("The review shows where the guesses went.") if round_.guesses else ""
    if round_.rules != CLASSIC:  # the bands are the classic game's
        return ""
    if len(round_.guesses) < SOLID_SCORE:
        return _("A very good score.")
    solid = len(round_.guesses) == SOLID_SCORE
    return _("A solid score.") if solid else _("There is room to improve.")


class Ending(Panel):
    def __init__(self, host: Host, round_: Round, onward: Button | None) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._game, self.round = host.game, round_
        tone = "good" if round_.outcome is Outcome.WON else ""
        layout = column(label(headline(round_), "title", tone=tone), margin=1.1, gap=0.75)
        self.setLayout(layout)
        self.summary = headline(round_)
        self.buttons: dict[Command, Button] = {}
        self._countdown = label("", "quiet")
        if round_.mode is not Mode.REVERSE:
            caption = label(_("Secret code"), "quiet", wrap=False)
            secret = label(words.spelled(round_.secret), "figure", wrap=False)
            remarks = words.sentences(_appraisal(round_), self._record())
            add(layout, row(secret, caption, 1, gap=1), *[label(remarks)] if remarks else [])
            told = _("Secret code: {code}.", code=secret.text())
            self.summary = words.sentences(self.summary, told, remarks)
        if round_.guesses:
            from toros_qt.ui.board.shared_text import SharedText  # QTextEdit is slow to load

            text = words.shared(round_)
            copy = self.buttons[Command.COPY_RESULT] = CopyButton(
                _("Copy result"), lambda: host.clipboard.copy(text), "primary"
            )
            review = self.buttons[Command.REVIEW] = Button(
                _("Move review"), lambda: host.review(round_)
            )
            buttons = (column if round_.bot else row)(copy, review)
            add(layout, buttons, SharedText(text))
        if round_.day:
            add(layout, self._countdown)
            onward = onward or Button(_("Practise"), lambda: host.sit(Seat.PRACTICE))
        next_steps = row(*[onward] if onward else [])
        if round_.mode is Mode.PRACTICE:
            invitation = words.invitation(round_.secret, round_.rules)
            invite = CopyButton(_("Copy as challenge"), lambda: host.clipboard.copy(invitation))
            add(next_steps, invite)
        add(layout, next_steps)
        self.first_focus = self.buttons.get(Command.COPY_RESULT) or onward or self
        self.tick()

    def tick(self) -> None:
        today = self._game.record.dailies.get(self._game.seats.today)
        hours, minutes = divmod(ceil(seconds_to_midnight(self._game.clock()) / 60), 60)
        self._countdown.setText(
            _("Next puzzle in {hours} h {minutes} min.", hours=hours, minutes=minutes)
            if today and today.finished
            else _("Today's puzzle is waiting for you.")
        )

    def _record(self) -> str:
        if self.round.guest:
            return _("A guest's round: it does not count in your statistics.")
        if self.round.mode not in (Mode.DAILY, Mode.PRACTICE):
            return ""
        record = self._game.record.tally(self.round.mode, self.round.rules).fewest
        best = record and ngettext("Your record: {n} guess.", "Your record: {n} guesses.", record)
        if self.round.helped:
            return words.sentences(_("Played with help, so it sets no record."), best)
        return best or _("No record yet.")
