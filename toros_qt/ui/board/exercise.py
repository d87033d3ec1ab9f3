"""The board of a position that is no round: with notes, and a card for its task and hints."""

from collections.abc import Callable
from typing import Any

from toros_qt.engine.notes import Notes
from toros_qt.play.hints import Hints
from toros_qt.ui.board.board import Board
from toros_qt.ui.board.entry import keep_text
from toros_qt.ui.board.hint_view import HintView
from toros_qt.ui.board.notes import NotesPad
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.widgets.layouts import add


class ExerciseBoard(Board):
    def __init__(
        self,
        page: Page[Any],
        hints: Hints,
        set_notes: Callable[[Notes], None],
        names: tuple[str, str] | None = None,
    ) -> None:
        super().__init__(page, hints.position()[1], lambda: hints.position()[0], names=names)
        self._hints, self._preferences, self._draft = hints, page.host.preferences, page.route.draft
        self.notes = NotesPad(hints.position()[1], compact=False)
        self.hint = HintView(hints, self.history, self.notes, set_notes)
        add(self.controls, self.notes)
        keep_text(self.entry.box, self._draft)
        self.notes.cycled.connect(lambda cell: set_notes(hints.position()[2].cycled(cell)))
        self.notes.cleared.connect(lambda: set_notes(Notes()))
        self.notes.folded.connect(self._fold_libreta)

    def refresh(self) -> None:
        history, _rules, notes = self._hints.position()
        self.history.show_rows(len(history) + 1)
        self.history.show_moves(history, self._draft.text, notes)
        self.notes.show_notes(notes, libreta_open=self._preferences["libreta"] == "open")
        self.entry.check()
        self.hint.setVisible(self.hint.refresh())
        self.fit()

    def _fold_libreta(self, opened: bool) -> None:
        self._preferences["libreta"] = "open" if opened else "closed"
        self.refresh()
