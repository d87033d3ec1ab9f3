"""Reads what a widget paints."""

from itertools import combinations
from unittest.mock import patch

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QWidget

from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.theme import colour


def captions(widget):
    """Each text that the widget paints, and the room that it takes."""
    found, draw = [], drawing.text

    def note(painter, area, words, size=1, ink="text", align=drawing.CENTRE, **style):
        draw(painter, area, words, size, ink, align, **style)
        room = painter.boundingRect(area, align | Qt.TextFlag.TextDontClip, words)
        leading = painter.fontMetrics().descent()
        if words:
            found.append(
                (words, painter.transform().mapRect(room.adjusted(0, leading, 0, -leading)))
            )

    with patch.object(drawing, "text", note):
        QWidget.grab(widget)
    return found


def unreadable(widget):
    """The painted texts that are clipped, or that run together."""
    found = captions(widget)
    for words, room in found:
        if not QRectF(widget.rect()).adjusted(-1, -1, 1, 1).contains(room):
            yield "clipped", words
    for (words, room), (other, its_room) in combinations(found, 2):
        if room.adjusted(-1, -1, 1, 1).intersects(its_room):
            yield "together", words, other


def inked(widget, area):
    """The share of `area` that is far from its theme's ground, as text and marks are."""
    image = widget.window().grab().toImage()
    corner = widget.mapTo(widget.window(), area.topLeft())
    ground = colour("card").lightness()
    spots = [(x, y) for x in range(0, area.width(), 3) for y in range(0, area.height(), 3)]
    shades = (image.pixelColor(corner.x() + x, corner.y() + y).lightness() for x, y in spots)
    return sum(abs(shade - ground) > 128 for shade in shades) / len(spots)
