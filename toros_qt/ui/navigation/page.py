"""What every page has: its route, a title, and the calls that the window makes."""

from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from toros_qt.ui.navigation.commands import Command
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.routes import Route
from toros_qt.ui.system import reader
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import Part, row
from toros_qt.ui.widgets.scrolling import Canvas, soon
from toros_qt.ui.widgets.theme import em

R = TypeVar("R", bound=Route)


class Page(Canvas, Generic[R]):
    def __init__(self, host: Host, route: R) -> None:
        super().__init__()
        self.host, self.route, self.game = host, route, host.game
        self.title = label("", "title")
        self._was_stacked: bool | None = None
        self.built_on = self.basis()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._was_stacked not in (None, self.stacked):
            soon(self, self.show_focus)
        self._was_stacked = self.stacked

    def basis(self) -> object:
        """What the page's parts are made for. When that changes, the window builds another."""
        return None

    def heading(self, text: str, *trailing: Part) -> QBoxLayout:
        """The page's first row, with a way back if the page has no tab.

        The title hangs from its top, so that neither a second line nor its neighbours move it.
        """
        self.title.setText(text)
        self.title.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.title.setContentsMargins(0, em(0.3), 0, em(0.3))
        line = row((self.title, 1), *trailing)
        if self.route not in self.host.tabs:
            back = Button("", self.host.back, "flat", icon="back", name=_("Back"))
            back.setFixedSize(em(2), em(2.3))
            line.insertWidget(0, back, 0, Qt.AlignmentFlag.AlignTop)
        return line

    def enter(self) -> None:
        self.refresh()

    def leave(self) -> None:
        """The solver need not go on with what was asked of it."""

    def refresh(self) -> None:
        """The game has changed."""

    def show_progress(self) -> None:
        """A review is further along."""

    def tick(self) -> None:
        """A minute has passed."""

    def obey(self, command: Command) -> None:
        """Carries out a command that is about the page, if it applies."""

    def first_focus(self) -> QWidget:
        return self.title if reader.reader_runs() else self  # VoiceOver skips what only scrolls

    def show_focus(self) -> None:
        """Scrolls to where the player must act, if that may be out of sight."""
