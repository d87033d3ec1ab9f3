"""The main window: which page shows, and in what language, theme and size."""

from threading import Thread

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from toros_qt.engine.challenge import challenge_secret
from toros_qt.ui import commands, theme, words
from toros_qt.ui.context import TABS, Context, Place
from toros_qt.ui.i18n import _
from toros_qt.ui.launch import Request
from toros_qt.ui.pages import page_class
from toros_qt.ui.pages.page import Page
from toros_qt.ui.preferences import TEXT_SIZES
from toros_qt.ui.widgets.basic import column, discard, is_chord, scroll_to, soon, tab_stops
from toros_qt.ui.widgets.entry import CodeBox
from toros_qt.ui.widgets.header import Header
from toros_qt.ui.widgets.notices import Notices

DESIGN_SIZE = QSize(960, 640)  # with the smallest unit


class Window(QMainWindow):
    ticked = Signal()
    page: Page

    def __init__(self, context: Context, request: Request) -> None:
        super().__init__()
        self.context = context
        self.transfers: list[Thread] = []  # the imports and exports under way, oldest first
        self._closing = False  # as soon as they are done
        self._trail = [Place.TODAY]  # a tab, then the places opened from it
        self._pages: dict[Place, Page] = {}
        self._news: dict[str, str] = {}
        self._look: tuple[object, ...] = ()
        self._may_lose_rounds = False
        self.setWindowTitle("Toros y vacas")
        self.setMinimumSize(600, 340)
        if not self.restoreGeometry(context.preferences.geometry):
            wanted = DESIGN_SIZE * (theme.system_unit() / theme.SMALLEST_UNIT)
            self.resize(wanted.boundedTo(self.screen().availableSize() - QSize(10, 40)))
        self._settling = QTimer(self, singleShot=True, interval=60)
        self._settling.timeout.connect(self._settle)
        self._minute = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._minute.timeout.connect(self.tick)
        context.changed.connect(self._refresh)
        context.navigated.connect(self.go)
        context.told.connect(lambda topic, text: self._notices.tell(topic, text))
        context.restyled.connect(self._restyle, Qt.ConnectionType.QueuedConnection)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._settle_soon)
        self._trail = self._trail_for(request) or self._trail
        self._restyle()
        self.setWindowIcon(QIcon(theme.icon("toros", 64)))
        self.tick()

    def answer(self, request: Request) -> None:
        """Another launch on the same data."""
        self._closing = False
        for place in self._trail_for(request):
            self.go(place)
        self._restyle()
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def go(self, place: Place | None) -> None:
        if place is None:
            if len(self._trail) == 1:
                return
            self._trail.pop()
        elif place in TABS:
            self._trail = [place]
        else:
            if place in self._trail:
                del self._trail[self._trail.index(place) :]
            if place in self._pages:  # it may be about another round now
                self.header.setFocus()
                discard(self._pages.pop(place))
            self._trail.append(place)
        self.context.play.roll_over()
        self._notices.dismiss("transfer")
        self._show_page()

    def new_practice(self) -> None:
        from toros_qt.ui.pages.practice import PracticePage

        self.go(Place.PRACTICE)
        assert isinstance(self.page, PracticePage)
        self.page.new_round()

    def end_transfer(self, *, succeeded: bool) -> None:
        """After a failure the window stays open, for the player to read why."""
        self.transfers.pop(0)
        self._closing &= succeeded
        if self._closing and not self.transfers:
            self._closing = False
            self.close()

    def zoom(self, steps: int) -> None:
        index = TEXT_SIZES.index(self.context.preferences["text_size"]) + steps
        if 0 <= index < len(TEXT_SIZES):
            self.context.prefer("text_size", TEXT_SIZES[index])

    def tick(self) -> None:
        # On each minute, not just at midnight: timers stand still in sleep, and clocks get set.
        now = self.context.play.clock()
        self._minute.start(60_020 - now.second * 1000 - now.microsecond // 1000)
        self.context.follow_date()
        self.context.play.store.look()
        self.page.tick()
        self.ticked.emit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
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
        self.context.preferences.geometry = self.saveGeometry()
        if self.transfers:
            event.ignore()
            self._closing = True
            text = _("One moment… The game will close when it has finished with the file.")
            self.context.told.emit("transfer", text)
        elif not (self._may_lose_rounds or self.context.play.store.flush()):
            from toros_qt.ui.dialogs import confirm

            event.ignore()
            text = _(
                "The game still cannot save, so your latest moves would be lost. "
                "You can export your rounds to another disk from the menu first."
            )
            confirm(self, _("Quit without saving?"), text, _("Quit"), self._quit_anyway)

    def _quit_anyway(self) -> None:
        self._may_lose_rounds = True
        self.close()

    def _trail_for(self, request: Request) -> list[Place]:
        self.context.forced_language = request.language or self.context.forced_language
        if request.challenge:
            self.context.play.accept_challenge(challenge_secret(request.challenge))
            self.context.just_played = None
            return [Place.TODAY, Place.OPENED]
        return [Place.PRACTICE] if request.practice else []

    def _settle_soon(self) -> None:
        self._settling.start()

    def _settle(self) -> None:
        if (geometry := self.saveGeometry()) != self.context.preferences.geometry:
            self.context.preferences.geometry = geometry
        self._restyle()

    def _unit(self) -> int:
        """The system's font size, grown in steps to fill a large window, times the text size."""
        room = min(self.width() / DESIGN_SIZE.width(), self.height() / DESIGN_SIZE.height())
        filling = theme.SMALLEST_UNIT * int(room * 0.95 * 4) / 4
        size = int(self.context.preferences["text_size"]) / 100
        return round(max(theme.system_unit(), filling) * size)

    def _restyle(self) -> None:
        """Builds the contents anew if their look has changed. No game state lives in them."""
        preferences = self.context.preferences
        language = self.context.language
        unit, dark = self._unit(), theme.is_dark(preferences["theme"])
        if (language, unit, dark) == self._look:
            return
        if QApplication.activeModalWidget():  # its answer is owed to a page that would be gone
            self._settle_soon()
            return
        self._look = (language, unit, dark)
        focused = self.focusWidget().objectName() if self.focusWidget() else ""
        if old := self.centralWidget():
            typed = self.page.entered()
            old.hide()
        words.use_language(language)
        theme.apply(unit, dark=dark)
        content = QWidget()
        content.setStyleSheet(theme.style_sheet())
        self._pages = {}
        actions = commands.install(self, content)
        self.header = Header(self.go, lambda: commands.menu(actions[1:], content, _("Menu")))
        self._notices = Notices(self._news, lambda: self.page.first_focus().setFocus())
        self._content = column(self.header, self._notices, gap=0)
        content.setLayout(self._content)
        self.setCentralWidget(content)
        self._show_page()
        content.show()
        if old:
            self.page.enter_again(typed)
        if focused and (same := self.page.findChild(QWidget, focused)):
            same.setFocus()

    def _show_page(self) -> None:
        self.context.stop_analyst()
        place = self._trail[-1]
        kind = page_class(place, self.context.play)
        browsing_tabs = self.header.pages.hasFocus()
        self.header.setFocus()  # or hiding a page would pass the focus on to just anything
        for other, page in list(self._pages.items()):
            page.hide()
            if other not in self._trail + list(TABS) or (other is place and type(page) is not kind):
                discard(self._pages.pop(other))
        if place not in self._pages:
            self._pages[place] = kind(self.context, place)
            self._content.addWidget(self._pages[place], 1)
        self.page = self._pages[place]
        self.page.enter()
        self.page.show()
        self.header.show_place(self._trail)
        self.header.show_streak(self.context.play.streak())
        (self.header.pages if browsing_tabs else self.page.first_focus()).setFocus()
        soon(self.page, self.page.show_focus)

    def _refresh(self) -> None:
        if type(self.page) is not page_class(self._trail[-1], self.context.play):
            self._show_page()  # an import has brought a duel
        self.header.show_streak(self.context.play.streak())
        self.page.refresh()
