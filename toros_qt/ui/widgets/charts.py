"""Painted charts. Each has a title, and its data in words for screen readers."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from toros_qt.ui.text import formats
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.theme import colour, em

CAPTION = 0.8  # its size, in em


def _width(caption: str) -> float:
    return drawing.text_width(caption, CAPTION, bold=True)


class Chart(QWidget):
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

    def draw(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError

    def caption(self, painter: QPainter, x: float, y: float, text: str, ink: str = "muted") -> None:
        drawing.text(painter, QRectF(x, y, 0, 0), text, CAPTION, ink, bold=ink != "muted")

    def figure(self, painter: QPainter, bar: QRectF, text: str, tint: str, *, turned: bool) -> None:
        """Over a bar of that tint."""
        ink = "muted" if tint == "edge" else tint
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
    tint: str = "edge"
    reference: float | None = None  # a hollow bar beside it


class Bars(Chart):
    def __init__(self, title: str, height: float, bars: Sequence[Bar] = ()) -> None:
        super().__init__(title, height)
        self._bars = bars
        self._top = max((max(bar.value, bar.reference or 0) for bar in bars), default=0) or 1
        self.describe("; ".join(bar.spoken or f"{bar.name}, {bar.figure}" for bar in bars))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        lines = max((len(bar.name.splitlines()) for bar in self._bars), default=0)
        floor = area.bottom() - em(1.05 * lines + 0.2)
        step = area.width() / max(1, len(self._bars))
        # Figures too wide to stand side by side are turned to read upwards.
        widest = max((_width(bar.figure) for bar in self._bars), default=0)
        paired = any(bar.reference is not None for bar in self._bars)
        turned = widest + em(0.2) > step * (0.7 if paired else 1)
        scale = (floor - (widest + em(0.4) if turned else em(1.2))) / self._top
        for index, bar in enumerate(self._bars):
            x, width = step * (index + 0.5), min(step * 0.78, em(4))
            self.caption(painter, x, floor + em(0.2 + 0.5 * lines), bar.name)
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
    """A thin bar for each value, and a line for the mean of the last few."""

    SPAN = 10
    _values: Sequence[float] = ()

    def show_values(self, values: Sequence[float]) -> None:
        self._values = values
        self.describe("; ".join(formats.number(value, 2) for value in values))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        top = ceil(max([1, *self._values]))
        margin = _width(str(top)) + em(0.8)
        area.adjust(margin, em(0.5), 0, -em(0.5))
        for level, y in ((0, area.bottom()), (top, area.top())):
            painter.fillRect(QRectF(area.left(), y, area.width(), 1), colour("line"))
            self.caption(painter, margin / 2 - em(0.2), y, str(level))
        step, scale = area.width() / max(len(self._values), self.SPAN), area.height() / top
        line = []
        for index, value in enumerate(self._values):
            x, recent = area.left() + step * (index + 0.5), self._values[: index + 1][-self.SPAN :]
            bar = QRectF(x - step * 0.3, area.bottom() - value * scale, step * 0.6, value * scale)
            painter.fillRect(bar, colour("edge"))
            line.append(QPointF(x, area.bottom() - sum(recent) / len(recent) * scale))
        painter.setPen(drawing.pen("accent", em(0.15)))
        painter.drawPolyline(line)
