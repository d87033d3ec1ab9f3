"""The few questions that must be answered before going on."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from toros_qt.ui import theme
from toros_qt.ui.i18n import _
from toros_qt.ui.widgets.basic import Button, column, label, row


def message(parent: QWidget | None, title: str, text: str) -> QDialog:
    dialog = QDialog(parent.window() if parent else None)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(title)
    dialog.setAccessibleDescription(text)
    dialog.setStyleSheet(theme.style_sheet())
    dialog.setMinimumWidth(theme.em(28))
    dialog.setLayout(column(label(title, "heading"), label(text), margin=1.4, gap=0.9))
    return dialog


def add_buttons(dialog: QDialog, *buttons: Button) -> None:
    layout = dialog.layout()
    assert layout
    holder = QWidget()
    holder.setLayout(row(1, *buttons))
    layout.addWidget(holder)
    buttons[0].setFocus()


def confirm(parent: QWidget, title: str, text: str, verb: str, then: Callable[[], object]) -> None:
    dialog = message(parent, title, text)
    add_buttons(dialog, Button(_("Cancel"), dialog.reject), Button(verb, dialog.accept, "primary"))
    dialog.accepted.connect(then)
    dialog.open()


def refuse_newer_data(folder: Path) -> None:
    text = _(
        "The rounds in {path} were saved by a newer version of the game, and have been left "
        "untouched. Install the latest version to go on playing.",
        path=folder,
    )
    _refuse_to_start(_("Update the game"), text)


def refuse_second_window(folder: Path, error: OSError) -> None:
    if isinstance(error, TimeoutError):
        text = _(
            "Another window is using the rounds in {path}, and it does not answer. "
            "Wait a moment or close it, then try again.",
            path=folder,
        )
    else:
        text = _(
            "Switch to the window that is already open. It could not be called from here, "
            "because nothing can be written in {path}: {cause}",
            path=folder,
            cause=error.strerror,
        )
    _refuse_to_start(_("The game is already open"), text)


def _refuse_to_start(title: str, text: str) -> None:
    print(text, file=sys.stderr, flush=True)
    theme.apply(round(theme.system_unit()), dark=theme.is_dark("system"))
    dialog = message(None, title, text)
    add_buttons(dialog, Button(_("Close"), dialog.accept))
    dialog.exec()
