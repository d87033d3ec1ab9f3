"""Several rounds in small, side by side."""

from collections.abc import Mapping
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent

from toros_qt.engine.codes import History, Reply
from toros_qt.ui.board import tiles
from toros_qt.ui.text import words
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.charts import Chart
from toros_qt.ui.widgets.theme import em


class Games(Chart):
    """Each under its name, with every guess and its reply. They wrap where it is narrow."""

    def __init__(self, title: str, scale: float = 1) -> None:
        super().__init__(title, 2)
        self._scale, self._line = scale, em(1.6 * scale)
        self._games: Mapping[str, History] = {}

    def show_games(self, games: Mapping[str, History]) -> None:
        self._games = games
        self._fit()
        spoken = (
            words.labelled(
                name,
                words.sentences(
                    *(words.move(n, guess, Reply(*reply)) for n, (guess, reply) in enumerate(game))
                ),
            )
            for name, game in games.items()
        )
        self.describe(words.sentences(*spoken))

    @property
    def _across(self) -> int:
        digits = max((len(guess) for game in self._games.values() for guess, _ in game), default=4)
        return max(1, min(len(self._games), self.width() // em(1 + 1.3 * digits * self._scale)))

    @property
    def _band(self) -> int:
        """The height of a row of games."""
        return self._line * (1 + max(map(len, self._games.values()), default=0))

    def _fit(self) -> None:
        self.setFixedHeight(self._band * max(1, ceil(len(self._games) / self._across)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        for index, (name, game) in enumerate(self._games.items()):
            width = area.width() / self._across
            band, place = divmod(index, self._across)
            spot = QRectF(place * width, band * self._band, width, self._line)
            found = game and game[-1][1][0] == len(game[-1][0])
            heading = words.labelled(name, str(len(game))) if found else name
            fitting = min(1, (width - em(0.5)) / drawing.text_width(heading, 1, bold=True))
            drawing.text(painter, spot, heading, fitting, align=drawing.LEFT, bold=True)
            for guess, reply in game:
                indent = drawing.text_width("0" * len(guess), self._scale) + em(0.4)
                size = min(1.1 * self._scale, (width - indent - em(0.5)) / em(1.12 * len(guess)))
                spot.translate(0, self._line)
                drawing.text(painter, spot, guess, self._scale, align=drawing.LEFT)
                tiles.reply(painter, spot.translated(indent, 0), Reply(*reply), size)
