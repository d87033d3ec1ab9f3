"""The story of one round: how many codes each reply left."""

from math import log

from PySide6.QtWidgets import QBoxLayout

from toros_qt.engine.codes import History, win
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.round import Round
from toros_qt.engine.rules import Rules
from toros_qt.ui.text import formats, words
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.charts import Bar, Bars
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import Part, column


def narrowing(history: History, rules: Rules, title: str) -> QBoxLayout:
    """The bars are logarithmic, or all but the first would be flat."""
    bars = []
    for guesses in range(len(history) + 1):
        left = len(possible_codes(history[:guesses], rules))
        figure = formats.number(left)
        spoken = words.labelled(
            _("After guess {n}", n=guesses) if guesses else _("At the start"), figure
        )
        tint = "good" if guesses and history[guesses - 1][1] == win(rules) else "faint"
        bars.append(Bar(log(1 + left), figure, str(guesses), spoken, tint))
    return captioned(Bars(title, 5.5, bars))


def captioned(chart: Bars) -> QBoxLayout:
    return column(label(chart.title, "quiet"), (chart, 1), gap=0)


def bots_narrowing(round_: Round) -> list[Part]:
    """Nothing, if the bot has had no reply."""
    if not (round_.bot and round_.bot.history):
        return []
    title = _("Codes left after each of the bot's guesses")
    return [(narrowing(round_.bot.history, round_.rules, title), 12)]
