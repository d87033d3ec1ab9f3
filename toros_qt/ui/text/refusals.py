"""Why a challenge or a file was refused."""

from toros_qt.engine import challenge
from toros_qt.engine.validity import Flaw
from toros_qt.play.transfers import MAX_MEGABYTES, Cause, Mistake, RefusedFile, RefusedRound
from toros_qt.ui.text.language import _


def of_challenge(error: challenge.InvalidChallenge) -> str:
    return {
        challenge.NoChallenge: _(
            "There is no challenge code here. One starts with {prefix}.", prefix=challenge.PREFIX
        ),
        challenge.MistypedChallenge: _(
            "This challenge code has a wrong or missing character. Check it against the message."
        ),
        challenge.SeveralChallenges: _("There are several challenge codes here. Leave just one."),
        challenge.MessageTooLong: _("This text is too long. Paste just the challenge code."),
    }[type(error)]


def of_import(error: RefusedFile | RefusedRound) -> str:
    if isinstance(error, RefusedFile):
        return {
            Cause.TOO_LARGE: _("The file is larger than {size} MB.", size=MAX_MEGABYTES),
            Cause.NOT_AN_EXPORT: _("The file is not an export of Toros y vacas."),
            Cause.CUT_OFF: _("The file is cut off or garbled at line {line}.", line=error.line),
            Cause.NEWER: _("The file comes from a newer version. Update the game to import it."),
        }[error.cause]
    if error.field:
        name = "".join(char if char.isprintable() else "?" for char in error.field.name[:40])
        where = {"number": error.number, "field": name}
        return {
            Mistake.UNKNOWN: _(
                "Round {number} of the file has an unknown field: “{field}”.", **where
            ),
            Mistake.MISSING: _("Round {number} of the file lacks the field “{field}”.", **where),
            Mistake.MALFORMED: _(
                "Round {number} of the file has a wrong value in the field “{field}”.", **where
            ),
        }[error.field.mistake]
    flaw = {
        Flaw.MALFORMED: _("a field is missing or malformed"),
        Flaw.NOT_A_CODE: _("a code does not have four digits"),
        Flaw.REPEATED_DIGIT: _("a code repeats a digit"),
        Flaw.PLAY_AFTER_WIN: _("play goes on after a win"),
        Flaw.TOO_MANY_GUESSES: _("it has more than ten guesses"),
        Flaw.WRONG_SECRET: _("its secret is not the one for its date"),
        Flaw.INCONSISTENT: _("its fields contradict each other"),
        Flaw.ID_TAKEN: _("its id belongs to another round"),
    }[error.flaw]
    return _("Round {number} of the file is impossible: {flaw}.", number=error.number, flaw=flaw)
