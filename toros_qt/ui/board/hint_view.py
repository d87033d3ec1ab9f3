"""A hint on a board: its words, its buttons, and the rows and notes that it lights."""

from PySide6.QtWidgets import QWidget

from toros_qt.engine.reasoner.hints import step_for
from toros_qt.play.hints import Hints, Stage
from toros_qt.ui.board.history import HistoryTable
from toros_qt.ui.board.notes import NotesPad
from toros_qt.ui.text import reasons
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.labels import label, say
from toros_qt.ui.widgets.layouts import column, row
from toros_qt.ui.widgets.prose import Prose
from toros_qt.ui.widgets.scrolling import reveal
from toros_qt.ui.widgets.speech import announce


class HintView(QWidget):
    def __init__(self, hints: Hints, history: HistoryTable, notes: NotesPad) -> None:
        """Its `buttons` are for the page to place."""
        super().__init__()
        self._hints, self._history, self._notes = hints, history, notes
        self._where, self._why = label("", "strong", tone="look"), Prose()
        self._more = Button("", hints.more)
        self._note = Button("", self._take_note, "primary")
        self.buttons = row(self._note, self._more, gap=0.4)
        self.setLayout(column(self._where, self._why, gap=0.3))
        for button in (self._note, self._more):
            button.setParent(self)  # until it is placed, lest it show as a window

    def _take_note(self) -> None:
        announce(self.window(), _("Noted."))
        self._notes.pencil.copy(self._hints.noted())

    def unlight(self) -> None:
        self._history.light(())
        self._notes.light((), ())

    def refresh(self) -> bool:
        """Returns whether it has something to say."""
        hints, stage, step = self._hints, self._hints.stage, self._hints.step
        history, rules, _notes = hints.position()
        wrong = hints.wrong_notes
        where, why, shown = "", "", step if stage else None
        if shown:
            where = reasons.where(shown)
            if stage > Stage.WHERE:
                told = reasons.whole if stage is Stage.CONCLUSION else reasons.argument
                why = told(shown, history, rules)
        elif wrong:
            shown = step_for(hints.steps or (), wrong[0])
            where = _("Your note on the {digit} is wrong.", digit=wrong[0].digit)
            why = reasons.whole(shown, history, rules)
        elif stage:
            why = _("Thinking…") if hints.steps is None else reasons.nothing_more(history, rules)
        concluded = step if stage is Stage.CONCLUSION else None
        self._history.light(shown.replies if shown else ())
        self._notes.light(
            [f.cell for f in concluded.facts] if concluded else [], [f.cell for f in wrong]
        )
        news = say(self._where, where, "look" if stage else "bad"), self._why.say(why)
        if stage and any(news):
            reveal(self)
        self._where.setVisible(bool(where))
        self._why.setVisible(bool(why))
        more = (_("Hint"), _("Why?"), _("So?"), _("Hint"))[stage if step else 0]
        noting = concluded or (wrong and not stage)
        leaving, coming = (self._more, self._note) if noting else (self._note, self._more)
        # Only this one, since a reader says each new name of the button that has the focus.
        coming.setText(_("Note it") if concluded else _("Correct it") if noting else more)
        coming.show()
        if leaving.hasFocus():
            coming.setFocus()
        leaving.hide()
        self.updateGeometry()  # at once, for a page that fits its card to the words
        return bool(where or why)
