"""A table whose cells are painted, and whose rows each read as one sentence."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.keys import ENTER_KEYS, for_the_box
from toros_qt.ui.widgets.scrolling import own_viewport, scroll_to
from toros_qt.ui.widgets.theme import colour, em

Index = QModelIndex | QPersistentModelIndex
_DISPLAY = Qt.ItemDataRole.DisplayRole.value
_SPOKEN = Qt.ItemDataRole.AccessibleTextRole.value
_BY_KEYBOARD = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason


class Column(NamedTuple):
    title: str
    width: float  # the least, in em; spare room is shared in proportion
    text: Callable[[int], str]
    paint: Callable[[QPainter, QRectF, int], None] | None = None
    optional: bool = False  # dropped, from the left, where the table is too narrow


class _Model(QAbstractTableModel):
    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self.columns, self._sentence = table.columns, table.sentence
        self.rows = 0

    def rowCount(self, parent: Index | None = None) -> int:
        return self.rows

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.columns)

    def data(self, index: Index, role: int = _DISPLAY) -> str | None:
        if role == _SPOKEN:
            # A reader says every cell of a row, and Qt gives it the text of one that has no name.
            return " " if index.column() else self._sentence(index.row())
        return self.columns[index.column()].text(index.row()) if role == _DISPLAY else None

    def headerData(self, section: int, side: Qt.Orientation, role: int = _DISPLAY) -> str | None:
        if role == _DISPLAY and side == Qt.Orientation.Horizontal:
            return self.columns[section].title
        return None


class _Delegate(QStyledItemDelegate):
    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table, cell, row = self._table, option.rect, index.row()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        if row in table.lit:
            painter.fillRect(cell, colour("look_ground"))
        elif table.selectable and row == table.currentIndex().row():
            painter.fillRect(cell, colour("page"))
        painter.setPen(colour("line"))
        painter.drawLine(cell.topLeft(), cell.topRight())
        drawing.smooth(painter)
        column, area = table.columns[index.column()], QRectF(cell.adjusted(0, 1, 0, 0))
        if column.paint:
            column.paint(painter, area, row)
        else:
            drawing.text(painter, area, column.text(row), align=drawing.LEFT)


def numbering(text: Callable[[int], str] = lambda row: str(row + 1)) -> Column:
    def paint(painter: QPainter, area: QRectF, row: int) -> None:
        drawing.text(painter, area, text(row), 0.9, "muted")

    return Column("", 2, text, paint)


class Table(QTableView):
    entered_row = Signal(QModelIndex)

    def __init__(
        self,
        name: str,
        columns: Sequence[Column],
        sentence: Callable[[int], str],
        *,
        selectable: bool = True,
        whole: bool = False,
    ) -> None:
        """A `whole` table is as tall as its rows, and leaves the scrolling to its page."""
        super().__init__()
        self.columns, self.sentence, self.selectable = columns, sentence, selectable
        self._whole = whole
        self.lit: tuple[int, ...] = ()
        own_viewport(self)
        self.setAccessibleName(name)
        self._model = _Model(self)
        self.setModel(self._model)
        self.selectionModel().currentRowChanged.connect(self._follow_row)
        self.setItemDelegate(_Delegate(self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        needed = sum(column.width for column in columns if not column.optional)
        self.setMinimumWidth(em(needed + (0 if whole else 1.2)))
        if whole:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(em(2.6))
        header = self.horizontalHeader()
        header.setDefaultAlignment(drawing.LEFT)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionsClickable(False)
        header.setMinimumSectionSize(1)
        header.setStretchLastSection(True)

    def minimumSizeHint(self) -> QSize:
        if not self._whole:
            return super().minimumSizeHint()
        return QSize(0, self.horizontalHeader().sizeHint().height() + self.rows_height())

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint() if self._whole else super().sizeHint()

    def full_width(self) -> float:
        """What it needs to drop no column, in em."""
        return sum(column.width for column in self.columns)

    def rows_height(self) -> int:
        return self.verticalHeader().length()

    def _follow_row(self, current: QModelIndex) -> None:
        self.viewport().update()
        if self._whole and self.hasFocus() and current.isValid():
            scroll_to(self.viewport(), QPoint(0, self.visualRect(current).center().y()))

    def light(self, rows: tuple[int, ...]) -> None:
        """Draws the eye to them."""
        if rows != self.lit:
            self.lit = rows
            self.viewport().update()

    def show_columns(self, columns: Sequence[Column]) -> None:
        self._model.beginResetModel()
        self.columns = self._model.columns = columns
        self._model.endResetModel()
        self._share_width()

    def show_rows(self, count: int) -> None:
        model = self._model
        if count != model.rows:
            model.beginResetModel()
            model.rows = count
            model.endResetModel()
            self.updateGeometry()
        self.viewport().update()

    def opening_row(self) -> int:
        """Where the keyboard comes in."""
        return max(0, self.currentIndex().row())

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in _BY_KEYBOARD:  # selected, or a reader names the table and no row
            self.setCurrentIndex(self._model.index(self.opening_row(), 0))
        super().focusInEvent(event)

    def moveCursor(
        self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """Stays in the cell that has the row's sentence."""
        return super().moveCursor(action, modifiers).siblingAtColumn(0)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        row, focused = self.currentIndex().row(), self.hasFocus()
        if row >= 0 and (focused or self.selectable):
            ring = QRectF(
                0, self.rowViewportPosition(row), self.viewport().width(), self.rowHeight(row)
            )
            with QPainter(self.viewport()) as painter:
                drawing.smooth(painter)
                drawing.box(painter, ring, "", "text" if focused else "edge", 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()
        super().resizeEvent(event)

    def _share_width(self) -> None:
        room = self.viewport().width()
        widths = [column.width for column in self.columns]
        for index, column in enumerate(self.columns):
            if column.optional and em(sum(widths)) > room:
                widths[index] = 0
        for index, width in enumerate(self.spread(widths, room)):
            self.setColumnHidden(index, not width)
            self.setColumnWidth(index, width)

    def spread(self, widths: list[float], room: int) -> list[int]:
        """Each column's pixels, from its least width in em."""
        return [int(width * room / sum(widths)) for width in widths]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.currentIndex().isValid():
            self.entered_row.emit(self.currentIndex())
        elif not for_the_box(event):
            super().keyPressEvent(event)
