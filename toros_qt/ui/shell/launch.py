"""Gets as far as Qt. Imports without it."""

import builtins
from pathlib import Path

from toros_qt.engine.challenge import InvalidChallenge, read_challenge
from toros_qt.ui.shell.failure import complain, explain_failure, speak_as_system
from toros_qt.ui.shell.request import Request
from toros_qt.ui.text.challenges import challenge_refusal


def launch(request: Request, folder: Path | None) -> int:
    plain_import = builtins.__import__
    try:
        import PySide6  # noqa: F401

        # PySide's own reads the source of every module imported, to serve `__feature__`.
        builtins.__import__ = plain_import
        from toros_qt.ui.shell.app import run
    except ImportError as error:
        return explain_failure(request, str(error))
    if request.challenge is not None:
        try:
            read_challenge(request.challenge)
        except InvalidChallenge as error:
            speak_as_system(request)
            complain(challenge_refusal(error))
            return 2
    return run(request, folder)
