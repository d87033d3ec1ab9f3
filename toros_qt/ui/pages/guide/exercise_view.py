"""A drawn board, and a question about it that says why an answer is right or wrong."""

from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from toros_qt.engine.reasoner.steps import Tier
from toros_qt.ui.board.history import HistoryTable
from toros_qt.ui.pages.guide.examples import EXERCISES, Played
from toros_qt.ui.text import reasons, words
from toros_qt.ui.text.language import _
from toros_qt.ui.text.markup import strong, tiled
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.grid import ButtonGrid
from toros_qt.ui.widgets.labels import label, restyle
from toros_qt.ui.widgets.layouts import column, panel
from toros_qt.ui.widgets.prose import Prose
from toros_qt.ui.widgets.scrolling import reveal
from toros_qt.ui.widgets.speech import announce
from toros_qt.ui.widgets.theme import em


def drawn(name: str, played: Played, *, counting: bool = False) -> HistoryTable:
    table = HistoryTable(name, compact=counting, counting=counting)
    table.show_moves(played.history, None)
    table.show_rows(len(played.guesses))
    table.setFixedHeight(em(2.7) * len(played.guesses) + em(2.3))
    return table


class ExerciseView(QWidget):
    def __init__(self, tier: Tier, answers: dict[Tier, str]) -> None:
        """`answers` outlives it, and holds the latest answer to each exercise."""
        super().__init__()
        self._tier, self._answers, self._exercise = tier, answers, EXERCISES[tier]
        board = self._exercise.board
        if self._exercise.inside:
            question = _("Your turn: which of these digits must be in the code?")
        else:
            question = _("Your turn: which of these digits cannot be in the code?")
        self._table = drawn(_("Exercise"), board)
        keys = ButtonGrid(question)
        keys.setMaximumWidth(em(20))
        self._keys: dict[str, Button] = {}
        for place, digit in enumerate(self._exercise.choices):
            answer = partial(self._answer, digit)
            self._keys[digit] = Button(digit, answer, "key", name=_("Digit {digit}", digit=digit))
            keys.add(self._keys[digit], 0, place)
            QShortcut(QKeySequence(digit), self).activated.connect(answer)
        self._why = Prose()
        self._outcome = panel(column(self._why, margin=0.8), "look")
        self.setLayout(column(self._table, label(question, "strong"), keys, self._outcome))
        self._outcome.hide()
        if tier in answers:
            self._show(answers[tier])

    def _answer(self, digit: str) -> None:
        self._answers[self._tier] = digit
        self._show(digit)
        announce(self, self._why.accessibleName())
        reveal(self._outcome)

    def _show(self, digit: str) -> None:
        history = self._exercise.board.history
        code = self._exercise.counterexample(digit)
        rows: tuple[int, ...] = ()
        restyle(self._outcome, "role", "banner" if code else "look")
        if code:
            said = self._objection(digit, code)
        else:
            *earlier, last = proof = self._exercise.proof()
            lines = [
                words.sentences(reasons.argument(step, history), reasons.conclusion(step, history))
                for step in earlier
            ]
            said = "\n".join([strong(_("That's it.")), *lines, reasons.whole(last, history)])
            rows = tuple(sorted({row for step in proof for row in step.replies}))
        for each, key in self._keys.items():
            key.setText(f"{each} {'✗' if code else '✓'}" if each == digit else each)
        self._table.light(rows)
        self._why.setText(said)
        self._outcome.show()

    def _objection(self, digit: str, code: str) -> str:
        said = {"code": tiled(code), "digit": digit}
        if self._exercise.inside:
            why = _("{code} fits every reply, and it has no {digit}.", **said)
        else:
            why = _("{code} fits every reply, and it has the {digit}.", **said)
        return words.sentences(strong(_("Not that one.")), why, _("Try another."))
