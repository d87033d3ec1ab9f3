"""Copies text so that it outlives the game, where the platform allows."""

import os
import shutil
from contextlib import suppress
from threading import Thread
from typing import Literal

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
    # Each program, and pyperclip's name for it.
    helpers: dict[str, Literal["xclip", "xsel", "wl-clipboard"]] = {}
    if os.environ.get("WAYLAND_DISPLAY"):
        if "GNOME" in os.environ.get("XDG_CURRENT_DESKTOP", "").split(":"):
            return  # it keeps the text itself, and wl-copy would take the focus
        helpers["wl-copy"] = "wl-clipboard"
    helpers |= {"xclip": "xclip", "xsel": "xsel"}
    if program := next(filter(shutil.which, helpers), None):
        import pyperclip

        # Left to choose, it could load another Qt binding, off the window's thread.
        pyperclip.set_clipboard(helpers[program])
        with suppress(pyperclip.PyperclipException, OSError):
            pyperclip.copy(text)
