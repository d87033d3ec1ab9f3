"""Choosing the file to export or import."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from toros_qt.play.game import Game
from toros_qt.ui.system.paths import documents_folder, from_qt, to_qt
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.dialogs import confirm


def export_rounds(window: QWidget, game: Game) -> None:
    def save_as(chosen: Path) -> None:
        # Qt's default suffix skips a name with a dot, and is added after GTK has asked to replace.
        path = game.transfers.export_path(chosen)
        if path and path != chosen and os.path.lexists(path):
            text, export = (
                _("{path} already exists.", path=path),
                partial(game.transfers.export, path),
            )
            confirm(window, _("Replace the file?"), text, _("Replace"), export)
        elif path:
            game.transfers.export(path)

    chooser = _chooser(window, _("Export rounds"), save_as)
    chooser.setAcceptMode(chooser.AcceptMode.AcceptSave)
    chooser.selectFile(f"toros-y-vacas-{game.seats.today}.json")
    chooser.open()


def import_rounds(window: QWidget, game: Game) -> None:
    chooser = _chooser(window, _("Import rounds"), game.transfers.import_)
    chooser.setFileMode(chooser.FileMode.ExistingFile)
    chooser.open()


def _chooser(window: QWidget, title: str, then: Callable[[Path], None]) -> QFileDialog:
    chooser = QFileDialog(window, title, to_qt(documents_folder()))
    chooser.setNameFilters([_("Exported rounds (*.json)"), _("All files (*)")])
    chooser.finished.connect(chooser.deleteLater)
    chooser.accepted.connect(lambda: then(from_qt(chooser.selectedFiles()[0])))
    return chooser
