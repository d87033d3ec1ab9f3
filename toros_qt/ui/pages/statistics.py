"""Statistics, all derived from the stored rounds."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout, QWidget

from toros_qt.engine.bot import Level
from toros_qt.engine.facts import DISTRIBUTIONS, PERFECT_MEAN
from toros_qt.engine.record import Tally
from toros_qt.engine.review import Review
from toros_qt.engine.round import MAX_GUESSES, Mode, Outcome
from toros_qt.ui import words
from toros_qt.ui.context import Context, Place
from toros_qt.ui.i18n import _, ngettext
from toros_qt.ui.pages.page import Page
from toros_qt.ui.widgets.basic import Button, add, card, column, discard, label, panel, row
from toros_qt.ui.widgets.calendar import Calendar
from toros_qt.ui.widgets.charts import Bar, Bars, Trend
from toros_qt.ui.widgets.choice import Choice
from toros_qt.ui.widgets.figures import Figures

RECENT = 100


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


class StatisticsPage(Page):
    widest = 70

    def __init__(self, context: Context, place: Place) -> None:
        super().__init__(context, place)
        modes = {Mode.DAILY: _("Daily puzzle"), Mode.PRACTICE: _("Practice"), Mode.DUEL: _("Duels")}
        self.mode = Choice(_("Kind of game"), modes, Mode.DAILY, lambda _mode: self.refresh())
        self._recent: list[str] = []
        self._asked: set[str] = set()
        self.trend = Trend(_("What your decisions cost"), 7)
        self.progress = label("", "quiet")
        self._decisions = card(label(self.trend.title, "heading"), self.progress, (self.trend, 1))
        self._chart = column()
        self._charts = panel(self.columns((self._chart, 1), (self._decisions, 1)))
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
        self._asked.clear()
        super().enter()

    def refresh(self) -> None:
        while self._parts:
            discard(self._parts.pop())
        mode = self.mode.value
        tally = self.play.tally(mode)
        self._charts.setHidden(mode is Mode.DUEL or not tally.played)
        if not tally.played:
            self._place(self._top, self._invitation(mode))
        elif mode is Mode.DUEL:
            for level in Level:
                self._place(self._top, self._duels(level))
        else:
            self._place(self._top, self._figures(mode, tally))
            chart = Bars(_("Guesses per round"), 8, _distribution(tally))
            key = label(_("The hollow bars are perfect play, over as many rounds."), "quiet")
            self._place(self._chart, card(label(chart.title, "heading"), key, (chart, 1)))
            self._fill_decisions()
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
                _("Race a bot to each other's code. Wins, draws and losses will appear here."),
                _("New duel"),
                Place.DUEL,
            ),
        }[mode]
        button = Button(verb, partial(self.context.go, place), "primary")
        return card(label(_("No finished rounds yet"), "heading"), label(text), row(button, 1))

    def _figures(self, mode: Mode, tally: Tally) -> Figures:
        figures = [
            (words.number(tally.played), _("played")),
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

    def _duels(self, level: Level) -> QWidget:
        outcomes = self.play.duel_outcomes()
        names = {Outcome.WON: _("wins"), Outcome.DRAWN: _("draws"), Outcome.LOST: _("losses")}
        made = Figures(1 + len(names))
        counts = ((str(outcomes[level, outcome]), name) for outcome, name in names.items())
        made.show_figures([(words.level(level), _("level")), *counts])
        return made

    def _fill_decisions(self) -> None:
        rounds = self.play.store.latest_finished(RECENT)
        self._recent = [round_.id for round_ in reversed(rounds)]
        self._show_decisions()
        for round_ in rounds:
            if round_.id not in self.context.losses and round_.id not in self._asked:
                self._asked.add(round_.id)
                self.context.analyst.review(
                    round_.secret,
                    round_.guesses,
                    partial(self._reviewed, round_.id),
                    lambda: self.progress.setText(
                        _("The solver has failed. The rest of the game works.")
                    ),
                )

    def _reviewed(self, id_: str, step: tuple[Review, bool]) -> None:
        review, last = step
        if last:
            self.context.losses[id_] = review.loss
            self._show_decisions()

    def _show_decisions(self) -> None:
        known = self.context.losses
        losses = [known[id_] for id_ in self._recent if id_ in known]
        self.trend.show_values(losses)
        if len(losses) < len(self._recent) or not losses:
            text = _(
                "Reviewing your rounds: {done} of {all}…", done=len(losses), all=len(self._recent)
            )
        else:
            mean = sum(losses) / len(losses)
            text = ngettext(
                "{cost} extra guesses in your last round. Without luck, that makes {total}.",
                "{cost} extra guesses a round over your last {n}, of any kind. "
                "Without luck, you would average {total}.",
                len(losses),
                cost=words.number(mean, 2),
                total=words.number(round(PERFECT_MEAN, 2) + round(mean, 2), 2),
            )
        self.progress.setText(text)
