"""Tells the player in one message why Qt will not start. Imports without Qt."""

import os
import sys
from collections.abc import Callable

from toros_qt.ui.shell.request import Request
from toros_qt.ui.system.assets import ASSETS
from toros_qt.ui.text.language import _, language_for, speak


def explain_failure(request: Request, detail: str) -> int:
    import ctypes

    speak_as_terminal(request)
    linux = sys.platform == "linux"
    if linux and (packages := _missing_packages(ctypes.CDLL)):
        message = _(
            "Toros y vacas needs system libraries that are missing. On Debian or Ubuntu, run:\n"
            "  sudo apt install {packages}",
            packages=" ".join(packages),
        )
    elif linux and "platform plugin" in detail:
        message = _(
            "Toros y vacas found no screen to open its window on. Start it from a graphical "
            "desktop, or connect with “ssh -X”, so that DISPLAY or WAYLAND_DISPLAY names one."
        )
    else:
        message = _(
            "Toros y vacas could not start Qt. Installing the game again should fix it.\n{detail}",
            detail=detail,
        )
    print(message, file=sys.stderr, flush=True)
    if sys.platform == "win32" and sys.stderr is None:  # a bundle has no console to print on
        ctypes.windll.user32.MessageBoxW(None, message, "Toros y vacas", 0x10)  # the error icon
    return 1


def speak_as_terminal(request: Request) -> None:
    names = map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))
    speak(request.language or language_for(next(filter(None, names), "")))


def _missing_packages(load: Callable[[str], object]) -> list[str]:
    missing = []
    for line in (ASSETS / "system_libraries.txt").read_text("ascii").splitlines():
        if not line.startswith("#"):
            library, package = line.split()
            try:
                load(library)
            except OSError:
                missing.append(package)
    return missing
