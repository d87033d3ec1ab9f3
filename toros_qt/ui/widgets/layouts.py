"""Rows, columns and cards. Sizes are in em."""

from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QLayout,
    QStackedLayout,
    QWidget,
)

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


def deck(*parts: QWidget) -> QStackedLayout:
    """Shows one at a time in the room of the largest, so that nothing around them moves."""
    layout = QStackedLayout()
    for part in parts:
        layout.addWidget(part)
    return layout


def discard(widget: QWidget) -> None:
    widget.hide()
    if (parent := widget.parentWidget()) and (layout := parent.layout()):
        layout.removeWidget(widget)
    widget.deleteLater()
