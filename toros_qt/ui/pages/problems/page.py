"""A problem: only one code gives these replies."""

from PySide6.QtWidgets import QWidget

from toros_qt.engine.attempt import Attempt
from toros_qt.engine.codes import win
from toros_qt.engine.deduction import misfits
from toros_qt.engine.problems import Problem
from toros_qt.engine.reasoner.steps import Fact
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.ui.board.exercise import ExerciseBoard
from toros_qt.ui.navigation.commands import Command
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import Problems
from toros_qt.ui.pages.practice.selectors import Levels, level_names
from toros_qt.ui.pages.problems.help import HelpCard
from toros_qt.ui.text import formats, words
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.text.markup import tiled
from toros_qt.ui.text.rule_names import rules_name
from toros_qt.ui.widgets.buttons import Button, CopyButton
from toros_qt.ui.widgets.choice import Choice
from toros_qt.ui.widgets.figures import Figures
from toros_qt.ui.widgets.folding import Folding
from toros_qt.ui.widgets.labels import label, say
from toros_qt.ui.widgets.layouts import add, card
from toros_qt.ui.widgets.prose import Prose
from toros_qt.ui.widgets.scrolling import reveal, scroll_to, soon
from toros_qt.ui.widgets.speech import announce
from toros_qt.ui.widgets.theme import em


