"""The menu and the keyboard shortcuts."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from toros_qt.ui.context import TABS, Place
from toros_qt.ui.i18n import _

if TYPE_CHECKING:
    from toros_qt.ui.window import Window

# On a Spanish Mac, Option+digit types a character; Qt calls the Control key Meta there.
NOTE_MODIFIER = "Meta" if sys.platform == "darwin" else "Alt"
_MAC_ROLES = {"Ctrl+,": "PreferencesRole", "Ctrl+Q": "QuitRole"}


class Command(NamedTuple):
    text: str
    run: Callable[["Window"], object]
    keys: tuple[str, ...] = ()


def tab_names() -> list[str]:
    return [_("Today"), _("Practice"), _("Duel"), _("Past rounds"), _("Statistics"), _("Guide")]


def sections() -> list[list[Command]]:
    """The first has its tabs and buttons on screen; the others make up the menu."""

    def going(place: Place | None) -> Callable[["Window"], None]:
        return lambda window: window.go(place)

    pages = [
        Command(name, going(place), (f"Ctrl+{number}", *(["F1"] if place is Place.GUIDE else [])))
        for number, (place, name) in enumerate(zip(TABS, tab_names(), strict=True), 1)
    ]
    return [
        [
            *pages,
            Command(_("Back"), going(None), ("Esc",)),
            Command(_("New practice round"), lambda window: window.new_practice(), ("Ctrl+N",)),
            Command(_("Copy result"), lambda window: window.page.copy_result(), ("Ctrl+Shift+C",)),
            Command(_("Move review"), lambda window: window.page.review(), ("Ctrl+R",)),
            Command(_("Menu"), lambda window: window.header.menu_button.click(), ("F10",)),
        ],
        [
            Command(_("Challenge a friend"), going(Place.NEW_CHALLENGE)),
            Command(_("Open a challenge"), going(Place.OPEN_CHALLENGE)),
        ],
        [
            Command(_("Export rounds") + "…", _export),
            Command(_("Import rounds") + "…", _import),
        ],
        [
            Command(_("Larger text"), lambda window: window.zoom(1), ("Ctrl++", "Ctrl+=")),
            Command(_("Smaller text"), lambda window: window.zoom(-1), ("Ctrl+-",)),
            Command(_("Preferences"), going(Place.PREFERENCES), ("Ctrl+,",)),
        ],
        [
            Command(_("Keyboard shortcuts"), going(Place.SHORTCUTS)),
            Command(_("About Toros y vacas"), going(Place.ABOUT)),
            Command(_("Quit"), lambda window: window.close(), ("Ctrl+Q",)),
        ],
    ]


def install(window: "Window", owner: QWidget) -> list[list[QAction]]:
    """The actions live and die with `owner`."""
    made = [[_action(command, window, owner) for command in section] for section in sections()]
    owner.addActions([action for section in made for action in section])
    if sys.platform == "darwin":
        made[-1][1].setMenuRole(QAction.MenuRole.AboutRole)
        window.menuBar().clear()
        window.menuBar().addMenu(menu(made[1:], owner, _("Game")))
        window.menuBar().addMenu(menu(made[:1], owner, _("Go")))
    return made


def menu(actions: list[list[QAction]], parent: QWidget, title: str) -> QMenu:
    made = QMenu(title, parent)
    for section in actions:
        made.addActions(section)
        made.addSeparator()
    return made


def _action(command: Command, window: "Window", owner: QWidget) -> QAction:
    action = QAction(command.text, owner)
    action.setShortcuts([QKeySequence(keys) for keys in command.keys])
    action.setAutoRepeat(False)
    action.setMenuRole(QAction.MenuRole[_MAC_ROLES.get("".join(command.keys), "NoRole")])
    action.triggered.connect(lambda: command.run(window))
    return action


def _export(window: "Window") -> None:
    from toros_qt.ui.transfer import export_rounds

    export_rounds(window)


def _import(window: "Window") -> None:
    from toros_qt.ui.transfer import import_rounds

    import_rounds(window)
