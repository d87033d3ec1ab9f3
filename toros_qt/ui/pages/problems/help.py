"""The card under a problem: what its level needs, a hint, or a step of the solution."""

from functools import partial

from PySide6.QtWidgets import QFrame

from toros_qt.play.problems import Problems
from toros_qt.ui.board.exercise import ExerciseBoard
from toros_qt.ui.text import reasons, words
from toros_qt.ui.text.language import _
from toros_qt.ui.text.markup import strong
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.folding import Folding
from toros_qt.ui.widgets.layouts import column, panel
from toros_qt.ui.widgets.prose import Prose
from toros_qt.ui.widgets.scrolling import reveal


class HelpCard(QFrame):
    def __init__(self, problems: Problems, board: ExerciseBoard) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._problems, self._board = problems, board
        self._remark = Prose()
        self._text = panel(column(board.hint, self._remark, gap=0))
        self._hint_buttons = panel(board.hint.buttons)
        self._reveal = Button(_("See the solution"), self._begin)
        self._back = Button(_("Previous step"), partial(self._turn, -1))
        self._on = Button(_("Next step"), partial(self._turn, 1))
        buttons = Folding(self._hint_buttons, self._reveal, self._back, self._on, 1, gap=0.4)
        # The buttons come first, so that they stay under the pointer from step to step.
        self.setLayout(column(buttons, self._text, 1, margin=0.7, gap=0.4))

    def refresh(self) -> None:
        problems, attempt, at = self._problems, self._problems.attempt, self._problems.step_shown
        hinting, walking = not self._board.hint.isHidden(), at is not None
        self._remark.setHidden(hinting)
        self._hint_buttons.setVisible(bool(attempt and not attempt.finished))
        self._reveal.setEnabled(bool(attempt))
        self._reveal.setHidden(walking and bool(problems.solution))
        for button in (self._back, self._on):
            button.setVisible(self._reveal.isHidden())
        if at is not None:
            self._show_step(at)
        elif attempt:
            self._remark.setText(_needs(problems.kind.level))
        else:
            self._remark.say(words.solver_failed() if problems.failed else _("Thinking…"))

    def _show_step(self, at: int) -> None:
        history, rules, _notes = self._problems.position()
        if not (steps := self._problems.solution):
            self._remark.say(_("Thinking…"))
            return
        title = strong(_("Step {n} of {all}", n=at + 1, all=len(steps)))
        if self._remark.say(f"{title}\n{reasons.whole(steps[at], history, rules)}"):
            reveal(self._text)
        self._board.history.light(steps[at].replies)
        self._board.notes.light([fact.cell for fact in steps[at].facts], [])
        self._back.setEnabled(at > 0)
        self._on.setEnabled(at + 1 < len(steps))

    def _begin(self) -> None:
        self._problems.show_step(0)
        self._on.setFocus()

    def _turn(self, by: int) -> None:
        self._problems.show_step((self._problems.step_shown or 0) + by)
        pressed, other = (self._on, self._back)[::by]
        (pressed if pressed.isEnabled() else other).setFocus()


def _needs(level: int) -> str:
    return (
        _("Reading the replies one at a time is enough."),
        _("You will have to compare replies."),
        _("You will have to suppose something, and see where it leads."),
        _("You will need several suppositions, one after another."),
    )[level - 1]
