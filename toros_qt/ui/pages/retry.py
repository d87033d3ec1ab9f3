"""Going over the moves that cost something, on the board as it stood. Nothing here is stored."""

from functools import partial

from PySide6.QtWidgets import QWidget

from toros_qt.engine.review import Move, Review
from toros_qt.ui import words
from toros_qt.ui.context import Context, Place
from toros_qt.ui.i18n import _
from toros_qt.ui.pages import verdicts
from toros_qt.ui.pages.page import Page
from toros_qt.ui.widgets.basic import (
    Button,
    add,
    announce,
    card,
    column,
    label,
    restyle,
    reveal,
    row,
    scroll_to,
)
from toros_qt.ui.widgets.entry import CodeEntry
from toros_qt.ui.widgets.history import HistoryTable


class RetryPage(Page):
    def __init__(self, context: Context, place: Place) -> None:
        super().__init__(context, place)
        assert context.reviewed and context.findings
        self._round, self._moves = context.reviewed, context.findings.moves
        self._costly = [index for index, move in enumerate(self._moves) if move.loss > 0]
        self.history = HistoryTable(_("Your guesses"))
        self.prompt = label("", "prose")
        self.entry = CodeEntry(_("Your guess"), _("Try"))
        self.entry.box.textChanged.connect(self.history.show_pending)
        self.entry.submitted.connect(self._try)
        self.verdict, self.feedback = label("", "heading"), label()
        self.next_button = Button("", self._next)
        buttons = row(Button(_("Show a best move"), self._show_best), self.next_button)
        side = column(self.prompt, self.entry, buttons, self.verdict, self.feedback, 1)
        add(
            self.body,
            self.heading(""),
            (self.columns((card(self.history, margin=0.4), 5), (side, 4)), 1),
        )

    @property
    def _index(self) -> int:
        return self._costly[self.context.retried]

    def enter(self) -> None:
        self.context.analyst.warm_up()
        self._pose()

    def show_focus(self) -> None:
        scroll_to(self.entry.box)

    def first_focus(self) -> QWidget:
        return self.entry.box

    def _pose(self) -> None:
        move = self._moves[self._index]
        self.title.setText(
            _("Go over my moves: {n} of {all}", n=self.context.retried + 1, all=len(self._costly))
        )
        self.prompt.setText(
            _(
                "Move {n}, with {possible}. You played {guess}, which cost {cost}. "
                "Find a better one.",
                n=self._index + 1,
                possible=words.possible(move.before),
                guess=move.guess,
                cost=verdicts.amount(move),
            )
        )
        self.entry.box.clear()
        self.entry.box.setFocus()
        self.history.show_moves(self._round.history[: self._index], "")
        last = self.context.retried == len(self._costly) - 1
        self.next_button.setText(_("Finish") if last else _("Next"))
        self._say("", "", "")
        announce(self, self.prompt.text())
        if isinstance(self.context.second_try, str):
            self._show_best()
        elif self.context.second_try:
            self._show_grade(self.context.second_try)

    def _try(self, code: str) -> None:
        self.entry.box.clear()
        self.context.analyst.review(
            self._round.secret,
            (*self._round.guesses[: self._index], code),
            partial(self._graded, self._index),
            lambda: self._say("", "", words.solver_failed()),
        )

    def _graded(self, index: int, step: tuple[Review, bool]) -> None:
        review, last = step
        if last and index == self._index:
            self._show_grade(review.moves[-1])

    def _show_grade(self, move: Move) -> None:
        self.context.second_try = move
        price = _("It costs {amount} guesses.", amount=verdicts.amount(move))
        said = verdicts.comparison(move) if move.loss == 0 else price
        why = verdicts.waste(self._round.history[: self._index], move) or verdicts.narrowing(move)
        verdict, tone = verdicts.verdict(move)
        self._say(f"{words.spelled(move.guess)} · {verdict}", tone, f"{why} {said}")

    def _show_best(self) -> None:
        move = self._moves[self._index]
        self.context.second_try = move.best
        self._say(words.spelled(move.best), "good", verdicts.comparison(move))

    def _next(self) -> None:
        if self.context.retried == len(self._costly) - 1:
            self.context.go(None)
        else:
            self.context.retried += 1
            self.context.second_try = None
            self._pose()

    def _say(self, verdict: str, tone: str, feedback: str) -> None:
        self.verdict.setText(verdict)
        restyle(self.verdict, "tone", tone)
        self.feedback.setText(feedback)
        if feedback:
            reveal(self.feedback)
        announce(self, f"{verdict}. {feedback}".lstrip(". "))
