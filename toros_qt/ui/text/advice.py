"""The coach's advice, in words."""

from toros_qt.engine.notes import Cell, Mark
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.play.coach import Advice, BestGuess, Certainty, Likeliest, NotesCheck, Remark
from toros_qt.ui.text import formats, words
from toros_qt.ui.text.language import _


def advice_text(advice: Advice | None, rules: Rules = CLASSIC) -> str:
    match advice:
        case Remark.NOTHING_KNOWN if rules.repeats or not rules.leading_zero:  # openings differ
            return _("Nothing is known yet.")
        case Remark():
            return {
                Remark.NOTHING_KNOWN: _(
                    "Nothing is known yet, and every opening is as good as any other."
                ),
                Remark.SPELLED_OUT: _("Your notes already spell out the code."),
                Remark.NO_NOTES: _("You have no notes to check yet."),
                Remark.THINKING: _("Thinking…"),
            }[advice]
        case Certainty(cell, mark):
            return _fact(cell, mark)
        case Likeliest(digit, share):
            return _(
                "Nothing more is certain. The {digit} is in {share} of the possible codes.",
                digit=digit,
                share=formats.percent(share),
            )
        case NotesCheck(refuted, unproven):
            return _notes_report(refuted, unproven)
        # Under other rules the solver may have had no time to prove its choice.
        case BestGuess(code, whole=True) if rules != CLASSIC:
            return _("The coach would try {code}.", code=words.spelled(code))
        case BestGuess(code) if rules != CLASSIC:
            return _("The coach would start with {digits}.", digits=words.spelled(code[:2]))
        case BestGuess(code, whole=True):
            return _("A best guess is {code}.", code=words.spelled(code))
        case BestGuess(code):
            return _("A best guess starts with {digits}.", digits=words.spelled(code[:2]))
    return ""


def _fact(cell: Cell, mark: Mark) -> str:
    if cell.position is None:
        if mark is Mark.SURE:
            return _("The {digit} is in the code.", digit=cell.digit)
        return _("The {digit} is not in the code.", digit=cell.digit)
    if mark is Mark.SURE:
        return _("The {digit} goes in position {n}.", digit=cell.digit, n=cell.position + 1)
    return _("The {digit} does not go in position {n}.", digit=cell.digit, n=cell.position + 1)


def _notes_report(refuted: list[Cell], unproven: list[Cell]) -> str:
    def named(cells: list[Cell]) -> str:
        return formats.listed(
            cell.digit
            if cell.position is None
            else _("{digit} in position {n}", digit=cell.digit, n=cell.position + 1)
            for cell in cells
        )

    return words.sentences(
        refuted and _("The replies contradict your marks on: {cells}.", cells=named(refuted)),
        unproven and _("Possible, but not proven yet: {cells}.", cells=named(unproven)),
    ) or _("All your notes follow from the replies.")
