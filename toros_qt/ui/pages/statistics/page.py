"""Statistics, all derived from the stored rounds."""

from PySide6.QtWidgets import QBoxLayout, QWidget

from toros_qt.engine.bot import Level
from toros_qt.engine.known_values import DISTRIBUTIONS
from toros_qt.engine.round import Mode, Outcome
from toros_qt.engine.rules import CLASSIC
from toros_qt.engine.statistics import Tally
from toros_qt.play.seats import Seat
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import Statistics
from toros_qt.ui.pages.statistics.calendar import Calendar
from toros_qt.ui.pages.statistics.decisions import Decisions
from toros_qt.ui.text import formats, words
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.charts import Bar, Bars
from toros_qt.ui.widgets.choice import Choice
from toros_qt.ui.widgets.figures import Figures
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import add, card, column, discard, panel, row


def _distribution(tally: Tally) -> list[Bar]:
    """Beside each count, what perfect play would have got in as many rounds."""
    perfect = DISTRIBUTIONS["perfect"]
    bars = []
    for tries in range(1, CLASSIC.attempts + 1):
        wins, share = tally.wins[tries], perfect.get(tries, 0) / sum(perfect.values())
        par = formats.number(share * tally.played, 1)
        spoken = _("Won in {n}: {count}, perfect play {perfect}", n=tries, count=wins, perfect=par)
        bars.append(Bar(wins, str(wins or ""), str(tries), spoken, "good", share * tally.played))
    lost = tally.lost
    return [*bars, Bar(lost, str(lost or ""), "X", _("Lost: {n}", n=lost), "accent", 0)]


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
    widest = 70

    def __init__(self, host: Host, route: Statistics) -> None:
        super().__init__(host, route)
        modes = {Mode.DAILY: _("Daily puzzle"), Mode.PRACTICE: _("Practice"), Mode.DUEL: _("Duels")}
        self.mode = Choice(_("Kind of game"), modes, route.mode, lambda _mode: self.refresh())
        self.decisions = Decisions(self.game)
        self._chart = column()
        self._charts = panel(self.columns((self._chart, 1), (self.decisions, 1)))
        self._top, self._bottom = column(), column()
        heading = self.heading(_("Statistics"), self.mode)
        add(self.body, heading, self._top, self._charts, self._bottom, 1)
        self._parts: list[QWidget] = []

    def leave(self) -> None:
        self.decisions.stop()

    def show_progress(self) -> None:
        self.decisions.show_progress()

    def refresh(self) -> None:
        while self._parts:
            discard(self._parts.pop())
        mode = self.route.mode = self.mode.value
        tally = self.game.record.tally(mode)
        self._charts.setHidden(mode is Mode.DUEL or not tally.played)
        if not tally.played:
            self._place(self._top, self._invitation(mode))
        elif mode is Mode.DUEL:
            outcomes = self.game.record.duel_outcomes()
            for level in Level:
                self._place(self._top, _duels(level, *(outcomes[level, each] for each in Outcome)))
        else:
            self._place(self._top, self._figures(mode, tally))
            chart = Bars(_("Guesses per round"), 9, _distribution(tally))
            key = label(_("The hollow bars are perfect play, over as many rounds."), "quiet")
            self._place(self._chart, card(label(chart.title, "heading"), key, (chart, 1)))
            self.decisions.fill(mode)
        if mode is Mode.DAILY:
            calendar = Calendar(self.game.record.dailies, self.game.seats.today)
            self._place(self._bottom, card(label(calendar.title, "heading"), calendar, gap=0.3))

    def first_focus(self) -> QWidget:
        return self.mode.current

    def _place(self, layout: QBoxLayout, part: QWidget) -> None:
        self._parts.append(part)
        layout.addWidget(part)

    def _invitation(self, mode: Mode) -> QWidget:
        text, verb, seat = {
            Mode.DAILY: (
                _("Win today's puzzle to start a streak. Your scores will appear here."),
                _("Play today's puzzle"),
                Seat.TODAY,
            ),
            Mode.PRACTICE: (
                _("Practice rounds are unlimited, and never touch your streak."),
                _("Practise"),
                Seat.PRACTICE,
            ),
            Mode.DUEL: (
                _(
                    "Crack the bot's code before it cracks yours. "
                    "Wins, draws and losses will appear here."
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
        made = Figures(len(figures))
        made.show_figures(figures)
        return made
