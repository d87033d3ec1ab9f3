"""The commands as Qt's actions and menus."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from toros_qt.ui.navigation.commands import Command, sections
from toros_qt.ui.system.conventions import SYSTEM
from toros_qt.ui.text.language import _

_MAC_ROLES = {Command.PREFERENCES: "Preferences", Command.QUIT: "Quit", Command.ABOUT: "About"}


class Menus:
    """Made once: on macOS, an item leaves the application menu when any action of its role dies."""

    def __init__(self, window: QMainWindow, run: Callable[[Command], None]) -> None:
        def action(command: Command) -> QAction:
            made = QAction(window)
            made.setShortcuts([QKeySequence(keys) for keys in command.keys])
            made.setAutoRepeat(False)
            made.setMenuRole(QAction.MenuRole[f"{_MAC_ROLES.get(command, 'No')}Role"])
            made.triggered.connect(lambda: run(command))
            window.addAction(made)
            return made

        self._actions = {command: action(command) for section in sections() for command in section}
        self._bar: list[QMenu] = []
        if SYSTEM == "darwin":
            self._bar = [self.menu(window), self._filled(QMenu(window), sections()[:1])]
            for menu in self._bar:
                window.menuBar().addMenu(menu)

    def translate(self) -> None:
        for section in sections():
            for command, name in section.items():
                self._actions[command].setText(name)
        for menu, title in zip(self._bar, (_("Game"), _("Go")), strict=False):
            menu.setTitle(title)

    def menu(self, owner: QWidget) -> QMenu:
        """The commands that have no button on screen."""
        return self._filled(QMenu(_("Menu"), owner), sections()[1:])

    def _filled(self, menu: QMenu, parts: list[dict[Command, str]]) -> QMenu:
        for part in parts:
            menu.addActions([self._actions[command] for command in part])
            menu.addSeparator()
        return menu
