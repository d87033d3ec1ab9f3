"""The commands as Qt's actions and menus."""

import sys
from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from toros_qt.ui.navigation.commands import Command, sections
from toros_qt.ui.text.language import _

_MAC_ROLES = {Command.PREFERENCES: "Preferences", Command.QUIT: "Quit", Command.ABOUT: "About"}


def install(
    window: QMainWindow, owner: QWidget, run: Callable[[Command], None]
) -> Callable[[], QMenu]:
    """The actions live and die with `owner`. Returns what makes the header's menu."""

    def action(command: Command, text: str) -> QAction:
        made = QAction(text, owner)
        made.setShortcuts([QKeySequence(keys) for keys in command.keys])
        made.setAutoRepeat(False)
        made.setMenuRole(QAction.MenuRole[f"{_MAC_ROLES.get(command, 'No')}Role"])
        made.triggered.connect(lambda: run(command))
        owner.addAction(made)
        return made

    def menu(parts: list[list[QAction]], title: str) -> QMenu:
        made = QMenu(title, owner)
        for part in parts:
            made.addActions(part)
            made.addSeparator()
        return made

    actions = [[action(*named) for named in section.items()] for section in sections()]
    if sys.platform == "darwin":
        window.menuBar().clear()
        window.menuBar().addMenu(menu(actions[1:], _("Game")))
        window.menuBar().addMenu(menu(actions[:1], _("Go")))
    return lambda: menu(actions[1:], _("Menu"))
