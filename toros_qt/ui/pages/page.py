"""What every page has: scrolling, a width that suits reading, and hooks for the window."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QComboBox, QLineEdit, QWidget

from toros_qt.ui.context import TABS, Context, Place
from toros_qt.ui.i18n import _
from toros_qt.ui.theme import em
from toros_qt.ui.widgets.basic import Button, Item, Scroll, column, label, row, tab_stops

SCROLL_BAR = 0.85  # its width in the style sheet, in em


class Page(Scroll):
    widest = 84.0  # in em
    stacks_below = 54.0  # the width under which columns go one above another

    def __init__(self, context: Context, place: Place) -> None:
        self.body = column(gap=0.8)
        super().__init__(self.body)
        self.context, self.place, self.play = context, place, context.play
        # A bar that came and went would change the width, and so the height, and so on for ever.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        bar = self.verticalScrollBar()
        bar.setEnabled(False)
        bar.rangeChanged.connect(lambda _least, most: bar.setEnabled(most > 0))
        self.title = label("", "title")
        self._columns: list[tuple[QBoxLayout, QBoxLayout.Direction, float]] = []

    def heading(self, text: str, *trailing: Item) -> QBoxLayout:
        """The title's row, with a way back if the page has no tab."""
        self.title.setText(text)
        line = row((self.title, 1), *trailing)
        if self.place not in TABS:
            back = Button("", lambda: self.context.go(None), "flat", icon="back", name=_("Back"))
            line.insertWidget(0, back)
        return line

    def columns(self, *items: Item, last_on_top: bool = False, below: float = 0) -> QBoxLayout:
        """`below` gives these columns a `stacks_below` of their own."""
        layout = row(*items, gap=0.6 if below else 1.2)
        directions = QBoxLayout.Direction
        stacked = directions.BottomToTop if last_on_top else directions.TopToBottom
        self._columns.append((layout, stacked, below or self.stacks_below))
        return layout

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(em(1.2), (self.width() - em(self.widest)) // 2)
        self.body.setContentsMargins(side, em(0.9), side - em(SCROLL_BAR), em(1.1))
        for layout, stacked, below in self._columns:
            narrow = self.width() < em(below)
            layout.setDirection(stacked if narrow else QBoxLayout.Direction.LeftToRight)
        super().resizeEvent(event)

    def enter(self) -> None:
        """The page comes on screen. Any solver work that it had asked for was stopped."""
        self.refresh()

    def entered(self) -> list[str]:
        """What the player has typed or picked and not yet sent, for `enter_again`."""
        return [
            field.text() if isinstance(field, QLineEdit) else str(field.currentIndex())
            for field in self._fields()
        ]

    def enter_again(self, entered: list[str]) -> None:
        for field, value in zip(self._fields(), entered, strict=False):
            if isinstance(field, QLineEdit):
                field.setText(value)
            else:
                field.setCurrentIndex(int(value))

    def _fields(self) -> list[QLineEdit | QComboBox]:
        return [each for each in tab_stops(self) if isinstance(each, QLineEdit | QComboBox)]

    def show_focus(self) -> None:
        """Scrolls to where the player must act, if that may be out of sight."""

    def refresh(self) -> None:
        """The rounds or the date have changed."""

    def tick(self) -> None:
        """A minute has passed."""

    def first_focus(self) -> QWidget:
        return self

    def copy_result(self) -> None:
        pass

    def review(self) -> None:
        pass
