"""Export and import: choosing the file, working off the window's thread, and reporting."""

from collections.abc import Callable
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from toros_qt.storage.exchange import RefusedFile, read_export, write_export
from toros_qt.storage.store import RefusedRound
from toros_qt.ui import dialogs
from toros_qt.ui.context import Context
from toros_qt.ui.i18n import _, ngettext
from toros_qt.ui.problems import import_problem


def export_rounds(parent: QWidget, context: Context) -> None:
    def work(path: Path) -> str:
        rounds = context.play.store.all()
        try:
            write_export(rounds, path)
        except OSError as error:
            return _("Could not write {path}: {cause}", path=path, cause=error.strerror)
        return ngettext(
            "{n} round exported to {path}", "{n} rounds exported to {path}", len(rounds), path=path
        )

    chooser = _chooser(parent, context, _("Export rounds"), work)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix("json")
    chooser.selectFile(f"toros-y-vacas-{context.play.today}.json")
    chooser.open()


def import_rounds(parent: QWidget, context: Context) -> None:
    def work(path: Path) -> str:
        try:
            merged = context.play.store.merge(read_export(path))
        except (RefusedFile, RefusedRound) as error:
            return _("Nothing was imported. {cause}", cause=import_problem(error))
        except OSError as error:
            return _("Could not read {path}: {cause}", path=path, cause=error.strerror)
        return _(
            "Rounds imported. Added: {added}. Played further in the file, and updated: {updated}. "
            "Already here, and skipped: {skipped}.",
            **merged._asdict(),
        )

    chooser = _chooser(parent, context, _("Import rounds"), work)
    chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    chooser.open()


def _chooser(
    parent: QWidget, context: Context, title: str, work: Callable[[Path], str]
) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    chooser = QFileDialog(parent, title, documents)
    chooser.setNameFilters([_("Exported rounds (*.json)"), _("All files (*)")])
    chooser.finished.connect(chooser.deleteLater)
    chooser.fileSelected.connect(lambda name: _run(parent, context, title, work, Path(name)))
    return chooser


def _run(
    parent: QWidget, context: Context, title: str, work: Callable[[Path], str], path: Path
) -> None:
    busy = dialogs.message(parent, title, _("One moment…"))
    busy.reject = lambda: None  # type: ignore[method-assign]  # no move may race the merge
    busy.open()

    def in_background() -> None:
        try:
            report = work(path)
            context.post(lambda: context.told.emit("transfer", report))
        finally:
            context.post(busy.accept)
            context.post(context.changed.emit)

    Thread(target=in_background, name="transfer").start()
