"""A few large numbers side by side, each over its caption."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout

from toros_qt.ui.widgets.labels import label, restyle
from toros_qt.ui.widgets.theme import em


class Figures(QFrame):
    def __init__(self, count: int) -> None:
        super().__init__()
        self.setProperty("role", "card")
        grid = self._grid = QGridLayout(self)
        grid.setSizeConstraint(QGridLayout.SizeConstraint.SetNoConstraint)
        grid.setContentsMargins(em(1.1), em(0.7), em(1.1), em(0.7))
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(em(0.8))
        self.cells = [(label("", "figure", wrap=False), label("", "quiet")) for _ in range(count)]
        for _figure, caption in self.cells:
            caption.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._across = 0
        self._arrange(count)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._needs(1), super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _needs(self, across: int) -> int:
        """The width of that many columns."""
        widths = [max(part.minimumSizeHint().width() for part in cell) for cell in self.cells]
        columns = sum(max(widths[first::across]) + em(0.8) for first in range(across))
        return columns + em(1.4) + 2 * self.frameWidth()

    def _fit(self) -> None:
        """In as few rows as there is width for."""
        count = len(self.cells)
        evenly = (-(-count // rows) for rows in range(1, count + 1))
        self._arrange(next((n for n in evenly if self._needs(n) <= self.width()), 1))

    def _arrange(self, across: int) -> None:
        if across == self._across:
            return
        self._across = across
        for index, cell in enumerate(self.cells):
            line, place = divmod(index, across)
            self._grid.setColumnStretch(index, index < across)
            for below, part in enumerate(cell):
                self._grid.removeWidget(part)
                self._grid.addWidget(part, 2 * line + below, place)

    def show_figures(self, figures: Sequence[tuple[str, str]], tones: Sequence[str] = ()) -> None:
        for (figure, caption), (value, meaning) in zip(self.cells, figures, strict=True):
            figure.setText(value)
            figure.setAccessibleName(f"{value} {meaning}")
            caption.setText(meaning)
        for (figure, _caption), tone in zip(self.cells, tones, strict=False):
            restyle(figure, "tone", tone)
        if self.isVisible():
            self._fit()
