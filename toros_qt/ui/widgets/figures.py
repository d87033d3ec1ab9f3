"""A few large numbers side by side, each over its caption."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout

from toros_qt.ui.widgets.labels import label, restyle
from toros_qt.ui.widgets.theme import em


class Figures(QFrame):
    def __init__(self, count: int) -> None:
        super().__init__()
        self.setProperty("role", "card")
        grid = QGridLayout(self)
        grid.setContentsMargins(em(1.1), em(0.7), em(1.1), em(0.7))
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(em(0.8))
        self.cells = [(label("", "figure", wrap=False), label("", "quiet")) for _ in range(count)]
        for index, (figure, caption) in enumerate(self.cells):
            caption.setAlignment(Qt.AlignmentFlag.AlignTop)
            grid.addWidget(figure, 0, index)
            grid.addWidget(caption, 1, index)
            grid.setColumnStretch(index, 1)

    def show_figures(self, figures: Sequence[tuple[str, str]], tones: Sequence[str] = ()) -> None:
        for (figure, caption), (value, meaning) in zip(self.cells, figures, strict=True):
            figure.setText(value)
            figure.setAccessibleName(f"{value} {meaning}")
            caption.setText(meaning)
        for (figure, _caption), tone in zip(self.cells, tones, strict=False):
            restyle(figure, "tone", tone)
