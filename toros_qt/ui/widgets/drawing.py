"""Text, boxes and icons, for widgets that paint themselves."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QWidget

from toros_qt.ui.widgets import theme
from toros_qt.ui.widgets.theme import colour, em

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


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


def line(painter: QPainter, area: QRectF, words: str, size: float = 1, ink: str = "text") -> None:
    """Text from the left that keeps to `area`: it shrinks a little, and is then cut short."""
    room = area.width() - em(0.4)
    if text_width(words, size) > room:
        size = min(size, 0.8)
        words = QFontMetricsF(theme.font(size)).elidedText(words, Qt.TextElideMode.ElideRight, room)
    text(painter, area, words, size, ink, LEFT)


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


def drop_arrow(control: QWidget, tint: str = "text") -> None:
    """Shows that a list drops from it."""
    area = QRectF(control.width() - em(1.6), (control.height() - em()) / 2, em(), em())
    with QPainter(control) as painter:
        icon(painter, area, "open", tint)


def icon(painter: QPainter, area: QRectF, name: str, tint: str, scale: float = 1) -> None:
    pixmap = theme.icon(name, round(area.height()), tint)
    target = QRectF(0, 0, round(area.height()) * scale, round(area.height()) * scale)
    target.moveCenter(area.center())
    if scale == 1:
        painter.drawPixmap(target.topLeft().toPoint(), pixmap)
    else:
        painter.drawPixmap(target, pixmap, QRectF(pixmap.rect()))


def pill(painter: QPainter, area: QRectF, words: str, tone: str) -> None:
    painter.setFont(theme.font(0.9, bold=True))
    width = painter.fontMetrics().horizontalAdvance(words) + em(1.4)
    outline = QRectF(area.left(), area.center().y() - em(0.85), width, em(1.7))
    box(painter, outline, f"{tone}_ground" if tone else "raised", radius=0.85)
    text(painter, outline, words, 0.9, {"": "muted", "bad": "accent"}.get(tone, tone), bold=True)
