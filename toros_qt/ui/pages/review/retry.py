"""Going over a round's poor moves on the board as it stood, and then how that went."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from toros_qt.ui.board.exercise import ExerciseBoard
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import SecondTries
from toros_qt.ui.text import formats, verdicts, words
from toros_qt.ui.text.language import _
from toros_qt.ui.text.markup import strong, tiled
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.labels import label, restyle
from toros_qt.ui.widgets.layouts import add, card, column, row
from toros_qt.ui.widgets.prose import Prose


class RetryPage(Page[SecondTries]):
    def __init__(self, host: Host, route: SecondTries) -> None:
        super().__init__(host, route)
        self._retry = retry = route.retry
        self._exercise = exercise = retry.exercises[retry.done]
        self._board = board = ExerciseBoard(self, exercise.hints, exercise.set_notes)
        self._task, self._verdict = Prose(), Prose()
        self._show = Button(_("Show the better move"), exercise.reveal)
        self._next = Button(
            _("Next") if retry.exercises[retry.done + 1 :] else _("Finish"), self._advance
        )
        board.entry.submitted.connect(self._guess)
        add(board.controls, row(self._show, self._next))
        help_card = card(
            self._task, self._verdict, board.hint, row(board.hint.buttons, 1), margin=0.9
        )
        title = _("Go over my moves: {n} of {all}", n=retry.done + 1, all=len(retry.exercises))
        add(
            self.body,
            self.heading(title),
            (board.beside(column((board.history_card, 1), help_card)), 1),
        )

    def basis(self) -> object:
        return self.route.retry.done

    def first_focus(self) -> QWidget:
        return self._board.first_focus()

    def show_focus(self) -> None:
        self._board.show_focus()

    def refresh(self) -> None:
        exercise, move = self._exercise, self._exercise.move
        played = _(
            "As guess {n} you played {guess}, which cost {cost} guesses.",
            n=len(exercise.history) + 1,
            guess=tiled(move.guess),
            cost=verdicts.amount(move),
        )
        self._task.say(
            words.sentences(played, not exercise.found and strong(_("Find a better one.")))
        )
        self._verdict.say("\n".join(self._judgement()))
        self._verdict.setVisible(bool(self._verdict.text()))
        restyle(self._next, "role", "primary" if exercise.found or exercise.revealed else "")
        self._board.refresh()

    show_progress = refresh

    def _judgement(self) -> Iterator[str]:
        exercise, tried = self._exercise, self._exercise.latest
        if exercise.failed:
            yield words.solver_failed()
        elif tried:
            said = {"guess": tiled(tried.guess), "cost": verdicts.amount(tried)}
            if tried.poor:
                again = words.repeated(exercise.history, tried.guess)
                yield words.sentences(
                    _("{guess} costs {cost}.", **said), again, strong(_("Try another guess."))
                )
            elif tried.loss:
                yield words.sentences(strong(_("Good!")), _("{guess} costs only {cost}.", **said))
            else:
                yield words.sentences(strong(_("Perfect!")), _("{guess} costs nothing.", **said))
        if exercise.revealed:
            yield _(
                "The best move most like yours is {guess}.", guess=tiled(exercise.move.nearest_best)
            )

    def _guess(self, code: str) -> None:
        self._board.entry.box.clear()
        self._exercise.guess(code)

    def _advance(self) -> None:
        self._board.entry.box.clear()
        self._retry.advance()


class RetrySummaryPage(Page[SecondTries]):
    widest = 48

    def __init__(self, host: Host, route: SecondTries) -> None:
        super().__init__(host, route)
        retry, lines, saved = route.retry, [], []
        for exercise in sorted(retry.exercises, key=lambda each: len(each.history)):
            move, found = exercise.move, exercise.found_unseen
            said = {"n": len(exercise.history) + 1, "old": tiled(move.guess)}
            if found:
                saved.append(move.loss - found.loss)
                lines.append(
                    _(
                        "Guess {n}: you found {new} in place of {old}.",
                        new=tiled(found.guess),
                        **said,
                    )
                )
            else:
                lines.append(
                    _(
                        "Guess {n}: {new} was better than {old}.",
                        new=tiled(move.nearest_best),
                        **said,
                    )
                )
        score = _("Moves improved: {n} of {all}", n=len(saved), all=len(lines))
        gain = _(
            "What you found saves {amount} guesses on average.",
            amount=formats.number(sum(saved), 2),
        )
        self._back = Button(_("Back to the review"), host.back, "primary")
        self._back.setAccessibleDescription(score)
        parts = (Prose(line) for line in (*lines, *[gain] * bool(saved)))
        summary = card(
            label(score, "heading", tone="good" * bool(saved)), *parts, row(self._back, 1)
        )
        add(self.body, self.heading(_("Go over my moves")), summary, 1)

    def first_focus(self) -> QWidget:
        return self._back
