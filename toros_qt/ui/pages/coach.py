"""The coach. It is given the replies and the notes, and never the secret."""

from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QSize, QStringListModel
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QListView

from toros_qt.engine.codes import DIGITS, History
from toros_qt.engine.deduction import doubtful_notes, possible_codes, unnoted_facts
from toros_qt.engine.notes import Cell, Mark, Notes
from toros_qt.ui import words
from toros_qt.ui.context import Context
from toros_qt.ui.i18n import _
from toros_qt.ui.theme import em
from toros_qt.ui.widgets.basic import Button, announce, column, for_the_box, label, reveal, row

HINT_STEPS = 3


@dataclass
class Advice:
    """What the player has asked of the coach. It outlives the widget, and has no language."""

    history: History = ()
    listing: bool = False
    checking: bool = False  # the notes, in place of the hint
    step: int = 0  # of the hint
    notes: Notes = field(default_factory=Notes)  # as they were when it was asked for
    best: str | None = None


def _fact(cell: Cell, mark: Mark) -> str:
    if cell.position is None:
        if mark is Mark.SURE:
            return _("The {digit} is in the code.", digit=cell.digit)
        return _("The {digit} is not in the code.", digit=cell.digit)
    if mark is Mark.SURE:
        return _("The {digit} goes in position {n}.", digit=cell.digit, n=cell.position + 1)
    return _("The {digit} does not go in position {n}.", digit=cell.digit, n=cell.position + 1)


def _first_hint(history: History, notes: Notes) -> str:
    if not history:
        return _("Nothing is known yet, and every opening is as good as any other.")
    for fact in unnoted_facts(history, notes):
        return _fact(*fact)
    codes = possible_codes(history)
    if len(codes) == 1:
        return _("Your notes already spell out the code.")
    shares = {digit: "".join(codes).count(digit) / len(codes) for digit in DIGITS}
    digit = max(DIGITS, key=lambda digit: shares[digit] % 1)
    return _(
        "Nothing more is certain. The {digit} is in {share} of the possible codes.",
        digit=digit,
        share=words.percent(shares[digit]),
    )


def _notes_report(history: History, notes: Notes) -> str:
    def named(cells: list[Cell]) -> str:
        return words.listed(
            cell.digit
            if cell.position is None
            else _("{digit} in position {n}", digit=cell.digit, n=cell.position + 1)
            for cell in cells
        )

    if notes.empty:
        return _("You have no notes to check yet.")
    refuted, unproven = doubtful_notes(history, notes)
    report = []
    if refuted:
        report.append(_("The replies contradict your marks on: {cells}.", cells=named(refuted)))
    if unproven:
        report.append(_("Possible, but not proven yet: {cells}.", cells=named(unproven)))
    return " ".join(report) or _("All your notes follow from the replies.")


class _Codes(QListView):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not for_the_box(event):
            super().keyPressEvent(event)


class Coach(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._context = context
        self._asked = Advice()
        self._shown: History | None = None
        self._notes = Notes()
        self._thinking = False
        self.count = label("", "strong")
        self.advice = label()
        self._codes = QStringListModel(self)
        self.list = _Codes(flow=QListView.Flow.LeftToRight, isWrapping=True)
        self.list.setModel(self._codes)
        self.list.setAccessibleName(_("Possible codes"))
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.list.setLayoutMode(QListView.LayoutMode.Batched)
        self.list.setGridSize(QSize(em(3.6), em(1.5)))
        self.list.setFixedHeight(em(6.4))
        self._list_button = Button(_("List"), self._toggle_list, "small")
        self._list_button.setCheckable(True)
        self._hint_button = Button(_("Hint"), self._hint, "small")
        check = Button(_("Check notes"), self._check_notes, "small")
        buttons = row(self._list_button, check, self._hint_button, gap=0.4)
        self.setLayout(column(self.count, buttons, self.advice, self.list, margin=0.7, gap=0.45))
        self.list.hide()

    def forget(self) -> None:
        """The solver was stopped, so a hint that it still owed must be asked for again."""
        self._thinking = False

    def show_round(self, round_id: str, history: History, notes: Notes) -> None:
        asked = self._context.advice.get(round_id, Advice())
        if asked.history != history:
            asked = Advice(history, asked.listing)
        if asked is not self._asked:
            self._thinking = False
        self._asked, self._notes, self._context.advice = asked, notes, {round_id: asked}
        if history != self._shown:
            self._shown = history
            self._codes.setStringList(possible_codes(history))
            self.count.setText(words.possible(self._codes.rowCount()))
        self._show()

    def _show(self) -> None:
        asked = self._asked
        self._list_button.setChecked(asked.listing)
        self.list.setVisible(asked.listing)
        self._hint_button.setText(_("Next hint") if asked.step % HINT_STEPS else _("Hint"))
        self.advice.setText(self._advice())
        self.advice.setVisible(bool(self.advice.text()))
        if asked.step > 1 and not (asked.best or self._thinking):
            self._thinking = True
            self._context.analyst.next_guess(
                asked.history, "perfect", None, partial(self._found, asked), self._fail
            )

    def _advice(self) -> str:
        asked = self._asked
        if asked.checking:
            return _notes_report(asked.history, self._notes)
        if asked.step <= 1:
            return _first_hint(asked.history, asked.notes) if asked.step else ""
        if not asked.best:
            return _("Thinking…")
        if asked.step < HINT_STEPS:
            return _("A best guess starts with {digits}.", digits=words.spelled(asked.best[:2]))
        return _("A best guess is {code}.", code=words.spelled(asked.best))

    def _toggle_list(self) -> None:
        self._asked.listing = self._list_button.isChecked()
        self._show()
        reveal(self)

    def _check_notes(self) -> None:
        self._asked.checking = True
        self._say()

    def _hint(self) -> None:
        asked = self._asked
        asked.checking, asked.step, asked.notes = False, asked.step % HINT_STEPS + 1, self._notes
        self._say()

    def _found(self, asked: Advice, best: str) -> None:
        asked.best = best
        if asked is self._asked:
            self._say()

    def _fail(self) -> None:
        self._asked.step, self._thinking = min(1, self._asked.step), False
        self._show()
        self._context.told.emit("solver", _("The solver has failed, so there is no further hint."))

    def _say(self) -> None:
        self._show()
        announce(self, self.advice.text())
        reveal(self)
