"""What a set of rules is called, and a line that says what it is."""

from toros_qt.engine.rules import PRESETS, Rules
from toros_qt.ui.text.language import _


def rules_name(rules: Rules) -> str:
    names = {
        "classic": _("Classic"),
        "three": _("Three digits"),
        "no_zero": _("No zero"),
        "one_to_six": _("From 1 to 6"),
        "strict": _("Strict"),
        "no_leading_zero": _("No leading zero"),
        "repeats": _("With repeats"),
        "five": _("Five digits"),
    }
    return next((names[key] for key in PRESETS if PRESETS[key] == rules), _("Custom"))


def rules_line(rules: Rules) -> str:
    digits = {"n": rules.length, "first": rules.digits[0], "last": rules.digits[-1]}
    said = (
        _("{n} digits from {first} to {last}, which may repeat.", **digits)
        if rules.repeats
        else _("{n} different digits from {first} to {last}.", **digits),
        not rules.leading_zero and _("The first is never 0."),
        rules.strict and _("Every guess must fit the replies so far."),
        _("{n} guesses.", n=rules.attempts),
    )
    return " ".join(each for each in said if each)


def rules_label(rules: Rules) -> str:
    """Enough to tell them from any others."""
    return rules_name(rules) if rules in PRESETS.values() else rules_line(rules)
