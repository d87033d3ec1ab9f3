"""Export and import: choosing the file, working off the window's thread, and reporting."""

import gc
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog

from toros_qt.storage.entries import RefusedRound
from toros_qt.storage.exchange import RefusedFile, read_export, write_export
from toros_qt.ui.dialogs import confirm
from toros_qt.ui.i18n import _, ngettext
from toros_qt.ui.paths import documents_folder, from_qt, to_qt
from toros_qt.ui.problems import import_problem

if TYPE_CHECKING:
    from toros_qt.ui.window import Window

_OWN_FILES = ("*.sqlite*", "*.ini", "*.tmp", "errors.log", "backups", "backups/*")


class _Failed(Exception):
    """Holds the sentence for the player."""


def export_rounds(window: "Window") -> None:
    context = window.context

    def work(path: Path) -> str:
        rounds = context.play.store.all()
        try:
            write_export(rounds, path)
        except OSError as error:
            text = _("Could not write {path}: {cause}", path=path, cause=error.strerror)
            raise _Failed(text) from error
        return ngettext(
            "{n} round exported to {path}", "{n} rounds exported to {path}", len(rounds), path=path
        )

    def save_as(chosen: Path) -> None:
        # Qt's default suffix skips a name with a dot, and is added after GTK has asked to replace.
        path = chosen if chosen.suffix.lower() == ".json" else Path(f"{chosen}.json")
        if _is_own_file(chosen, context.folder) or _is_own_file(path, context.folder):
            text = _(
                "Nothing was exported: {path} is one of the game's own files. Choose another name.",
                path=chosen,
            )
            context.told.emit("transfer", text)
        elif path != chosen and os.path.lexists(path):
            text = _("{path} already exists.", path=path)
            confirm(
                window, _("Replace the file?"), text, _("Replace"), lambda: _run(window, work, path)
            )
        else:
            _run(window, work, path)

    chooser = _chooser(window, _("Export rounds"), save_as)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.selectFile(f"toros-y-vacas-{context.play.today}.json")
    chooser.open()


def import_rounds(window: "Window") -> None:
    def work(path: Path) -> str:
        try:
            merged = window.context.play.store.merge(read_export(path))
        except (RefusedFile, RefusedRound) as error:
            text = _("Nothing was imported. {cause}", cause=import_problem(error))
            raise _Failed(text) from error
        except OSError as error:
            text = _("Could not read {path}: {cause}", path=path, cause=error.strerror)
            raise _Failed(text) from error
        return _(
            "Import finished. Added: {added}. Updated: {updated}. "
            "Skipped, as already here: {skipped}.",
            **merged._asdict(),
        )

    chooser = _chooser(window, _("Import rounds"), lambda path: _run(window, work, path))
    chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    chooser.open()


def _is_own_file(path: Path, folder: Path) -> bool:
    for pattern in _OWN_FILES:
        for own in folder.glob(pattern):
            with suppress(OSError):
                if own.samefile(path):
                    return True
    return False


def _chooser(window: "Window", title: str, then: Callable[[Path], None]) -> QFileDialog:
    chooser = QFileDialog(window, title, to_qt(documents_folder()))
    chooser.setNameFilters([_("Exported rounds (*.json)"), _("All files (*)")])
    chooser.finished.connect(chooser.deleteLater)
    chooser.accepted.connect(lambda: then(from_qt(chooser.selectedFiles()[0])))
    return chooser


def _run(window: "Window", work: Callable[[Path], str], path: Path) -> None:
    context, earlier = window.context, window.transfers[:]
    context.told.emit("transfer", _("One moment…"))

    def tell(text: str) -> None:
        context.post(lambda: context.told.emit("transfer", text))

    def in_background() -> None:
        for transfer in earlier:
            transfer.join()
        gc.disable()  # each pass over years of rounds would stall the window, and find no garbage
        succeeded = False
        try:
            tell(work(path))
            succeeded = True
        except _Failed as failure:
            tell(str(failure))
        finally:
            gc.enable()
            context.post(context.changed.emit)
            context.post(lambda: window.end_transfer(succeeded=succeeded))

    window.transfers.append(Thread(target=in_background, name="transfer"))
    window.transfers[-1].start()
