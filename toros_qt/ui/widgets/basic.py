"""Labels, buttons and layouts in the game's style. Sizes are in em."""

import sys
from collections.abc import Callable, Iterator

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QWidget,
)

from toros_qt.ui import theme
from toros_qt.ui.theme import em
from toros_qt.ui.widgets import drawing

# A widget or layout, the same with its stretch, or a stretch alone.
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | int
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def row(*items: Item, gap: float = 0.6, margin: float = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, gap, margin)


def column(*items: Item, gap: float = 0.6, margin: float = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, gap, margin)


def _box(
    direction: QBoxLayout.Direction, items: tuple[Item, ...], gap: float, margin: float
) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setSpacing(em(gap))
    layout.setContentsMargins(*[em(margin)] * 4)
    add(layout, *items)
    return layout


def add(layout: QBoxLayout, *items: Item) -> None:
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if isinstance(part, int):
            layout.addStretch(part)
        elif isinstance(part, QWidget):
            layout.addWidget(part, stretch)
        else:
            layout.addLayout(part, stretch)


def panel(layout: QLayout, role: str = "") -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def card(*items: Item, gap: float = 0.6, margin: float = 1.1) -> QFrame:
    return panel(column(*items, gap=gap, margin=margin), "card")


def label(text: str = "", role: str = "", *, wrap: bool = True, tone: str = "") -> QLabel:
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    made.setProperty("tone", tone)
    return made


def picture(name: str, size: float, tint: str = "text") -> QLabel:
    made = QLabel()
    made.setPixmap(theme.icon(name, em(size), tint))
    made.setFixedWidth(em(size))
    return made


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Sets a property that the style sheet selects on."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def discard(widget: QWidget) -> None:
    widget.hide()
    if (parent := widget.parentWidget()) and (layout := parent.layout()):
        layout.removeWidget(widget)
    widget.deleteLater()


def own_viewport(area: QAbstractScrollArea) -> None:
    """On first meeting a plain widget made by Qt, PySide loads every widget class: 10 ms."""
    area.setViewport(QWidget())


def soon(owner: QWidget, action: Callable[[], None]) -> None:
    """Runs `action` once the layout has settled, unless `owner` is gone by then."""
    QTimer.singleShot(30, owner, action)


def scroll_to(widget: QWidget) -> None:
    ancestor = widget.parentWidget()
    while ancestor:
        if isinstance(ancestor, QScrollArea):
            ancestor.ensureWidgetVisible(widget, 0, em(0.5))
        ancestor = ancestor.parentWidget()


def reveal(widget: QWidget) -> None:
    soon(widget, lambda: scroll_to(widget))


def tab_stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    """In reading order."""
    if isinstance(part, QLayout):
        # Not `itemAt`: PySide keeps its items' wrappers after Qt has deleted the items.
        owner = part.parentWidget()
        near = (*part.children(), *(owner.children() if owner else ()))
        inside = {part.indexOf(each): each for each in near if isinstance(each, QWidget | QLayout)}
        for index in range(part.count()):
            yield from tab_stops(inside.get(index))
    elif part and part.isVisible() and part.isEnabled():
        if part.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield part
        else:
            yield from tab_stops(part.widget() if isinstance(part, QScrollArea) else part.layout())


def is_chord(event: QKeyEvent) -> bool:
    """Whether this is a digit with Ctrl, Alt or Meta, whose text X11 still gives as the digit."""
    keys = Qt.KeyboardModifier
    held = event.modifiers() & (keys.ControlModifier | keys.AltModifier | keys.MetaModifier)
    alt_gr = sys.platform == "win32" and held == keys.ControlModifier | keys.AltModifier
    return event.text().isdecimal() and bool(held) and not alt_gr


def for_the_box(event: QKeyEvent) -> bool:
    """Passes a digit on to the guess box, where a list would search its items for it."""
    event.setAccepted(not event.text().isdecimal())
    return not event.isAccepted()


def announce(widget: QWidget, text: str) -> None:
    """Has a screen reader say `text`."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Button(QPushButton):
    def __init__(
        self,
        text: str,
        action: Callable[[], object],
        role: str = "",
        *,
        icon: str = "",
        name: str = "",
    ) -> None:
        super().__init__(text)
        self.setProperty("role", role)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the caret in the guess box
        self.clicked.connect(lambda: action())
        if icon:
            self.show_icon(icon)
        if name:
            self.setAccessibleName(name)

    def show_icon(self, name: str, size: float = 1.4) -> None:
        self.setIcon(theme.icon(name, em(size)))
        self.setIconSize(QSize(em(size), em(size)))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        drawing.inner_ring(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():  # an Enter still held from the last guess is no choice
            self.click()


class Banner(QFrame):
    """A line of news, perhaps with something to do about it. Hidden while it has none."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self.text = label()
        self._action: Callable[[], object] | None = None
        self.button = Button("", lambda: self._action and self._action(), "small")
        layout = row((self.text, 1), self.button)
        layout.setContentsMargins(em(1), em(0.4), em(0.6), em(0.4))
        self.setLayout(layout)

    def say(self, text: str, verb: str = "", action: Callable[[], object] | None = None) -> None:
        self.text.setText(text)
        self.button.setText(verb)
        self.button.setHidden(action is None)
        self._action = action
        if self.parentWidget() or not text:
            self.setVisible(bool(text))


class Scroll(QScrollArea):
    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        own_viewport(self)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(panel(layout))
