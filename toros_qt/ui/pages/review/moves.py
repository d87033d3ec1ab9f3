"""The table of a round's moves, with what the review has found of each."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from toros_qt.engine.review import Move
from toros_qt.engine.rules import CLASSIC
from toros_qt.play.study import Study
from toros_qt.ui.board import tiles
from toros_qt.ui.pages.review.diagrams import TILE, draw_code
from toros_qt.ui.text import verdicts, words
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.table import Column, Table, numbering
from toros_qt.ui.widgets.theme import em


class MovesTable(Table):
    def __init__(self, study: Study) -> None:
        self._study, self._history, rules = study, study.round.history, study.round.rules
        columns = (
            numbering(),
            Column(
                _("Guess"),
                TILE * rules.length + 0.5,
                lambda row: self._history[row][0],
                self._paint_guess,
            ),
            Column(
                _("Reply"),
                max(5.3, 1.4 * rules.length + 0.2),
                lambda row: words.reply(self._history[row][1]),
                self._paint_reply,
                optional=True,
            ),
            Column(
                _("Codes"),
                7.6 if rules.length == 5 else 6.2,
                self._counts,
                self._paint_counts,
                optional=True,
            ),
            Column(_("Grade"), 8.6, lambda row: self._verdict(row)[0], self._paint_verdict),
            Column(_("Cost"), 3.4 if rules == CLASSIC else 4.2, self._cost, optional=True),
            Column("", 1.1, self._star, self._paint_star),
        )
        super().__init__(_("Your moves"), columns, self._sentence, whole=True)
        self.verticalHeader().setDefaultSectionSize(em(2.1))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.show_rows(len(self._history))

    def left_out(self, row: int) -> str:
        """What the row would tell in the columns that have no room."""
        hidden = (each for at, each in enumerate(self.columns) if self.isColumnHidden(at))
        told = ((each.title, each.text(row)) for each in hidden)
        return " · ".join(words.labelled(title, text) for title, text in told if text)

    def _paint_guess(self, painter: QPainter, area: QRectF, row: int) -> None:
        draw_code(painter, area, self._history[row][0])

    def _paint_reply(self, painter: QPainter, area: QRectF, row: int) -> None:
        tiles.reply(painter, area, self._history[row][1], 1.2)

    def _paint_counts(self, painter: QPainter, area: QRectF, row: int) -> None:
        drawing.text(painter, area, self._counts(row), 0.9, "muted", drawing.LEFT)

    def _paint_verdict(self, painter: QPainter, area: QRectF, row: int) -> None:
        drawing.pill(painter, area, *self._verdict(row))

    def _paint_star(self, painter: QPainter, area: QRectF, row: int) -> None:
        if self._star(row):
            spot = QRectF(area.left(), area.center().y() - em(0.45), em(0.9), em(0.9))
            drawing.icon(painter, spot, "star", "warn")

    def _counts(self, row: int) -> str:
        move = self._study.move(row)
        if not move:
            return ""
        return f"{move.before} → {move.after}" if move.after else str(move.before)

    def _verdict(self, row: int) -> tuple[str, str]:
        if not self._study.graded(row):
            return _("Opening"), ""
        move = self._study.judged(row)
        return verdicts.verdict(move) if move else ("…", "")

    def _cost(self, row: int) -> str:
        move = self._study.judged(row)
        return verdicts.cost(move) if move else ""

    def _star(self, row: int) -> str:
        return _("rules out the most codes") if self._study.starred(row) else ""

    def _sentence(self, row: int) -> str:
        move, judged = self._study.move(row), self._study.judged(row)
        cost = judged and judged.loss and verdicts.guesses(judged.loss, exact=judged.exact)
        return words.sentences(
            words.move(row, *self._history[row]),
            move and _narrowing(move),
            f"{self._verdict(row)[0]}.",
            cost and _("It cost you {cost}.", cost=cost),
            self._star(row) and _("The guess that rules out the most codes, on average."),
        )


def _narrowing(move: Move) -> str:
    if not move.after:
        return ngettext(
            "It was the only possible code.", "It was one of {n} possible codes.", move.before
        )
    return _("Possible codes went from {before} to {after}.", before=move.before, after=move.after)
