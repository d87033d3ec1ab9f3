"""What follows from the rows: the codes, a guess and the certainties, or else the corrections."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from toros_qt.engine.codes import Reply
from toros_qt.engine.reasoner.steps import Step
from toros_qt.play.analysis import AnalysisBoard
from toros_qt.ui.board.code_list import CodeList
from toros_qt.ui.board.history import HistoryTable
from toros_qt.ui.pages.review.diagrams import FilledNotebook
from toros_qt.ui.text import reasons, words
from toros_qt.ui.text.language import _
from toros_qt.ui.text.markup import tiled
from toros_qt.ui.text.suggestions import suggestion
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.labels import label, say
from toros_qt.ui.widgets.layouts import card, column, discard, row
from toros_qt.ui.widgets.prose import Prose

AFTER_THE_COUNT = 20  # ms: the count is painted first, and the rest is laid out after it


class Findings(QWidget):
    def __init__(
        self,
        board: AnalysisBoard,
        table: HistoryTable,
        review: Callable[[], None],
        home: QWidget,
    ) -> None:
        """The focus goes to `home` when its button is gone."""
        super().__init__()
        self._board, self._table, self._home = board, table, home
        self._listed: object = None
        self._soon = QTimer(self, singleShot=True, interval=AFTER_THE_COUNT)
        self._soon.timeout.connect(self.show_details)
        self._count, self._remark = label("", "heading"), Prose()
        self._list = CodeList(board.rules)
        self._review = Button(_("Review the round"), review, "primary")
        self._fixes: list[Button] = []
        self._fix_list = column(gap=0.3)
        self._known = FilledNotebook(board.rules, _("What is certain"))
        self._why, self._step = Prose(), label("", "strong")
        self._back = Button(_("Previous"), partial(self._turn, -1), "small")
        self._on = Button(_("Next"), partial(self._turn, 1), "small")
        pager = row((self._step, 1), self._back, self._on, gap=0.3)
        title = label(self._known.title, "heading")
        self._proof = card(title, self._known, pager, self._why, margin=0.9)
        found = card(self._count, self._remark, self._review, self._fix_list, margin=0.9)
        self.setLayout(column(found, self._proof, self._list, 1))

    def refresh(self) -> None:
        codes = self._board.codes
        if codes is None:
            say(self._count, _("That daily puzzle is still under way"))
        elif codes:
            say(self._count, words.possible(len(codes)))
        else:
            say(self._count, _("Those replies contradict each other"), "bad")
        self._soon.start()

    def show_details(self) -> None:
        self._soon.stop()
        self._show_codes()
        self._show_proof(self._board.steps)

    def _show_codes(self) -> None:
        board, codes = self._board, self._board.codes
        if self._listed != (listed := (board.rows, codes is None)):
            self._listed = listed
            self._list.show_codes(codes or ())
            self._offer(board.corrections)
        self._list.setVisible(bool(codes and len(codes) > 1))
        self._review.setVisible(bool(codes and len(codes) == 1))
        self._remark.say(self._summary())

    def _summary(self) -> str:
        board, codes = self._board, self._board.codes
        if codes is None:
            return _("These guesses are from it. The analysis will appear once you finish it.")
        if self._fixes:
            return _("Any one of these corrections would make the replies fit:")
        if not codes:
            return _(
                "No single correction makes the replies fit. Check the guesses and the rules too."
            )
        if not board.rows:
            return _(
                "Type in a round that you played on paper or elsewhere, or paste it with one "
                "guess per line."
            )
        if len(codes) == 1:
            return _("The code is {code}.", code=tiled(codes[0]))
        return words.solver_failed() if board.failed else suggestion(board.suggestion, board.rules)

    def _offer(self, corrections: list[tuple[int, Reply]]) -> None:
        while self._fixes:
            discard(self._fixes.pop())
        for index, reply in corrections:
            text = _("Guess {n} got {reply}", n=index + 1, reply=words.in_prose(reply))
            self._fixes.append(Button(text, partial(self._correct, index, reply)))
            self._fix_list.addWidget(self._fixes[-1])

    def _correct(self, index: int, reply: Reply) -> None:
        self._home.setFocus()
        self._board.correct(index, reply)
        self.show_details()  # at once, so that no stale button takes a second click

    def _show_proof(self, steps: list[Step] | None) -> None:
        board, at = self._board, self._board.step_shown
        self._proof.setVisible(bool(board.rows and board.codes))
        if board.rows and board.codes:
            lit = steps[at].facts if steps else ()
            self._known.show_position(board.rows, [fact.cell for fact in lit])
        for part in (self._step, self._back, self._on):
            part.setVisible(bool(steps))
        if not steps:
            pending = words.solver_failed() if board.failed else _("Thinking…")
            self._why.setText(pending if steps is None else _("Nothing is certain yet."))
            self._table.light(tuple(board.conflict))
            return
        self._step.setText(_("Why: step {n} of {all}", n=at + 1, all=len(steps)))
        why = reasons.whole(steps[at], board.rows, board.rules)
        self._why.say(why) if at else self._why.setText(why)
        self._table.light(steps[at].replies if board.editing is None else ())
        self._back.setEnabled(at > 0)
        self._on.setEnabled(at + 1 < len(steps))

    def _turn(self, by: int) -> None:
        last = len(self._board.steps or ()) - 1
        self._board.show_step(max(0, min(last, self._board.step_shown + by)))
        self.show_details()
        pressed, other = (self._on, self._back)[::by]
        (pressed if pressed.isEnabled() else other).setFocus()
