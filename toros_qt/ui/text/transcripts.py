"""A game as text to paste, and why a text is not one."""

from toros_qt.engine.rules import Rules
from toros_qt.engine.transcript import MAX_CHARACTERS, MAX_ROWS, Doubt, Row, Unreadable, rules_tag
from toros_qt.ui.text import formats, words
from toros_qt.ui.text.language import _
from toros_qt.ui.text.rule_names import rules_line


def transcript(rows: tuple[Row, ...], rules: Rules) -> str:
    title = f"Toros y vacas · {rules_line(rules)} {rules_tag(rules)}"
    return "\n".join((title, *(f"{guess} {words.reply(reply)}" for guess, reply in rows)))


def unreadable(error: Unreadable) -> str:
    n, most = error.line, formats.number(MAX_CHARACTERS)
    why = {
        Doubt.TOO_LONG: _("That text has more than {n} characters.", n=most),
        Doubt.TOO_MANY_ROWS: _("The board holds up to {n} rows.", n=MAX_ROWS),
        Doubt.NO_ROWS: _("No line has a guess and its reply, such as “0123 1 1”."),
        Doubt.BAD_CODE: _("Line {n}: the guess is not a code under these rules.", n=n),
        Doubt.LOST_ZERO: _(
            "Line {n}: the guess is a digit short. Check the rules, or add its leading 0.", n=n
        ),
        Doubt.BAD_REPLY: _("Line {n}: the reply is missing or unclear.", n=n),
        Doubt.LONE_B: _("Line {n}: B may be bulls, as in 1B 2C, or cows, as in 1A2B.", n=n),
        Doubt.IMPOSSIBLE_REPLY: _("Line {n}: no guess can get that reply.", n=n),
    }[error.doubt]
    return words.sentences(why, _("Nothing has changed."))
