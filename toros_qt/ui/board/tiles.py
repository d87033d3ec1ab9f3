"""How a digit, a pencil mark and a reply are drawn, wherever they appear."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from toros_qt.engine.codes import Reply
from toros_qt.engine.notes import Cell, Mark, Notes
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.theme import colour, em

ANIMALS = ("bull", "accent"), ("cow", "warn")
MARGIN = 1.7  # the width, in em, of the libreta's column of positions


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


def _cross(painter: QPainter, middle: QPointF, reach: float, ink: str) -> None:
    x, y = middle.x(), middle.y()
    painter.setPen(drawing.pen(ink, em() / 9))
    for side in (-reach, reach):
        painter.drawLine(QLineF(x - reach, y - side, x + reach, y + side))


def played(painter: QPainter, tile: QRectF, cell: Cell, size: float, notes: Notes) -> None:
    """A digit of a guess. The digit shows its own note, and the tile that of its position."""
    own, here = notes.at(Cell(cell.digit)), notes.at(cell)
    if here is Mark.SURE:
        drawing.box(painter, tile, border="text", width=em(0.15))
        own = here if own is Mark.BLANK else own
    elif here is Mark.DISCARDED:
        reach = tile.width() * 0.075
        _cross(painter, tile.topRight() + QPointF(-2.3, 2.3) * reach, reach, "muted")
    digit(painter, tile, cell.digit, size, own)


def ruling(painter: QPainter, line: QRectF, position: int) -> None:
    """A line of the libreta, with its position in the margin."""
    painter.fillRect(QRectF(line.left(), line.top(), line.width(), 1), colour("line"))
    ordinal = (_("1st"), _("2nd"), _("3rd"), _("4th"), _("5th"))[position]
    drawing.text(painter, line, ordinal, 0.8, "muted", drawing.LEFT)


def note(
    painter: QPainter, area: QRectF, cell: Cell, mark: Mark, lit: str = "", *, dimmed: bool = False
) -> None:
    """A round digit, or a cell of the libreta below it. `lit` is the colour that points it out."""
    ruled = cell.position is not None
    area = area.adjusted(0, ruled, 0, 0)
    if dimmed:
        painter.fillRect(area, colour("page"))
    if lit:
        drawing.box(painter, area, "bad_ground" if lit == "accent" else "look_ground", lit, 2, 0.4)
    radius = min(area.width() - 2, area.height() - em(0.15 if ruled else 0.3)) / 2
    if mark is Mark.SURE or not (ruled or lit):
        outline = {Mark.SURE: drawing.pen("text", em(0.13)), Mark.DISCARDED: drawing.pen("line")}
        painter.setPen(outline.get(mark, Qt.PenStyle.NoPen))
        painter.setBrush(colour("raised") if mark is Mark.BLANK else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(area.center(), radius, radius)
    if mark is Mark.SURE:
        drawing.text(painter, area, cell.digit, 0.93 if ruled else 1, bold=True)
    elif not ruled:
        digit(painter, area, cell.digit, 1, mark)
    elif mark is Mark.DISCARDED:
        _cross(painter, area.center(), em(0.24), "muted" if dimmed else "text")
    else:
        drawing.text(painter, area, cell.digit, *((0.8, "faint") if dimmed else (1, "muted")))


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
