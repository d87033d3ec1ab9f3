"""Statistics, all derived from the stored rounds."""

from collections import Counter
from datetime import date

from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from toros_qt.engine.bot import Level
from toros_qt.engine.known_values import DISTRIBUTIONS
from toros_qt.engine.problems import LEVELS
from toros_qt.engine.round import Mode, Outcome
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.engine.statistics import Tally
from toros_qt.play.progress import FEWEST
from toros_qt.play.seats import Seat
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import Problems, Statistics
from toros_qt.ui.pages.duel.previews import level_bars
from toros_qt.ui.pages.practice.selectors import level_names
from toros_qt.ui.pages.statistics.calendar import Calendar
from toros_qt.ui.pages.statistics.improvement import Improvement
from toros_qt.ui.text import formats, words
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.text.rule_names import rules_label
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.charts import Bar, Bars
from toros_qt.ui.widgets.choice import Choice, Dropdown
from toros_qt.ui.widgets.figures import Figures
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import add, card, column, discard, panel, row


def _distribution(tally: Tally, rules: Rules) -> list[Bar]:
    """Beside each count of the classic game, what perfect play would have got in as many rounds."""
    perfect = DISTRIBUTIONS["perfect"]
    bars = []
    for tries in range(1, rules.attempts + 1):
        wins, par = tally.wins[tries], None
        spoken = _("Won in {n}: {count}", n=tries, count=wins)
        if rules == CLASSIC:
            par = perfect.get(tries, 0) / sum(perfect.values()) * tally.played
            said = {"n": tries, "count": wins, "perfect": formats.number(par, 1)}
            spoken = _("Won in {n}: {count}, perfect play {perfect}", **said)
        bars.append(Bar(wins, str(wins or ""), str(tries), spoken, "good", par))
    lost, par = tally.lost, 0 if rules == CLASSIC else None
    return [*bars, Bar(lost, str(lost or ""), "X", _("Lost: {n}", n=lost), "accent", par)]


def _yardstick(tally: Tally) -> QWidget:
    """What to measure oneself against, while there are too few rounds to have a shape."""
    bars = level_bars()
    if tally.mean:
        bars.append(Bar(tally.mean, formats.number(tally.mean, 2), _("You"), tint="good"))
    chart = Bars(_("Guesses per win"), 9, bars)
    key = label(_("What the bot takes at each level, on average. Fewer is better."), "quiet")
    return card(label(chart.title, "heading"), key, (chart, 1))


def _spread(tally: Tally, rules: Rules) -> QWidget:
    chart = Bars(_("Guesses per round"), 9, _distribution(tally, rules))
    key = label(_("The hollow bars show perfect play over the same number of rounds."), "quiet")
    made = card(label(chart.title, "heading"), key, (chart, 1))
    key.setHidden(rules != CLASSIC)
    return made


def _duels(level: Level, wins: int, draws: int, losses: int) -> Figures:
    made = Figures(4)
    made.show_figures(
        [
            (words.level(level), _("level")),
            (str(wins), ngettext("duel won", "duels won", wins)),
            (str(draws), ngettext("duel drawn", "duels drawn", draws)),
            (str(losses), ngettext("duel lost", "duels lost", losses)),
        ]
    )
    return made


