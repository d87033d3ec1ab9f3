"""Telling key presses apart."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def is_chord(event: QKeyEvent) -> bool:
    """Whether this is a digit with Ctrl, Alt or Meta, whose text X11 still gives as the digit."""
    keys = Qt.KeyboardModifier
    held = event.modifiers() & (keys.ControlModifier | keys.AltModifier | keys.MetaModifier)
    alt_gr = sys.platform == "win32" and held == keys.ControlModifier | keys.AltModifier
    return event.text().isdecimal() and bool(held) and not alt_gr


def for_the_box(event: QKeyEvent) -> bool:
    """Passes a digit on to the guess box, where a list would search its items for it."""
    event.setAccepted(not event.text().isdecimal())
    return not event.isAccepted()
