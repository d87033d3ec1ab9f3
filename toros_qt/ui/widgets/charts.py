"""Painted charts. Each has a title, and its data in words for screen readers."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from toros_qt.ui.text import formats
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.labels import Label
from toros_qt.ui.widgets.theme import colour, em

CAPTION = 0.8  # its size, in em


def _width(caption: str) -> float:
    return drawing.text_width(caption, CAPTION, bold=True)


class Chart(Label):
    """A label, because VoiceOver skips a plain widget."""

    def __init__(self, title: str, height: float) -> None:
        super().__init__()
        self.title = title
        self.setAccessibleName(title)
        self.setMinimumHeight(em(height))

    def describe(self, data: str) -> None:
        self.setAccessibleName(f"{self.title}: {data}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            drawing.smooth(painter)
            self.draw(painter, QRectF(self.rect()))
            self.draw_focus(painter)

    def draw_focus(self, painter: QPainter) -> None:
        if self.hasFocus():
            drawing.box(painter, QRectF(self.rect()), border="text", width=2, radius=0.3)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError

    def caption(self, painter: QPainter, x: float, y: float, text: str, ink: str = "muted") -> None:
        drawing.text(painter, QRectF(x, y, 0, 0), text, CAPTION, ink, bold=ink != "muted")

    def figure(self, painter: QPainter, bar: QRectF, text: str, tint: str, *, turned: bool) -> None:
        """Over a bar of that tint."""
        ink = "muted" if tint == "faint" else tint
        painter.translate(bar.center().x(), bar.top())
        if turned:
            painter.rotate(-90)
            self.caption(painter, em(0.25) + _width(text) / 2, 0, text, ink)
        else:
            self.caption(painter, 0, -em(0.6), text, ink)
        painter.resetTransform()


class Bar(NamedTuple):
    value: float
    figure: str  # over the bar
    name: str = ""  # under it
    spoken: str = ""
    tint: str = "faint"
    reference: float | None = None  # a hollow bar beside it


class Bars(Chart):
    def __init__(self, title: str, height: float, bars: Sequence[Bar] = ()) -> None:
        super().__init__(title, height)
        self.show_bars(bars)

    def show_bars(self, bars: Sequence[Bar], top: float = 0) -> None:
        """`top` is the value that fills the height, if not the largest."""
        self._bars = bars
        self._top = max([top, *(max(bar.value, bar.reference or 0) for bar in bars)]) or 1
        self.describe("; ".join(bar.spoken or f"{bar.name}, {bar.figure}" for bar in bars))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        lines = max((len(bar.name.splitlines()) for bar in self._bars), default=0)
        floor = area.bottom() - em(1.05 * lines + 0.2)
        step = area.width() / max(1, len(self._bars))
        # Figures too wide to stand side by side are turned to read upwards.
        widest = max((_width(bar.figure) for bar in self._bars), default=0)
        paired = any(bar.reference is not None for bar in self._bars)
        turned = widest + em(0.2) > step * (0.5 if paired else 1)
        scale = (floor - (widest + em(0.4) if turned else em(1.2))) / self._top
        longest = max((_width(bar.name) for bar in self._bars), default=0)
        naming = CAPTION * min(1, step / (longest + em(0.2)))
        for index, bar in enumerate(self._bars):
            x, width = step * (index + 0.5), min(step * 0.78, em(4))
            under = QRectF(x, floor + em(0.2 + 0.5 * lines), 0, 0)
            drawing.text(painter, under, bar.name, naming, "muted")
            if bar.reference is not None:
                width /= 2
                hollow = QRectF(x + 1, floor, width, -bar.reference * scale).normalized()
                if bar.reference:
                    drawing.box(painter, hollow, border="muted", radius=0.15)
                x -= width / 2
            height = max(2, bar.value * scale)
            outline = QRectF(x - width / 2, floor - height, width, height)
            drawing.box(painter, outline, bar.tint if bar.value else "line", radius=0.15)
            self.figure(painter, outline, bar.figure, bar.tint, turned=turned)


class Trend(Chart):
    """Percentages by date: a dot for each, and a line for the mean of the last few."""

    SPAN = 10
    _points: Sequence[tuple[date, int]] = ()
    _first, _last = date.min, date.max

    def span(self, first: date, last: date) -> None:
        self._first, self._last = first, last

    def show_points(self, points: Sequence[tuple[date, int]]) -> None:
        """Oldest first."""
        self._points = points
        told = (f"{short_date(day)}, {formats.percent(value / 100)}" for day, value in points)
        self.describe("; ".join(told) or f"{short_date(self._first)} – {short_date(self._last)}")

    def draw(self, painter: QPainter, area: QRectF) -> None:
        values = [value for _day, value in self._points]
        floor = min([40, *values]) // 20 * 20
        margin, days = _width(formats.percent(1)) + em(0.5), (self._last - self._first).days
        plot = area.adjusted(margin + em(0.4), em(0.6), -em(0.4), -em(1.9))

        def at(day: date, value: float) -> QPointF:
            x = plot.left() + plot.width() * (day - self._first).days / days
            return QPointF(x, plot.bottom() - plot.height() * (value - floor) / (100 - floor))

        for level in range(floor, 101, 20):
            y, text = round(at(self._first, level).y()), formats.percent(level / 100)
            painter.fillRect(QRectF(margin, y, area.width() - margin, 1), colour("line"))
            self.caption(painter, margin - em(0.4) - _width(text) / 2, y, text)
        # The last date is drawn in from the edge, so each needs room for one and a half.
        room = 1.5 * _width(short_date(date(2000, 9, 28))) + em(0.8)
        every = next((n for n in (1, 2, 7, 14, 30, 60, 90) if n * plot.width() >= room * days), 999)
        for back in range(0, days + 1, every):
            day = self._last - timedelta(back)
            x, half = at(day, floor).x(), _width(short_date(day)) / 2
            painter.fillRect(QRectF(round(x), plot.bottom(), 1, em(0.35)), colour("faint"))
            self.caption(
                painter, min(x, area.right() - half), area.bottom() - em(0.7), short_date(day)
            )
        line, radius = {}, em(0.22)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour("faint" if len(values) > self.SPAN else "muted"))
        for index, (day, value) in enumerate(self._points):
            painter.drawEllipse(at(day, value), radius, radius)
            recent = values[: index + 1][-self.SPAN :]
            line[day] = at(day, sum(recent) / len(recent))
        painter.setPen(drawing.pen("good", em(0.18)))
        painter.drawPolyline(list(line.values()))


def short_date(day: date) -> str:
    return formats.dated(day, _("MMM d"))
