"""The coach's card."""

from functools import partial

from PySide6.QtWidgets import QFrame, QSizePolicy

from toros_qt.engine.codes import History
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.mistakes import diagnose
from toros_qt.engine.review import Verdict
from toros_qt.play.coach import Showing
from toros_qt.play.game import Game
from toros_qt.play.seats import Seats
from toros_qt.ui.board.code_list import CodeList
from toros_qt.ui.board.hint_view import HintView
from toros_qt.ui.board.seated import SeatedBoard
from toros_qt.ui.text import verdicts, words
from toros_qt.ui.text.language import _
from toros_qt.ui.text.lessons import advice
from toros_qt.ui.text.markup import strong, tiled
from toros_qt.ui.text.suggestions import suggestion
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.folding import Folding
from toros_qt.ui.widgets.labels import label, say
from toros_qt.ui.widgets.layouts import column, panel, row
from toros_qt.ui.widgets.prose import Prose
from toros_qt.ui.widgets.scrolling import reveal
from toros_qt.ui.widgets.speech import announce
from toros_qt.ui.widgets.theme import em


class CoachCard(QFrame):
    def __init__(self, game: Game, board: SeatedBoard) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._coach, self._board = game.solving.coach, board
        self._listed: History | None = None
        self._grade = label("", "grade", wrap=False)
        self._grade.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._take_back = Button(_("Take it back"), partial(self._undo, game.seats), "small")
        self.hint = HintView(self._coach.hints, board.history, board.notes)
        self._remark = Prose()
        self._text = panel(column(self.hint, self._remark, gap=0))
        self._list = CodeList(board.round.rules)
        self._list_button = Button(_("List"), self._toggle_list, "toggle")
        self._list_button.setCheckable(True)
        suggest = Button(_("Suggest a guess"), self._coach.suggest)
        title = label(_("Coach"), "strong", wrap=False)
        title.setMinimumHeight(em(2))  # as tall as the button that comes with the first guess
        head = Folding(title, row(1, self._grade, self._take_back, gap=0.3), gap=0.3)
        tools = row(1, suggest, self._list_button, gap=0.3)
        buttons = Folding(self.hint.buttons, (tools, 1), gap=0.3)
        # The buttons come first, so that neither a long hint nor 5,040 codes can move them.
        self.setLayout(column(head, buttons, self._text, self._list, 1, margin=0.7, gap=0.45))

    def refresh(self) -> None:
        coach, round_ = self._coach, self._board.round
        self.show_grade()
        self._take_back.setVisible(bool(round_.guesses))
        codes = possible_codes(round_.history, round_.rules)
        listing, suggesting = coach.showing is Showing.CODES, coach.showing is Showing.SUGGESTION
        if listing and round_.history != self._listed:
            self._listed = round_.history
            self._list.show_codes(codes)
        self._list_button.setChecked(listing)
        self._list.setVisible(listing)
        self._text.setHidden(listing)
        hinting = self.hint.refresh() and not suggesting
        self.hint.setVisible(hinting)
        self._remark.setHidden(hinting)
        if not suggesting:
            self._show_remark()
        elif self._remark.say(suggestion(coach.suggestion, round_.rules)):
            reveal(self._text)

    def show_grade(self) -> None:
        move = self._coach.last_move
        if self._coach.showing is Showing.HINT:
            self._show_remark()
        self._grade.setVisible(move is not None)
        if move:
            say(
                self._grade,
                _grade(move.verdict, len(self._board.round.guesses)),
                verdicts.verdict(move)[1],
            )
        else:
            self._grade.clear()

    def _show_remark(self) -> None:
        round_, move = self._board.round, self._coach.last_move
        said = _("Make notes and I will check them, or ask me for a hint.")
        if move and (mistake := diagnose(round_.history[:-1], move, round_.rules)):
            left, fewer = (
                words.whole_codes(each.expected_left) for each in (move, move.nearest_split)
            )
            compared = fewer < left and _(
                "On average {guess} leaves {left} codes, and a better guess {fewer}.",
                guess=tiled(move.guess),
                left=left,
                fewer=fewer,
            )
            said = words.sentences(compared, advice(mistake.slip))
        left_now = words.possible(len(possible_codes(round_.history, round_.rules)))
        self._remark.setText(f"{strong(left_now)}\n{said}")

    def _undo(self, seats: Seats) -> None:
        self._board.entry.box.setFocus()
        seats.take_back()
        announce(self, self._board.attempts.text())

    def _toggle_list(self) -> None:
        self._coach.list_codes(self._list_button.isChecked())


def _grade(verdict: Verdict, n: int) -> str:
    return {
        Verdict.PERFECT: _("Guess {n}: perfect", n=n),
        Verdict.GOOD: _("Guess {n}: good", n=n),
        Verdict.IMPROVABLE: _("Guess {n}: could be better", n=n),
        Verdict.COSTLY: _("Guess {n}: costly", n=n),
    }[verdict]
