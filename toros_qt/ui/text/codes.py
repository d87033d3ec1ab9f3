"""What the rules ask of a code, and why one is refused."""

from toros_qt.engine.codes import (
    DoesNotFit,
    ForeignDigit,
    History,
    InvalidCode,
    LeadingZero,
    RepeatedDigit,
)
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.ui.text import words
from toros_qt.ui.text.language import _
from toros_qt.ui.text.rule_names import rules_line


def code_hint(rules: Rules) -> str:
    if rules.repeats:
        shapes = {
            3: _("Three digits, which may repeat."),
            4: _("Four digits, which may repeat."),
            5: _("Five digits, which may repeat."),
        }
    else:
        shapes = {
            3: _("Three different digits."),
            4: _("Four different digits."),
            5: _("Five different digits."),
        }
    if "0" not in rules.digits:
        digits = _("Only from 1 to {last}.", last=rules.digits[-1])
    else:
        digits = _("It may start with 0.") if rules.leading_zero else _("It cannot start with 0.")
    return words.sentences(shapes[rules.length], digits)


def strictness(rules: Rules) -> str:
    return _("Every guess must fit the replies so far.") if rules.strict else ""


def reminder(rules: Rules) -> str:
    """Of any rules but the classic ones."""
    twice = rules.repeats and _("A digit counts only as often as both codes have it.")
    return "" if rules == CLASSIC else words.sentences(rules_line(rules), twice)


def code_refusal(fault: InvalidCode, code: str, history: History, rules: Rules) -> str:
    match fault:
        case ForeignDigit():
            return _("Only the digits from 1 to {last} are in play.", last=rules.digits[-1])
        case LeadingZero():
            return _("The first digit cannot be 0.")
        case DoesNotFit():
            return words.repeated(history, code) or words.ruled_out(history, code)
        case RepeatedDigit():
            return {
                3: _("The three digits must all be different."),
                4: _("The four digits must all be different."),
                5: _("The five digits must all be different."),
            }[rules.length]
    return {
        3: _("A code needs three digits."),
        4: _("A code needs four digits."),
        5: _("A code needs five digits."),
    }[rules.length]
