"""The coach's card."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractListModel, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QListView

from toros_qt.engine.codes import History
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.rules import Rules
from toros_qt.play.coach import HINT_STEPS, Coach
from toros_qt.ui.text import words
from toros_qt.ui.text.advice import advice_text
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.keys import for_the_box
from toros_qt.ui.widgets.labels import label, say
from toros_qt.ui.widgets.layouts import column, row
from toros_qt.ui.widgets.scrolling import reveal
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
        return self._codes[index.row()] if role == Qt.ItemDataRole.DisplayRole else None


class _Codes(QListView):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not for_the_box(event):
            super().keyPressEvent(event)


class CoachCard(QFrame):
    def __init__(self, coach: Coach, rules: Rules) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._coach, self._rules = coach, rules
        self._shown: History | None = None
        self.count = label("", "strong")
        self.advice = label()
        self._codes = _CodesModel(self)
        self.list = _Codes(flow=QListView.Flow.LeftToRight, isWrapping=True)
        self.list.setModel(self._codes)
        self.list.setAccessibleName(_("Possible codes"))
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.list.setLayoutMode(QListView.LayoutMode.Batched)
        self.list.setGridSize(QSize(em(1 + 0.65 * rules.length), em(1.5)))
        self.list.setFixedHeight(em(6.4))
        self._list_button = Button(_("List"), self._toggle_list, "small")
        self._list_button.setCheckable(True)
        self._hint_button = Button(_("Hint"), coach.hint, "small")
        check = Button(_("Check notes"), coach.check_notes, "small")
        buttons = row(self._list_button, check, self._hint_button, gap=0.4)
        self.setLayout(column(self.count, buttons, self.advice, self.list, margin=0.7, gap=0.45))
        self.list.hide()

    def refresh(self, history: History) -> None:
        coach = self._coach
        if history != self._shown:
            self._shown = history
            self._codes.show_codes(possible_codes(history, self._rules))
            self.count.setText(words.possible(self._codes.rowCount()))
        self._list_button.setChecked(coach.listing)
        self.list.setVisible(coach.listing)
        self._hint_button.setText(_("Next hint") if coach.step % HINT_STEPS else _("Hint"))
        if say(self.advice, advice_text(coach.advice, self._rules)):
            reveal(self)
        self.advice.setVisible(bool(self.advice.text()))

    def _toggle_list(self) -> None:
        self._coach.list_codes(self._list_button.isChecked())
        reveal(self)
