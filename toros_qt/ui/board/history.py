"""The guesses of one side of a round, with their replies."""

from collections.abc import Callable
from itertools import chain, zip_longest
from math import pi, sin

from PySide6.QtCore import QPoint, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from toros_qt.engine.codes import Reply, win
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.notes import Cell, Notes
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.ui.board import tiles
from toros_qt.ui.text import words
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.scrolling import room_below
from toros_qt.ui.widgets.table import Column, Table, numbering
from toros_qt.ui.widgets.theme import em

Moves = tuple[tuple[str, Reply], ...]
ONE_LINE = 16  # the width, in em, in which a reply's words fit beside its marks
TIGHT_LINE = 13  # the same with smaller marks, as beside the coach's counts
TWO_LINES = 2.6  # the height of a row whose words are under its marks
LOWEST = 2.0  # and of one whose words are beside them


class HistoryTable(Table):
    def __init__(
        self, name: str, rules: Rules = CLASSIC, *, compact: bool = False, counting: bool = False
    ) -> None:
        """`counting` adds the codes that each reply leaves. `compact` is for one of a pair."""
        self._rules = rules
        self.moves: Moves = ()
        self._round_id = ""
        self._asking = False
        self.last_try = False  # whether the row under way is the player's last
        self.overlay: Callable[[QPainter], None] | None = None
        self._notes = Notes()
        self._pending: str | None = None
        self._animation: QVariantAnimation | None = None
        self._shown = 1.0  # how far the latest reply has appeared
        self._compact = compact
        self._left_below: float | None = None
        columns = [
            numbering(),
            Column(_("Guess"), 1.9 * rules.length, self._guess, self._paint_guess),
            Column(_("Reply"), 6.8, self._result, self._paint_result),
        ]
        if counting:
            columns.append(Column(_("Possible codes"), 7, self._left, optional=True))
        self._uncounted = columns
        super().__init__(name, columns, self._sentence, selectable=False, whole=True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.show_rows(self._rules.attempts)

    def show_moves(
        self, moves: Moves, pending: str | None, notes: Notes | None = None, round_id: str = ""
    ) -> bool:
        """`pending` is the row under way, if any. Returns whether a reply has just come."""
        replied = self.isVisible() and (round_id, len(moves)) == (
            self._round_id,
            len(self.moves) + 1,
        )
        self._round_id = round_id
        grown = len(moves) != len(self.moves) or (pending is None) != (self._pending is None)
        before = self._rows_shown()
        self.moves, self._pending, self._notes = moves, pending, notes or Notes()
        for row, (old, new) in enumerate(zip_longest(before, self._rows_shown())):
            if old != new:
                self._repaint(row)
        if grown:
            self.fit_rows()
        return replied

    def count_codes(self, counting: bool) -> None:
        """Makes room, in the same width, for the codes that each reply leaves."""
        if counting == (self.columns is self._uncounted):
            left = Column(_("Codes left"), 4.8, self._left, optional=True)
            self.show_columns([*self._uncounted, left] if counting else self._uncounted)
            self.fit_rows()

    def ask_for_secret(self, name: str) -> None:
        """Makes the last row the place of an answer, and not of one more guess."""

        def number(row: int) -> str:
            return "?" if self._is_answer(row) else str(row + 1)

        self._asking = True
        self.setAccessibleName(name)
        self.show_columns([numbering(number), *self.columns[1:]])

    def _is_answer(self, row: int) -> bool:
        return self._asking and row == self.model().rowCount() - 1

    def opening_row(self) -> int:
        return max(0, len(self.moves) - 1)

    def show_rows(self, count: int) -> None:
        if count != self.model().rowCount():
            super().show_rows(count)
            self.fit_rows()

    def leave_below(self, room: float | None) -> None:
        """Ends at the row under way, and leaves `room` em to what explains its rows.

        However long that turns out, the rows keep their size. With `None` it takes all the room.
        """
        if room != self._left_below:
            self._left_below, policy = room, QSizePolicy.Policy
            self.setSizePolicy(policy.Expanding, policy.Expanding if room is None else policy.Fixed)
            self.fit_rows()

    @property
    def awaits_guess(self) -> bool:
        return self._pending is not None

    def latest_spot(self) -> QPoint:
        """The foot of the last row in use."""
        return QPoint(0, self.viewport().y() + self._in_use() * self.rowHeight(0))

    def show_pending(self, typed: str) -> None:
        if self._pending is not None:
            self._pending = typed
            self._repaint(len(self.moves))

    def animate_latest(self) -> None:
        if self._animation is None:
            self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
            self._animation.valueChanged.connect(self._advance)
        self._animation.stop()
        self._repaint(len(self.moves) - 2)  # whose own may not have finished
        self._animation.setDuration(700 if self.moves[-1][1] == win(self._rules) else 260)
        self._shown = 0
        self._animation.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_rows()
        super().resizeEvent(event)

    def fit_rows(self) -> None:
        """Empty rows give way to whatever comes under them. Only then do the others shrink."""
        rows, head = self.model().rowCount(), self.horizontalHeader().sizeHint().height()
        room, own = room_below(self) - head - em(0.5), self.height() - head
        for_used = own if self._left_below is None else room - em(self._left_below)
        widest = (self.width() - self._width_without(1)) // self._rules.length + em(0.8)
        wanted = em(3) if self._compact else min(em(4.2), widest, room // max(1, rows))
        height = max(self._lowest(), min(wanted, for_used // self._in_use()))
        shown = max(self._in_use(), own // height if self._left_below is None else 0)
        self.verticalHeader().setDefaultSectionSize(height)
        for row in range(rows):
            self.setRowHidden(row, row >= shown)
            self.setRowHeight(row, height)  # a hidden row keeps the one that it had
        self._share_width()
        self.updateGeometry()

    def rows_height(self) -> int:
        return self._in_use() * (self._lowest() if self._left_below is None else self.rowHeight(0))

    def spread(self, widths: list[float], room: int) -> list[int]:
        """The tiles are as large as the rows allow, and the result has the rest."""
        number, guess, result, *counts = map(em, widths)
        both, height = room - number - sum(counts), self.verticalHeader().defaultSectionSize()
        result = result if height >= em(TWO_LINES) else em(TIGHT_LINE)
        guess = max(guess, min(self._rules.length * (height - em(0.2)) + em(0.8), both - result))
        return [number, guess, both - guess, *counts]

    def _lowest(self) -> int:
        one_line = self.width() - self._width_without(2) >= em(TIGHT_LINE)
        return em(LOWEST if one_line else TWO_LINES)

    def _width_without(self, column: int) -> int:
        return sum(em(each.width) for at, each in enumerate(self.columns) if at != column)

    def _in_use(self) -> int:
        return max(1, min(self.model().rowCount(), len(self.moves) + (self._pending is not None)))

    def _advance(self, shown: float) -> None:
        self._shown = shown
        self._repaint(len(self.moves) - 1)

    def _rows_shown(self) -> list[object]:
        rows = [*self.moves, *([] if self._pending is None else [(self._pending, None)])]
        cells = (
            [(Cell(d), Cell(d, at)) for at, d in enumerate(guess) if d != " "]
            for guess, _reply in rows
        )
        marks = ([*map(self._notes.at, chain(*pairs))] for pairs in cells)
        return list(zip(rows, marks, strict=True))

    def _repaint(self, row: int) -> None:
        self.viewport().update(0, self.rowViewportPosition(row), self.width(), self.rowHeight(0))

    def _guess(self, row: int) -> str:
        if row < len(self.moves):
            return self.moves[row][0]
        return self._pending or "" if row == len(self.moves) else ""

    def _result(self, row: int) -> str:
        return words.reply(self.moves[row][1]) if row < len(self.moves) else ""

    def _left(self, row: int) -> str:
        return (
            str(len(possible_codes(self.moves[: row + 1], self._rules)))
            if row < len(self.moves)
            else ""
        )

    def _sentence(self, row: int) -> str:
        if self._is_answer(row):
            return words.labelled(_("Your solution"), words.spelled(self._guess(row)) or "?")
        if row < len(self.moves):
            further = (
                f"{words.labelled(each.title, each.text(row))}." for each in self.columns[3:]
            )
            return " ".join((words.move(row, *self.moves[row]), *further))
        n, code = row + 1, words.spelled(self._guess(row))
        return _("Guess {n}: {code}.", n=n, code=code) if code else _("Guess {n}: empty.", n=n)

    def tile(self, row: int, position: int) -> QRectF:
        """Where a digit is, in the viewport."""
        length, area = self._rules.length, QRectF(self.visualRect(self.model().index(row, 1)))
        area.adjust(0, 1, 0, 0)  # under the row's line
        step = min(area.height() - em(0.2), (area.width() - em(0.4)) / length)
        side = int(step - em(0.28))
        return QRectF(
            int(area.left() + position * step), int(area.center().y() - side / 2), side, side
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.overlay:
            with QPainter(self.viewport()) as painter:
                drawing.smooth(painter)
                self.overlay(painter)

    def _is_last_try(self, row: int) -> bool:
        return self.last_try and row == len(self.moves) and self._pending is not None

    def _paint_guess(self, painter: QPainter, area: QRectF, row: int) -> None:
        length, side = self._rules.length, self.tile(row, 0).width()
        played = row < len(self.moves)
        won = played and self.moves[row][1] == win(self._rules)
        current = row == len(self.moves) and self._pending is not None
        size = min(1.55, round(side / em() * 0.56, 1))
        for position, figure in enumerate(self._guess(row).ljust(length)):
            tile = self.tile(row, position)
            if won:
                hop = sin(pi * max(0, min(1, self._shown * 2 - position / (length - 1))))
                tile.translate(0, -hop * (area.height() - side) / 2)
                drawing.box(painter, tile, "good_ground", "good")
            elif played:
                drawing.box(painter, tile, "raised")
            elif self._is_last_try(row):
                drawing.box(painter, tile, "warn_ground", "warn", em(0.18))
            else:
                drawing.box(painter, tile, border="muted" if current else "line")
            if figure != " ":
                notes = Notes() if won else self._notes
                tiles.played(painter, tile, Cell(figure, position), size, notes)

    def _paint_result(self, painter: QPainter, area: QRectF, row: int) -> None:
        if self._is_last_try(row):
            drawing.pill(painter, area, _("Last one"), "warn")
        if row >= len(self.moves):
            return
        reply, text = self.moves[row][1], self._result(row)
        shown = self._shown if row == len(self.moves) - 1 else 1
        scale = min(1, 4 / self._rules.length)  # five animals take the room of four
        if area.width() >= em(ONE_LINE):
            tiles.reply(painter, area, reply, min(1.8, area.height() / em(1.2)) * scale, shown)
            drawing.line(painter, area.adjusted(em(8.6), 0, em(0.4), 0), text)
        elif area.width() >= em(TIGHT_LINE):
            tiles.reply(painter, area, reply, 1.3 * scale, shown)
            drawing.line(painter, area.adjusted(em(6.3), 0, em(0.4), 0), text, 0.9)
        else:
            tiles.reply(painter, area.translated(0, -em(0.5)), reply, 1.3 * scale, shown)
            drawing.text(painter, area.translated(0, em(0.7)), text, 0.8, "muted", drawing.LEFT)