class ProblemsPage(Page[Problems]):
    def __init__(self, host: Host, route: Problems) -> None:
        super().__init__(host, route)
        self._problems = problems = self.game.solving.problems
        problems.choose(*self._chosen())
        self._shown: tuple[str, bool] | None = None  # which attempt, and whether it is over
        names = _("Your solution"), _("Check")
        self._board = board = ExerciseBoard(self, problems.hints, problems.pencil, names)
        board.history.ask_for_secret(_("Guesses and replies"))
        board.entry.submitted.connect(self._answer)
        self._levels, self._help, self._figures = (
            Levels(self),
            HelpCard(problems, board),
            Figures(3),
        )
        self.title = label(_("Only one code gives these replies. Which?"), "heading")
        self.title.setContentsMargins(em(0.6), em(0.4), 0, 0)
        board.sheet.insertWidget(0, self.title)

        self._outcome, self._secret = label("", "heading"), Prose()
        self._next = Button(_("Next problem"), problems.another, "primary")
        self._advice, self._move_up = label(), Button("", self._take_suggestion)
        said = self._outcome, self._secret, self._advice
        self._ending = card(*said, Folding(self._next, self._move_up, 1))
        self._copy = CopyButton(_("Copy problem"), self._copy_problem, "small")
        self._skip = Button(_("Another problem"), problems.another, "small")
        lengths = {"4": rules_name(CLASSIC), "3": rules_name(Rules(length=3))}
        rules = Choice(_("Rules"), lengths, host.preferences["problem_digits"], self._change_rules)
        board.controls.insertWidget(0, Folding((label(names[0], "heading"), 1), rules))
        board.controls.insertWidget(1, self._ending)
        add(board.controls, Folding(self._copy, self._skip, 1), self._figures)
        left = board.explained_by(self._help)
        add(self.body, self._levels.above_board(), (board.beside(left), 1))

    def basis(self) -> object:
        return self.host.preferences["problem_digits"]

    def enter(self) -> None:
        self._problems.open(*self._chosen())
        self.game.solving.drills.seek()

    def leave(self) -> None:
        self.game.solving.drills.rest()

    def first_focus(self) -> QWidget:
        return self._board.entry.box if self._ending.isHidden() else self._next

    def show_focus(self) -> None:
        self._board.show_focus() if self._ending.isHidden() else scroll_to(self._next)

    def obey(self, command: Command) -> None:
        if command is Command.COPY_RESULT:
            self._copy.click()

    def refresh(self) -> None:
        board, attempt = self._board, self._problems.attempt
        over = bool(attempt and attempt.finished)
        before, self._shown = self._shown, (attempt.id if attempt else "", over)
        turned = before is not None and before != self._shown
        browsing = self._levels.current.hasFocus()
        if turned and before and before[0]:
            board.entry.box.clear()
        board.refresh()
        self._ending.setVisible(over)
        board.entry.setHidden(over)
        self._skip.setHidden(over)
        self._copy.setEnabled(bool(attempt))
        self._show_wrong_answer(attempt)
        if attempt and over:
            self._show_ending(attempt)
        self._help.refresh()
        self._show_figures()
        self._levels.show_due(self.game.solving.drills.due_count)
        if turned and not browsing:
            self.first_focus().setFocus()
            soon(self, self.show_focus)
        if before != self._shown and attempt and not over:
            rows = (words.move(n, *move) for n, move in enumerate(attempt.problem.history))
            announce(self, words.sentences(self.title.text(), *rows), first=True)

    def _show_wrong_answer(self, attempt: Attempt | None) -> None:
        why = ""
        if attempt and attempt.answers and not attempt.finished and self._board.hint.isHidden():
            history, code = attempt.problem.history, attempt.answers[-1]
            why = words.ruled_out(history, code)
            self._board.history.light(tuple(misfits(history, code))[:1])
        self._board.entry.object_to_last(why)

    def _show_ending(self, attempt: Attempt) -> None:
        problems, problem = self._problems, attempt.problem
        history, _rules, notes = problems.position()
        if problems.step_shown is None:
            rows = (*history, (problem.secret, win(problem.rules)))
            self._board.history.show_moves(rows, None, notes)
        else:
            known = problems.concluded
            placed = (
                d if Fact(d, at, True) in known else " " for at, d in enumerate(problem.secret)
            )
            self._board.history.show_moves(history, "".join(placed), notes)
        outcome = _("Solved first time!") if attempt.clean else _("Solved!")
        say(
            self._outcome,
            outcome if attempt.solved else _("Not this time"),
            "good" * attempt.solved,
        )
        self._secret.say(_("The code is {code}.", code=tiled(problem.secret)))
        level = problems.suggested_level if attempt.clean else None
        say(self._advice, _("This level comes easily to you now. Ready for more?") if level else "")
        self._move_up.setText(_("Move up to {level}", level=level_names()[level]) if level else "")
        for part in (self._advice, self._move_up):
            part.setVisible(bool(level))

    def _show_figures(self) -> None:
        unhinted, run, first_time, _total = self._problems.figures
        self._figures.setVisible(bool(unhinted or first_time))  # zeros would only discourage
        self._figures.show_figures(
            [
                (
                    formats.number(unhinted),
                    ngettext("solved with no hint", "solved with no hints", unhinted),
                ),
                (formats.number(run), _("in a row")),
                ("–" if first_time is None else formats.percent(first_time), _("first time")),
            ]
        )

    def _chosen(self) -> tuple[int, Rules]:
        preferences = self.host.preferences
        return int(preferences["problem_level"]), Rules(length=int(preferences["problem_digits"]))

    def _change_rules(self, digits: str) -> None:
        self.host.preferences["problem_digits"] = digits
        self.host.train(Problems())

    def _answer(self, code: str) -> None:
        self._board.entry.box.clear()
        self._problems.answer(code)
        reveal(self._board.entry.message)

    def _take_suggestion(self) -> None:
        if level := self._problems.suggested_level:
            self._levels.buttons[level].setChecked(True)

    def _copy_problem(self) -> None:
        if attempt := self._problems.attempt:
            self.host.clipboard.copy(_as_text(attempt.problem))


def _as_text(problem: Problem) -> str:
    """With enough of the rules for someone who has no game."""
    title = _(
        "Toros y vacas: which code of {n} different digits gives these replies? A bull is a "
        "right digit in the right position, and a cow is one in the wrong position.",
        n=problem.rules.length,
    )
    return "\n".join((title, *(f"{guess} {words.reply(got)}" for guess, got in problem.history)))
