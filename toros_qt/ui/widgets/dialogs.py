"""The few questions that must be answered before going on."""

import sys
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from toros_qt.ui.text.language import _
from toros_qt.ui.widgets import theme
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import column, row


def message(parent: QWidget | None, title: str, text: str) -> QDialog:
    dialog = QDialog(parent.window() if parent else None)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    heading, body = label(title, "heading"), label(text)
    heading.setBuddy(dialog)  # or Orca says it as the dialog's name and again as its text
    dialog.setWindowTitle(heading.text())
    dialog.setAccessibleName(heading.spoken)
    if sys.platform != "linux":  # Orca says the labels, and then this as well
        dialog.setAccessibleDescription(body.spoken)
    dialog.setStyleSheet(theme.style_sheet())
    dialog.setMinimumWidth(theme.em(28))
    dialog.setLayout(column(heading, body, margin=1.4, gap=0.9))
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
