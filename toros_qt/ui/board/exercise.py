"""The board of a position that is no round: with notes, and a card for its task and hints."""

from typing import Any

from toros_qt.play.hints import Hints
from toros_qt.play.pencil import Pencil
from toros_qt.ui.board.board import HELP, Board
from toros_qt.ui.board.entry import keep_text
from toros_qt.ui.board.hint_view import HintView
from toros_qt.ui.board.marking import Marker
from toros_qt.ui.board.notes import NotesPad
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.widgets.layouts import add


class ExerciseBoard(Board):
    def __init__(
        self,
        page: Page[Any],
        hints: Hints,
        pencil: Pencil,
        names: tuple[str, str] | None = None,
    ) -> None:
        super().__init__(page, hints.position()[1], lambda: hints.position()[0], names=names)
        self._hints, self._draft = hints, page.route.draft
        self.notes = NotesPad(hints.position()[1], pencil, page.host.preferences, self.entry)
        self.hint = HintView(hints, self.history, self.notes)
        self.history.leave_below(HELP)
        add(self.controls, self.notes)
        Marker(self.history, self.notes)
        keep_text(self.entry.box, self._draft)

    def refresh(self) -> None:
        history, _rules, notes = self._hints.position()
        self.history.show_rows(len(history) + 1)
        self.history.show_moves(history, self._draft.text, notes)
        self.notes.refresh()
        self.entry.check()
        self.hint.setVisible(self.hint.refresh())
