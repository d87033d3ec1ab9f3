"""The calendar over the list, and the list's filters."""

from collections.abc import Callable, Iterable
from datetime import date

from PySide6.QtCore import QModelIndex, QPoint
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from toros_qt.engine.daily import DAY, past_days
from toros_qt.engine.round import Mode, Outcome, Round
from toros_qt.play.record import Sieve
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import PastRounds
from toros_qt.ui.pages.past.days import month_name, state_of
from toros_qt.ui.pages.past.rounds import RoundsTable
from toros_qt.ui.pages.past.weeks import Weeks, days_shown
from toros_qt.ui.text import formats, words
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.widgets.choice import Dropdown
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import add, card, column, panel, row
from toros_qt.ui.widgets.scrolling import soon
from toros_qt.ui.widgets.speech import announce
from toros_qt.ui.widgets.theme import em

_FEW = 4  # rounds
_ROOMY = 46, 37  # the em of width and height that leave the list room to scroll by itself


def _kinds() -> dict[str, tuple[Mode, ...]]:
    return {
        _("All kinds"): tuple(Mode),
        _("Daily puzzle"): (Mode.DAILY,),
        _("Practice"): (Mode.PRACTICE,),
        _("Duels"): (Mode.DUEL, Mode.REVERSE),
        _("Challenges"): (Mode.CHALLENGE,),
    }


def _results() -> dict[str, Callable[[Round], bool]]:
    """They go by what a row says of its round."""
    return {
        _("All results"): lambda _round: True,
        _("Won"): lambda round_: words.status(round_)[1] == "good",
        _("Lost"): lambda round_: words.status(round_)[1] == "bad",
        _("Draw"): lambda round_: round_.outcome is Outcome.DRAWN,
        _("In progress"): lambda round_: not round_.finished,
    }


class PastPage(Page[PastRounds]):
    def __init__(self, host: Host, route: PastRounds) -> None:
        super().__init__(host, route)
        today = self.game.seats.today
        self._weeks = Weeks(self.game.record.dailies, today, self._open_day)
        self._weeks.move_stop(
            self._weeks.days.get(route.day or today - DAY, self._weeks.days[today])
        )
        months = " – ".join(dict.fromkeys(map(month_name, days_shown(today))))
        self._kinds, self._results = _kinds(), _results()
        self._kind = self._filter(_("Kind"), self._kinds, route.kind)
        self._result = self._filter(_("Result"), self._results, route.result)
        self.table = RoundsTable(self.game)
        self.table.clicked.connect(self._open_row)
        self.table.entered_row.connect(self._open_row)
        self._count, self._empty = label("", "quiet", wrap=False), label()
        self._empty.setMargin(em(0.8))
        self._filters = panel(self.columns((self._kind, 1), (self._result, 1), below=24))
        self._list = card((self.table, 100), self._empty, 1, gap=0, margin=0.4)
        late = label(
            _("A day played late counts in your statistics, but not for your streak."), "quiet"
        )
        naming = row(label(_("All rounds"), "heading", wrap=False), self._count, 1)
        add(
            self.body,
            self.heading(_("Past rounds")),
            (column(label(months, "heading"), (self._weeks, 1), late, gap=0.3), 3),
            self.columns((naming, 1), (self._filters, 1), below=_ROOMY[0]),
            self._list,
        )

    def basis(self) -> object:
        """Which days are buttons."""
        today, dailies = self.game.seats.today, self.game.record.dailies
        older = (day for day in days_shown(today) if day < past_days(today)[0])
        return today, [state_of(dailies.get(day)) == "unplayed" for day in older]

    def enter(self) -> None:
        self.refresh()
        if self.route.row != self.table.currentIndex().row():
            self.table.selectRow(self.route.row)
        soon(self, self._restore_top)

    def leave(self) -> None:
        self.route.top = self.table.rows_in_sight().start
        self.route.row = self.table.currentIndex().row()
        self.table.stop()

    def show_progress(self) -> None:
        self.table.advance()

    def refresh(self) -> None:
        for day, button in self._weeks.days.items():
            button.show_round(self.game.record.dailies.get(day))
        self._fill_list()

    def first_focus(self) -> QWidget:
        in_list = self.route.in_list and not self.table.isHidden()
        return self.table if in_list else self._weeks.stop or self

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.table.show_whole(self.width() < em(_ROOMY[0]) or self.height() < em(_ROOMY[1]))
        super().resizeEvent(event)

    def _restore_top(self) -> None:
        table, top = self.table, self.route.top
        if top and top != table.rows_in_sight().start:
            table.scrollTo(table.model().index(top, 0), table.ScrollHint.PositionAtTop)
            spot = table.viewport().mapTo(
                self.viewport(), QPoint(0, table.rowViewportPosition(top))
            )
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + spot.y())

    def _filter(self, name: str, options: Iterable[str], chosen: int) -> Dropdown:
        made = Dropdown(name, list(options))
        made.setCurrentIndex(chosen)
        made.activated.connect(self._sift)
        return made

    def _sift(self) -> None:
        self.route.kind, self.route.result = self._kind.currentIndex(), self._result.currentIndex()
        self._fill_list()
        self.table.scrollToTop()
        announce(self._count, self._count.text())

    def _fill_list(self) -> None:
        sieve = Sieve(
            self._kinds[self._kind.currentText()], self._results[self._result.currentText()]
        )
        count = self.table.fill(sieve if self.route.kind or self.route.result else None)
        played = self.game.record.count()
        said = ngettext("{count} round", "{count} rounds", count, count=formats.number(count))
        self._count.setText(said if played else "")
        self._empty.setText(
            _("No round matches these filters.")
            if played
            else _("Pick a day to play. Every round that you play will be here, with its accuracy.")
        )
        self._filters.setVisible(played > 1)
        self.table.setHidden(not count)
        self._empty.setHidden(bool(count))
        # What a short list does not need goes to the calendar.
        self.body.setStretchFactor(self._list, 1000 if played > _FEW else 2 * bool(played))

    def _open_day(self, day: date) -> None:
        self.route.in_list, self.route.day = False, day
        self.host.sit(self.game.seats.open_day(day))

    def _open_row(self, index: QModelIndex) -> None:
        self.route.in_list = True
        self.host.sit(self.game.seats.open_round(self.table.round_at(index.row())))
