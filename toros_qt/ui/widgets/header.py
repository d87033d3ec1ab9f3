"""The strip at the top: the name, the tabs, the streak and the menu."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QTabBar, QWidget

from toros_qt.engine.record import Streak
from toros_qt.ui.commands import tab_names
from toros_qt.ui.context import TABS, Place
from toros_qt.ui.i18n import _
from toros_qt.ui.theme import em
from toros_qt.ui.widgets.basic import Button, label, picture, restyle, row

if TYPE_CHECKING:
    from toros_qt.ui.widgets.choice import Dropdown


class Header(QFrame):
    def __init__(self, go: Callable[[Place], None], make_menu: Callable[[], QMenu]) -> None:
        super().__init__()
        self.setProperty("role", "header")
        self._go, self._menu = go, cache(make_menu)
        self._list: Dropdown | None = None
        self._name = label("Toros y vacas", "heading", wrap=False)
        self.tabs = QTabBar()
        self.tabs.setAccessibleName(_("Pages"))
        self.tabs.setProperty("aside", False)
        self.tabs.setDrawBase(False)
        self.tabs.setExpanding(False)
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for name in tab_names():
            self.tabs.addTab(name)
        self.tabs.currentChanged.connect(lambda index: go(TABS[index]))
        self.tabs.tabBarClicked.connect(lambda index: go(TABS[index]) if index >= 0 else None)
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

    def show_place(self, trail: list[Place]) -> None:
        self.tabs.blockSignals(True)
        self.tabs.setCurrentIndex(TABS.index(trail[0]))
        self.tabs.blockSignals(False)
        restyle(
            self.tabs, "aside", trail[-1] not in (*TABS, Place.OPENED, Place.REVIEW, Place.RETRY)
        )
        if self._list:
            self._list.setCurrentIndex(self.tabs.currentIndex())

    def show_streak(self, streak: Streak) -> None:
        text = _("Streak: {n}", n=streak.days)
        self.streak.setText(_("{streak}, pending", streak=text) if streak.pending else text)
        if self.isVisible():
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The name gives way first, and then the tabs, to a list."""
        parts = (self.tabs, self.streak, self.menu_button)
        spare = self.width() - em(5.8) - sum(part.sizeHint().width() for part in parts)
        self._name.setHidden(spare < self._name.sizeHint().width() + em(0.7))
        self.tabs.setHidden(spare < 0)
        if spare < 0 and not self._list:
            from toros_qt.ui.widgets.choice import Dropdown

            self._list = Dropdown(_("Pages"), tab_names())
            self._list.setCurrentIndex(self.tabs.currentIndex())
            self._list.activated.connect(lambda index: self._go(TABS[index]))
            self._pages.insertWidget(0, self._list)
        if self._list:
            self._list.setVisible(spare < 0)

    def _open_menu(self) -> None:
        menu = self._menu()
        corner = self.menu_button.mapToGlobal(self.menu_button.rect().bottomRight())
        corner.setX(corner.x() - menu.sizeHint().width())
        menu.popup(corner)
