"""The codes that still fit, side by side."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QAbstractListModel, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QListView

from toros_qt.engine.rules import Rules
from toros_qt.ui.text import words
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.keys import for_the_box
from toros_qt.ui.widgets.scrolling import scroll_to
from toros_qt.ui.widgets.table import Index
from toros_qt.ui.widgets.theme import em


class _CodesModel(QAbstractListModel):
    """Spells only the codes that are on show: there may be 100,000."""

    _codes: Sequence[str] = ()
    _count = 0

    def show_codes(self, codes: Sequence[str]) -> None:
        self.beginResetModel()
        self._codes, self._count = codes, len(codes)
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return self._count

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return words.spelled(self._codes[index.row()])
        return self._codes[index.row()] if role == Qt.ItemDataRole.DisplayRole else None


class CodeList(QListView):
    def __init__(self, rules: Rules) -> None:
        super().__init__(flow=QListView.Flow.LeftToRight, isWrapping=True)
        self._codes = _CodesModel(self)
        self.setModel(self._codes)
        self.setAccessibleName(_("Possible codes"))
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setLayoutMode(QListView.LayoutMode.Batched)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setGridSize(QSize(em(1 + 0.65 * rules.length), em(1.5)))

    def show_codes(self, codes: Sequence[str]) -> None:
        self._codes.show_codes(codes)
        self._fit_rows()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if self.hasFocus():
            scroll_to(self.viewport(), self.visualRect(current).center())

    def _fit_rows(self) -> None:
        """It is as tall as its codes, and leaves the scrolling to its page."""
        cell, frame = self.gridSize(), 2 * self.frameWidth()
        across = max(1, (self.width() - frame - 1) // cell.width())
        self.setFixedHeight(ceil(self._codes.rowCount() / across) * cell.height() + frame + 2)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Selected, or a reader names the list and no code.
        self.setCurrentIndex(self._codes.index(max(0, self.currentIndex().row())))
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not for_the_box(event):
            super().keyPressEvent(event)
