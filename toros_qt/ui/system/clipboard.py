"""Copies text so that it outlives the game, where the platform allows."""

import shutil
from contextlib import suppress
from threading import Thread

from PySide6.QtGui import QGuiApplication


class Clipboard:
    def __init__(self) -> None:
        self._handover: Thread | None = None

    def copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        # Here the text dies with its owner, unless a helper program takes it over.
        if QGuiApplication.platformName().startswith(("xcb", "wayland")):
            self._handover = Thread(target=_hand_over, args=(text,), daemon=True)
            self._handover.start()

    def finish(self) -> None:
        """Gives a copy made just before quitting a moment to arrive."""
        if self._handover:
            self._handover.join(timeout=1)


def _hand_over(text: str) -> None:
    # Without one of these pyperclip would try other toolkits, off their thread.
    if any(map(shutil.which, ("xclip", "xsel", "wl-copy"))):
        import pyperclip

        with suppress(pyperclip.PyperclipException, OSError):
            pyperclip.copy(text)
