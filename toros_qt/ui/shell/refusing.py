"""Telling the player why the game will not start."""

import sys
from pathlib import Path

from toros_qt.ui.system.desktop import Desktop
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets import theme
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.dialogs import add_buttons, message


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
    desktop = Desktop()
    dark, high = desktop.is_dark("system"), desktop.wishes.high_contrast
    theme.apply(round(theme.system_unit()), dark=dark, high_contrast=high)
    dialog = message(None, title, text)
    add_buttons(dialog, Button(_("Close"), dialog.accept))
    dialog.exec()
