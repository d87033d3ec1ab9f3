"""Choosing a duel, and the way to challenges."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from toros_qt.engine.bot import Level
from toros_qt.engine.facts import BOT_MEANS
from toros_qt.engine.round import Mode
from toros_qt.ui import words
from toros_qt.ui.context import Context, Place
from toros_qt.ui.i18n import _
from toros_qt.ui.pages.page import Page
from toros_qt.ui.preferences import Name
from toros_qt.ui.widgets.basic import ENTER_KEYS, Button, add, card, column, label, row, scroll_to
from toros_qt.ui.widgets.choice import Choice
from toros_qt.ui.widgets.entry import CodeEntry


class DuelSetupPage(Page):
    widest = 66

    def __init__(self, context: Context, place: Place) -> None:
        super().__init__(context, place)
        self._about_mode, self._about_level = label("", "quiet"), label("", "quiet")
        self._about_code = label("", "quiet")
        modes = {"duel": _("Race the bot"), "reverse": _("The bot guesses")}
        levels = {level.value: words.level(level) for level in Level}
        codes = {"typed": _("Type it in"), "kept": _("In my head")}
        self.entry = CodeEntry(_("Your secret code"), _("Start"))
        self.entry.submitted.connect(self._start)
        self.start_button = Button(_("Start"), lambda: self._start(None), "primary")
        self._resume = Button(_("Continue the challenge"), self._resume_challenge)
        friends = card(
            label(_("Play with a friend"), "heading"),
            label(_("Hide a code for someone beside you, or send it as a challenge."), "quiet"),
            row(
                Button(_("Challenge a friend"), lambda: context.go(Place.NEW_CHALLENGE)),
                Button(_("Open a challenge"), lambda: context.go(Place.OPEN_CHALLENGE)),
                1,
            ),
            row(self._resume, 1),
        )
        game = card(
            *self._choice("duel_mode", _("Kind of game"), modes),
            self._about_mode,
            1,
            *self._choice("duel_level", _("Level"), levels),
            self._about_level,
            1,
        )
        code = card(
            *self._choice("duel_code", _("Your secret code"), codes),
            self._about_code,
            self.entry,
            self.start_button,
            1,
        )
        add(
            self.body,
            self.heading(_("Duel")),
            self.columns((game, 1), (code, 1)),
            column(friends),
            1,
        )

    def refresh(self) -> None:
        preferences = self.context.preferences
        self._about_mode.setText(
            _(
                "You each hide a code and guess in turn. You both get the same number of turns, "
                "so a draw is possible. The bot sees only the replies."
            )
            if preferences["duel_mode"] == "duel"
            else _("Think of a code and watch the bot find it. There is no race.")
        )
        level = preferences["duel_level"]
        mean = words.number(BOT_MEANS[level], 2 if level == Level.PERFECT else 1)
        self._about_level.setText(
            {
                "easy": _(
                    "It often overlooks a clue, and needs {mean} guesses on average.", mean=mean
                ),
                "medium": _(
                    "It sometimes overlooks a clue, and needs {mean} guesses on average.", mean=mean
                ),
                "perfect": _(
                    "It needs {mean} guesses on average. Nobody can do better.", mean=mean
                ),
            }[level]
        )
        typed = preferences["duel_code"] == "typed"
        self._about_code.setText(
            _("The game scores the bot's guesses for you.")
            if typed
            else _("Think of four different digits. You will score each of the bot's guesses.")
        )
        self._resume.setVisible(self.play.waiting_challenge() is not None)
        self.entry.setVisible(typed)
        self.start_button.setHidden(typed)

    def first_focus(self) -> QWidget:
        return self.start_button if self.entry.isHidden() else self.entry.box

    def show_focus(self) -> None:
        scroll_to(self.first_focus())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS or event.isAutoRepeat():
            super().keyPressEvent(event)
        elif self.entry.isHidden():
            self._start(None)
        else:
            self.entry.submit()

    def _resume_challenge(self) -> None:
        if challenge := self.play.waiting_challenge():
            self.context.sit(self.play.open_round(challenge))

    def _choice(self, name: Name, title: str, options: dict[str, str]) -> tuple[QWidget, QWidget]:
        def choose(value: str) -> None:
            self.context.preferences[name] = value
            self.refresh()

        return label(title, "heading"), Choice(
            title, options, self.context.preferences[name], choose
        )

    def _start(self, secret: str | None) -> None:
        preferences = self.context.preferences
        self.play.start_duel(
            Mode(preferences["duel_mode"]), Level(preferences["duel_level"]), secret
        )
        self.context.go(Place.DUEL)
