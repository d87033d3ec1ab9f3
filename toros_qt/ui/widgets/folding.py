"""A row that gives way in a narrow place."""

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from toros_qt.ui.widgets.layouts import Part, row


class Folding(QWidget):
    """Its parts go one above another when they do not fit side by side."""

    def __init__(self, *items: Part, gap: float = 0.6) -> None:
        super().__init__()
        parts = (item[0] if isinstance(item, tuple) else item for item in items)
        self._parts = [part for part in parts if not isinstance(part, int)]
        self._row = row(*items, gap=gap)
        self._row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._row)

    def minimumSizeHint(self) -> QSize:
        return QSize(max(self._widths(), default=0), super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            widths, ways = self._widths(), QBoxLayout.Direction
            fits = sum(widths) + self._row.spacing() * (len(widths) - 1) <= self.width()
            self._row.setDirection(ways.LeftToRight if fits else ways.TopToBottom)
        return super().event(event)

    def _widths(self) -> list[int]:
        return [
            (part.minimumSize() if isinstance(part, QLayout) else part.minimumSizeHint()).width()
            for part in self._parts
            if isinstance(part, QLayout) or not part.isHidden()
        ]
