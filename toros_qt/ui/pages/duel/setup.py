"""Setting up a duel with the bot."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from toros_qt.engine.bot import Level
from toros_qt.engine.known_values import BOT_MEANS
from toros_qt.engine.round import Mode
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.play.seats import Seat
from toros_qt.ui.board.entry import CodeEntry, keep_text
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import BotDuel
from toros_qt.ui.pages.rules.button import ruled_heading
from toros_qt.ui.system.preferences import Name
from toros_qt.ui.text import formats, words
from toros_qt.ui.text.codes import code_hint
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.choice import Choice
from toros_qt.ui.widgets.keys import ENTER_KEYS
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import add, card
from toros_qt.ui.widgets.scrolling import scroll_to


def _about(level: str, rules: Rules) -> str:
    if rules != CLASSIC:  # the means are known for no others
        return {
            "easy": _("It often overlooks a clue."),
            "medium": _("It sometimes overlooks a clue."),
            "perfect": _("It overlooks nothing, and plays the best move that it can find."),
        }[level]
    mean = formats.number(BOT_MEANS[level], 2 if level == Level.PERFECT else 1)
    return {
        "easy": _("It often overlooks a clue, and needs {mean} guesses on average.", mean=mean),
        "medium": _(
            "It sometimes overlooks a clue, and needs {mean} guesses on average.", mean=mean
        ),
        "perfect": _("It needs {mean} guesses on average. Nobody can do better.", mean=mean),
    }[level]


class DuelSetupPage(Page[BotDuel]):
    def __init__(self, host: Host, route: BotDuel) -> None:
        super().__init__(host, route)
        self._rules = self.basis()
        self._about_mode, self._about_level = label("", "quiet"), label("", "quiet")
        self._about_code = label("", "quiet")
        modes = {"duel": _("Race the bot"), "reverse": _("The bot guesses")}
        levels = {level.value: words.level(level) for level in Level}
        codes = {"typed": _("Type it in"), "kept": _("In my head")}
        self.entry = CodeEntry(_("Your secret code"), _("Start"), self._rules)
        keep_text(self.entry.box, route.draft)
        self.entry.submitted.connect(self._start)
        self.start_button = Button(_("Start"), lambda: self._start(None), "primary")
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
        halves = self.columns((game, 1), (code, 1))
        add(self.body, ruled_heading(self, _("Against the bot"), "duel_rules"), halves, 1)

    def basis(self) -> Rules:
        return self.host.preferences.rules("duel_rules")

    def refresh(self) -> None:
        preferences = self.host.preferences
        self._about_mode.setText(
            _(
                "You each hide a code and guess in turn. You both get the same number of turns, "
                "so a draw is possible. The bot sees only the replies."
            )
            if preferences["duel_mode"] == "duel"
            else _("Think of a code and watch the bot find it. There is no race.")
        )
        self._about_level.setText(_about(preferences["duel_level"], self._rules))
        typed = preferences["duel_code"] == "typed"
        self._about_code.setText(
            _("The game scores the bot's guesses for you.")
            if typed
            else words.sentences(
                _("Think of a code, and score each of the bot's guesses yourself."),
                code_hint(self._rules),
            )
        )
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

    def _choice(self, name: Name, title: str, options: dict[str, str]) -> tuple[QWidget, QWidget]:
        def choose(value: str) -> None:
            self.host.preferences[name] = value
            self.refresh()

        return label(title, "heading"), Choice(title, options, self.host.preferences[name], choose)

    def _start(self, secret: str | None) -> None:
        preferences = self.host.preferences
        self.route.draft.text = ""
        self.game.seats.start_duel(
            Mode(preferences["duel_mode"]), Level(preferences["duel_level"]), secret, self._rules
        )
        self.host.sit(Seat.DUEL)
