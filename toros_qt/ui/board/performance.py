"""How a finished round went: its figures, its place among the player's, and its lesson."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QStackedLayout

from toros_qt.engine.daily import DAY
from toros_qt.engine.mistakes import Slip
from toros_qt.engine.round import Mode, Round
from toros_qt.engine.statistics import Tally
from toros_qt.play.game import Game
from toros_qt.ui.board.narrowing import captioned, narrowing
from toros_qt.ui.text import verdicts
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.text.lessons import advice, lesson
from toros_qt.ui.widgets.charts import Bar, Bars
from toros_qt.ui.widgets.figures import Figures
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import add, column, panel
from toros_qt.ui.widgets.theme import em

if TYPE_CHECKING:
    from toros_qt.play.reviews import Reviewing

ROUNDS_TO_COMPARE = 3  # with fewer, their chart would be a lone bar


def _distribution(tally: Tally, round_: Round) -> list[Bar]:
    def name(tries: int, count: int) -> str:
        if round_.bot:  # a code that is found need not win a duel
            return _("Found in {n}: {count}", n=tries, count=count)
        return _("Won in {n}: {count}", n=tries, count=count)

    bars = [
        Bar(wins, str(wins or ""), str(tries), name(tries, wins))
        for tries in range(1, round_.rules.attempts + 1)
        for wins in [tally.wins[tries]]
    ]
    bars.append(Bar(tally.lost, str(tally.lost or ""), "X", _("Lost: {n}", n=tally.lost)))
    own, tint = (len(round_.guesses) - 1, "good") if round_.solved else (-1, "accent")
    bars[own] = bars[own]._replace(tint=tint)
    return bars


def _standing(game: Game, tally: Tally, round_: Round) -> list[tuple[str, str]]:
    recent = round_.day and round_.day >= game.seats.today - DAY  # the streak is no older round's
    if recent and (days := game.record.streak().days):
        first = str(days), ngettext("day in a row", "days in a row", days)
    else:
        first = str(tally.played), ngettext("round played", "rounds played", tally.played)
    if round_.mode in (Mode.DAILY, Mode.PRACTICE) and tally.fewest:
        return [first, (str(tally.fewest), _("your record"))]
    return [first]


class Performance(QFrame):
    """Room is kept for the solver's answers, so that they move nothing."""

    def __init__(self, game: Game, round_: Round) -> None:
        super().__init__()
        self._game, self._round = game, round_
        self._reviewing: Reviewing | None = None
        self._settled = False
        self._asking = QTimer(self, singleShot=True, interval=30)
        self._asking.timeout.connect(self._ask)
        tally = game.record.tally(round_.mode, round_.rules)
        self._standing = [] if round_.guest else _standing(game, tally, round_)
        self._figures = Figures(1 + len(self._standing))
        self._figures.setProperty("role", "")
        if grid := self._figures.layout():
            grid.setContentsMargins(0, 0, 0, 0)
        accuracy = self._figures.cells[0][0]
        accuracy.setMinimumWidth(em(6.4))  # or the others would shift as it fills in
        layout = column(self._figures, 1, gap=0.5)
        if round_.guest or tally.played < ROUNDS_TO_COMPARE:
            chart = narrowing(round_.history, round_.rules, _("Codes left after each guess"))
        else:
            chart = captioned(Bars(_("Your guesses per round"), 4.6, _distribution(tally, round_)))
        add(layout, (chart, 12), 1)
        self._lesson = label()
        self._lesson.setAlignment(Qt.AlignmentFlag.AlignTop)
        room = QFrame()  # as tall as the longest advice
        stack = QStackedLayout(room)
        for each in (self._lesson, *(label(advice(slip)) for slip in Slip)):
            stack.addWidget(each)
        title = label(_("This round's lesson"), "strong", tone="look")
        add(layout, panel(column(title, room, gap=0.1, margin=0.6), "look"), 1)
        self.setLayout(layout)
        self._show("…", _("Looking at your moves…"))

    def ask_soon(self) -> None:
        reviewing = self._reviewing
        if not (self._settled or (reviewing and (reviewing.handle or reviewing.failed))):
            self._asking.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._asking.stop()
        if self._reviewing:
            self._reviewing.stop()
        self._reviewing = None

    def show_review(self) -> None:
        reviewing = self._reviewing
        if self._settled or not reviewing:
            return
        if (review := reviewing.review) and reviewing.complete:
            self._settled = True
            self._show(verdicts.accuracy(review), lesson(self._round, review))
        elif reviewing.failed:
            self._show("—", _("Your moves could not be reviewed. Open the review to try again."))

    def _ask(self) -> None:
        self._reviewing = self._game.solving.reviews.start(self._round)
        self.show_review()

    def _show(self, accuracy: str, text: str) -> None:
        self._figures.show_figures([(accuracy, _("accuracy")), *self._standing])
        self._lesson.setText(text)
