"""Statistics, all derived from the stored rounds."""

from PySide6.QtWidgets import QBoxLayout, QWidget

from toros_qt.engine.bot import Level
from toros_qt.engine.facts import DISTRIBUTIONS
from toros_qt.engine.record import Tally
from toros_qt.engine.round import MAX_GUESSES, Mode, Outcome
from toros_qt.ui import words
from toros_qt.ui.context import Context, Place
from toros_qt.ui.i18n import _, ngettext
from toros_qt.ui.pages.decisions import Decisions
from toros_qt.ui.pages.page import Page
from toros_qt.ui.widgets.basic import Button, add, card, column, discard, label, panel, row
from toros_qt.ui.widgets.calendar import Calendar
from toros_qt.ui.widgets.charts import Bar, Bars
from toros_qt.ui.widgets.choice import Choice
from toros_qt.ui.widgets.figures import Figures


def _distribution(tally: Tally) -> list[Bar]:
    """Beside each count, what perfect play would have got in as many rounds."""
    perfect = DISTRIBUTIONS["perfect"]
    bars = []
    for tries in range(1, MAX_GUESSES + 1):
        wins, share = tally.wins[tries], perfect.get(tries, 0) / sum(perfect.values())
        spoken = _(
            "Won in {n}: {count}, perfect play {perfect}",
            n=tries,
            count=wins,
            perfect=words.number(share * tally.played, 1),
        )
        figure = str(wins) if wins else ""
        bars.append(Bar(wins, figure, str(tries), spoken, "good", share * tally.played))
    lost = str(tally.lost)
    return [
        *bars,
        Bar(tally.lost, lost * bool(tally.lost), "X", f"{_('Lost')}: {lost}", "accent", 0),
    ]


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


class StatisticsPage(Page):
    widest = 70

    def __init__(self, context: Context, place: Place) -> None:
        super().__init__(context, place)
        modes = {Mode.DAILY: _("Daily puzzle"), Mode.PRACTICE: _("Practice"), Mode.DUEL: _("Duels")}
        self.mode = Choice(_("Kind of game"), modes, context.charted, lambda _mode: self.refresh())
        self.decisions = Decisions(context)
        self._chart = column()
        self._charts = panel(self.columns((self._chart, 1), (self.decisions, 1)))
        self._top, self._bottom = column(), column()
        add(
            self.body,
            self.heading(_("Statistics"), self.mode),
            self._top,
            self._charts,
            self._bottom,
            1,
        )
        self._parts: list[QWidget] = []

    def enter(self) -> None:
        self.decisions.forget()
        super().enter()

    def refresh(self) -> None:
        while self._parts:
            discard(self._parts.pop())
        mode = self.context.charted = self.mode.value
        tally = self.play.tally(mode)
        self._charts.setHidden(mode is Mode.DUEL or not tally.played)
        if not tally.played:
            self._place(self._top, self._invitation(mode))
        elif mode is Mode.DUEL:
            outcomes = self.play.duel_outcomes()
            for level in Level:
                self._place(self._top, _duels(level, *(outcomes[level, each] for each in Outcome)))
        else:
            self._place(self._top, self._figures(mode, tally))
            chart = Bars(_("Guesses per round"), 9, _distribution(tally))
            key = label(_("The hollow bars are perfect play, over as many rounds."), "quiet")
            self._place(self._chart, card(label(chart.title, "heading"), key, (chart, 1)))
            self.decisions.fill(mode)
        if mode is Mode.DAILY:
            calendar = Calendar(self.play.dailies, self.play.today)
            self._place(self._bottom, card(label(calendar.title, "heading"), calendar, gap=0.3))

    def first_focus(self) -> QWidget:
        return self.mode.current

    def _place(self, layout: QBoxLayout, part: QWidget) -> None:
        self._parts.append(part)
        layout.addWidget(part)

    def _invitation(self, mode: Mode) -> QWidget:
        text, verb, place = {
            Mode.DAILY: (
                _("Win today's puzzle to start a streak. Your scores will appear here."),
                _("Play today's puzzle"),
                Place.TODAY,
            ),
            Mode.PRACTICE: (
                _("Practice rounds are unlimited, and never touch your streak."),
                _("Practise"),
                Place.PRACTICE,
            ),
            Mode.DUEL: (
                _(
                    "Crack the bot's code before it cracks yours. "
                    "Wins, draws and losses will appear here."
                ),
                _("New duel"),
                Place.DUEL,
            ),
        }[mode]

        def go() -> None:
            if place is Place.TODAY:
                self.play.open_today()  # its board may still hold yesterday's round
            self.context.go(place)

        button = Button(verb, go, "primary")
        return card(label(_("No finished rounds yet"), "heading"), label(text), row(button, 1))

    def _figures(self, mode: Mode, tally: Tally) -> Figures:
        figures = [
            (words.number(tally.played), ngettext("round played", "rounds played", tally.played)),
            (words.percent(tally.won / tally.played), _("won")),
            (str(tally.record or "–"), _("record")),
            (words.number(tally.mean, 2) if tally.mean else "–", _("guesses per win")),
        ]
        if mode is Mode.DAILY:
            figures[2:2] = [
                (str(self.play.streak().days), _("current streak")),
                (str(self.play.best_streak()), _("best streak")),
            ]
        made = Figures(len(figures))
        made.show_figures(figures)
        return made
