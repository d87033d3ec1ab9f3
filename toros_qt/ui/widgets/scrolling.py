"""Areas that scroll, and bringing a widget into view.

Only one thing scrolls at any spot: the page or, while its columns are side by side, its panes.
"""

from collections.abc import Callable
from typing import Final

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QBoxLayout, QLayout, QScrollArea, QWidget

from toros_qt.ui.widgets.layouts import Part, column, panel, row
from toros_qt.ui.widgets.theme import em

SCROLL_BAR = 0.85  # its width in the style sheet, in em


def own_viewport(area: QAbstractScrollArea) -> None:
    """On first meeting a plain widget made by Qt, PySide loads every widget class: 10 ms."""
    area.setViewport(QWidget())


def soon(owner: QWidget, action: Callable[[], None]) -> None:
    """Runs `action` once the layout has settled, unless `owner` is gone by then."""

    def settle() -> None:
        # A change of size climbs one layout at a time, and on a busy machine is still under way.
        for _depth in range(12):
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        action()

    QTimer.singleShot(30, owner, settle)


def scroll_to(widget: QWidget, spot: QPoint | None = None) -> None:
    """To all of it, or to one spot in it."""
    ancestor = widget.parentWidget()
    while ancestor:
        if isinstance(ancestor, QScrollArea) and spot and (contents := ancestor.widget()):
            at = widget.mapTo(contents, spot)
            ancestor.ensureVisible(at.x(), at.y(), em(2), em(4))
        elif isinstance(ancestor, QScrollArea):
            ancestor.ensureWidgetVisible(widget, 0, em(0.5))
        ancestor = ancestor.parentWidget()


def reveal(widget: QWidget) -> None:
    soon(widget, lambda: scroll_to(widget))


def room_below(widget: QWidget) -> int:
    """From its top to the foot of its pane, whatever else is there. With no pane, its height."""
    pane = widget.parentWidget()
    while pane and not isinstance(pane, Pane):
        pane = pane.parentWidget()
    if not isinstance(pane, Pane) or not (contents := pane.widget()):
        return widget.height()
    return 0 if pane.whole else pane.height() - widget.mapTo(contents, QPoint()).y()


class Scroll(QScrollArea):
    resized = Signal()

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        own_viewport(self)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(panel(layout))

    def keep_bar(self) -> None:
        """A bar that came and went would change the width, and so the height, and so on."""
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        bar = self.verticalScrollBar()
        bar.setEnabled(False)
        bar.rangeChanged.connect(lambda _least, most: bar.setEnabled(most > 0))


class Pane(Scroll):
    """A column that scrolls by itself or, if `whole`, is as tall as its parts."""

    whole = False

    def __init__(self, layout: QLayout) -> None:
        super().__init__(layout)
        self._parts = layout
        self.keep_bar()

    def show_whole(self, whole: bool) -> None:
        self.whole, bars = whole, Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            bars.ScrollBarAlwaysOff if whole else bars.ScrollBarAlwaysOn
        )
        self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        bar = 0 if self.whole else em(SCROLL_BAR)
        return QSize(self._parts.totalMinimumSize().width() + bar, em(3))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def hasHeightForWidth(self) -> bool:
        return self.whole

    def heightForWidth(self, width: int) -> int:
        parts = self._parts
        return max(parts.totalHeightForWidth(width), parts.totalMinimumSize().height())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the page knows which pane has somewhere to go

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit()


class Canvas(Scroll):
    """A width that suits reading, with columns that go one above another when it is narrow."""

    widest: Final = 84.0  # in em; the same for every page, so that titles stay in one place
    stacks_below = 54.0

    def __init__(self) -> None:
        self.body = column(gap=0.8)
        super().__init__(self.body)
        self.keep_bar()
        self._columns: list[tuple[QBoxLayout, QBoxLayout.Direction, float]] = []
        self._panes: list[Pane] = []

    @property
    def stacked(self) -> bool:
        return self.width() < em(self.stacks_below)

    def pane(self, layout: QLayout) -> Pane:
        """For one of the columns, to scroll in place of the page while they are side by side."""
        self._panes.append(Pane(layout))
        return self._panes[-1]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        for area in (*self._panes, self):
            bar = area.verticalScrollBar()
            before = bar.value()
            QScrollArea.keyPressEvent(area, event)
            if bar.value() != before:
                event.accept()
                return
        event.ignore()

    def columns(self, *items: Part, last_on_top: bool = False, below: float = 0) -> QBoxLayout:
        """`below` gives these columns a `stacks_below` of their own."""
        layout = row(*items, gap=0.6 if below else 1.2)
        directions = QBoxLayout.Direction
        stacked = directions.BottomToTop if last_on_top else directions.TopToBottom
        self._columns.append((layout, stacked, below or self.stacks_below))
        return layout

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(em(1.2), (self.width() - em(self.widest)) // 2)
        self.body.setContentsMargins(side, em(0.9), side - em(SCROLL_BAR), em(1.1))
        for layout, stacked, below in self._columns:
            narrow = self.width() < em(below)
            layout.setDirection(stacked if narrow else QBoxLayout.Direction.LeftToRight)
        for pane in self._panes:
            pane.show_whole(self.stacked)
        super().resizeEvent(event)
        self.resized.emit()
