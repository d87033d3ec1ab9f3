"""Whom to play: the bot, someone here, or someone far away."""

from PySide6.QtWidgets import QLabel, QLayout, QWidget

from toros_qt.engine.round import Mode
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import AtSeat, BotDuel, NewChallenge, OpenChallenge
from toros_qt.ui.pages.duel import previews
from toros_qt.ui.pages.duel.recent import RecentRounds
from toros_qt.ui.text.language import _
from toros_qt.ui.text.matches import score_line
from toros_qt.ui.widgets.banner import Banner
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.labels import label, restyle
from toros_qt.ui.widgets.layouts import add, card, column, row
from toros_qt.ui.widgets.scrolling import scroll_to


class DuelChoicePage(Page[AtSeat]):
    stacks_below = 44

    def __init__(self, host: Host, route: AtSeat) -> None:
        super().__init__(host, route)
        self._bot = Button(_("Play the bot"), lambda: host.go(BotDuel(route.draft)))
        self._here = Button("", host.open_match)
        self._about_here = label("", "prose")
        self._waiting = Banner()
        duels = RecentRounds(host, _("Your latest duels"), Mode.DUEL, Mode.REVERSE)
        challenges = RecentRounds(host, _("Your latest challenges"), Mode.CHALLENGE)
        # An example stands in until the player has results to show.
        self._examples = {duels: previews.levels(), challenges: previews.invitation()}
        bot = self._option(
            _("Against the bot"),
            label(_("Race it at one of three levels, or watch it find your code."), "prose"),
            column(duels, self._examples[duels]),
            self._bot,
        )
        here = self._option(_("Two players"), self._about_here, column(previews.race()), self._here)
        away = self._option(
            _("Send a challenge"),
            label(
                _("Hide a code for a friend to find, or open a challenge that you were sent."),
                "prose",
            ),
            column(challenges, self._examples[challenges]),
            Button(_("Challenge a friend"), lambda: host.go(NewChallenge())),
            Button(_("Open a challenge"), lambda: host.go(OpenChallenge())),
        )
        add(self.body, self.heading(_("Duel")), self._waiting, (bot, 1), (here, 1), (away, 1))

    def refresh(self) -> None:
        matches = self.game.matches
        for recent, example in self._examples.items():
            recent.refresh()
            example.setVisible(recent.isHidden())
        self._here.setText(_("Continue the match") if matches.current else _("Start a match"))
        self._about_here.setText(
            score_line(matches)
            if matches.current
            else _(
                "Two people share this computer. Each hides a code, and they take turns to guess."
            )
        )
        self._here.setAccessibleDescription(self._about_here.text())
        for button in (self._bot, self._here):
            restyle(button, "role", "primary" if button is self.first_focus() else "")
        waiting = _("A challenge is waiting.") if self.game.seats.waiting_challenge() else ""
        self._waiting.say(waiting, _("Continue the challenge"), self._resume_challenge)

    def first_focus(self) -> QWidget:
        match = self.game.matches.current
        return self._here if match and match.turn is not None else self._bot

    def show_focus(self) -> None:
        scroll_to(self.first_focus())

    def _option(self, title: str, about: QLabel, preview: QLayout, *buttons: Button) -> QWidget:
        buttons[0].setAccessibleDescription(about.text())
        actions = row(self.columns(*buttons, below=64), 1)
        told = column(label(title, "heading"), about, 1, actions, gap=0.4)
        return card(self.columns((told, 1), (preview, 1)), margin=1)

    def _resume_challenge(self) -> None:
        if challenge := self.game.seats.waiting_challenge():
            self.host.sit(self.game.seats.open_round(challenge))
