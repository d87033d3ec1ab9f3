"""Reads what a widget paints."""

from contextlib import contextmanager
from inspect import currentframe, isfunction
from itertools import combinations
from traceback import walk_stack
from typing import NamedTuple
from unittest.mock import patch

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtWidgets import QWidget

from toros_qt.ui.widgets import drawing, table
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.choice import Dropdown
from toros_qt.ui.widgets.theme import colour

ICON = "(an icon)"
_TALLEST = 3000  # pixels read of a list that has no end


class Caption(NamedTuple):
    words: str
    room: QRectF  # what it takes
    bounds: QRectF  # what it has: its table's cell, or else its widget
    widget: QWidget


def _cell():
    """The one being painted, if any. PySide remembers an override, so it cannot be patched."""
    for frame, _line in walk_stack(currentframe()):
        if frame.f_code is table._Delegate.paint.__code__:
            return frame.f_locals["option"].rect
    return None


@contextmanager
def _noting(found):
    draw, draw_icon = drawing.text, drawing.icon

    def keep(painter, words, room):
        if isinstance(widget := painter.device(), QWidget):
            bounds = QRectF(_cell() or widget.rect())
            found.append(Caption(words, painter.transform().mapRect(room), bounds, widget))

    def note(painter, area, words, size=1, ink="text", align=drawing.CENTRE, **style):
        draw(painter, area, words, size, ink, align, **style)
        room = painter.boundingRect(area, align | Qt.TextFlag.TextDontClip, words)
        leading = painter.fontMetrics().descent()
        if words.strip():
            keep(painter, words, room.adjusted(0, leading, 0, -leading))

    def note_icon(painter, area, *looks):
        draw_icon(painter, area, *looks)
        keep(painter, ICON, area.adjusted(2, 2, -2, -2))

    with patch.multiple(drawing, text=note, icon=note_icon):
        yield


def _captions(widget):
    found = []
    with _noting(found):
        QWidget.grab(widget, widget.rect() & QRect(0, 0, widget.width(), _TALLEST))
    return found


def captions(widget):
    """Each text that the widget or a part of it paints, and the room that it takes."""
    return [(each.words, each.room) for each in _captions(widget) if each.words != ICON]


def painted(player):
    """The widgets that paint text themselves, whatever their kind."""
    plain = Button.paintEvent, Dropdown.paintEvent
    events = ((each, type(each).paintEvent) for each in player.visible())
    return [each for each, event in events if isfunction(event) and event not in plain]


def unreadable(widget):
    """The painted texts that are clipped, leave their cell, or run together. Icons count too."""
    found = _captions(widget)
    for each in found:
        if not each.bounds.adjusted(-1, -1, 1, 1).contains(each.room):
            yield "clipped", each.words
    for one, other in combinations(found, 2):
        apart = one.widget is not other.widget or one.words == other.words == ICON
        if not apart and one.room.adjusted(-1, -1, 1, 1).intersects(other.room):
            yield "together", one.words, other.words


def inked(widget, area):
    """The share of `area` that is far from its theme's ground, as text and marks are."""
    image = widget.window().grab().toImage()
    corner = widget.mapTo(widget.window(), area.topLeft())
    ground = colour("card").lightness()
    spots = [(x, y) for x in range(0, area.width(), 3) for y in range(0, area.height(), 3)]
    shades = (image.pixelColor(corner.x() + x, corner.y() + y).lightness() for x, y in spots)
    return sum(abs(shade - ground) > 128 for shade in shades) / len(spots)
