"""The practice board, whose history shares its room with the coach."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from toros_qt.ui.board.seated import SeatedBoard, SeatPage
from toros_qt.ui.pages.practice.coach import CoachCard
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.layouts import column, row
from toros_qt.ui.widgets.scrolling import SCROLL_BAR
from toros_qt.ui.widgets.theme import em

LATEST_REPLIES = 9.9  # the height, in em, that the history always keeps
GAP = 0.5


class _Shared(QWidget):
    """Its size does not depend on what is in it, so the coach moves nothing outside it."""

    resized = Signal()

    def __init__(self, history: QWidget, coach: QWidget) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(column((history, 1), coach, gap=GAP))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()


class CoachedBoard(SeatedBoard):
    def __init__(
        self, page: SeatPage, remark: Callable[[str], str], onward: Callable[[], Button]
    ) -> None:
        super().__init__(page, remark=remark, onward=onward)
        self.entry.reserve_two_lines()
        self.coach = CoachCard(page.game, self)
        self._shared = _Shared(self.history_card, self.coach)
        self._shared.setMinimumWidth(em(23))
        self._shared.resized.connect(self._share)
        # The page puts the title above both columns, beside its selector.
        self.top_row, self.title_row = self.title_row, row()
        self.top_row.setContentsMargins(0, 0, em(SCROLL_BAR), 0)
        self.lay_out(self._shared, narrow=False)

    def refresh_with(self, coaching: bool) -> None:
        self.coach.setVisible(coaching)
        self.history.count_codes(coaching)
        self.refresh()
        self.coach.refresh() if coaching else self.coach.hint.unlight()
        self.fit()

    def fit(self) -> None:
        super().fit()
        room, coaching = self._canvas.height(), not self.coach.isHidden()
        least = self.history.played_height() + em(1) if self.stacked else em(10)
        # Stacked, the coach's room is kept even while it is away, unless there is none to spare.
        if coaching or room > em(30):
            least = max(least, em(21), min(em(28), room - em(21)) * self.stacked)
        self._shared.setMinimumHeight(least)
        self.history.setMinimumHeight(em(5))
        self._share()

    def _share(self) -> None:
        most = self._shared.height() - em(LATEST_REPLIES + GAP)
        self.coach.setFixedHeight(max(0, min(most, self.coach.wanted_height(self._shared.width()))))

    def _explain(self, wanted: bool) -> None:
        super()._explain(wanted and self.coach.isHidden())
