"""Export and import: choosing the file, working off the window's thread, and reporting."""

import gc
from collections.abc import Callable
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog

from toros_qt.storage.exchange import RefusedFile, read_export, write_export
from toros_qt.storage.store import RefusedRound
from toros_qt.ui.i18n import _, ngettext
from toros_qt.ui.problems import import_problem

if TYPE_CHECKING:
    from toros_qt.ui.window import Window


def export_rounds(window: "Window") -> None:
    def work(path: Path) -> str:
        rounds = window.context.play.store.all()
        try:
            write_export(rounds, path)
        except OSError as error:
            return _("Could not write {path}: {cause}", path=path, cause=error.strerror)
        return ngettext(
            "{n} round exported to {path}", "{n} rounds exported to {path}", len(rounds), path=path
        )

    chooser = _chooser(window, _("Export rounds"), work)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix("json")
    chooser.selectFile(f"toros-y-vacas-{window.context.play.today}.json")
    chooser.open()


def import_rounds(window: "Window") -> None:
    def work(path: Path) -> str:
        try:
            merged = window.context.play.store.merge(read_export(path))
        except (RefusedFile, RefusedRound) as error:
            return _("Nothing was imported. {cause}", cause=import_problem(error))
        except OSError as error:
            return _("Could not read {path}: {cause}", path=path, cause=error.strerror)
        return _(
            "Import finished. Added: {added}. Updated: {updated}. "
            "Skipped, as already here: {skipped}.",
            **merged._asdict(),
        )

    chooser = _chooser(window, _("Import rounds"), work)
    chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    chooser.open()


def _chooser(window: "Window", title: str, work: Callable[[Path], str]) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    chooser = QFileDialog(window, title, documents)
    chooser.setNameFilters([_("Exported rounds (*.json)"), _("All files (*)")])
    chooser.finished.connect(chooser.deleteLater)
    chooser.fileSelected.connect(lambda name: _run(window, work, Path(name)))
    return chooser


def _run(window: "Window", work: Callable[[Path], str], path: Path) -> None:
    context = window.context
    context.told.emit("transfer", _("One moment…"))
    window.set_busy(True)

    def in_background() -> None:
        gc.disable()  # each pass over years of rounds would stall the window, and find no garbage
        try:
            report = work(path)
            context.post(lambda: context.told.emit("transfer", report))
        finally:
            gc.enable()
            context.post(context.changed.emit)
            context.post(lambda: window.set_busy(False))

    Thread(target=in_background, name="transfer").start()
