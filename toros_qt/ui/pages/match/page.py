"""A match: the two boards, and beside them the box and notes of whoever is to guess."""

from functools import partial

from PySide6.QtWidgets import QWidget

from toros_qt.engine.codes import History
from toros_qt.play.seats import Seat
from toros_qt.ui.board.board import TWO_TABLES, Board
from toros_qt.ui.board.entry import keep_text
from toros_qt.ui.board.history import HistoryTable
from toros_qt.ui.board.marking import Marker
from toros_qt.ui.board.notes import NotesPad
from toros_qt.ui.navigation.commands import Command
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import AtMatch
from toros_qt.ui.pages.match.ending import MatchEnding
from toros_qt.ui.text import words
from toros_qt.ui.text.language import _
from toros_qt.ui.text.matches import score_line
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.dialogs import confirm
from toros_qt.ui.widgets.folding import Folding
from toros_qt.ui.widgets.labels import label, restyle
from toros_qt.ui.widgets.layouts import add, card, column, row
from toros_qt.ui.widgets.scrolling import soon
from toros_qt.ui.widgets.speech import announce


class MatchPage(Page[AtMatch]):
    def __init__(self, host: Host, route: AtMatch) -> None:
        super().__init__(host, route)
        matches = self._matches = self.game.matches
        match, rules = matches.latest, matches.latest.rules
        board = self.board = Board(
            self,
            rules,
            self._history,
            lambda code: words.repeated(self._history(), code),
            compact=True,
        )
        self._tables = board.history, HistoryTable("", rules, compact=True)
        self._captions = [label(side.name, "strong") for side in match.sides]
        self._turn, self._left = label("", "heading"), label("", "quiet")
        self._notes = NotesPad(rules, matches.pencil, host.preferences, board.entry, compact=True)
        self._ending: MatchEnding | None = None
        board.controls.insertLayout(0, column(self._turn, self._left, gap=0.1))
        add(board.controls, self._notes)
        keep_text(board.entry.box, route.draft)
        board.entry.box.textChanged.connect(self._tables[1].show_pending)
        board.entry.holds_repeats = True
        for index, table in enumerate(self._tables):
            Marker(table, self._notes, partial(self._is_to_move, index))
        board.entry.submitted.connect(self._guess)

        cards = board.history_card, card(self._tables[1], margin=0.4)
        sides = []
        for side, table, caption, sheet in zip(
            match.sides, self._tables, self._captions, cards, strict=True
        ):
            table.setAccessibleName(_("{name}'s guesses", name=side.name))
            sides.append((column(caption, (sheet, 1), gap=0.3), 1))
        end = row(Button(_("End the match"), self._end, "small"), 1)
        heading = Folding((self.heading(""), 1), end)
        boards = self.columns(*sides, below=TWO_TABLES)
        add(self.body, heading, (board.beside(boards, narrow=True), 1))

    def basis(self) -> str:
        return self.game.matches.latest.id

    def enter(self) -> None:
        super().enter()
        if not self._ending:
            announce(self, self._turn.text())

    def refresh(self) -> None:
        match, board = self._matches.latest, self.board
        self.title.setText(words.ruled(score_line(self._matches), match.rules))
        if match.turn is not None:
            self._show_turn(match.turn)
        elif not self._ending or self._ending.match != match:
            self._ending = MatchEnding(self.host)
        board.entry.check()
        for side, table in enumerate(self._tables):
            round_, to_move = match.round_of(side), side == match.turn
            restyle(self._captions[side], "tone", "look" if to_move else "")
            pending = self.route.draft.text if to_move else None
            if table.show_moves(round_.history, pending, round_.notes, round_.id):
                self._tell_reply(side)
        board.show_stand_in(self._ending)

    def first_focus(self) -> QWidget:
        return self.board.first_focus()

    def show_focus(self) -> None:
        self.board.show_focus()

    def obey(self, command: Command) -> None:
        if command is Command.REVIEW and self._ending:
            self._ending.review(self._ending.match.winner or 0)

    def _is_to_move(self, side: int) -> bool:
        return self._matches.latest.turn == side

    def _history(self) -> History:
        match = self._matches.latest
        return match.round_of(match.turn or 0).history

    def _show_turn(self, side: int) -> None:
        match = self._matches.latest
        name, left = match.sides[side].name, match.round_of(side).attempts_left
        last_try = match.round_of(0).solved
        self._turn.setText(_("Your turn, {name}", name=name))
        self._left.setText(
            _("{name} has found your code. You have one last guess to draw.", name=match.first.name)
            if last_try
            else words.guesses_left(left)
        )
        restyle(self._left, "tone", "warn" if last_try or left == 1 else "")
        self._tables[side].last_try = last_try or left == 1
        self._notes.refresh()

    def _tell_reply(self, side: int) -> None:
        table, name = self._tables[side], self._matches.latest.sides[side].name
        if self.host.animated:
            table.animate_latest()
        move = words.labelled(name, words.move(len(table.moves) - 1, *table.moves[-1]))
        then = [self._ending.summary] if self._ending else [self._turn.text(), self._left.text()]
        for said in (move, *then):
            announce(self, said)
        soon(self, self.show_focus)

    def _guess(self, code: str) -> None:
        self.board.entry.box.setText("")
        self._matches.guess(code)

    def _end(self) -> None:
        def leave() -> None:
            self._matches.leave()
            self.host.sit(Seat.DUEL)

        text = _("You cannot come back to it, and the next match starts at 0–0.")
        confirm(self, _("End the match?"), text, _("End the match"), leave)
