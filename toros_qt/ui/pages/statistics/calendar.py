"""The past year of daily puzzles, a column a week."""

from collections import Counter
from collections.abc import Mapping
from datetime import date
from itertools import groupby

from PySide6.QtCore import QLineF, QLocale, QRectF
from PySide6.QtGui import QPainter, QResizeEvent

from toros_qt.engine.daily import DAY
from toros_qt.engine.round import Round
from toros_qt.ui.text import formats
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.charts import Chart
from toros_qt.ui.widgets.theme import em

WEEKS = 53


def _state(round_: Round | None) -> str:
    if not (round_ and round_.begun):
        return "unplayed"
    if not round_.finished:
        return "begun"
    return "lost" if not round_.solved else "late" if round_.late else "won"


def _draw_day(painter: QPainter, cell: QRectF, state: str) -> None:
    """Each state has an outline of its own, so that colour is not needed."""
    fill = {"won": "good", "late": "good_ground", "lost": "bad_ground"}.get(state, "raised")
    drawing.box(painter, cell, fill, "good" if state == "late" else "", 1.5, radius=0.15)
    inset = cell.width() / 4
    inner = cell.adjusted(inset, inset, -inset, -inset)
    if state == "lost":
        painter.setPen(drawing.pen("accent", 1.5))
        painter.drawLine(QLineF(inner.topLeft(), inner.bottomRight()))
        painter.drawLine(QLineF(inner.bottomLeft(), inner.topRight()))
    elif state == "begun":
        drawing.box(painter, inner, "warn", radius=1)


class Calendar(Chart):
    def __init__(self, dailies: Mapping[date, Round], today: date) -> None:
        super().__init__(_("The past year"), 8)
        self._names = {
            "won": _("Won"),
            "late": _("Won late"),
            "lost": _("Lost"),
            "begun": _("In progress"),
            "unplayed": _("Unplayed"),
        }
        into_week = (today.isoweekday() - QLocale().firstDayOfWeek().value) % 7
        days = (today - DAY * back for back in range((WEEKS - 1) * 7 + into_week, -1, -1))
        self._days = [(day, _state(dailies.get(day))) for day in days]
        months = []
        for first, group in groupby(self._days, lambda entry: entry[0].replace(day=1)):
            counts = Counter(self._names[state] for _day, state in group)
            tallies = ", ".join(f"{name} {count}" for name, count in counts.items())
            months.append(formats.dated(first, _("MMMM yyyy")) + f", {tallies}")
        self.describe("; ".join(months))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(int(self._keys()[-1].bottom()) + em(0.3))

    def _keys(self) -> list[QRectF]:
        """Where each state's sample goes, under the days, in as many lines as they need."""
        keys, x, y = [], 0.0, self.width() / WEEKS * 7 + em(2.1)
        for name in self._names.values():
            width = em(1.3) + drawing.text_width(name, 0.86)
            if x + width > self.width():
                x, y = 0, y + em(1.4)
            keys.append(QRectF(x, y, em(0.9), em(0.9)))
            x += width + em(1.1)
        return keys

    def draw(self, painter: QPainter, area: QRectF) -> None:
        step = area.width() / WEEKS
        side = int(step * 0.85)
        free = 0.0  # where the last month's name ends
        for index, (day, state) in enumerate(self._days):
            week, weekday = divmod(index, 7)
            cell = QRectF(int(week * step), int(em(1.3) + weekday * step), side, side)
            _draw_day(painter, cell, state)
            if day.day == 1:
                month = formats.dated(day, "MMM")
                above = QRectF(cell.left(), 0, drawing.text_width(month, 0.8), em(1.1))
                if free <= above.left() and above.right() <= area.right():
                    drawing.text(painter, above, month, 0.8, "muted", drawing.LEFT)
                    free = above.right() + em(0.3)
        for key, (state, name) in zip(self._keys(), self._names.items(), strict=True):
            _draw_day(painter, key, state)
            drawing.text(painter, key.translated(em(1.3), 0), name, 0.86, "muted", drawing.LEFT)
