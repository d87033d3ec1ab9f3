"""Going over the moves that cost something, on the board as it stood."""

from PySide6.QtWidgets import QWidget

from toros_qt.ui.board.board import Board
from toros_qt.ui.board.entry import keep_text
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import SecondTries
from toros_qt.ui.text import verdicts, words
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.labels import label, say
from toros_qt.ui.widgets.layouts import add, row
from toros_qt.ui.widgets.scrolling import reveal


class RetryPage(Page[SecondTries]):
    def __init__(self, host: Host, route: SecondTries) -> None:
        super().__init__(host, route)
        self._retry = route.retry
        self._board = Board(self, route.retry.rules, lambda: route.retry.history)
        self._prompt = label("", "prose")
        self._verdict, self._feedback = label("", "heading"), label()
        self._next = Button("", self._advance)
        buttons = row(Button(_("Show a best move"), self._retry.reveal), self._next)
        self._board.controls.insertWidget(0, self._prompt)
        add(self._board.controls, buttons, self._verdict, self._feedback)
        keep_text(self._board.entry.box, route.draft)
        self._board.entry.submitted.connect(self._guess)
        add(self.body, self.heading(""), (self._board.beside(self._board.history_card), 1))

    def first_focus(self) -> QWidget:
        return self._board.first_focus()

    def show_focus(self) -> None:
        self._board.show_focus()

    def refresh(self) -> None:
        retry, move = self._retry, self._retry.move
        self.title.setText(
            _("Go over my moves: {n} of {all}", n=retry.done + 1, all=len(retry.costly))
        )
        where = ngettext(
            "Move {move}, with {n} possible code.",
            "Move {move}, with {n} possible codes.",
            move.before,
            move=len(retry.history) + 1,
        )
        played = {"guess": move.guess, "cost": verdicts.amount(move)}
        task = _("You played {guess}, which cost {cost}. Find a better one.", **played)
        say(self._prompt, words.sentences(where, task))
        self._board.history.show_moves(retry.history, self.route.draft.text)
        self._board.entry.check()
        self._next.setText(_("Finish") if retry.at_last else _("Next"))
        verdict, tone, feedback = self._judgement()
        say(self._verdict, verdict, tone)
        if say(self._feedback, feedback):
            reveal(self._feedback)

    show_progress = refresh

    def _judgement(self) -> tuple[str, str, str]:
        retry, tried = self._retry, self._retry.second_try
        if retry.revealed:
            return words.spelled(retry.move.best), "good", verdicts.comparison(retry.move)
        if not (tried and tried.review and tried.complete):
            return "", "", words.solver_failed() if tried and tried.failed else ""
        move = tried.review.moves[-1]
        price = _("It costs {amount} guesses.", amount=verdicts.amount(move))
        said = verdicts.comparison(move) if move.loss == 0 else price
        why = verdicts.waste(retry.history, move) or verdicts.narrowing(move)
        verdict, tone = verdicts.verdict(move)
        return f"{words.spelled(move.guess)} · {verdict}", tone, f"{why} {said}"

    def _guess(self, code: str) -> None:
        self._board.entry.box.clear()
        self._retry.guess(code)

    def _advance(self) -> None:
        self._board.entry.box.clear()
        self.first_focus().setFocus()
        self.host.back() if self._retry.at_last else self._retry.advance()
