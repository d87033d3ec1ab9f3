"""The practice board, whose history shares its room with the coach."""

from collections.abc import Callable

from toros_qt.ui.board.board import HELP
from toros_qt.ui.board.seated import SeatedBoard, SeatPage
from toros_qt.ui.pages.practice.coach import CoachCard
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.layouts import row
from toros_qt.ui.widgets.scrolling import SCROLL_BAR
from toros_qt.ui.widgets.theme import em


class CoachedBoard(SeatedBoard):
    def __init__(
        self, page: SeatPage, remark: Callable[[str], str], onward: Callable[[], Button]
    ) -> None:
        super().__init__(page, remark=remark, onward=onward)
        self.coach = CoachCard(page.game, self)
        self._shared = self.explained_by(self.coach)
        # The page puts the title above both columns, beside its selector.
        self.top_row, self.title_row = self.title_row, row()
        self.top_row.setContentsMargins(0, 0, em(SCROLL_BAR), 0)
        self.lay_out(self._shared)

    def refresh_with(self, coaching: bool) -> None:
        self.coach.setVisible(coaching)
        self.history.count_codes(coaching)
        self.refresh()
        self.coach.refresh() if coaching else self.coach.hint.unlight()
        self.history.leave_below(HELP if coaching else 0 if self._explanation else None)
        self._shared.setStretchFactor(self.history_card, not coaching)

    def _explain(self, wanted: bool) -> None:
        super()._explain(wanted and self.coach.isHidden())
