"""The strip at the top: the name, the tabs, the streak and the menu."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QTabBar

from toros_qt.engine.record import Streak
from toros_qt.ui.commands import tab_names
from toros_qt.ui.context import TABS, Place
from toros_qt.ui.i18n import _
from toros_qt.ui.theme import em
from toros_qt.ui.widgets.basic import Button, label, picture, restyle, row


class Header(QFrame):
    def __init__(self, go: Callable[[Place], None], make_menu: Callable[[], QMenu]) -> None:
        super().__init__()
        self.setProperty("role", "header")
        self._menu = cache(make_menu)
        self._name = label("Toros y vacas", "heading", wrap=False)
        self.tabs = QTabBar()
        self.tabs.setAccessibleName(_("Pages"))
        self.tabs.setProperty("aside", False)
        self.tabs.setDrawBase(False)
        self.tabs.setExpanding(False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for name in tab_names():
            self.tabs.addTab(name)
        self.tabs.currentChanged.connect(lambda index: go(TABS[index]))
        self.tabs.tabBarClicked.connect(lambda index: go(TABS[index]) if index >= 0 else None)
        self.streak = label("", "pill", wrap=False)
        self.menu_button = Button("", self._open_menu, "flat", icon="menu", name=_("Menu"))
        layout = row(picture("bull", 1.9, "accent"), self._name, (self.tabs, 1))
        layout.addWidget(self.streak, 0, Qt.AlignmentFlag.AlignVCenter)
        layout.addWidget(self.menu_button)
        layout.setContentsMargins(em(1.2), 0, em(0.8), 0)
        self._name.setContentsMargins(0, 0, em(1), 0)
        self.setLayout(layout)

    def show_place(self, trail: list[Place]) -> None:
        self.tabs.blockSignals(True)
        self.tabs.setCurrentIndex(TABS.index(trail[0]))
        self.tabs.blockSignals(False)
        restyle(self.tabs, "aside", len(trail) > 1)

    def show_streak(self, streak: Streak) -> None:
        text = _("Streak: {n}", n=streak.days)
        self.streak.setText(_("{streak}, pending", streak=text) if streak.pending else text)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The name gives way before the tabs have to scroll."""
        parts = (self._name, self.tabs, self.streak, self.menu_button)
        self._name.setHidden(
            sum(part.sizeHint().width() for part in parts) + em(6.5) > self.width()
        )

    def _open_menu(self) -> None:
        menu = self._menu()
        corner = self.menu_button.mapToGlobal(self.menu_button.rect().bottomRight())
        corner.setX(corner.x() - menu.sizeHint().width())
        menu.popup(corner)
