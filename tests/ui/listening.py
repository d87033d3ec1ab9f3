"""What a screen reader is given."""

import inspect
import re
from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QLabel

from toros_qt.ui.system import reader
from toros_qt.ui.text import markup
from toros_qt.ui.widgets.choice import Choice
from toros_qt.ui.widgets.grid import ButtonGrid

# Qt keeps these from VoiceOver.
SKIPPED = (QAccessible.Role.Client, QAccessible.Role.Border, QAccessible.Role.Pane)
# The scenes' counts and years. Any other number as long is a code.
NO_CODES = {"1100", "1260", "1440", "2016", "5040", "30240", "1970", "1996", "2026", "2027"}


def screen_reader():
    return patch.object(reader, "reader_runs", lambda: True)


def told(widget):
    interface = QAccessible.queryAccessibleInterface(widget)
    captions = [caption for caption, _how in interface.relations(QAccessible.RelationFlag.Label)]
    names = (each.text(QAccessible.Text.Name) for each in (*captions, interface))
    return " ".join((*names, interface.text(QAccessible.Text.Description)))


def unspelled(player, announced):
    """The texts with a code that would be said as one word or number, or with a stray mark."""
    texts = [*announced, *map(told, [player.front, *player.visible()])]
    for view in player.visible(QAbstractItemView):
        cells = (view.model().index(row, 0) for row in range(min(20, view.model().rowCount())))
        texts += (cell.data(Qt.ItemDataRole.AccessibleTextRole) or cell.data() for cell in cells)
    for text in filter(None, texts):
        codes = re.findall(r"(?<![\w/\\-])(?:\d{4,5}|[TV]Y[TV]-\w+)\b", text)
        if set(codes) - NO_CODES or text != markup.plain(text):
            yield text


def unheard(player, stops):
    """What is on show, but is not told at any of the tab `stops`."""
    heard = " ".join(map(told, stops))
    for part in player.visible():
        # A choice paints only the ground under its buttons.
        painted = inspect.isfunction(type(part).paintEvent) and not isinstance(part, Choice)
        role = QAccessible.queryAccessibleInterface(part).role()
        if role in SKIPPED and (part in stops or (painted and part.accessibleName())):
            yield "skipped", part
        captions = isinstance(part.parent(), ButtonGrid | QAbstractButton)
        if isinstance(part, QLabel) and not captions and told(part).strip() not in heard:
            yield "unreached", told(part)
