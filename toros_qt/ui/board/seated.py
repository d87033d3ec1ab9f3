"""The board of a round: with its title, attempts, notes and ending, joined to a seat."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from toros_qt.engine.round import Round
from toros_qt.ui.board import how_to_play
from toros_qt.ui.board.board import Board
from toros_qt.ui.board.ending import Ending
from toros_qt.ui.board.history import HistoryTable
from toros_qt.ui.board.marking import Marker
from toros_qt.ui.board.notes import NotesPad
from toros_qt.ui.board.panel import Panel
from toros_qt.ui.navigation.commands import Command
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import AtSeat
from toros_qt.ui.text import words
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.banner import Banner
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.labels import label, restyle
from toros_qt.ui.widgets.layouts import add, column, discard, row
from toros_qt.ui.widgets.scrolling import soon
from toros_qt.ui.widgets.speech import announce
from toros_qt.ui.widgets.theme import em


class SeatedBoard(Board):
    def __init__(
        self,
        page: "SeatPage",
        *,
        remark: Callable[[str], str] = lambda _code: "",
        onward: Callable[[], Button | None] = lambda: None,
        compact: bool = False,
    ) -> None:
        """`remark` is on a code that is typed, and `onward` is offered once the round is over."""
        self._page, self._host, self._seats, self._seat = (
            page,
            page.host,
            page.game.seats,
            page.route.seat,
        )
        super().__init__(
            page,
            self.round.rules,
            lambda: self.round.history,
            lambda code: words.repeated(self.round.history, code) or remark(code),
            compact=compact,
        )
        self._onward = onward
        self._explanation: QWidget | None = None
        self.ending: Ending | None = None
        self.banner = Banner()
        self.title_row = page.heading("")
        self.attempts = label("", "heading")
        self.attempts.setMinimumHeight(em(2))
        self.notes = NotesPad(
            self.round.rules,
            self._seats.pencils[self._seat],
            self._host.preferences,
            self.entry,
            compact=compact,
        )
        self.legend = how_to_play.legend(self.round.rules)
        self.attempts_row = row((self.attempts, 1))
        self.controls.insertLayout(0, self.attempts_row)
        add(self.controls, self.notes, 1, self.legend)
        self._side.setStretchFactor(self._controls, 1000)  # the libreta opens over no legend

        Marker(self.history, self.notes)
        self.entry.holds_repeats = True
        self.entry.submitted.connect(partial(self._seats.send, self._seat))
        self.entry.box.textChanged.connect(partial(self._seats.type, self._seat))

    @property
    def round(self) -> Round:
        return self._seats[self._seat]

    def lay_out(self, boards: QLayout | None = None, *, narrow: bool = False) -> None:
        """News comes under the rows, in place of empty ones, so that it moves none."""
        left = column((boards or self.history_card, 1), self.banner)
        add(self._page.body, (self.beside(left, self.title_row, narrow=narrow), 1))

    def refresh(self, question: Panel | None = None, *, controls: bool = True) -> None:
        round_ = self.round
        self._page.title.setText(self._page.name(round_))
        draft = self._seats.draft(self._seat)
        if draft != self.entry.box.text():
            self.entry.box.setText(draft)
        self.entry.check()
        left = words.guesses_left(round_.attempts_left)
        self.history.last_try = round_.attempts_left == 1 and not round_.solved
        restyle(self.attempts, "tone", "warn" * self.history.last_try)
        self.attempts.setText(
            _("The bot has one last guess") if round_.solved and round_.bot else left
        )
        self.notes.refresh()
        self._explain(not (round_.begun or round_.bot or self._host.game.record.count()))
        pending = draft if self._seats.takes_guess(self._seat) else None
        replied = self.history.show_moves(round_.history, pending, round_.notes, round_.id)
        if replied:
            self._animate(self.history)
        if not round_.finished or self._seats.withholds(round_):
            self.ending = None
        elif not self.ending or self.ending.round != round_:
            self.history.viewport().repaint()  # the reply need not wait for the panel
            revisited, room = self._page.route.revisited, self._page.window().size()
            self.ending = Ending(self._host, round_, self._onward(), revisited=revisited, room=room)
        else:
            self.ending.update()  # it asks again for a review that the coach has dropped
        self.show_stand_in(self.ending or question, controls=controls)
        if replied:
            move = words.move(len(round_.guesses) - 1, *round_.history[-1])
            self._tell(move, "" if round_.solved or self.ending else left)

    def show_focus(self) -> None:
        if not (self._explanation and self._page.stacked):  # a newcomer starts at the rules
            super().show_focus()

    def tell_state(self) -> None:
        """What a glance would show to someone who comes to the board."""
        round_ = self.round
        if round_.bot and not round_.finished:
            announce(self._page, self._page.title.spoken)
        if round_.guesses and not round_.finished:
            announce(self._page, words.move(len(round_.guesses) - 1, *round_.history[-1]))
            announce(self._page, self.attempts.text())

    def tell_reply(self, said: str, table: HistoryTable) -> None:
        """Shows, and says aloud, a reply that has just come to another table."""
        self._animate(table)
        self._tell(said)

    def _animate(self, table: HistoryTable) -> None:
        if self._host.animated:
            table.animate_latest()

    def _tell(self, *said: str) -> None:
        soon(self._page, self.show_focus)
        for text in (*said, self.stand_in.summary if self.stand_in else ""):
            announce(self._page, text)

    def _explain(self, wanted: bool) -> None:
        if wanted == bool(self._explanation):
            return
        if self._explanation:
            discard(self._explanation)
        self._explanation = how_to_play.explanation(self.round.rules) if wanted else None
        if self._explanation:
            self.sheet.addWidget(self._explanation, 1)
        self.history.leave_below(0 if wanted else None)


class SeatPage(Page[AtSeat]):
    """A page that passes the window's calls on to its board."""

    board: SeatedBoard

    def basis(self) -> object:
        round_ = self.game.seats[self.route.seat]
        return round_.mode, round_.rules

    def enter(self) -> None:
        super().enter()
        self.board.tell_state()

    def name(self, round_: Round) -> str:
        return words.title(round_, self.game.seats.today)

    def first_focus(self) -> QWidget:
        return self.board.first_focus()

    def show_focus(self) -> None:
        self.board.show_focus()

    def show_progress(self) -> None:
        if self.board.ending:
            self.board.ending.show_progress()

    def tick(self) -> None:
        if self.board.ending:
            self.board.ending.tick()

    def obey(self, command: Command) -> None:
        if self.board.ending and (button := self.board.ending.buttons.get(command)):
            button.click()
