"""The solver's next guess, in words."""

from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.ui.text.language import _
from toros_qt.ui.text.markup import tiled


def suggestion(code: str | None, rules: Rules) -> str:
    if code is None:
        return _("Thinking…")
    if rules == CLASSIC:
        return _("One of the best guesses is {code}.", code=tiled(code))
    # Under other rules the solver may have had no time to prove its choice.
    return _("The coach would try {code}.", code=tiled(code))
