"""Tells the player in one message why the game will not start. Imports without Qt."""

import os
import sys
from collections.abc import Callable

from toros_qt.ui.shell.request import Request
from toros_qt.ui.system.assets import ASSETS
from toros_qt.ui.text.language import _, language_for, speak


def explain_failure(request: Request, detail: str) -> int:
    import ctypes

    speak_as_system(request)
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
    complain(message)
    return 1


def complain(message: str) -> None:
    if sys.platform == "win32" and sys.stderr is None:  # a bundle has no console to print on
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, "Toros y vacas", 0x10)  # the error icon
    else:
        print(message, file=sys.stderr, flush=True)


def speak_as_system(request: Request) -> None:
    if sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        preferred = windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    else:
        names = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        preferred = next(filter(None, names), "")
    speak(request.language or language_for(*preferred.split(":")))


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
