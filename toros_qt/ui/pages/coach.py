"""The coach. It is given the replies and the notes, and never the secret."""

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
        self._history: History | None = None
        self._notes = Notes()
        self._report: str | None = None  # on the notes, kept true while it shows
        self._step = 0
        self._best: str | None = None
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
        """The solver was stopped, so a hint that it still owed will never come."""
        if self._step > 1 and not self._best:
            self._history = None

    def show_round(self, history: History, notes: Notes) -> None:
        if self.advice.text() == self._report:
            self._report = _notes_report(history, notes)
            self.advice.setText(self._report)
        self._notes = notes
        if history == self._history:
            return
        self._history, self._step, self._best = history, 0, None
        self._codes.setStringList(possible_codes(history))
        self.count.setText(words.possible(self._codes.rowCount()))
        self._hint_button.setText(_("Hint"))
        self.advice.hide()

    def _toggle_list(self) -> None:
        self.list.setVisible(self._list_button.isChecked())
        reveal(self)

    def _check_notes(self) -> None:
        self._report = _notes_report(self._history or (), self._notes)
        self._say(self._report)

    def _hint(self) -> None:
        history = self._history or ()
        self._step = self._step % HINT_STEPS + 1
        self._hint_button.setText(_("Hint") if self._step == HINT_STEPS else _("Next hint"))
        if self._step == 1:
            self._say(_first_hint(history, self._notes))
        elif self._best:
            self._found(history, self._best)
        else:
            self._say(_("Thinking…"))
            self._context.analyst.next_guess(
                history,
                "perfect",
                None,
                lambda best: self._found(history, best),
                lambda: self._say(_("The solver has failed, so there is no further hint.")),
            )

    def _found(self, history: History, best: str) -> None:
        if history != self._history:
            return
        self._best = best
        if self._step == 2:
            self._say(_("A best guess starts with {digits}.", digits=words.spelled(best[:2])))
        elif self._step == HINT_STEPS:
            self._say(_("A best guess is {code}.", code=words.spelled(best)))

    def _say(self, text: str) -> None:
        self.advice.setText(text)
        self.advice.show()
        announce(self, text)
        reveal(self)
