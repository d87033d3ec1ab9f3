"""The three weeks that hold today and every day that can still be begun."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from toros_qt.engine.daily import DAY, DAYS_BACK
from toros_qt.engine.round import Round
from toros_qt.ui.pages.past.days import draw_day, opens, state_names, state_of, weekday_place
from toros_qt.ui.text import formats, words
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.grid import ButtonGrid
from toros_qt.ui.widgets.labels import Label, label
from toros_qt.ui.widgets.theme import em

_MARK, _HEIGHT, _INSET = 1.7, 3.9, 0.35  # in em: a day's number, its cell, and between the two


def days_shown(today: date) -> list[date]:
    first = today - DAY * (DAYS_BACK + weekday_place(today))
    return [first + DAY * on for on in range(DAYS_BACK + 7)]


def _fitting(width: float, size: float, *choices: str) -> str:
    return next((c for c in choices if drawing.text_width(c, size, bold=True) <= width), "")


class Day(Button):
    def __init__(self, day: date, today: date, open_day: Callable[[date], None]) -> None:
        super().__init__("", partial(open_day, day))
        self.day, self._today = day, today
        self._state, self._status = "unplayed", ""
        self.setMinimumHeight(em(_HEIGHT))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_round(self, round_: Round | None) -> None:
        state = self._state = state_of(round_)
        own = {"unplayed": _("Play"), "begun": _("Continue"), "late": state_names()["late"]}
        self._status = own.get(state) or words.status(round_)[0]
        name = formats.long_date(self.day, self._today)
        if self.day == self._today:
            name = _("Today, {date}", date=formats.long_date(self.day, self.day, weekday=False))
        self.setAccessibleName(words.labelled(name, self._status))
        self.setToolTip(self.accessibleName())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, inset, is_today = QRectF(self.rect()), em(_INSET), self.day == self._today
        invites = self._state in ("unplayed", "begun")
        fill, ink = ("look_ground", "look") if invites else ("card", "muted")
        border = "look" if invites or is_today else "line"
        with QPainter(self) as painter:
            drawing.smooth(painter)
            fill = "raised" if self.underMouse() else fill
            drawing.box(painter, area, fill, border, 1)
            if self.hasFocus():
                drawing.box(painter, area, border="text", width=em(0.2))
            mark = QRectF(inset, inset, em(_MARK), em(_MARK))
            if self._state == "unplayed":
                drawing.text(painter, mark, str(self.day.day), 0.93, bold=True)
            else:
                draw_day(painter, mark, self._state, str(self.day.day))
            month = formats.dated(self.day, "MMM") if self.day.day == 1 else ""
            beside = mark.translated(mark.width() + inset, 0)
            aside = _fitting(
                area.width() - beside.left() - inset, 0.86, _("Today") if is_today else month
            )
            drawing.text(painter, beside, aside, 0.86, "text", drawing.LEFT, bold=True)
            below = area.adjusted(0, mark.bottom(), 0, -inset / 2)
            shorter = (
                "→"
                if invites
                else _("late")
                if self._state == "late"
                else state_names()[self._state]
            )
            size = 1.1 if invites and area.width() > em(7) else 0.86
            status = _fitting(area.width() - inset, size, self._status, shorter)
            drawing.text(painter, below, status, size, ink, bold=invites)


class Weeks(ButtonGrid):
    """The days that do not open are only numbers."""

    wraps = True

    def __init__(
        self, dailies: Mapping[date, Round], today: date, open_day: Callable[[date], None]
    ) -> None:
        super().__init__(_("The last 14 days"), gap=0.3)
        self.days: dict[date, Day] = {}
        for index, day in enumerate(days_shown(today)):
            week, place = divmod(index, 7)
            self.grid.setRowStretch(week + 1, 1)
            if not week:
                self._write(formats.dated(day, "ddd"), 0, place, Qt.AlignmentFlag.AlignHCenter)
            if opens(day, state_of(dailies.get(day)), today):
                self.days[day] = Day(day, today, open_day)
                self.add(self.days[day], week + 1, place)
            else:
                number = self._write(str(day.day), week + 1, place, Qt.AlignmentFlag.AlignTop)
                number.setContentsMargins(em(0.6), em(0.6), 0, 0)

    def _write(self, text: str, row: int, column: int, align: Qt.AlignmentFlag) -> Label:
        made = label(text, "quiet", wrap=False)
        made.setAlignment(align)
        made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.grid.addWidget(made, row, column)
        return made
