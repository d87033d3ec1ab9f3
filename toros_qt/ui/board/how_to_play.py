"""The rules at a glance: what the marks mean, and one drawn example."""

from itertools import product

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from toros_qt.engine.codes import score
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.ui.board import tiles
from toros_qt.ui.text import words
from toros_qt.ui.text.codes import code_hint, reminder, strictness
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.charts import Chart
from toros_qt.ui.widgets.labels import label, picture
from toros_qt.ui.widgets.layouts import column, panel, row
from toros_qt.ui.widgets.speech import announce
from toros_qt.ui.widgets.theme import em

# A secret and a guess of each length, in the digits that all rules have.
_EXAMPLES = {3: ("461", "564"), 4: ("4261", "1564"), 5: ("42613", "15634")}


def legend(rules: Rules) -> QWidget:
    bull = label(_("Bull: a right digit in the right position."), "quiet")
    cow = label(_("Cow: a right digit in the wrong position."), "quiet")
    marks = (
        row(picture("bull", 1.4, "accent"), (bull, 1)),
        row(picture("cow", 1.4, "warn"), (cow, 1)),
    )
    said = _("They tell you how many digits, not which."), reminder(rules)
    caveat = label("\n".join(filter(None, said)), "quiet")
    return panel(column(*marks, caveat, gap=0.25))


def explanation(rules: Rules) -> QWidget:
    if rules == CLASSIC:
        aim = _("Find the secret code in ten guesses. It has four different digits.")
    else:
        aim = words.sentences(
            _("Find the secret code in {n} guesses.", n=rules.attempts), code_hint(rules)
        )
    goal = words.sentences(
        aim,
        _(
            "You get a bull for each right digit in the right position, and a cow for each right "
            "digit in the wrong one."
        ),
        rules.repeats and _("Each digit of the code counts only once."),
        strictness(rules),
    )
    parts = label(_("How to play"), "title"), label(goal, "prose"), Example(rules)
    for part in parts:  # the focus starts in the guess box, past them
        announce(part, part.spoken)
    return panel(column(*parts, 1, margin=0.9, gap=0.8))


def _example(rules: Rules) -> tuple[str, str]:
    secret, guess = ("4071", "1574") if rules == CLASSIC else _EXAMPLES[rules.length]
    return secret, guess.replace("5", "6") if rules.repeats else guess  # a 6 that earns nothing


def _links(secret: str, guess: str) -> dict[int, int]:
    """For each position of the secret that earns a mark, the position of the guess that does."""
    links = {at: at for at, digit in enumerate(secret) if guess[at] == digit}
    for start, end in product(range(len(secret)), repeat=2):
        if secret[start] == guess[end] and start not in links and end not in links.values():
            links[start] = end
    return links


class Example(Chart):
    """A secret over a guess, with a line joining each digit that they share."""

    def __init__(self, rules: Rules = CLASSIC) -> None:
        super().__init__("", 10.8)
        self._secret, self._guess = _example(rules)
        self._reply = score(self._secret, self._guess, rules)
        self._words_at = 6.1 + 1.9 * sum(self._reply)  # in em, past the animals
        self._full_width = em(max(self._words_at + 7.7, 5.6 + 2.8 * rules.length))
        self.setMinimumWidth(em(16))
        self.setAccessibleName(
            _(
                "Example: if the code is {secret}, the guess {guess} gets {reply}.",
                secret=words.spelled(self._secret),
                guess=words.spelled(self._guess),
                reply=words.reply(self._reply),
            )
        )

    def draw(self, painter: QPainter, area: QRectF) -> None:
        def tile(position: int, line: int) -> QRectF:
            return QRectF(em(5.6 + position * 2.8), em(0.4 + line * 5), em(2.4), em(2.4))

        scale = min(1, area.width() / self._full_width)
        painter.scale(scale, scale)
        codes = (_("Code"), self._secret), (_("Guess"), self._guess)
        for line, (name, code) in enumerate(codes):
            caption = tile(0, line).adjusted(-em(5.6), 0, 0, 0)
            drawing.text(painter, caption, name, 1, "muted", drawing.LEFT)
            for position, figure in enumerate(code):
                drawing.box(painter, tile(position, line), "raised")
                drawing.text(painter, tile(position, line), figure, 1.3, bold=True)
        reach = QPointF(0, em(2.4) / 2 + 3)  # from a tile's centre to just outside it
        for start, end in _links(self._secret, self._guess).items():
            ink, width = ("accent", 0.2) if start == end else ("warn", 0.1)
            painter.setPen(drawing.pen(ink, em(width)))
            painter.drawLine(tile(start, 0).center() + reach, tile(end, 1).center() - reach)
        result = QRectF(0, em(8.4), em(5.6), em(2.2))
        drawing.text(painter, result, _("Reply"), 1, "muted", drawing.LEFT)
        tiles.reply(painter, result.translated(em(5.6), 0), self._reply, 1.7)
        beside = result.translated(em(self._words_at), 0)
        drawing.text(painter, beside, words.reply(self._reply), align=drawing.LEFT)
