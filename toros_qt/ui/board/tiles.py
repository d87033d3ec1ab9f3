"""How a digit, a pencil mark and a reply are drawn, wherever they appear."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter

from toros_qt.engine.codes import Reply
from toros_qt.engine.notes import Mark
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.theme import em

ANIMALS = ("bull", "accent"), ("cow", "warn")


def digit(painter: QPainter, area: QRectF, figure: str, size: float, mark: Mark) -> None:
    """Pencil marks are grey strokes, so that they cannot pass for the game's own feedback."""
    ink = "muted" if mark is Mark.DISCARDED else "text"
    drawing.text(painter, area, figure, size, ink, bold=True)
    x, y, reach = area.center().x(), area.center().y(), em(size) * 0.5
    painter.setPen(drawing.pen("muted", em() / 9))
    if mark is Mark.DISCARDED:
        painter.drawLine(QLineF(x - reach, y + reach, x + reach, y - reach))
    elif mark is Mark.SURE:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(area.center(), reach * 1.3, reach * 1.3)


def not_here(painter: QPainter, area: QRectF) -> None:
    """A small cross in the corner: the digit may still be in the code."""
    reach = area.width() * 0.075
    x, y = area.right() - 2.3 * reach, area.top() + 2.3 * reach
    painter.setPen(drawing.pen("muted", em() / 10))
    for side in (-reach, reach):
        painter.drawLine(QLineF(x - reach, y - side, x + reach, y + side))


def _animals(reply: Reply) -> list[tuple[str, str]]:
    """The icon and tint of each."""
    animals = [ANIMALS[0]] * reply.bulls + [ANIMALS[1]] * reply.cows
    return animals or [("nothing", "muted")]


def reply(painter: QPainter, area: QRectF, value: Reply, size: float, shown: float = 1) -> None:
    """As `shown` goes from 0 to 1, the marks grow into place one after another."""
    side, animals = em(size), _animals(value)
    lag = min(0.25, 1 / len(animals))
    for index, (name, tint) in enumerate(animals):
        spot = QRectF(area.left() + index * side * 1.12, area.center().y() - side / 2, side, side)
        drawing.icon(painter, spot, name, tint, max(0.4, min(1, 0.4 + shown * 1.5 - index * lag)))
