"""Setting a challenge for a friend, and opening one."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from toros_qt.engine.challenge import InvalidChallenge, challenge_code, challenge_secret
from toros_qt.ui import words
from toros_qt.ui.context import Context, Place
from toros_qt.ui.i18n import _
from toros_qt.ui.pages.page import Page
from toros_qt.ui.problems import challenge_problem
from toros_qt.ui.widgets.basic import Button, add, announce, card, label, row
from toros_qt.ui.widgets.entry import CodeEntry
from toros_qt.ui.widgets.sharing import CopyButton


class NewChallengePage(Page):
    widest = 60

    def __init__(self, context: Context, place: Place) -> None:
        super().__init__(context, place)
        self.entry = CodeEntry(_("Your secret code"), _("Play here"))
        self.entry.box.setEchoMode(QLineEdit.EchoMode.Password)
        self.entry.box.textChanged.connect(self.refresh)
        self.entry.submitted.connect(self._hand_over)
        self.code = label("", "figure", wrap=False)
        self.code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.copy_button = CopyButton(_("Copy challenge"), self._copy)
        here = card(
            label(_("Choose a secret"), "heading"),
            label(
                _("It stays hidden as you type. Then hand the computer to your friend."), "quiet"
            ),
            self.entry,
        )
        away = card(
            label(_("Or send it"), "heading"),
            label(_("Your friend opens this code in their own copy of the game."), "quiet"),
            self.code,
            row(self.copy_button, 1),
            1,
        )
        add(self.body, self.heading(_("Challenge a friend")), self.columns((here, 1), (away, 1)), 1)

    def refresh(self) -> None:
        secret = self.entry.code
        self.code.setText(challenge_code(secret) if secret else "TYV-···-···")
        self.copy_button.setEnabled(secret is not None)

    def first_focus(self) -> QWidget:
        return self.entry.box

    def _copy(self) -> None:
        self.context.clipboard.copy(words.invitation(self.entry.box.text()))

    def _hand_over(self, secret: str) -> None:
        self.play.start_challenge(secret)
        self.context.go(None)  # so that going back cannot lead to the secret
        self.context.go(Place.OPENED)


class OpenChallengePage(Page):
    widest = 40

    def __init__(self, context: Context, place: Place) -> None:
        super().__init__(context, place)
        self.box = QLineEdit(placeholderText="TYV-···-···")
        self.box.setAccessibleName(_("Challenge code"))
        self.box.returnPressed.connect(self._open)
        self.problem = label(tone="bad")
        self.box.textChanged.connect(self.problem.clear)
        form = card(
            label(_("Paste the challenge code, alone or with the whole message around it.")),
            row(
                (self.box, 1),
                Button(_("Paste"), self._paste),
                Button(_("Play"), self._open, "primary"),
            ),
            self.problem,
        )
        add(self.body, self.heading(_("Open a challenge")), form, 1)

    def first_focus(self) -> QWidget:
        return self.box

    def _paste(self) -> None:
        self.box.selectAll()
        self.box.paste()

    def _open(self) -> None:
        try:
            self.play.accept_challenge(challenge_secret(self.box.text()))
        except InvalidChallenge as error:
            self.problem.setText(challenge_problem(error))
            announce(self, self.problem.text())
        else:
            self.context.go(None)
            self.context.go(Place.OPENED)
