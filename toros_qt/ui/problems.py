"""What to tell the player about each thing that can go wrong."""

from toros_qt.engine import challenge
from toros_qt.engine.validity import Flaw
from toros_qt.storage.exchange import MAX_MEGABYTES, Cause, RefusedFile
from toros_qt.storage.store import RefusedRound
from toros_qt.storage.vault import Event, Notice
from toros_qt.ui.i18n import _


def storage_notice(notice: Notice) -> str:
    return {
        Event.CANNOT_WRITE: _(
            "The game cannot save in {path}: the disk may be full or the folder read-only. "
            "Play on. Everything will be saved once that is fixed, if the game is still open.",
            path=notice.path,
        ),
        Event.WRITING_AGAIN: _("Saving works again, and all your rounds are saved."),
        Event.RESTORED: _(
            "Your saved rounds were damaged, so the latest good backup has been restored. "
            "The damaged file is kept as {path}",
            path=notice.path,
        ),
        Event.NO_BACKUP: _(
            "Your saved rounds were damaged and there is no good backup, so the game starts "
            "afresh with any that could still be read. The damaged file is kept as {path}",
            path=notice.path,
        ),
    }[notice.event]


def challenge_problem(error: challenge.InvalidChallenge) -> str:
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


def import_problem(error: RefusedFile | RefusedRound) -> str:
    if isinstance(error, RefusedFile):
        return {
            Cause.TOO_LARGE: _("The file is larger than {size} MB.", size=MAX_MEGABYTES),
            Cause.NOT_AN_EXPORT: _("The file is not an export of Toros y vacas."),
            Cause.CUT_OFF: _("The file is cut off or garbled at line {line}.", line=error.line),
            Cause.NEWER: _("The file comes from a newer version. Update the game to import it."),
        }[error.cause]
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
