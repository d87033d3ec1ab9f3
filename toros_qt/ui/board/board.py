"""The one board: a history, and beside it the box with whatever its page adds."""

from collections.abc import Callable

from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from toros_qt.engine.codes import History
from toros_qt.engine.rules import Rules
from toros_qt.ui.board.entry import CodeEntry
from toros_qt.ui.board.history import HistoryTable
from toros_qt.ui.board.panel import Panel
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.layouts import Part, column, discard, panel
from toros_qt.ui.widgets.scrolling import Canvas, scroll_to, soon
from toros_qt.ui.widgets.theme import em

HELP = 12.0  # the height, in em, that the rows leave to a card that explains them
LOW = 25.0  # the height of a page, in em, under which the keypad is squeezed
SIDE = 19.0  # the least width of the controls, in em
STACKS_BELOW = 42.5  # the width of a page that has room for them beside a history
TWO_TABLES = 60.0  # and beside two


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
        canvas.stacks_below = STACKS_BELOW
        canvas.resized.connect(lambda: self.entry.squeeze(canvas.height() < em(LOW)))

    def beside(self, left: QLayout, *above: Part, narrow: bool = False) -> QBoxLayout:
        """`left` has the history somewhere in it. A `narrow` side leaves it more room."""
        self._rows_pane, side = self._canvas.pane(left), self._canvas.pane(self._side)
        self._side.addStrut(em(SIDE))
        self._tables = self._rows_pane.findChildren(HistoryTable)
        for table in self._tables:
            self._rows_pane.resized.connect(table.fit_rows)
        self._rows_pane.resized.connect(lambda: soon(self._canvas, self._show_latest_row))
        self.entry.box.textEdited.connect(lambda: self._show_latest_row())
        shares = (2, 1) if narrow else (5, 4)
        rows = column(*above, (self._rows_pane, 1))
        both = self._canvas.columns((rows, shares[0]), (side, shares[1]))
        both.setSpacing(em(0.4))  # beside the bar
        return both

    def explained_by(self, card: QWidget) -> QBoxLayout:
        """The history with `card` under it, or over it where it would part it from the box."""
        both, ways = column(self.history_card, (card, 1), gap=0.5), QBoxLayout.Direction
        self._canvas.resized.connect(
            lambda: both.setDirection(
                ways.BottomToTop if self._canvas.stacked else ways.TopToBottom
            )
        )
        return both

    def show_stand_in(self, stand_in: Panel | None, *, controls: bool = True) -> None:
        """A panel takes the place of the controls while the player has no guess to make."""
        old, self.stand_in = self.stand_in, stand_in
        if stand_in is not old:
            if stand_in:
                self._side.insertWidget(0, stand_in, 1000 * stand_in.fills)
                stand_in.show()
            elif controls:
                self._controls.show()
            if self._canvas.isVisible():
                self.first_focus().setFocus()
            if old:
                discard(old)
        self._controls.setHidden(bool(stand_in) or not controls)

    def first_focus(self) -> QWidget:
        return self.stand_in.first_focus if self.stand_in else self.entry.box

    def show_focus(self) -> None:
        canvas = self._canvas
        self._show_latest_row()
        if not self.stand_in:
            # At the foot of the page, to leave all the room to the replies above it.
            last = (
                self.entry if canvas.height() > self.entry.height() + em(10) else self.entry.message
            )
            foot = last.mapTo(canvas.viewport(), last.rect().bottomLeft()).y() + em(0.4)
            bar = canvas.verticalScrollBar()
            bar.setValue(bar.value() + foot - canvas.viewport().height())
        scroll_to(self.first_focus())

    def _show_latest_row(self) -> None:
        for table in sorted(self._tables, key=lambda table: table.awaits_guess):
            if table.isVisible() and (contents := self._rows_pane.widget()):
                spot = table.mapTo(contents, table.latest_spot())
                self._rows_pane.ensureVisible(0, spot.y() - em(1), 0, em(1.5))
