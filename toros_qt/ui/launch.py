"""Gets as far as Qt, or tells the player in one message why not. Imports without Qt."""

import os
import sys
from pathlib import Path
from typing import NamedTuple

from toros_qt.engine.challenge import InvalidChallenge, challenge_secret
from toros_qt.ui.assets import ASSETS
from toros_qt.ui.i18n import _, language_for, speak


class Request(NamedTuple):
    """The flags that a second launch passes on to the first."""

    practice: bool = False
    challenge: str | None = None
    language: str | None = None


def launch(request: Request, folder: Path | None) -> int:
    import toros_qt.play  # noqa: F401  # before PySide, which reads the source of each later import

    try:
        from toros_qt.ui.app import run
    except ImportError as error:
        return explain_failure(request, str(error))
    if request.challenge is not None:
        try:
            challenge_secret(request.challenge)
        except InvalidChallenge as error:
            from toros_qt.ui.problems import challenge_problem

            _speak_as_terminal(request)
            print(challenge_problem(error), file=sys.stderr)
            return 2
    return run(request, folder)


def explain_failure(request: Request, detail: str) -> int:
    _speak_as_terminal(request)
    linux = sys.platform == "linux"
    if linux and (packages := _missing_packages()):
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
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, "Toros y vacas", 0x10)  # the error icon
    return 1


def _speak_as_terminal(request: Request) -> None:
    names = map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))
    speak(request.language or language_for(next(filter(None, names), "")))


def _missing_packages() -> list[str]:
    import ctypes

    missing = []
    for line in (ASSETS / "system_libraries.txt").read_text("ascii").splitlines():
        if not line.startswith("#"):
            library, package = line.split()
            try:
                ctypes.CDLL(library)
            except OSError:
                missing.append(package)
    return missing
