"""What to tell the player about the files that hold their record."""

from pathlib import Path

from toros_qt.storage.copies import Recovery
from toros_qt.ui.i18n import _, ngettext


def writing(folder: Path, *, failing: bool) -> str:
    if failing:
        return _(
            "The game cannot save in {path}: the disk may be full or the folder read-only. "
            "Play on. Everything will be saved once that is fixed, if the game is still open.",
            path=folder,
        )
    return _("Saving works again, and all your rounds are saved.")


def recovered(recovery: Recovery) -> str:
    rounds, lost, damaged = recovery
    sentences = [
        _("Your saved rounds were damaged.")
        if damaged
        else _("The file with your rounds was missing or out of date."),
        ngettext("{n} round has been recovered.", "{n} rounds have been recovered.", rounds),
    ]
    if lost is None:
        sentences.append(_("There was no backup to tell whether you had more."))
    elif lost:
        sentences.append(
            ngettext("{n} could not be recovered.", "{n} could not be recovered.", lost)
        )
    if damaged:
        sentences.append(_("The damaged file is kept as {path}", path=damaged))
    return " ".join(sentences)
