"""One move of the review: what it did wrong and, once asked for, what would have been better."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from toros_qt.engine.mistakes import Mistake, Slip, diagnose
from toros_qt.engine.review import Move, Split
from toros_qt.play.hints import Moves, Proofs
from toros_qt.play.study import Study
from toros_qt.ui.pages.review.diagrams import FilledNotebook, Splits
from toros_qt.ui.text import critique, words
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.labels import label, picture, say
from toros_qt.ui.widgets.layouts import card, column, panel, row
from toros_qt.ui.widgets.prose import Prose
from toros_qt.ui.widgets.scrolling import reveal
from toros_qt.ui.widgets.speech import announce


class MoveDetail(QWidget):
    def __init__(self, study: Study, proofs: Proofs, rest_focus: Callable[[], None]) -> None:
        """The page places its `notebook`. `rest_focus` takes the focus from a button that goes."""
        super().__init__()
        self._study, self._proofs, self._rest_focus = study, proofs, rest_focus
        self._rules, self._turn = study.round.rules, 0
        self._title = label("…", "heading")
        self._fault, self._outcome, self._better = Prose(), Prose(), Prose()
        self._answer = self._better  # to the button that asks
        self._fault_box = panel(column(self._fault, margin=0.7), "look")
        star = label(_("The guess that rules out the most codes, on average."), "quiet")
        self._star = panel(row(picture("star", 0.9, "warn"), (star, 1), gap=0.4))
        self._estimate = label(
            _("≈ This grade is an estimate: there was no time to work it out exactly."), "quiet"
        )
        self._ask = Button(_("Show a better guess"), self._reveal)
        self._splits = Splits()
        key = label(_("Codes left by each reply. The one you got is outlined."), "quiet")
        self._chart = panel(column(key, self._splits, gap=0.2))
        self._known = FilledNotebook(self._rules, _("What you could already know"))
        self.notebook = card(label(self._known.title, "strong"), self._known, gap=0.4, margin=0.8)
        parts = (
            self._fault_box,
            self._outcome,
            self._star,
            self._better,
            self._estimate,
            self._ask,
            self._chart,
        )
        self.setLayout(column(self._title, *parts))
        for part in (*parts, self.notebook):
            part.hide()

    @property
    def spoken(self) -> str:
        said = (each.accessibleName() for each in (self._fault, self._outcome, self._better))
        # The title of a sound move is only its verdict, which its row has just told.
        return words.sentences(self._fault.text() and f"{self._title.text()}.", *said)

    def gist(self) -> QWidget:
        """The last part that must be in sight for the move to be explained."""
        return next(
            (each for each in (self._outcome, self._fault_box) if each.isVisible()), self._title
        )

    def show_move(self, turn: int) -> None:
        study, self._turn = self._study, turn
        if study.reviewing.failed:
            say(self._title, words.solver_failed())
        if study.reviewing.failed or not (move := study.move(turn)):
            return
        earlier, judged = study.round.history[:turn], study.judged(turn) is not None
        mistake = diagnose(earlier, move, self._rules) if judged else None
        improvable = judged and move.loss > 0
        hidden = improvable and turn not in study.revealed
        shown = improvable and not hidden
        title = critique.title(turn, move, mistake) if judged else _("Guess {turn}", turn=turn + 1)
        outcome = [
            critique.outcome(earlier, move, mistake, judged=judged),
            ""
            if study.graded(turn)
            else _("All openings are equally good, so this one is not graded."),
            critique.codes_left(earlier, self._rules) if judged and not hidden else "",
        ]
        self._title.setText(title)
        self._fault.setText(self._why(earlier, move, mistake, hidden=hidden) if mistake else "")
        self._outcome.setText("\n".join(filter(None, outcome)))
        self._better.setText(critique.better(earlier, move) if shown else "")
        mine = Split(move.guess, move.groups, move.expected_left)
        self._splits.show_splits([mine, move.nearest_split] if shown else [mine], move.reply)
        overlooked = mistake.facts if mistake else ()
        self._known.show_position(earlier, [fact.cell for fact in overlooked])
        steps_hidden = mistake and mistake.slip is Slip.MISSED_CODE
        self._answer = self._fault if steps_hidden else self._better
        self._ask.setText(_("Show how to find it") if steps_hidden else _("Show a better guess"))
        for part, visible in (
            (self._fault_box, mistake),
            (self._outcome, any(outcome)),
            (self._star, study.starred(turn)),
            (self._better, shown),
            (self._estimate, judged and not move.exact),
            (self._ask, hidden),
            (self._chart, move.before > 1),
            # With one code left, the notebook spells out the answer.
            (self.notebook, move.before > 1 or (judged and not hidden)),
        ):
            part.setVisible(bool(visible))

    def _why(self, earlier: Moves, move: Move, mistake: Mistake, *, hidden: bool) -> str:
        argued = mistake.facts and not (hidden and mistake.slip is Slip.MISSED_CODE)
        if argued and (steps := self._proofs.of(earlier, self._rules)):
            return critique.missed_steps(earlier, mistake, steps, self._rules)
        return critique.fault(earlier, move, mistake)

    def _reveal(self) -> None:
        self._rest_focus()
        self._study.reveal(self._turn)
        announce(self, self._better.accessibleName())
        reveal(self._answer)
