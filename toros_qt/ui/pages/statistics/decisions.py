"""What decisions cost over the latest rounds, which the solver fills in as it goes."""

from PySide6.QtWidgets import QFrame

from toros_qt.engine.round import Mode
from toros_qt.engine.rules import Rules
from toros_qt.play.game import Game
from toros_qt.play.reviews import Costs
from toros_qt.ui.text import formats, words
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.widgets.charts import Trend
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import column

RECENT = 100


class Decisions(QFrame):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._game = game
        self._costs = Costs(game.solving.reviews, ())
        self.trend = Trend(_("What your decisions cost"), 7)
        self.summary = label("", "quiet")
        title = label(self.trend.title, "heading")
        self.setLayout(column(title, self.summary, (self.trend, 100), 1, margin=1.1))

    def fill(self, mode: Mode, rules: Rules) -> None:
        self.stop()
        self._costs = Costs(
            self._game.solving.reviews, self._game.record.graded(mode, RECENT, rules)
        )
        self.show_progress()

    def stop(self) -> None:
        self._costs.stop()

    def show_progress(self) -> None:
        reviews, rounds = self._costs.known[::-1], self._costs.rounds
        costs = [review.loss for review in reviews]
        self.trend.show_values(costs)
        self.trend.setVisible(bool(rounds))
        if not rounds:
            text = _("Play a round to its end without help, and its cost will appear here.")
        elif self._costs.failed:
            text = words.solver_failed()
        elif len(costs) < len(rounds):
            text = _("Reviewing your rounds: {done} of {all}…", done=len(costs), all=len(rounds))
        else:
            about = "≈\N{NO-BREAK SPACE}" * (not all(review.exact for review in reviews))
            mean = round(sum(costs) / len(costs), 2)
            text = ngettext(
                "{cost} extra guesses in your last round. Without luck, that makes {total}.",
                "{cost} extra guesses per round over your last {n}. "
                "Without luck, you would average {total}.",
                len(costs),
                cost=about + formats.number(mean, 2),
                total=about + formats.number(round(reviews[0].perfect_mean, 2) + mean, 2),
            )
        self.summary.setText(text)
