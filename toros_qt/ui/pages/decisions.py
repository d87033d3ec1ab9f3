"""What decisions cost over the latest rounds, which the solver fills in as it goes."""

from contextlib import suppress
from functools import partial
from zlib import crc32

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QFrame

from toros_qt.engine.facts import PERFECT_MEAN
from toros_qt.engine.review import Review
from toros_qt.engine.round import Mode
from toros_qt.ui import words
from toros_qt.ui.context import Context
from toros_qt.ui.i18n import _, ngettext
from toros_qt.ui.paths import to_qt
from toros_qt.ui.widgets.basic import column, label
from toros_qt.ui.widgets.charts import Trend

RECENT = 100


def _entry(game: str, thousandths: int) -> str:
    """With a check, since a number cut short is still a number."""
    return f"{thousandths}/{crc32(f'{game}={thousandths}'.encode())}"


class Decisions(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._context = context
        # Disposable. A game, which is its secret and guesses, always costs the same.
        self._cache = QSettings(
            f"{to_qt(context.folder)}/costs.ini", QSettings.Format.IniFormat, self
        )
        self._costs: dict[str, float] = {}
        self._games: list[str] = []
        self._asked: set[str] = set()
        self.trend = Trend(_("What your decisions cost"), 7)
        self.summary = label("", "quiet")
        title = label(self.trend.title, "heading")
        self.setLayout(column(title, self.summary, (self.trend, 100), 1, margin=1.1))

    def forget(self) -> None:
        """The solver was stopped, and whatever it had not answered must be asked again."""
        self._asked.clear()

    def fill(self, mode: Mode) -> None:
        rounds = self._context.play.store.latest_finished(mode, RECENT)
        self._games = [f"{mode}/{'-'.join((each.secret, *each.guesses))}" for each in rounds]
        for game in self._cache.allKeys():
            entry = str(self._cache.value(game))
            tab, grouped, _codes = game.partition("/")
            if game in self._games:
                with suppress(ValueError):
                    if entry == _entry(game, thousandths := int(entry.partition("/")[0])):
                        self._costs[game] = thousandths / 1000
            elif tab == mode or not grouped:
                self._cache.remove(game)
        for game, round_ in zip(self._games, rounds, strict=True):
            if game not in self._costs and game not in self._asked:
                self._asked.add(game)
                reviewed = partial(self._reviewed, game)
                self._context.analyst.review(round_.secret, round_.guesses, reviewed, self._fail)
        self._show()

    def _reviewed(self, game: str, step: tuple[Review, bool]) -> None:
        review, last = step
        if last:
            self._costs[game] = round(review.loss * 1000) / 1000
            if review.exact:
                self._cache.setValue(game, _entry(game, round(review.loss * 1000)))
            self._show()

    def _fail(self) -> None:
        self._context.stop_analyst()
        self.forget()
        self.summary.setText(words.solver_failed())

    def _show(self) -> None:
        costs = [self._costs[game] for game in reversed(self._games) if game in self._costs]
        self.trend.show_values(costs)
        self.trend.setVisible(bool(self._games))
        if not self._games:
            text = _("Play a round to its end without help, and its cost will appear here.")
        elif len(costs) < len(self._games):
            text = _(
                "Reviewing your rounds: {done} of {all}…", done=len(costs), all=len(self._games)
            )
        else:
            mean = round(sum(costs) / len(costs), 2)
            text = ngettext(
                "{cost} extra guesses in your last round. Without luck, that makes {total}.",
                "{cost} extra guesses per round over your last {n}. "
                "Without luck, you would average {total}.",
                len(costs),
                cost=words.number(mean, 2),
                total=words.number(round(PERFECT_MEAN, 2) + mean, 2),
            )
        self.summary.setText(text)
