"""Setting a challenge for a friend, and opening one."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from toros_qt.engine.challenge import (
    PREFIX,
    RULES_PREFIX,
    InvalidChallenge,
    challenge_code,
)
from toros_qt.engine.round import Mode
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.play.seats import Seat
from toros_qt.ui.board.entry import CodeEntry, keep_text
from toros_qt.ui.board.how_to_play import Example, legend
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import NewChallenge, OpenChallenge
from toros_qt.ui.pages.duel import previews
from toros_qt.ui.pages.duel.recent import RecentRounds
from toros_qt.ui.pages.rules.button import ruled_heading
from toros_qt.ui.text import words
from toros_qt.ui.text.challenges import challenge_refusal
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.buttons import Button, CopyButton
from toros_qt.ui.widgets.keys import DirectBox
from toros_qt.ui.widgets.labels import label, say
from toros_qt.ui.widgets.layouts import add, card, column, panel, row


class NewChallengePage(Page[NewChallenge]):
    def __init__(self, host: Host, route: NewChallenge) -> None:
        super().__init__(host, route)
        self._rules = self.basis()
        self.entry = CodeEntry(_("Your secret code"), _("Play here"), self._rules)
        self.entry.box.setEchoMode(QLineEdit.EchoMode.Password)
        keep_text(self.entry.box, route.draft)
        self.entry.box.textChanged.connect(self.refresh)
        self.entry.submitted.connect(self._hand_over)
        self.code = label("", "figure", wrap=False)
        self.code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.copy_button = CopyButton(_("Copy challenge"), self._copy)
        self._message = label()
        here = card(
            label(_("Choose a secret code"), "heading"),
            label(
                _("It stays hidden as you type. Then hand the computer to your friend."), "quiet"
            ),
            self.entry,
            1,
        )
        away = card(
            label(_("Or send it"), "heading"),
            label(_("Your friend opens this key in their own copy of the game."), "quiet"),
            self.code,
            row(self.copy_button, 1),
            label(_("What is copied"), "quiet"),
            panel(column(self._message, margin=0.8), "quote"),
            1,
        )
        heading = ruled_heading(self, _("Challenge a friend"), "challenge_rules")
        halves = self.columns((here, 1), (away, 1))
        add(self.body, heading, (halves, 1), previews.challenge_steps(self))

    def basis(self) -> Rules:
        return self.host.preferences.rules("challenge_rules")

    def refresh(self) -> None:
        secret = self.entry.code
        blank = f"{PREFIX}-···-···" if self._rules == CLASSIC else f"{RULES_PREFIX}-···-···-···"
        self.code.setText(challenge_code(secret, self._rules) if secret else blank)
        self.code.setAccessibleName(self.code.spoken if secret else _("No key yet."))
        self._message.setText(
            words.invitation(secret, self._rules)
            if secret
            else _("Type a whole code, and the message for your friend appears here.")
        )
        self.copy_button.setEnabled(secret is not None)

    def first_focus(self) -> QWidget:
        return self.entry.box

    def _copy(self) -> None:
        self.host.clipboard.copy(words.invitation(self.entry.box.text(), self._rules))

    def _hand_over(self, secret: str) -> None:
        self.game.seats.start_challenge(secret, self._rules)
        self.host.sit(Seat.OPENED, instead=True)  # going back must not lead to the secret


class OpenChallengePage(Page[OpenChallenge]):
    stacks_below = 47

    def __init__(self, host: Host, route: OpenChallenge) -> None:
        super().__init__(host, route)
        advice = _("Paste the challenge key, or the whole message that it came in.")
        self.box = DirectBox(signs={"-"})  # the French one is under the 6
        self.box.setProperty("role", "key")
        self.box.setPlaceholderText("TYV-···-···")
        self.box.setAccessibleName(_("Challenge key"))
        self.box.setAccessibleDescription(advice)  # or a reader gives the placeholder's dots
        self.box.returnPressed.connect(self._open)
        self.problem = label()
        keep_text(self.box, route.draft)
        self.box.textChanged.connect(self._forgive)
        self._recent = RecentRounds(host, _("Your latest challenges"), Mode.CHALLENGE)
        form = card(
            label(_("Challenge key"), "heading"),
            label(advice),
            self.box,
            row(
                (Button(_("Paste"), self._paste), 1), (Button(_("Play"), self._open, "primary"), 1)
            ),
            self.problem,
            self._recent,
            1,
        )
        primer = card(label(_("How to play"), "heading"), Example(), legend(CLASSIC), 1)
        halves = self.columns((form, 1), (primer, 1))
        heading = self.heading(_("Open a challenge"))
        add(self.body, heading, (halves, 1), previews.challenge_steps(self))

    def refresh(self) -> None:
        self._recent.refresh()

    def first_focus(self) -> QWidget:
        return self.box

    def _paste(self) -> None:
        self.box.selectAll()
        self.box.paste()

    def enter(self) -> None:
        self.refresh()
        if self.route.refused:
            self._open()

    def _forgive(self) -> None:
        self.route.refused = False
        self.problem.clear()

    def _open(self) -> None:
        try:
            self.game.seats.accept_invitation(self.box.text())
        except InvalidChallenge as error:
            self.route.refused = True
            say(self.problem, challenge_refusal(error), "bad")
        else:
            self.host.sit(Seat.OPENED, instead=True)
