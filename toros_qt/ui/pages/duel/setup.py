"""Setting up a duel with the bot."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from toros_qt.engine.bot import Level
from toros_qt.engine.round import Mode
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.play.seats import Seat
from toros_qt.ui.board.entry import CodeEntry, keep_text
from toros_qt.ui.board.how_to_play import Example, legend
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import BotDuel
from toros_qt.ui.pages.duel import previews
from toros_qt.ui.pages.rules.button import ruled_heading
from toros_qt.ui.system.preferences import Name
from toros_qt.ui.text import words
from toros_qt.ui.text.codes import code_hint
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.choice import Choice
from toros_qt.ui.widgets.keys import ENTER_KEYS
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import add, card, column, deck, panel
from toros_qt.ui.widgets.scrolling import scroll_to
from toros_qt.ui.widgets.theme import em


def _about(level: Level, rules: Rules) -> str:
    if rules != CLASSIC:  # the means are known for no others
        return {
            "easy": _("It often overlooks a reply."),
            "medium": _("It sometimes overlooks a reply."),
            "perfect": _("It overlooks nothing, and plays the best guess it can find."),
        }[level]
    mean = previews.bot_mean(level)
    return {
        "easy": _("It often overlooks a reply, and needs {mean} guesses on average.", mean=mean),
        "medium": _(
            "It sometimes overlooks a reply, and needs {mean} guesses on average.", mean=mean
        ),
        "perfect": _("It needs {mean} guesses on average. Nobody can do better.", mean=mean),
    }[level]


def _told(text: str, *parts: QWidget) -> QWidget:
    return panel(column(label(text), *parts, 1, gap=1))


class DuelSetupPage(Page[BotDuel]):
    stacks_below = 47

    def __init__(self, host: Host, route: BotDuel) -> None:
        super().__init__(host, route)
        self._rules = self.basis()
        modes = {"duel": _("Race the bot"), "reverse": _("The bot guesses")}
        levels = {level.value: words.level(level) for level in Level}
        codes = {"typed": _("Type it in"), "kept": _("In my head")}
        self.entry = CodeEntry(_("Your secret code"), _("Start"), self._rules)
        self.entry.button.hide()  # the one below stays put, whichever way the code is kept
        keep_text(self.entry.box, route.draft)
        self.entry.submitted.connect(self._start)
        self.start_button = Button(_("Start"), self._submit, "primary")
        self.start_button.setMinimumHeight(em(3))
        race = _(
            "You each hide a code and guess in turn. You both get the same number of turns, "
            "so a draw is possible. The bot sees only the replies."
        )
        watch = _("Think of a code and watch the bot find it. There is no race.")
        typed = _("The game replies to the bot's guesses for you.")
        kept = _("Think of a code, and reply to each of the bot's guesses yourself.")
        game = card(
            self._choice("duel_mode", _("Kind of game"), modes, _told(race), _told(watch)),
            (self._choice("duel_level", _("Level"), levels, *map(self._level, Level)), 1),
            gap=1.1,
        )
        ways = (
            _told(typed, self.entry, legend(CLASSIC)),
            _told(
                words.sentences(kept, code_hint(self._rules)), Example(self._rules), legend(CLASSIC)
            ),
        )
        code = card(
            (self._choice("duel_code", _("Your secret code"), codes, *ways), 1), self.start_button
        )
        halves = self.columns((game, 1), (code, 1))
        add(self.body, ruled_heading(self, _("Against the bot"), "duel_rules"), (halves, 1))

    def basis(self) -> Rules:
        return self.host.preferences.rules("duel_rules")

    @property
    def _typed(self) -> bool:
        return self.host.preferences["duel_code"] == "typed"

    def first_focus(self) -> QWidget:
        return self.entry.box if self._typed else self.start_button

    def show_focus(self) -> None:
        scroll_to(self.first_focus())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS or event.isAutoRepeat():
            super().keyPressEvent(event)
        else:
            self._submit()

    def _level(self, level: Level) -> QWidget:
        about = _about(level, self._rules)
        return _told(about, previews.levels(level, 12)) if self._rules == CLASSIC else _told(about)

    def _choice(
        self, name: Name, title: str, options: dict[str, str], *sequels: QWidget
    ) -> QBoxLayout:
        """Each option has its sequel, shown under the choice."""
        preferences, shown = self.host.preferences, deck(*sequels)

        def choose(value: str) -> None:
            preferences[name] = value
            shown.setCurrentIndex(list(options).index(value))

        shown.setCurrentIndex(list(options).index(preferences[name]))
        choice = Choice(title, options, preferences[name], choose)
        return column(label(title, "heading"), choice, (shown, 1))

    def _submit(self) -> None:
        self.entry.submit() if self._typed else self._start(None)

    def _start(self, secret: str | None) -> None:
        preferences = self.host.preferences
        self.route.draft.text = ""
        self.game.seats.start_duel(
            Mode(preferences["duel_mode"]), Level(preferences["duel_level"]), secret, self._rules
        )
        self.host.sit(Seat.DUEL)
