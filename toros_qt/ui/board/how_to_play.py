"""The rules at a glance: what the marks mean, and one drawn example."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from toros_qt.engine.codes import score
from toros_qt.ui.board import tiles
from toros_qt.ui.text import words
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.labels import label, picture
from toros_qt.ui.widgets.layouts import column, panel, row
from toros_qt.ui.widgets.theme import em

SECRET, GUESS = "4071", "1574"


def legend() -> QWidget:
    bull = label(_("Bull: a right digit in its place."), "quiet")
    cow = label(_("Cow: a right digit in another place."), "quiet")
    marks = (
        row(picture("bull", 1.4, "accent"), (bull, 1)),
        row(picture("cow", 1.4, "warn"), (cow, 1)),
    )
    caveat = label(_("They tell you how many digits, not which."), "quiet")
    return panel(column(*marks, caveat, gap=0.25))


def explanation() -> QWidget:
    goal = _(
        "Find the secret code in ten guesses. It has four different digits. "
        "Each guess earns a bull for every right digit in its place, "
        "and a cow for every right digit in another place."
    )
    title = label(_("How to play"), "title")
    return panel(column(1, title, label(goal, "prose"), Example(), 2, margin=0.9, gap=0.8))


class Example(QWidget):
    """A secret over a guess, with a line joining each digit that they share."""

    def __init__(self) -> None:
        super().__init__()
        self._reply = score(SECRET, GUESS)
        self.setMinimumSize(em(19.5), em(10.8))
        self.setAccessibleName(
            _(
                "Example: with the secret {secret}, the guess {guess} gets {reply}.",
                secret=words.spelled(SECRET),
                guess=words.spelled(GUESS),
                reply=words.reply(self._reply),
            )
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        def tile(position: int, line: int) -> QRectF:
            return QRectF(em(5.6 + position * 2.8), em(0.4 + line * 5), em(2.4), em(2.4))

        with QPainter(self) as painter:
            drawing.smooth(painter)
            for line, (name, code) in enumerate(((_("Secret"), SECRET), (_("Guess"), GUESS))):
                caption = tile(0, line).adjusted(-em(5.6), 0, 0, 0)
                drawing.text(painter, caption, name, 1, "muted", drawing.LEFT)
                for position, figure in enumerate(code):
                    drawing.box(painter, tile(position, line), "raised")
                    drawing.text(painter, tile(position, line), figure, 1.3, bold=True)
            reach = QPointF(0, em(2.4) / 2 + 3)  # from a tile's centre to just outside it
            for position, figure in enumerate(GUESS):
                if figure in SECRET:
                    start = tile(SECRET.index(figure), 0).center() + reach
                    end = tile(position, 1).center() - reach
                    ink, width = ("accent", 0.2) if SECRET[position] == figure else ("warn", 0.1)
                    painter.setPen(drawing.pen(ink, em(width)))
                    painter.drawLine(start, end)
            result = QRectF(0, em(8.4), em(5.6), em(2.2))
            drawing.text(painter, result, _("Result"), 1, "muted", drawing.LEFT)
            tiles.reply(painter, result.translated(em(5.6), 0), self._reply, 1.7)
            beside = result.translated(em(11.8), 0)
            drawing.text(painter, beside, words.reply(self._reply), align=drawing.LEFT)
