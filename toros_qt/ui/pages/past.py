"""Past rounds: the last fourteen days, and a list of every round."""

from functools import partial

from PySide6.QtCore import QModelIndex, QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from toros_qt.engine.daily import DAYS_BACK, past_days
from toros_qt.engine.round import Round
from toros_qt.play.seats import Seat
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import PastRounds
from toros_qt.ui.text import formats, markup, words
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.grid import ButtonGrid
from toros_qt.ui.widgets.labels import label, restyle
from toros_qt.ui.widgets.layouts import add, card, row
from toros_qt.ui.widgets.scrolling import soon
from toros_qt.ui.widgets.table import Column, Table
from toros_qt.ui.widgets.theme import em


class PastPage(Page[PastRounds]):
    def __init__(self, host: Host, route: PastRounds) -> None:
        super().__init__(host, route)
        self._grid = ButtonGrid(_("The last 14 days"))
        self.days = [Button("", partial(self._open_day, at), "day") for at in range(DAYS_BACK)]
        self._per_row = 7
        self._grid.arrange(self.days, self._per_row)
        columns = (
            Column("", 0.8, lambda _row: ""),
            Column(_("Date"), 12.6, self._date),
            Column(_("Kind"), 9.8, self._kind, self._paint_kind),
            Column(_("Result"), 8.2, lambda row: words.status(self._round(row))[0], self._pill),
            Column("", 5.6, lambda row: words.remark(self._round(row))),
        )
        self.table = Table(_("All rounds"), columns, self._sentence)
        self.table.setMinimumHeight(em(10))
        self.table.clicked.connect(self._open_row)
        self.table.entered_row.connect(self._open_row)
        self._count = label("", "quiet", wrap=False)
        self._empty = label(_("Every round that you play will be here, to open again and copy."))
        self._empty.setMargin(em(0.8))
        add(
            self.body,
            self.heading(_("The last 14 days")),
            label(_("A day begun late counts in your statistics, not for your streak."), "quiet"),
            self._grid,
            row((label(_("All rounds"), "heading"), 1), self._count),
            (card((self.table, 1), self._empty, margin=0.4), 100),
            1,
        )

    def enter(self) -> None:
        self.refresh()
        if self.route.row != self.table.currentIndex().row():
            self.table.selectRow(self.route.row)
        top = self.table.model().index(self.route.top, 0)
        if self.table.rowAt(0) != self.route.top:
            soon(self, lambda: self.table.scrollTo(top, self.table.ScrollHint.PositionAtTop))

    def leave(self) -> None:
        self.route.top = max(0, self.table.rowAt(0))
        self.route.row = self.table.currentIndex().row()

    def refresh(self) -> None:
        today, record = self.game.seats.today, self.game.record
        for day, button in zip(past_days(today), self.days, strict=True):
            round_ = record.dailies.get(day)
            won_late = round_ and round_.solved and round_.late
            status, tone = (_("Late win"), "late") if won_late else words.status(round_)
            button.setText(formats.dated(day, _("ddd d")) + f"\n{status}")
            button.setAccessibleName(words.labelled(formats.long_date(day, today), status))
            restyle(button, "tone", tone)
        count = record.count()
        self.table.show_rows(count)
        self._count.setText(
            ngettext("{count} round", "{count} rounds", count, count=formats.number(count))
        )
        self.table.setHidden(not count)
        self._empty.setHidden(bool(count))
        self.body.setStretch(self.body.count() - 2, 100 if count else 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        per_row = 7 if self.width() >= em(54) else 4
        if per_row != self._per_row:
            self._per_row = per_row
            self._grid.arrange(self.days, per_row)
        super().resizeEvent(event)

    def first_focus(self) -> QWidget:
        return self.table if self.route.in_list else self._grid.stop or self

    def _round(self, row: int) -> Round:
        # A recovery can shorten the list just before the page hears of it.
        return self.game.record.latest(row) or self.game.seats[Seat.TODAY]

    def _date(self, row: int) -> str:
        round_ = self._round(row)
        day = round_.day or (round_.begun or self.game.clock()).date()
        return formats.long_date(day, self.game.seats.today, weekday=False)

    def _kind(self, row: int) -> str:
        round_ = self._round(row)
        return words.ruled(words.kind(round_), round_.rules)

    def _paint_kind(self, painter: QPainter, area: QRectF, row: int) -> None:
        kind, _dot, rules = self._kind(row).partition(" · ")
        size = min(1, (area.width() - em(0.4)) / drawing.text_width(kind, 1))
        drawing.text(
            painter, area.translated(0, -em(0.42) * bool(rules)), kind, size, align=drawing.LEFT
        )
        drawing.text(painter, area.translated(0, em(0.52)), rules, 0.75, "muted", drawing.LEFT)

    def _sentence(self, row: int) -> str:
        cells = (column.text(row) for column in self.table.columns)
        return markup.spoken(", ".join(filter(None, cells)))

    def _pill(self, painter: QPainter, area: QRectF, row: int) -> None:
        drawing.pill(painter, area, *words.status(self._round(row)))

    def _open_day(self, index: int) -> None:
        self.route.in_list = False
        day = past_days(self.game.seats.today)[index]
        self.host.sit(self.game.seats.open_day(day))

    def _open_row(self, index: QModelIndex) -> None:
        self.route.in_list = True
        self.host.sit(self.game.seats.open_round(self._round(index.row())))
