"""The review's pictures: how a guess splits the codes, and the filled-in notebook."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent

from toros_qt.engine.codes import History, Reply
from toros_qt.engine.deduction import certainties, possible_codes
from toros_qt.engine.notes import Cell, Mark, cells
from toros_qt.engine.reasoner.steps import Fact
from toros_qt.engine.review import Split
from toros_qt.engine.rules import Rules
from toros_qt.ui.board import tiles
from toros_qt.ui.text import reasons, words
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.charts import CAPTION, Chart
from toros_qt.ui.widgets.theme import em

TILE = 1.15  # the width of a digit of a code, in em


def draw_code(painter: QPainter, area: QRectF, code: str) -> None:
    for place, digit in enumerate(code):
        left, top = area.left() + place * em(TILE), area.center().y() - em(0.7)
        tile = QRectF(left, top, em(TILE) - 1, em(1.4))
        drawing.box(painter, tile, "raised", radius=0.22)
        drawing.text(painter, tile, digit, bold=True)


class Splits(Chart):
    """A row of bars for each guess, on one scale, over the bulls and cows of each reply."""

    def __init__(self) -> None:
        super().__init__(_("Codes left by each reply"), 0)
        self._splits: Sequence[Split] = ()
        self._met: Reply | None = None

    def show_splits(self, splits: Sequence[Split], met: Reply) -> None:
        """The first is the player's, which got the reply `met`."""
        self._splits, self._met = splits, met
        self._fit()
        self.describe(words.sentences(*map(self._spoken, splits)))

    @staticmethod
    def _spoken(split: Split) -> str:
        groups = (
            words.labelled(words.reply(reply), str(size))
            for reply, size in sorted(split.groups.items())
        )
        return f"{words.spelled(split.guess)}. {'; '.join(groups)}."

    @property
    def _left(self) -> int:
        return em(TILE) * len(self._splits[0].guess) + em(0.4)

    def _runs(self) -> list[list[Reply]]:
        """The replies, in as many runs as leave each bar room for its figure."""
        replies = sorted({reply for split in self._splits for reply in split.groups})
        if not replies:
            return []
        most = max(4, (self.width() - self._left) // em(0.85))
        each = ceil(len(replies) / ceil(len(replies) / most))
        return [replies[at : at + each] for at in range(0, len(replies), each)]

    def _fit(self) -> None:
        self.setFixedHeight(len(self._runs()) * em(2.7 + (6 if len(self._splits) == 1 else 8)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        runs = self._runs()
        for index, replies in enumerate(runs):
            step = min((area.width() - self._left) / len(runs[0]), em(3))
            height = area.height() / len(runs)
            self._draw_run(painter, QRectF(0, index * height, area.width(), height), replies, step)

    def _draw_run(self, painter: QPainter, area: QRectF, replies: list[Reply], step: float) -> None:
        left = self._left
        middles = {reply: left + step * (n + 0.5) for n, reply in enumerate(replies)}
        axis = area.bottom() - em(2.5)
        self._draw_replies(painter, middles, QRectF(left, axis, step, em(2.5)))
        top = max(max(split.groups.values()) for split in self._splits)
        widest = drawing.text_width(str(top), CAPTION, bold=True)
        turned = widest + em(0.25) > step  # to read upwards, since they would run together
        band = (axis - area.top()) / len(self._splits)
        scale = (band - em(0.6) - (widest + em(0.3) if turned else em(1.1))) / top
        for line, split in enumerate(self._splits):
            floor = area.top() + band * (line + 1) - em(0.3)
            draw_code(painter, QRectF(0, floor - em(1.4), left, em(1.4)), split.guess)
            for reply in filter(split.groups.get, replies):
                size = split.groups[reply]
                tint = "good" if line else "text" if reply == self._met else "faint"
                height = max(2, size * scale)
                bar = QRectF(middles[reply] - step * 0.44, floor - height, step * 0.88, height)
                drawing.box(painter, bar, tint, radius=0.15)
                self.figure(painter, bar, str(size), tint, turned=turned)

    def _draw_replies(self, painter: QPainter, middles: dict[Reply, float], first: QRectF) -> None:
        for kind, (animal, tint) in enumerate(tiles.ANIMALS):
            y = first.top() + em(0.7 + 1.1 * kind)
            drawing.icon(
                painter, QRectF(first.left() - em(1.4), y - em(0.5), em(), em()), animal, tint
            )
            for reply, x in middles.items():
                self.caption(
                    painter, x, y, str(reply[kind]), "text" if reply == self._met else "muted"
                )
        if self._met in middles:
            width = min(first.width(), em(1.4))
            ring = QRectF(middles[self._met] - width / 2, first.top(), width, first.height())
            drawing.box(painter, ring, border="text", radius=0.3)


class FilledNotebook(Chart):
    """Everything that was certain after some replies."""

    LINE = 1.55  # in em

    def __init__(self, rules: Rules, title: str) -> None:
        super().__init__(title, 2.2 + self.LINE * rules.length)
        self._rules = rules
        self._marks: Mapping[Cell, Mark] = {}
        self._lit: Collection[Cell] = ()

    def show_position(self, history: History, lit: Collection[Cell]) -> None:
        self._marks, self._lit = certainties(history, self._rules), lit
        facts = [Fact(*cell, mark is Mark.SURE) for cell, mark in self._marks.items()]
        left = words.possible(len(possible_codes(history, self._rules)))
        self.describe(
            words.sentences(f"{left}.", reasons.facts(facts) or _("Nothing is certain yet."))
        )

    def draw(self, painter: QPainter, area: QRectF) -> None:
        rules, left, top, line = self._rules, em(tiles.MARGIN), em(2.2), em(self.LINE)
        step = (area.width() - left) / len(rules.digits)
        for place in range(rules.length):
            tiles.ruling(painter, QRectF(0, top + place * line, area.width(), line), place)
        for cell in cells(rules):
            x, at = left + rules.digits.index(cell.digit) * step, cell.position
            y, height = (0, top) if at is None else (top + at * line, line)
            absent = at is not None and self._marks.get(Cell(cell.digit)) is Mark.DISCARDED
            mark = Mark.BLANK if absent else self._marks.get(cell, Mark.BLANK)
            lit = "look" * (cell in self._lit and not absent)
            tiles.note(painter, QRectF(x, y, step, height), cell, mark, lit, dimmed=absent)
