"""The main window: which page shows, and in what language, theme and size."""

from collections.abc import Callable
from functools import partial
from itertools import compress
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from toros_qt.play.news import Topic
from toros_qt.play.seats import Seat
from toros_qt.ui.board.entry import CodeBox
from toros_qt.ui.navigation import routes
from toros_qt.ui.navigation.commands import Command
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import Route
from toros_qt.ui.shell.file_dialogs import export_rounds, import_rounds
from toros_qt.ui.shell.header import Header
from toros_qt.ui.shell.menus import Menus
from toros_qt.ui.shell.notices import Notices
from toros_qt.ui.shell.page_table import page_class, page_name
from toros_qt.ui.shell.request import Request
from toros_qt.ui.text import formats
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets import theme
from toros_qt.ui.widgets.dialogs import confirm
from toros_qt.ui.widgets.keys import is_chord
from toros_qt.ui.widgets.layouts import column, discard
from toros_qt.ui.widgets.scrolling import reveal, scroll_to, soon
from toros_qt.ui.widgets.speech import announce
from toros_qt.ui.widgets.tabbing import tab_stops

DESIGN_SIZE = QSize(960, 640)  # with the smallest unit


class Window(QMainWindow):
    ticked = Signal()
    page: Page[Any]

    def __init__(self, host: Host, request: Request) -> None:
        super().__init__()
        self.host, self.game, self.preferences = host, host.game, host.preferences
        self._pages: dict[Route, Page[Any]] = {}
        self._look: tuple[object, ...] = ()
        self._may_lose_rounds = False
        self.setMinimumSize(600, 340)
        if not self.restoreGeometry(self.preferences.geometry):
            wanted = DESIGN_SIZE * (theme.system_unit() / theme.SMALLEST_UNIT)
            self.resize(wanted.boundedTo(self.screen().availableSize() - QSize(10, 40)))
        self._settling = QTimer(self, singleShot=True, interval=60)
        self._settling.timeout.connect(self._settle)
        self._minute = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._minute.timeout.connect(self.tick)
        host.desktop.changed.connect(self._settle_soon)
        # By default, Tab skips the buttons of a dialog on macOS.
        QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self._menus = Menus(self, self.obey)
        self._grant(request)
        self._restyle()
        self.game.changed.listen(self._refresh)
        self.game.progressed.listen(lambda: self.page.show_progress())
        self.game.news.changed.listen(lambda: self._notices.refresh())
        self.preferences.restyled.listen(lambda: QTimer.singleShot(0, self, self._restyle))
        host.moved.listen(self._move)
        self.setWindowIcon(QIcon(theme.icon("toros", 64)))
        self.tick()

    def answer(self, request: Request) -> None:
        """Another launch on the same data."""
        self.game.transfers.afterwards = None
        self._grant(request)
        self._restyle()
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def obey(self, command: Command) -> None:
        host = self.host
        asides = {
            Command.NEW_CHALLENGE: routes.NewChallenge,
            Command.OPEN_CHALLENGE: routes.OpenChallenge,
            Command.PREFERENCES: routes.Settings,
            Command.SHORTCUTS: routes.Shortcuts,
            Command.ABOUT: routes.About,
        }
        ways: dict[Command, Callable[[], object]] = {
            **{each: partial(host.go, tab) for each, tab in zip(Command, host.tabs, strict=False)},
            **{each: partial(host.go, route()) for each, route in asides.items()},
            Command.PROBLEMS: partial(host.train, routes.Problems()),
            Command.MATCH: host.open_match,
            Command.ANALYSIS: partial(host.train, routes.Analysing()),
            Command.NEW_ROUND: partial(host.sit, Seat.PRACTICE),
        }
        actions: dict[Command, Callable[[], object]] = {
            Command.BACK: host.back,
            Command.MENU: self.header.menu_button.click,
            Command.EXPORT: partial(export_rounds, self, self.game),
            Command.IMPORT: partial(import_rounds, self, self.game),
            Command.LARGER: partial(self.preferences.zoom, 1),
            Command.SMALLER: partial(self.preferences.zoom, -1),
            Command.QUIT: self.close,
        }
        if command in ways:
            self.header.pages.clearFocus()  # the tabs keep it only while they are browsed
        (ways | actions).get(command, lambda: None)()
        self.page.obey(command)

    def tick(self) -> None:
        # On each minute, not just at midnight: timers stand still in sleep, and clocks get set.
        now = self.game.clock()
        self._minute.start(60_020 - now.second * 1000 - now.microsecond // 1000)
        self.game.tick()
        self.page.tick()
        self.ticked.emit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.host.desktop.ask_again()
            self.tick()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._settle_soon()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit that no control wanted belongs in the guess box."""
        typed = event.text().isdecimal() and not is_chord(event)
        for box in self.page.findChildren(CodeBox) if typed else ():
            if box.isVisible():
                box.setFocus()
                box.type(event.text())
                return
        super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Parts come and go, so the order of the tab stops is read off the layout each time."""
        stops = list(tab_stops(self.centralWidget()))[:: 1 if forward else -1]
        if not stops:  # the contents are being hidden
            return False
        at = next((index for index, stop in enumerate(stops) if stop is self.focusWidget()), -1)
        stop = stops[(at + 1) % len(stops)]
        stop.setFocus(Qt.FocusReason.TabFocusReason)
        scroll_to(stop)
        return True

    def closeEvent(self, event: QCloseEvent) -> None:
        self.preferences.geometry = self.saveGeometry()
        if self.game.transfers.busy:
            event.ignore()
            self.game.transfers.close_afterwards(self.close)
        elif not (self._may_lose_rounds or self.game.save()):
            event.ignore()
            text = _(
                "The game still cannot save, so your latest moves would be lost. "
                "You can export your rounds to another disk from the menu first."
            )
            confirm(self, _("Quit without saving?"), text, _("Quit"), self._quit_anyway)

    def _quit_anyway(self) -> None:
        self._may_lose_rounds = True
        self.close()

    def _grant(self, request: Request) -> None:
        self.preferences.forced_language = request.language or self.preferences.forced_language
        if request.challenge:
            self.game.seats.accept_invitation(request.challenge)
            self.host.sit(Seat.TODAY)
            self.host.sit(Seat.OPENED)
        elif request.practice:
            self.host.sit(Seat.PRACTICE)

    def _settle_soon(self) -> None:
        self._settling.start()

    def _settle(self) -> None:
        if (geometry := self.saveGeometry()) != self.preferences.geometry:
            self.preferences.geometry = geometry
        self._restyle()

    def _unit(self) -> int:
        """The system's font size, grown in steps to fill a large window, times the text size."""
        room = min(self.width() / DESIGN_SIZE.width(), self.height() / DESIGN_SIZE.height())
        filling = theme.SMALLEST_UNIT * int(room * 0.95 * 4) / 4
        size = int(self.preferences["text_size"]) / 100
        return round(max(theme.system_unit(), filling) * size)

    def _restyle(self) -> None:
        """Builds the contents anew if their look has changed. No game state lives in them."""
        language = self.preferences.language
        unit, dark = self._unit(), self.host.desktop.is_dark(self.preferences["theme"])
        look = language, unit, dark, self.host.high_contrast
        if look == self._look:
            return
        if QApplication.activeModalWidget():  # its answer is owed to a page that would be gone
            self._settle_soon()
            return
        self._look = look
        focused = [stop is self.focusWidget() for stop in tab_stops(self.centralWidget())]
        if old := self.centralWidget():
            self.page.leave()
            old.hide()
        formats.use_language(language)
        theme.apply(unit, dark=dark, high_contrast=self.host.high_contrast)
        content = QWidget()
        content.setStyleSheet(theme.style_sheet())
        self._pages = {}
        self._menus.translate()
        self.header = Header(self.host, partial(self._menus.menu, content))
        self._notices = Notices(self.game.news, lambda: self.page.first_focus().setFocus())
        self._content = column(self.header, self._notices, gap=0)
        content.setLayout(self._content)
        self.setCentralWidget(content)
        self._show_page()
        content.show()
        for stop in compress(tab_stops(content), focused):  # the same place among the new ones
            stop.setFocus()
            reveal(stop)

    def _move(self) -> None:
        self.page.leave()
        self.game.news.dismiss(Topic.TRANSFER)
        self._show_page()
        self.game.seats.roll_over()

    def _show_page(self) -> None:
        route = self.host.trail[-1]
        browsing_tabs = self.header.pages.hasFocus()
        if (focus := self.focusWidget()) and not browsing_tabs:
            focus.clearFocus()  # or hiding a page would pass the focus on to just anything
        for other, page in list(self._pages.items()):
            page.hide()
            outdated = other is route and self._outdated(page)
            if outdated or other not in self.host.trail + self.host.tabs:
                discard(self._pages.pop(other))
        if route not in self._pages:
            self._pages[route] = page_class(route, self.game.seats)(self.host, route)
            self._content.addWidget(self._pages[route], 1)
        self.page = self._pages[route]
        self.page.enter()
        name, heading = page_name(self.page), self.page.title
        spoken = heading.spoken if name == heading.text() else name  # which spells out a code
        self.page.show()
        self.header.show_route()
        self.header.show_streak(self.game.record.streak())
        (self.header.pages if browsing_tabs else self.page.first_focus()).setFocus()
        # After the focus, so that Orca 43 is as silent about a new title as Orca 48.
        self.setAccessibleName(f"{spoken} – Toros y vacas")
        self.setWindowTitle(f"{name} – Toros y vacas")
        if self.isVisible() and not browsing_tabs:
            announce(self.page, spoken, first=True)
        soon(self.page, self.page.show_focus)

    def _outdated(self, page: Page[Any]) -> bool:
        """Whether a duel has begun or gone, or the page's mode or rules have changed."""
        kind = page_class(page.route, self.game.seats)
        return type(page) is not kind or page.built_on != page.basis()

    def _refresh(self) -> None:
        if self._outdated(self.page):
            self._show_page()
        else:
            self.page.refresh()
            self.header.show_streak(self.game.record.streak())
