"""The strip at the top: the name, the tabs, the streak and the menu."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QTabBar, QWidget

from toros_qt.engine.statistics import Streak
from toros_qt.ui.navigation.commands import Command, tab_names
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.choice import Dropdown
from toros_qt.ui.widgets.labels import label, picture, restyle
from toros_qt.ui.widgets.layouts import row
from toros_qt.ui.widgets.speech import hush
from toros_qt.ui.widgets.theme import em

GAPS = 6  # em that the tabs share when there is room


class _Tabs(QTabBar):
    """Shares its spare width evenly. Qt's own expanding gives it all to the short names."""

    def least_width(self) -> int:
        return sum(QTabBar.tabSizeHint(self, tab).width() for tab in range(self.count()))

    def tabSizeHint(self, index: int) -> QSize:
        gap = max(0, self.width() - self.least_width()) // self.count()
        return super().tabSizeHint(index) + QSize(gap, 0)


class Header(QFrame):
    def __init__(self, host: Host, make_menu: Callable[[], QMenu]) -> None:
        super().__init__()
        self.setProperty("role", "header")
        self._host, self._menu = host, cache(make_menu)
        self._list: Dropdown | None = None
        self._name = label("Toros y vacas", "heading", wrap=False)
        self.tabs = _Tabs()
        self.tabs.setAccessibleName(_("Pages"))
        self.tabs.setProperty("aside", False)
        self.tabs.setDrawBase(False)
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for name in tab_names().values():
            self.tabs.addTab(name)
        self.tabs.currentChanged.connect(self._go)
        self.tabs.tabBarClicked.connect(self._go)
        self.streak = label("", "pill", wrap=False)
        self.menu_button = Button("", self._open_menu, "flat", icon="menu", name=_("Menu"))
        self._pages = row(self.tabs, 1)
        layout = row(picture("bull", 1.9, "accent"), self._name, (self._pages, 1))
        self.setMinimumSize(1, em(3))  # so that it gets to hear of a window too narrow for it
        layout.addWidget(self.streak, 0, Qt.AlignmentFlag.AlignVCenter)
        layout.addWidget(self.menu_button)
        layout.setContentsMargins(em(1.2), 0, em(0.8), 0)
        self._name.setContentsMargins(0, 0, em(1), 0)
        self.setLayout(layout)

    @property
    def pages(self) -> QWidget:
        """The tabs, or the list that stands in for them."""
        return self._list if self._list and self.tabs.isHidden() else self.tabs

    def show_route(self) -> None:
        lit = self._host.trail[-1].tab(self._host.game.seats)
        if lit and (tab := list(Command).index(lit)) != self.tabs.currentIndex():
            self.tabs.blockSignals(True)
            self.tabs.setCurrentIndex(tab)
            self.tabs.blockSignals(False)
            hush(self.tabs)  # Orca 48 would leave the page's first control for the tab
        restyle(self.tabs, "aside", lit is None)
        self._follow_tabs()

    def show_streak(self, streak: Streak) -> None:
        text = _("Streak: {n}", n=streak.days)
        self.streak.setText(_("Streak: {n}, pending", n=streak.days) if streak.pending else text)
        self.streak.setVisible(streak.days > 0)
        if self.isVisible():
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _go(self, tab: int) -> None:
        if tab >= 0:
            self._host.go(self._host.tabs[tab])

    def _follow_tabs(self) -> None:
        if self._list:
            aside = self.tabs.property("aside")
            self._list.setCurrentIndex(-1 if aside else self.tabs.currentIndex())

    def _fit(self) -> None:
        """The name gives way first, then the gaps between the tabs, then the tabs, to a list."""
        least, parts = self.tabs.least_width(), (self.streak, self.menu_button)
        spare = self.width() - em(5.8) - least - sum(part.sizeHint().width() for part in parts)
        self._name.setHidden(spare < self._name.sizeHint().width() + em(0.7 + GAPS))
        self.tabs.setFixedWidth(least + max(0, min(spare, em(GAPS))))
        self.tabs.setHidden(spare < 0)
        if spare < 0 and not self._list:
            self._list = Dropdown(_("Pages"), [*tab_names().values()])
            self._list.setPlaceholderText(_("Pages"))
            self._list.activated.connect(self._go)
            self._pages.insertWidget(0, self._list)
            self._follow_tabs()
        if self._list:
            self._list.setVisible(spare < 0)

    def _open_menu(self) -> None:
        menu = self._menu()
        corner = self.menu_button.mapToGlobal(self.menu_button.rect().bottomRight())
        corner.setX(corner.x() - menu.sizeHint().width())
        menu.popup(corner)
