"""The ways between the pages of Practice."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout

from toros_qt.play.seats import Seat
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import Analysing, AtSeat, Drills, Problems, Route
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.choice import Choice
from toros_qt.ui.widgets.layouts import row
from toros_qt.ui.widgets.scrolling import SCROLL_BAR
from toros_qt.ui.widgets.theme import em

MISTAKES = 0  # among the levels


def level_names() -> dict[int, str]:
    return {1: _("Easy"), 2: _("Medium"), 3: _("Hard"), 4: _("Expert")}


class Activities(Choice[type[Route]]):
    def __init__(self, host: Host, here: type[Route]) -> None:
        ways: dict[type[Route], tuple[str, Callable[[], None]]] = {
            AtSeat: (_("Round"), partial(host.sit, Seat.PRACTICE)),
            Problems: (_("Problems"), lambda: host.train(Problems())),
            Analysing: (_("Analysis"), lambda: host.train(Analysing())),
        }
        names = {kind: name for kind, (name, _go) in ways.items()}
        super().__init__(_("Practice"), names, here, lambda kind: kind is here or ways[kind][1]())
        self._here = here

    def showEvent(self, event: QShowEvent) -> None:
        """A page that is kept was left by choosing another."""
        self.buttons[self._here].setChecked(True)


class Levels(Choice[int]):
    """The problems' four, and the player's own mistakes."""

    def __init__(self, page: Page[Any]) -> None:
        self._page, names = page, level_names() | {MISTAKES: _("My mistakes")}
        drilling = isinstance(page.route, Drills)
        level = MISTAKES if drilling else int(page.host.preferences["problem_level"])
        super().__init__(_("Level"), names, level, self._open)

    def show_due(self, count: int) -> None:
        text = _("My mistakes ({n})", n=count) if count else _("My mistakes")
        self.buttons[MISTAKES].setText(text)

    def above_board(self) -> QBoxLayout:
        """The page's first row: the activities, and then these."""
        self.setContentsMargins(0, 0, em(SCROLL_BAR), 0)  # to end where the controls do
        activities = Activities(self._page.host, Problems)
        return self._page.columns((row(activities, 1), 1), row(self, 1), below=58)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """An arrow keeps the focus among the levels, even if they are now another page's."""
        window = self.window()
        super().keyPressEvent(event)
        for levels in window.findChildren(Levels) if event.isAccepted() else ():
            if levels.isVisible():
                levels.current.setFocus()

    def _open(self, level: int) -> None:
        host = self._page.host
        if level == MISTAKES:
            host.train(Drills())
            return
        host.preferences["problem_level"] = str(level)
        if isinstance(self._page.route, Problems):
            self._page.enter()
        else:
            host.train(Problems())
