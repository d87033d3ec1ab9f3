"""How a digit, a pencil mark and a reply are drawn, wherever they appear."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QWidget

from toros_qt.engine.codes import Reply
from toros_qt.engine.notes import Mark
from toros_qt.ui import theme
from toros_qt.ui.theme import colour, em

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
ANIMALS = ("bull", "accent"), ("cow", "warn")


def smooth(painter: QPainter) -> None:
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )


def pen(name: str, width: float = 1) -> QPen:
    return QPen(colour(name), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)


def text(
    painter: QPainter,
    area: QRectF,
    words: str,
    size: float = 1,
    ink: str = "text",
    align: Qt.AlignmentFlag = CENTRE,
    *,
    bold: bool = False,
) -> None:
    painter.setFont(theme.font(size, bold=bold))
    painter.setPen(colour(ink))
    painter.drawText(area, align | Qt.TextFlag.TextDontClip, words)


def text_width(words: str, size: float, *, bold: bool = False) -> float:
    return QFontMetricsF(theme.font(size, bold=bold)).size(0, words).width()


def box(
    painter: QPainter,
    area: QRectF,
    fill: str = "",
    border: str = "",
    width: float = 1,
    radius: float = 0.5,
) -> None:
    painter.setPen(pen(border, width) if border else Qt.PenStyle.NoPen)
    painter.setBrush(colour(fill) if fill else Qt.BrushStyle.NoBrush)
    inset = width / 2 if border else 0
    painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), em(radius), em(radius))


def inner_ring(button: QWidget) -> None:
    """Shows the focus on a filled button, whose own colour would swallow the outer ring."""
    if button.hasFocus():
        with QPainter(button) as painter:
            smooth(painter)
            box(painter, QRectF(button.rect().adjusted(2, 2, -2, -2)), border="card", width=1.5)


def digit(painter: QPainter, area: QRectF, figure: str, size: float, mark: Mark) -> None:
    """Pencil marks are grey strokes, so that they cannot pass for the game's own feedback."""
    ink = "muted" if mark is Mark.DISCARDED else "text"
    text(painter, area, figure, size, ink, bold=True)
    x, y, reach = area.center().x(), area.center().y(), em(size) * 0.5
    painter.setPen(pen("muted", em() / 9))
    if mark is Mark.DISCARDED:
        painter.drawLine(QLineF(x - reach, y + reach, x + reach, y - reach))
    elif mark is Mark.SURE:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(area.center(), reach * 1.3, reach * 1.3)


def icon(painter: QPainter, area: QRectF, name: str, tint: str, scale: float = 1) -> None:
    pixmap = theme.icon(name, round(area.height()), tint)
    target = QRectF(0, 0, round(area.height()) * scale, round(area.height()) * scale)
    target.moveCenter(area.center())
    if scale == 1:
        painter.drawPixmap(target.topLeft().toPoint(), pixmap)
    else:
        painter.drawPixmap(target, pixmap, QRectF(pixmap.rect()))


def marks(reply: Reply) -> list[tuple[str, str]]:
    """The icon and tint of each."""
    animals = [ANIMALS[0]] * reply.bulls + [ANIMALS[1]] * reply.cows
    return animals or [("nothing", "muted")]


def reply(painter: QPainter, area: QRectF, value: Reply, size: float, shown: float = 1) -> None:
    """As `shown` goes from 0 to 1, the marks grow into place one after another."""
    side = em(size)
    for index, (name, tint) in enumerate(marks(value)):
        spot = QRectF(area.left() + index * side * 1.12, area.center().y() - side / 2, side, side)
        icon(painter, spot, name, tint, max(0.4, min(1, 0.4 + shown * 1.5 - index * 0.25)))


def pill(painter: QPainter, area: QRectF, words: str, tone: str) -> None:
    painter.setFont(theme.font(0.9, bold=True))
    width = painter.fontMetrics().horizontalAdvance(words) + em(1.4)
    shape = QRectF(area.left(), area.center().y() - em(0.85), width, em(1.7))
    box(painter, shape, f"{tone}_ground" if tone else "raised", radius=0.85)
    text(painter, shape, words, 0.9, {"": "muted", "bad": "accent"}.get(tone, tone), bold=True)