class StatisticsPage(Page[Statistics]):
    def __init__(self, host: Host, route: Statistics) -> None:
        super().__init__(host, route)
        modes = {Mode.DAILY: _("Daily puzzle"), Mode.PRACTICE: _("Practice"), Mode.DUEL: _("Duels")}
        self.mode = Choice(_("Kind of game"), modes, route.mode, lambda _mode: self.refresh())
        self._improvement = improvement = Improvement(host, self)
        self._skill = panel(self.columns((improvement.accuracy, 3), (improvement.mistake, 2)))
        self._top, self._charts = column(), self.columns()
        self._calendar = Calendar(route, self._open_day)
        self._days = card(label(self._calendar.title, "heading"), self._calendar)
        heading = self.heading(_("Statistics"), self.mode)
        self._played: list[Rules] = []
        self._rules = Dropdown(_("Rules"), [])
        self._rules.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._rules_row = panel(row(label(_("Rules"), "strong", wrap=False), (self._rules, 2), 1))
        self._rules.activated.connect(self._choose_rules)
        add(self.body, heading, self._rules_row, self._top, self._skill, (self._charts, 100))
        add(self.body, self._days, 1)
        self._parts: list[QWidget] = []

    def leave(self) -> None:
        self._improvement.stop()

    def show_progress(self) -> None:
        self._improvement.advance()

    def refresh(self) -> None:
        while self._parts:
            discard(self._parts.pop())
        mode = self.route.mode = self.mode.value
        rules = self._offer_rules(mode)
        tally = self.game.record.tally(mode, rules)
        self._improvement.stop()
        self._skill.setHidden(mode is Mode.DUEL or not tally.played)
        if not tally.played:
            self._place(self._top, self._invitation(mode))
        elif mode is Mode.DUEL:
            outcomes = self.game.record.duel_outcomes(rules)
            for level in Level:
                if any(counts := [outcomes[level, each] for each in Outcome]):
                    self._place(self._top, _duels(level, *counts))
        else:
            self._place(self._top, self._figures(mode, tally))
            self._improvement.fill(mode, rules)
        if tally.played >= FEWEST and mode is not Mode.DUEL:
            self._place(self._charts, _spread(tally, rules), 3)
        elif rules == CLASSIC:
            self._place(self._charts, _yardstick(tally), 3)
        if mode is not Mode.DUEL:
            self._place(self._charts, self._problems(self.game.record.problems_solved()), 2)
        record, today = self.game.record, self.game.seats.today
        self._days.setVisible(mode is Mode.DAILY)
        if mode is Mode.DAILY:
            self._calendar.fill(record, today)

    def first_focus(self) -> QWidget:
        returned, self.route.in_calendar = self.route.in_calendar, False
        return self._calendar if returned else self.mode.current

    def _open_day(self, day: date) -> None:
        self.route.in_calendar = True
        self.host.sit(self.game.seats.open_day(day))

    def _problems(self, solved: Counter[int]) -> QWidget:
        title = _("Problems solved")
        bars = [
            Bar(solved[n], formats.number(solved[n]), level_names()[n], tint="good") for n in LEVELS
        ]
        shown = (
            Bars(title, 7, bars)
            if solved
            else label(
                _("None yet. In a problem, you find the only code that fits the replies."), "quiet"
            )
        )
        button = Button(_("Solve a problem"), lambda: self.host.train(Problems()))
        return card(label(title, "heading"), (shown, 100 * bool(solved)), 1, row(button, 1))

    def _offer_rules(self, mode: Mode) -> Rules:
        """Those played so far. Someone who plays only the classic game sees no list."""
        played = self._played = self.game.record.rules_played(mode) or [CLASSIC]
        rules = self.route.rules if self.route.rules in played else played[0]
        self._rules.clear()
        self._rules.addItems(list(map(rules_label, played)))
        self._rules.setCurrentIndex(played.index(rules))
        self._rules_row.setHidden(played == [CLASSIC])
        return rules

    def _choose_rules(self, index: int) -> None:
        self.route.rules = self._played[index]
        self.refresh()

    def _place(self, layout: QBoxLayout, part: QWidget, stretch: int = 0) -> None:
        self._parts.append(part)
        layout.addWidget(part, stretch)

    def _invitation(self, mode: Mode) -> QWidget:
        text, verb, seat = {
            Mode.DAILY: (
                _("Win today's puzzle to start a streak. Your results will appear here."),
                _("Play today's puzzle"),
                Seat.TODAY,
            ),
            Mode.PRACTICE: (
                _("Practice rounds are unlimited, and never affect your streak."),
                _("Practise"),
                Seat.PRACTICE,
            ),
            Mode.DUEL: (
                _(
                    "Find the bot's code before it finds yours. Wins, draws and losses will "
                    "appear here."
                ),
                _("New duel"),
                Seat.DUEL,
            ),
        }[mode]

        def go() -> None:
            if seat is Seat.TODAY:
                self.game.seats.open_day(self.game.seats.today)  # it may hold yesterday's round
            self.host.sit(seat)

        button = Button(verb, go, "primary")
        return card(label(_("No finished rounds yet"), "heading"), label(text), row(button, 1))

    def _figures(self, mode: Mode, tally: Tally) -> Figures:
        figures = [
            (formats.number(tally.played), ngettext("round played", "rounds played", tally.played)),
            (formats.percent(tally.won / tally.played), _("won")),
            (str(tally.fewest or "–"), _("record")),
            (formats.number(tally.mean, 2) if tally.mean else "–", _("guesses per win")),
        ]
        if mode is Mode.DAILY:
            figures[2:2] = [
                (str(self.game.record.streak().days), _("current streak")),
                (str(self.game.record.best_streak()), _("best streak")),
            ]
        if tally.played < FEWEST:  # a newcomer is shown what they have, and no row of zeros
            figures = [each for each in figures if each[0] not in ("0", "–", formats.percent(0))]
        made = Figures(len(figures))
        made.show_figures(figures)
        return made
