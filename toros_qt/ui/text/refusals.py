"""Why a file was refused."""

from toros_qt.engine.validity import Flaw
from toros_qt.play.transfers import MAX_MEGABYTES, Cause, Mistake, RefusedFile, RefusedRound
from toros_qt.ui.text.language import _


def of_import(error: RefusedFile | RefusedRound) -> str:
    if isinstance(error, RefusedFile):
        return {
            Cause.TOO_LARGE: _("The file is larger than {size} MB.", size=MAX_MEGABYTES),
            Cause.NOT_AN_EXPORT: _("The file was not exported by Toros y vacas."),
            Cause.CUT_OFF: _("The file is cut off or garbled at line {line}.", line=error.line),
            Cause.NEWER: _("The file comes from a newer version. Update the game to import it."),
        }[error.cause]
    n = error.number
    if error.field:
        name = "".join(char if char.isprintable() else "?" for char in error.field.name[:40])
        where = {"n": n, "field": name}
        return {
            Mistake.UNKNOWN: _("Round {n} of the file has an unknown field: “{field}”.", **where),
            Mistake.MISSING: _("Round {n} of the file lacks the field “{field}”.", **where),
            Mistake.MALFORMED: _(
                "Round {n} of the file has a wrong value in the field “{field}”.", **where
            ),
        }[error.field.mistake]
    return {
        Flaw.MALFORMED: _(
            "Round {n} of the file is impossible: a field is missing or malformed.", n=n
        ),
        Flaw.NOT_A_CODE: _(
            "Round {n} of the file is impossible: its rules do not allow one of its codes.", n=n
        ),
        Flaw.REPEATED_DIGIT: _("Round {n} of the file is impossible: a code repeats a digit.", n=n),
        Flaw.PLAY_AFTER_WIN: _(
            "Round {n} of the file is impossible: play goes on after a win.", n=n
        ),
        Flaw.TOO_MANY_GUESSES: _(
            "Round {n} of the file is impossible: it has more guesses than its rules allow.", n=n
        ),
        Flaw.NOT_STRICT: _(
            "Round {n} of the file is impossible: it is strict, and a guess does not fit.", n=n
        ),
        Flaw.WRONG_SECRET: _(
            "Round {n} of the file is impossible: its code is not the one for its date.", n=n
        ),
        Flaw.INCONSISTENT: _(
            "Round {n} of the file is impossible: its fields contradict each other.", n=n
        ),
        Flaw.ID_TAKEN: _(
            "Round {n} of the file is impossible: its id belongs to another round.", n=n
        ),
    }[error.flaw]
