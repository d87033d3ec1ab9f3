"""The list of every round. Only the rows in sight are read, and only they are reviewed."""

from datetime import date

from PySide6.QtCore import QModelIndex, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from toros_qt.engine.round import Round
from toros_qt.play.accuracies import Accuracies
from toros_qt.play.game import Game
from toros_qt.play.record import Sieve
from toros_qt.play.seats import Seat
from toros_qt.ui.text import formats, markup, words
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.charts import CAPTION
from toros_qt.ui.widgets.table import Column, Table
from toros_qt.ui.widgets.theme import em

_SETTLING = 60  # ms that rows must stay in sight before their reviews are read
_WIDE = 44  # em, from which each thing has a column of its own


class RoundsTable(Table):
    def __init__(self, game: Game) -> None:
        self._game, self._accuracies = game, Accuracies(game)
        self.sieve: Sieve | None = None
        gutter = Column("", 0.7, lambda _row: "")
        self._wide = (
            gutter,
            Column(_("Date"), 12.6, self._date, self._paint_date),
            Column(_("Kind"), 11, self._kind, self._paint_kind),
            Column(_("Result"), 9.4, self._status, self._paint_status),
            Column("", 5, self._remark, self._paint_remark),
            Column(_("Accuracy"), 5, self._accuracy),
        )
        self._narrow = (
            gutter._replace(width=0.4),
            Column(_("Kind"), 7.4, self._kind, self._paint_kind_and_date),
            Column(_("Result"), 8.4, self._status, self._paint_status_and_accuracy),
        )
        super().__init__(_("All rounds"), self._narrow, self._sentence, whole=True)
        self._in_sight = range(0)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.advance)

    def round_at(self, row: int) -> Round:
        # A recovery can shorten the list just before the page hears of it.
        return self._game.record.latest(row, self.sieve) or self._game.seats[Seat.TODAY]

    def fill(self, sieve: Sieve | None) -> int:
        """Returns how many rounds pass."""
        self.sieve, self._in_sight = sieve, range(0)
        self.show_rows(count := self._game.record.count(sieve))
        return count

    def advance(self) -> None:
        if self._accuracies.advance(map(self.round_at, self._in_sight)):
            self._timer.start(1)
        self.viewport().update()

    def stop(self) -> None:
        self._timer.stop()
        self._in_sight = range(0)
        self._accuracies.stop()

    def show_whole(self, whole: bool) -> None:
        self._whole, bars = whole, Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            bars.ScrollBarAlwaysOff if whole else bars.ScrollBarAsNeeded
        )
        policy = QSizePolicy.Policy  # so that it never makes the page scroll as well
        self.setSizePolicy(policy.Expanding, policy.Expanding if whole else policy.Ignored)
        self.updateGeometry()

    def moveCursor(self, action: Table.CursorAction, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        """A page is what is in sight, even when the table is as tall as all its rows."""
        pages = {self.CursorAction.MovePageUp: -1, self.CursorAction.MovePageDown: 1}
        if action not in pages:
            return super().moveCursor(action, modifiers)
        row = self.opening_row() + pages[action] * max(1, len(self.rows_in_sight()) - 1)
        return self.model().index(max(0, min(row, self.model().rowCount() - 1)), 0)

    def rows_in_sight(self) -> range:
        seen = self.viewport().visibleRegion().boundingRect()
        first, last = self.rowAt(seen.top()), self.rowAt(seen.bottom())
        if seen.isEmpty() or first < 0:
            return range(0)
        return range(first, last + 1 if last >= 0 else self.model().rowCount())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if (rows := self.rows_in_sight()) != self._in_sight:
            self._in_sight = rows
            self._timer.start(_SETTLING)

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= em(_WIDE)
        self.verticalHeader().setDefaultSectionSize(em(2.6 if wide else 3.5))
        if self.columns is not (columns := self._wide if wide else self._narrow):
            row = self.currentIndex().row()
            self.show_columns(columns)
            self.selectRow(row)
            self.updateGeometry()
        super().resizeEvent(event)

    def _day(self, row: int) -> date:
        round_ = self.round_at(row)
        return round_.day or (round_.begun or self._game.clock()).date()

    def _date(self, row: int) -> str:
        return formats.long_date(self._day(row), self._game.seats.today, weekday=False)

    def _kind(self, row: int) -> str:
        round_ = self.round_at(row)
        return words.ruled(words.kind(round_), round_.rules)

    def _status(self, row: int) -> str:
        return words.status(self.round_at(row))[0]

    def _remark(self, row: int) -> str:
        return words.remark(self.round_at(row))

    def _accuracy(self, row: int, *, waiting: str = "…") -> str:
        round_ = self.round_at(row)
        if found := self._accuracies.of(round_):
            return "≈\N{NO-BREAK SPACE}" * (not found.exact) + formats.percent(found.points / 100)
        return waiting if self._accuracies.awaits(round_) else ""

    def _sentence(self, row: int) -> str:
        accuracy = self._accuracy(row, waiting="")
        said = self._date(row), self._kind(row), self._status(row), self._remark(row)
        last = accuracy and words.labelled(_("Accuracy"), accuracy)
        return markup.spoken(", ".join(filter(None, (*said, last))))

    def _paint_date(self, painter: QPainter, area: QRectF, row: int) -> None:
        drawing.line(painter, area, self._date(row))

    def _paint_kind(self, painter: QPainter, area: QRectF, row: int) -> None:
        kind, _dot, rules = self._kind(row).partition(" · ")
        drawing.line(painter, area.translated(0, -em(0.42) * bool(rules)), kind)
        drawing.line(painter, area.translated(0, em(0.58)), rules, 0.75, "muted")

    def _paint_status(self, painter: QPainter, area: QRectF, row: int) -> None:
        drawing.pill(painter, area, *words.status(self.round_at(row)))

    def _paint_remark(self, painter: QPainter, area: QRectF, row: int) -> None:
        drawing.line(painter, area, self._remark(row), 0.9, "muted")

    def _paint_kind_and_date(self, painter: QPainter, area: QRectF, row: int) -> None:
        drawing.line(painter, area.translated(0, -em(0.55)), self._kind(row))
        short = formats.dated(self._day(row), _("MMM d, yyyy"))
        drawing.line(painter, area.translated(0, em(0.95)), short, CAPTION, "muted")

    def _paint_status_and_accuracy(self, painter: QPainter, area: QRectF, row: int) -> None:
        self._paint_status(painter, area.translated(0, -em(0.55)), row)
        under = " · ".join(filter(None, (self._accuracy(row), self._remark(row))))
        drawing.line(painter, area.adjusted(em(0.3), em(1.9), 0, 0), under, CAPTION, "muted")
