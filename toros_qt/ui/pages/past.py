"""Past rounds: the last fourteen days, and a list of every round."""

from datetime import date
from functools import lru_cache, partial

from PySide6.QtCore import QModelIndex, QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from toros_qt.engine.daily import DAYS_BACK, past_days
from toros_qt.engine.round import Round
from toros_qt.play import Seat
from toros_qt.ui import words
from toros_qt.ui.context import Context, Place
from toros_qt.ui.i18n import _, ngettext
from toros_qt.ui.pages.page import Page
from toros_qt.ui.theme import em
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.basic import Button, add, card, label, restyle, row
from toros_qt.ui.widgets.grid import ButtonGrid
from toros_qt.ui.widgets.table import Column, Table

BATCH = 50  # rounds read at a time


class PastPage(Page):
    widest = 66

    def __init__(self, context: Context, place: Place) -> None:
        super().__init__(context, place)
        store = self.play.store
        self._batch = lru_cache(maxsize=8)(lambda number: store.begun(number * BATCH, BATCH))
        self._grid = ButtonGrid(_("The last 14 days"))
        self.days = [Button("", partial(self._open_day, at), "day") for at in range(DAYS_BACK)]
        self._from_table = False  # where the focus returns after a round
        self._per_row = 7
        self._grid.arrange(self.days, self._per_row)
        columns = (
            Column("", 0.8, lambda _row: ""),
            Column(_("Date"), 12.6, self._date),
            Column(_("Kind"), 9.8, lambda row: words.kind(self._round(row))),
            Column(
                _("Result"), 8.2, lambda row: words.status(self._round(row))[0], self._paint_status
            ),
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

    def refresh(self) -> None:
        play = self.play
        for day, button in zip(past_days(play.today), self.days, strict=True):
            round_ = play.dailies.get(day)
            won_late = round_ and round_.solved and round_.late
            status, tone = (_("Late win"), "late") if won_late else words.status(round_)
            button.setText(f"{words.dated(day, 'ddd d')}\n{status}")
            button.setAccessibleName(f"{words.long_date(day, play.today)}: {status}")
            restyle(button, "tone", tone)
        self._batch.cache_clear()
        count = play.store.count_begun()
        self.table.show_rows(count)
        self._count.setText(
            ngettext("{count} round", "{count} rounds", count, count=words.number(count))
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
        return self.table if self._from_table else self._grid.stop or self

    def _round(self, row: int) -> Round:
        # A recovery can shorten the list just before the page hears of it.
        batch = self._batch(row // BATCH)[row % BATCH :]
        return batch[0] if batch else self.play[Seat.TODAY]

    def _date(self, row: int) -> str:
        round_ = self._round(row)
        day: date = round_.day or (round_.begun or self.play.clock()).date()
        return words.long_date(day, self.play.today, weekday=False)

    def _sentence(self, row: int) -> str:
        return ", ".join(filter(None, (column.text(row) for column in self.table.columns)))

    def _paint_status(self, painter: QPainter, area: QRectF, row: int) -> None:
        drawing.pill(painter, area, *words.status(self._round(row)))

    def _open_day(self, index: int) -> None:
        self._from_table = False
        day = past_days(self.play.today)[index]
        self.context.sit(self.play.open_day(day))

    def _open_row(self, index: QModelIndex) -> None:
        self._from_table = True
        self.context.sit(self.play.open_round(self._round(index.row())))
