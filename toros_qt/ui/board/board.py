"""The one board: a history, and beside it the box with whatever its page adds."""

from collections.abc import Callable

from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from toros_qt.engine.codes import History
from toros_qt.engine.rules import Rules
from toros_qt.ui.board.entry import CodeEntry
from toros_qt.ui.board.history import HistoryTable
from toros_qt.ui.board.panel import Panel
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.layouts import column, discard, panel
from toros_qt.ui.widgets.scrolling import Canvas, Scroll, scroll_to
from toros_qt.ui.widgets.theme import em


class Board:
    def __init__(
        self,
        canvas: Canvas,
        rules: Rules,
        history: Callable[[], History],
        remark: Callable[[str], str] = lambda _code: "",
        *,
        compact: bool = False,
        names: tuple[str, str] | None = None,
    ) -> None:
        """`names` are for the box and its button, if what is typed is no guess."""
        self._canvas, (name, verb) = canvas, names or (_("Your guess"), _("Try"))
        self.history = HistoryTable(_("Your guesses"), rules, compact=compact)
        self.sheet = column((self.history, 1), gap=0, margin=0.4)
        self.history_card = panel(self.sheet, "card")
        self.entry = CodeEntry(name, verb, rules, remark, history)
        self.entry.box.textChanged.connect(self.history.show_pending)
        self.controls = column(self.entry)
        self._controls = panel(self.controls)
        self.stand_in: Panel | None = None
        self._side = column(self._controls, 1)
        self._side_area = Scroll(self._side)
        self._side_area.keep_bar()
        self._side_area.verticalScrollBar().rangeChanged.connect(self.fit)
        canvas.resized.connect(self.fit)

    def beside(self, left: QLayout | QWidget, *, narrow: bool = False) -> QBoxLayout:
        """`left` has the history somewhere in it. A `narrow` side leaves it more room."""
        self._side_area.setMinimumWidth(em(22 if narrow else 26.5))
        shares = (2, 1) if narrow else (5, 4)
        return self._canvas.columns((left, shares[0]), (self._side_area, shares[1]))

    def show_stand_in(self, stand_in: Panel | None, *, controls: bool = True) -> None:
        """A panel takes the place of the controls while the player has no guess to make."""
        old, self.stand_in = self.stand_in, stand_in
        if stand_in is not old:
            if stand_in:
                self._side.insertWidget(0, stand_in)
                stand_in.show()
            elif controls:
                self._controls.show()
            if self._canvas.isVisible():
                self.first_focus().setFocus()
            if old:
                discard(old)
        self._controls.setHidden(bool(stand_in) or not controls)
        self.fit()

    def first_focus(self) -> QWidget:
        return self.stand_in.first_focus if self.stand_in else self.entry.box

    def show_focus(self) -> None:
        canvas = self._canvas
        if not self.stand_in:
            # At the foot of the page, to leave all the room to the replies above it.
            last = self.entry.keypad if canvas.height() > em(30) else self.entry.message
            foot = last.mapTo(canvas.viewport(), last.rect().bottomLeft()).y() + em(0.4)
            bar = canvas.verticalScrollBar()
            bar.setValue(bar.value() + foot - canvas.viewport().height())
        scroll_to(self.first_focus())

    @property
    def stacked(self) -> bool:
        return self._canvas.width() < em(self._canvas.stacks_below)

    def fit(self) -> None:
        """Side by side, each part scrolls by itself. One above another, they scroll as a page."""
        stacked = self.stacked
        whole = self._side.totalHeightForWidth(self._side_area.width()) if stacked else 0
        self._side_area.setMinimumHeight(max(0, whole))
        for table in self._canvas.findChildren(HistoryTable):
            least = table.played_height() if stacked else em(9)
            table.setMinimumHeight(min(table.maximumHeight(), least))
