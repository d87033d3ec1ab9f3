"""The daily puzzles, month by month, from the first that opens, for a year at most."""

from collections import Counter
from collections.abc import Callable, Mapping
from datetime import date
from itertools import groupby

from PySide6.QtCore import QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent

from toros_qt.engine.daily import DAY, past_days
from toros_qt.engine.round import Round
from toros_qt.play.record import Record
from toros_qt.ui.navigation.routes import Statistics
from toros_qt.ui.pages.past.days import (
    draw_day,
    month_name,
    opens,
    state_names,
    state_of,
    weekday_place,
)
from toros_qt.ui.text import formats, words
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.charts import Chart
from toros_qt.ui.widgets.scrolling import scroll_to, soon
from toros_qt.ui.widgets.speech import announce
from toros_qt.ui.widgets.theme import em

MONTHS = 12
_CELL, _GAP, _HEAD = 2.0, 1.4, 2.9  # in em: a day, between months, and above a month's days
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -7, Qt.Key.Key_Down: 7}
_STEPS |= {Qt.Key.Key_Home: -366, Qt.Key.Key_End: 366}
_OPENING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


def _month(day: date) -> int:
    return day.year * 12 + day.month - 1


class Calendar(Chart):
    def __init__(self, route: Statistics, open_day: Callable[[date], None]) -> None:
        super().__init__(_("Your daily puzzles"), 8)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self._route, self._open_day = route, open_day
        self._names = state_names()
        self._states: dict[date, str] = {}
        self._dailies: Mapping[date, Round] = {}
        self._today = date.min
        self.cells: dict[date, QRectF] = {}
        self._months: dict[date, QPointF] = {}  # by first day shown, the corner of each
        self._keys: list[QRectF] = []

    def fill(self, record: Record, today: date) -> None:
        dailies = record.dailies
        begun = [
            (state_of(alike.round), dates) for alike, dates in dailies.days if alike.round.begun
        ]
        states = {day: state for state, dates in begun for day in dates}
        year, month = divmod(_month(today) - MONTHS + 1, 12)
        first = max(min([*states, *past_days(today)]), date(year, month + 1, 1))
        days = (first + DAY * on for on in range((today - first).days + 1))
        self._dailies, self._today = dailies, today
        self._states = {day: states.get(day, "unplayed") for day in days}
        months = []
        for _number, group in groupby(self._states, _month):
            its_days = list(group)
            counts = Counter(self._names[self._states[day]] for day in its_days)
            tallies = ", ".join(f"{name} {count}" for name, count in counts.items())
            months.append(formats.dated(its_days[0], _("MMMM yyyy")) + f", {tallies}")
        self.describe("; ".join(months))
        self._arrange()

    @property
    def _selected(self) -> date:
        day = self._route.day
        return day if day and day in self._states else self._today

    def _arrange(self) -> None:
        step, gap = em(_CELL), em(_GAP)
        across = max(1, (self.width() + gap) // (7 * step + gap))
        pitch = (self.width() + gap) // across
        self.cells, self._months, self._keys = {}, {}, []
        top = bottom = 0.0
        for index, (_number, group) in enumerate(groupby(self._states, _month)):
            days = list(group)
            if index and not index % across:
                top = bottom + em(1)
            corner = self._months[days[0]] = QPointF(index % across * pitch, top)
            for place, day in enumerate(days, weekday_place(days[0])):
                week, weekday = divmod(place, 7)
                cell = QRectF(weekday * step, em(_HEAD) + week * step, step, step)
                self.cells[day] = cell.translated(corner)
                bottom = max(bottom, self.cells[day].bottom())
        x, y = 2.0, bottom + em(0.8)
        for name in self._names.values():
            width = em(1.3) + drawing.text_width(name, 0.86)
            if x + width > self.width():
                x, y = 2, y + em(1.4)
            self._keys.append(QRectF(x, y, em(0.9), em(0.9)))
            x += width + em(1.1)
        self.setFixedHeight(int(y) + em(1.2))

    def _day_at(self, event: QMouseEvent) -> date | None:
        return next((d for d, cell in self.cells.items() if cell.contains(event.position())), None)

    def _opens(self, day: date | None) -> bool:
        return day is not None and opens(day, self._states[day], self._today)

    def _told(self, day: date) -> str:
        status, _tone = words.status(self._dailies.get(day))
        return words.labelled(formats.long_date(day, self._today), status)

    def _select(self, day: date) -> None:
        self._route.day = day
        announce(self, self._told(day))
        scroll_to(self, self.cells[day].center().toPoint())
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self._states and event.reason() is not Qt.FocusReason.MouseFocusReason:
            soon(self, self._show_selected)

    def _show_selected(self) -> None:
        if self.hasFocus():
            self._select(self._selected)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = {key.value: step for key, step in _STEPS.items()}
        if event.key() in steps:
            day = self._selected + DAY * steps[event.key()]
            self._select(min(self._today, max(day, min(self._states))))
        elif event.key() not in _OPENING:
            event.ignore()
        elif self._opens(self._selected):
            self._open_day(self._selected)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        day, shapes = self._day_at(event), Qt.CursorShape
        self.setCursor(shapes.PointingHandCursor if self._opens(day) else shapes.ArrowCursor)
        self.setToolTip(self._told(day) if day else "")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._route.day = self._day_at(event) or self._route.day
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed = event.button() is Qt.MouseButton.LeftButton and self._selected
        if (day := self._day_at(event)) and day == pressed and self._opens(day):
            self._open_day(day)

    def draw_focus(self, painter: QPainter) -> None:
        """It is on a day."""

    def draw(self, painter: QPainter, area: QRectF) -> None:
        locale, step = QLocale(), em(_CELL)
        for first, corner in self._months.items():
            above = QRectF(corner.x() + 2, corner.y(), 7 * step, em(1.4))
            drawing.text(painter, above, month_name(first), 0.9, "text", drawing.LEFT)
            for place in range(7):
                weekday = (locale.firstDayOfWeek().value + place - 1) % 7 + 1
                initial = locale.standaloneDayName(weekday, QLocale.FormatType.NarrowFormat)
                x = corner.x() + step * (place + 0.5)
                self.caption(painter, x, corner.y() + em(_HEAD - 0.7), initial)
        in_sight = QRectF(self.visibleRegion().boundingRect())
        for day, cell in self.cells.items():
            if cell.intersects(in_sight):
                draw_day(painter, cell.adjusted(2, 2, -2, -2), self._states[day], str(day.day))
        if self.hasFocus() and self.cells:
            for ink, width in (("card", 4), ("text", 2)):  # a gap sets it off from a filled day
                drawing.box(painter, self.cells[self._selected], "", ink, width, radius=0.3)
        for key, (state, name) in zip(self._keys, self._names.items(), strict=True):
            draw_day(painter, key, state)
            drawing.text(painter, key.translated(em(1.3), 0), name, 0.86, "muted", drawing.LEFT)
