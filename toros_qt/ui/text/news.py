"""The game's news, in words."""

from toros_qt.play.news import Fault, Recovery, Saving, SolverFailed
from toros_qt.play.transfers import (
    Exported,
    FileError,
    Merged,
    OwnFile,
    RefusedFile,
    RefusedRound,
    Wait,
)
from toros_qt.ui.text import refusals
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.text.words import sentences


def headline_of(item: object) -> str:
    match item:
        case Saving(folder, failing=True):
            return _(
                "The game cannot save in {path}: the disk may be full or the folder read-only. "
                "Play on. Everything will be saved once that is fixed, if the game is still open.",
                path=folder,
            )
        case Saving():
            return _("Saving works again, and all your rounds are saved.")
        case Recovery():
            return _recovered(item)
        case SolverFailed.BOT:
            return _("The solver has failed, so the bot picks any possible code.")
        case SolverFailed.HINT:
            return _("The solver has failed, so there are no more hints.")
        case Fault(error, log):
            return _(
                "Something went wrong ({error}). Your round is safe. The details are in {path}",
                error=error,
                path=log,
            )
    return _transferred(item)


def _transferred(item: object) -> str:
    match item:
        case Wait.CLOSING:
            return _("One moment… The game will close when it has finished with the file.")
        case Exported(count, path):
            return ngettext(
                "{n} round exported to {path}", "{n} rounds exported to {path}", count, path=path
            )
        case Merged():
            return _(
                "Import finished. Added: {added}. Updated: {updated}. "
                "Skipped, as already here: {skipped}.",
                **item._asdict(),
            )
        case OwnFile(path):
            return _(
                "Nothing was exported: {path} is one of the game's own files. Choose another name.",
                path=path,
            )
        case FileError(writing=True):
            return _("Could not write {path}: {cause}", path=item.path, cause=item.cause)
        case FileError():
            return _("Could not read {path}: {cause}", path=item.path, cause=item.cause)
        case RefusedFile() | RefusedRound():
            return sentences(_("Nothing was imported."), refusals.of_import(item))
    return _("One moment…")


def _recovered(recovery: Recovery) -> str:
    rounds, lost, damaged = recovery
    return sentences(
        _("Your saved rounds were damaged.")
        if damaged
        else _("The file with your rounds was missing or out of date."),
        ngettext("{n} round has been recovered.", "{n} rounds have been recovered.", rounds),
        lost is None and _("There was no backup to tell whether you had more."),
        lost and ngettext("{n} could not be recovered.", "{n} could not be recovered.", lost),
        damaged and _("The damaged file is kept as {path}", path=damaged),
    )
