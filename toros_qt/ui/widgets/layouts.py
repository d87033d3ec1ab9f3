"""Rows, columns and cards. Sizes are in em."""

from collections.abc import Iterator

from PySide6 import QtGui
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QLayout,
    QScrollArea,
    QWidget,
)

from toros_qt.ui.widgets.labels import Label
from toros_qt.ui.widgets.theme import em

# A widget or layout, the same with its stretch, or a stretch alone.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | int


def row(*items: Part, gap: float = 0.6, margin: float = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, gap, margin)


def column(*items: Part, gap: float = 0.6, margin: float = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, gap, margin)


def _box(
    direction: QBoxLayout.Direction, items: tuple[Part, ...], gap: float, margin: float
) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setSpacing(em(gap))
    layout.setContentsMargins(*[em(margin)] * 4)
    add(layout, *items)
    return layout


def add(layout: QBoxLayout, *items: Part) -> None:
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


def card(*items: Part, gap: float = 0.6, margin: float = 1.1) -> QFrame:
    return panel(column(*items, gap=gap, margin=margin), "card")


def discard(widget: QWidget) -> None:
    widget.hide()
    if (parent := widget.parentWidget()) and (layout := parent.layout()):
        layout.removeWidget(widget)
    widget.deleteLater()


def tab_stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    """In reading order: the controls, and for a screen reader all that there is to read."""
    stops = list(_stops(part))
    for index, stop in enumerate(stops):
        if _is_control(stop) or (QtGui.QAccessible.isActive() and _adds_to(stop, stops, index)):
            yield stop


def _is_control(part: QWidget) -> bool:
    return bool(part.focusPolicy() & Qt.FocusPolicy.TabFocus)


def _adds_to(stop: QWidget, stops: list[QWidget], index: int) -> bool:
    """A caption is left out if what it stands beside says as much."""
    text = stop.spoken.strip() if isinstance(stop, Label) else ""
    beside = stops[index - 1 : index] + stops[index + 1 : index + 2]
    said = (
        words for each in beside for words in (each.accessibleName(), each.accessibleDescription())
    )
    return bool(text) and not any(words.startswith(text) or words.endswith(text) for words in said)


def _stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        # Not `itemAt`: PySide keeps its items' wrappers after Qt has deleted the items.
        owner = part.parentWidget()
        near = (*part.children(), *(owner.children() if owner else ()))
        inside = {part.indexOf(each): each for each in near if isinstance(each, QWidget | QLayout)}
        for index in range(part.count()):
            yield from _stops(inside.get(index))
    elif part and part.isVisible() and part.isEnabled():
        if _is_control(part) or isinstance(part, Label):
            yield part
        else:
            yield from _stops(part.widget() if isinstance(part, QScrollArea) else part.layout())
