"""What each way of playing an opponent looks like, for the pages that offer it."""

from PySide6.QtWidgets import QWidget

from toros_qt.engine.bot import Level
from toros_qt.engine.codes import score
from toros_qt.engine.known_values import BOT_MEANS
from toros_qt.ui.board.games import Games
from toros_qt.ui.text import formats, words
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.charts import Bar, Bars
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import card, column, panel
from toros_qt.ui.widgets.scrolling import Canvas

_SECRET = "5071"
_RACE = {_SECRET: ("0123", "4567", "1570", _SECRET), "7142": ("1234", "2156", "2147", "7124")}


def bot_mean(level: Level) -> str:
    return formats.number(BOT_MEANS[level], 2 if level is Level.PERFECT else 1)


def level_bars(chosen: Level | None = None) -> list[Bar]:
    return [
        Bar(
            BOT_MEANS[each],
            bot_mean(each),
            words.level(each),
            tint="look" if each is chosen else "faint",
        )
        for each in Level
    ]


def levels(chosen: Level | None = None, height: float = 7) -> QWidget:
    chart = Bars(_("Guesses that the bot needs, on average"), height, level_bars(chosen))
    return panel(column(label(chart.title, "quiet"), chart, 1, gap=0.3))


def race() -> QWidget:
    chart = Games(_("An example: the first player wins"), 1.1)
    names = _("First player"), _("Second player")
    chart.show_games(
        {
            name: [(guess, score(secret, guess)) for guess in guesses]
            for name, (secret, guesses) in zip(names, _RACE.items(), strict=True)
        }
    )
    return panel(column(label(chart.title, "quiet"), chart, 1, gap=0.3))


def invitation() -> QWidget:
    message = panel(column(label(words.invitation(_SECRET)), margin=0.8), "quote")
    return panel(column(label(_("An example of what you send"), "quiet"), message, 1, gap=0.5))


def challenge_steps(page: Canvas) -> QWidget:
    steps = (
        (_("1. Hide"), _("One of you chooses a code. The game turns it into a key.")),
        (_("2. Send"), _("Send the key in any message. It does not show the code.")),
        (_("3. Compare"), _("The other finds the code, and sends the result back.")),
    )
    told = (
        (column(label(step, "strong"), label(how), 1, gap=0.2, margin=0.2), 1)
        for step, how in steps
    )
    return card(label(_("How a challenge works"), "heading"), page.columns(*told, below=40))
