"""Going over a round's poor moves on the board as it stood, and then how that went."""

from PySide6.QtWidgets import QWidget

from toros_qt.ui.board.better_move import BetterMoveBoard
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import SecondTries
from toros_qt.ui.pages.review.moves import MovesTable
from toros_qt.ui.text import verdicts, words
from toros_qt.ui.text.language import _
from toros_qt.ui.text.lessons import lesson
from toros_qt.ui.text.markup import strong, tiled
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.figures import Figures
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import add, card, column
from toros_qt.ui.widgets.prose import Prose


class RetryPage(Page[SecondTries]):
    def __init__(self, host: Host, route: SecondTries) -> None:
        super().__init__(host, route)
        retry = route.retry
        self._exercise = retry.exercises[retry.done]
        onward = _("Next") if retry.exercises[retry.done + 1 :] else _("Finish")
        self._board = board = BetterMoveBoard(self, self._exercise, onward, retry.advance)
        title = _("Go over my moves: {n} of {all}", n=retry.done + 1, all=len(retry.exercises))
        add(
            self.body,
            self.heading(title),
            (board.beside(board.explained_by(board.help_card)), 1),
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
            "Guess {n} was {guess}, which cost you {cost}.",
            n=len(exercise.history) + 1,
            guess=tiled(move.guess),
            cost=verdicts.guesses(move.loss, exact=move.exact),
        )
        self._board.task.say(
            words.sentences(played, not exercise.found and strong(_("Find a better one.")))
        )
        self._board.judge(move)

    show_progress = refresh


class RetrySummaryPage(Page[SecondTries]):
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
                        "Guess {n}: you found {new}, which beats {old}.",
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
            "Your new guesses save {amount} on average.",
            amount=verdicts.guesses(sum(saved)),
        )
        self._back = Button(_("Back to the review"), host.back, "primary")
        self._back.setAccessibleDescription(score)
        parts = (Prose(line) for line in (*lines, *[gain] * bool(saved)))
        summary = card(label(score, "heading", tone="good" * bool(saved)), *parts, 1, self._back)
        study = route.origin.study
        moves = MovesTable(study)
        moves.selectable = False
        moves.light(tuple(len(each.history) for each in retry.exercises))
        played = column(card(moves, margin=0.3))
        if review := study.reviewing.review:
            figures = Figures(4)
            figures.show_figures(*verdicts.account(review))
            played.insertWidget(0, figures)
            add(played, (card(label(lesson(study.round, review), "strong"), 1), 1))
        halves = self.columns((played, 3), (summary, 2))
        add(self.body, self.heading(_("Go over my moves")), (halves, 1))

    def first_focus(self) -> QWidget:
        return self._back
