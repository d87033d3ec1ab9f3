"""Telling key presses apart, and taking them as they come."""

from collections.abc import Collection

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from toros_qt.ui.system.conventions import SYSTEM

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class DirectBox(QLineEdit):
    """For codes: each key goes straight in, past any input method, and the number row is digits."""

    def __init__(self, signs: Collection[str] = ()) -> None:
        """A key of the number row keeps its own character if that is among `signs`."""
        super().__init__()
        self.signs = signs

    def inputMethodQuery(self, query: Qt.InputMethodQuery, /, *argument: object) -> object:
        # QLineEdit ignores WA_InputMethodEnabled, and IBus ignores ImhDigitsOnly.
        if query == Qt.InputMethodQuery.ImEnabled:
            return False
        return super().inputMethodQuery(query, *argument)


def is_command(event: QKeyEvent) -> bool:
    """Whether Ctrl, Alt or Meta is held, and not as the AltGr that Windows calls Ctrl+Alt."""
    keys = Qt.KeyboardModifier
    held = event.modifiers() & (keys.ControlModifier | keys.AltModifier | keys.MetaModifier)
    alt_gr = SYSTEM == "win32" and held == keys.ControlModifier | keys.AltModifier
    return bool(held) and not alt_gr


def is_chord(event: QKeyEvent) -> bool:
    """Whether this is a digit with Ctrl, Alt or Meta, whose text X11 still gives as the digit."""
    return event.text().isdecimal() and is_command(event)


def for_the_box(event: QKeyEvent) -> bool:
    """Passes a digit on to the guess box, where a list would search its items for it."""
    event.setAccepted(not event.text().isdecimal())
    return not event.isAccepted()
