"""The board on which a poor move is played again, with a card that judges each try."""

from collections.abc import Callable, Iterator
from typing import Any

from toros_qt.engine.review import Move
from toros_qt.play.exercise import Exercise
from toros_qt.ui.board.exercise import ExerciseBoard
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.text import verdicts, words
from toros_qt.ui.text.language import _
from toros_qt.ui.text.markup import strong, tiled
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.folding import Folding
from toros_qt.ui.widgets.labels import restyle
from toros_qt.ui.widgets.layouts import add, card, row
from toros_qt.ui.widgets.prose import Prose
from toros_qt.ui.widgets.scrolling import reveal


class BetterMoveBoard(ExerciseBoard):
    def __init__(
        self, page: Page[Any], exercise: Exercise, onward: str, advance: Callable[[], None]
    ) -> None:
        super().__init__(page, exercise.hints, exercise.pencil)
        self._exercise, self._advance = exercise, advance
        self._over = False
        self.task, self._verdict = Prose(), Prose()
        self.onward = Button(onward, self._go_on)
        self.entry.submitted.connect(self._guess)
        add(self.controls, Folding(Button(_("Show a better guess"), exercise.reveal), self.onward))
        self.help_card = card(
            self.task, self._verdict, self.hint, row(self.hint.buttons, 1), 1, margin=0.9
        )

    def judge(self, poor: Move | None, *more: str) -> None:
        """`poor` is the move that was played, if its grade is known yet."""
        exercise = self._exercise
        if self._verdict.say("\n".join(filter(None, (*self._judgement(poor), *more)))):
            reveal(self._verdict)
        self._verdict.setVisible(bool(self._verdict.text()))
        over = bool(exercise.found or exercise.revealed)
        restyle(self.onward, "role", "primary" * over)
        self.refresh()
        if over and not self._over and self.onward.isEnabled():
            self._over = True
            if not self.entry.box.text():
                self.onward.setFocus()

    def _judgement(self, poor: Move | None) -> Iterator[str]:
        exercise, tried = self._exercise, self._exercise.latest
        if exercise.failed:
            yield words.solver_failed()
        elif tried:
            cost = verdicts.guesses(tried.loss, exact=tried.exact)
            said = {"guess": tiled(tried.guess), "cost": cost}
            if tried.poor:
                again = words.repeated(exercise.history, tried.guess)
                yield words.sentences(
                    _("{guess} would cost you {cost}.", **said),
                    again,
                    strong(_("Try another guess.")),
                )
            elif tried.loss:
                yield words.sentences(
                    strong(_("Good!")), _("{guess} would cost you only {cost}.", **said)
                )
            else:
                yield words.sentences(
                    strong(_("Perfect!")), _("There was no better guess than {guess}.", **said)
                )
        elif exercise.grading:
            yield _("Thinking…")
        if exercise.revealed and poor:
            yield _(
                "Of the best guesses, {guess} is the closest to yours.",
                guess=tiled(poor.nearest_best),
            )

    def _guess(self, code: str) -> None:
        self.entry.box.clear()
        self._exercise.guess(code)

    def _go_on(self) -> None:
        self.entry.box.clear()
        self._advance()
