"""The button that names the rules, and the list of presets that drops from it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QFrame

from toros_qt.engine.rules import CLASSIC, PRESETS, Rules
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import CustomRules
from toros_qt.ui.pages.rules.adopting import adopt
from toros_qt.ui.system.preferences import RulesUse
from toros_qt.ui.text import words
from toros_qt.ui.text.language import _
from toros_qt.ui.text.rule_names import rules_line, rules_name
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.grid import ButtonGrid
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import column
from toros_qt.ui.widgets.scrolling import Scroll, scroll_to
from toros_qt.ui.widgets.theme import em


def ruled_heading(page: Page[Any], title: str, use: RulesUse) -> QBoxLayout:
    """For a page that sets up a round. It spells out any rules but the classic."""
    rules = page.host.preferences.rules(use)
    line = [] if rules == CLASSIC else [label(rules_line(rules), "quiet")]
    return column(page.heading(title, RulesButton(page, use, rules)), *line, gap=0.2)


class _Item(Button):
    def __init__(self, name: str, line: str, action: Callable[[], None], *, chosen: bool) -> None:
        super().__init__("", action, "item", name=name)
        self.setAccessibleDescription(line)
        self.setCheckable(True)
        self.setChecked(chosen)
        self._lines = column(label(name, "strong"), label(line, "quiet"), gap=0)
        self._lines.setContentsMargins(em(0.8), em(0.35), em(0.8), em(0.35))
        self.setLayout(self._lines)

    def sizeHint(self) -> QSize:
        return self._lines.minimumSize()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        scroll_to(self)


class RulesButton(Button):
    def __init__(self, page: Page[Any], use: RulesUse, rules: Rules) -> None:
        name = rules_name(rules)
        super().__init__(name, self._drop, "small", name=words.labelled(_("Rules"), name))
        self._page, self._use, self._rules = page, use, rules
        self.setProperty("drops", True)
        self.setProperty("tone", "" if rules == CLASSIC else "warn")
        self.setAccessibleDescription(rules_line(rules))
        self.setToolTip(rules_line(rules))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        drawing.drop_arrow(self, self.property("tone") or "text")

    def _drop(self) -> None:
        popup = QFrame(self, Qt.WindowType.Popup)
        popup.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        popup.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # or a click here would reopen it
        popup.setProperty("role", "popup")
        popup.setAccessibleName(_("Rules"))
        grid = ButtonGrid(_("Rules"), gap=0)
        for place, item in enumerate(self._items()):
            grid.add(item, place, 0)
            item.clicked.connect(popup.close)
            if item.isChecked():
                grid.move_stop(item)
        content = column(grid, margin=0.35)
        popup.setLayout(column(Scroll(content)))

        # Under the button, unless that would leave the window. If it is too long, it scrolls.
        room = self.window().geometry().adjusted(em(1.2), 0, -em(1.2), 0)
        width = min(em(31), room.width())
        popup.ensurePolished()
        popup.resize(width, min(content.totalHeightForWidth(width - 2) + 2, room.height()))
        below = self.mapToGlobal(QPoint(0, self.height() + em(0.2)))
        last = room.bottomRight() - popup.rect().bottomRight()
        popup.move(min(below.x(), last.x()), min(below.y(), last.y()))
        popup.show()
        assert grid.stop
        grid.stop.setFocus()

    def _items(self) -> list[_Item]:
        page, use, present = self._page, self._use, self._rules

        def after_closing(action: Callable[[], None]) -> Callable[[], None]:
            return partial(QTimer.singleShot, 0, self, action)

        items = [
            _Item(
                rules_name(rules),
                rules_line(rules),
                after_closing(partial(adopt, page, page.route, use, rules)),
                chosen=rules == present,
            )
            for rules in PRESETS.values()
        ]
        custom = present not in PRESETS.values()
        line = rules_line(present) if custom else _("Any combination you like.")
        edit = partial(page.host.go, CustomRules(page.route, use, present))
        return [*items, _Item(_("Custom…"), line, after_closing(edit), chosen=custom)]
