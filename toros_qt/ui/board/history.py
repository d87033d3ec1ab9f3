"""The guesses of one side of a round, with their replies."""

from itertools import chain, zip_longest
from math import pi, sin

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QResizeEvent

from toros_qt.engine.codes import Reply, win
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.notes import Cell, Notes
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.ui.board import tiles
from toros_qt.ui.text import words
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.table import Column, Table, numbering
from toros_qt.ui.widgets.theme import em

Moves = tuple[tuple[str, Reply], ...]
ONE_LINE = 16  # the width, in em, in which a reply's words fit beside its marks
TIGHT_LINE = 13  # the same with smaller marks, as beside the coach's counts


class HistoryTable(Table):
    def __init__(
        self, name: str, rules: Rules = CLASSIC, *, compact: bool = False, counting: bool = False
    ) -> None:
        """`counting` adds the codes that each reply leaves."""
        self._rules = rules
        self.moves: Moves = ()
        self._round_id = ""
        self._asking = False
        self._notes = Notes()
        self._pending: str | None = None
        self._animation: QVariantAnimation | None = None
        self._shown = 1.0  # how far the latest reply has appeared
        room = 2.1 * rules.length if compact else 5 + 1.5 * rules.length
        columns = [
            numbering(),
            Column(
                _("Guess"),
                room,
                self._guess,
                self._paint_guess,
            ),
            Column(_("Result"), 6.2 if compact else 14, self._result, self._paint_result),
        ]
        if counting:
            columns.append(Column(_("Possible codes"), 7, self._left))
        self._uncounted, self._one_line = columns, ONE_LINE
        super().__init__(name, columns, self._sentence, selectable=False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumSize(em(17), em(9))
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
            self._show_latest()
        return replied

    def count_codes(self, counting: bool) -> None:
        """Makes room, in the same width, for the codes that each reply leaves."""
        if counting == (self.columns is self._uncounted):
            number, guess, result = self._uncounted
            left = Column(_("Codes left"), 4.8, self._left)
            counted = [number, guess._replace(width=2.3 * self._rules.length), result, left]
            self._one_line = TIGHT_LINE if counting else ONE_LINE
            self.show_columns(counted if counting else self._uncounted)
            self._fit_rows()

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

    def played_height(self) -> int:
        """The height that shows every guess so far, and the next."""
        return em(2 + 2.7 * min(len(self.moves) + 1, self._rules.attempts))

    def show_pending(self, typed: str) -> None:
        if self._pending is not None:
            self._pending = typed
            self._show_latest()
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
        super().resizeEvent(event)
        self._fit_rows()

    def _fit_rows(self) -> None:
        least = em(2.3 if self.columnWidth(2) >= em(self._one_line) else 2.7)
        height = self.viewport().height() // self.model().rowCount()
        self.verticalHeader().setDefaultSectionSize(max(least, min(em(4.2), height)))
        self._show_latest()
        self.scroll_to_lit()

    def _show_latest(self) -> None:
        rows = len(self.moves) + (self._pending is not None)
        self.scrollToTop()
        self.scrollTo(self.model().index(max(0, rows - 1), 0))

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

    def _paint_guess(self, painter: QPainter, area: QRectF, row: int) -> None:
        length = self._rules.length
        step = min(area.height() - em(0.2), (area.width() - em(0.4)) / length)
        side = int(step - em(0.28))
        played = row < len(self.moves)
        won = played and self.moves[row][1] == win(self._rules)
        current = row == len(self.moves) and self._pending is not None
        size = min(1.55, round(side / em() * 0.56, 1))
        for position, figure in enumerate(self._guess(row).ljust(length)):
            left, top = int(area.left() + position * step), int(area.center().y() - side / 2)
            tile = QRectF(left, top, side, side)
            if won:
                hop = sin(pi * max(0, min(1, self._shown * 2 - position / (length - 1))))
                tile.translate(0, -hop * (area.height() - side) / 2)
                drawing.box(painter, tile, "good_ground", "good")
            elif played:
                drawing.box(painter, tile, "raised")
            else:
                drawing.box(painter, tile, border="muted" if current else "line")
            if figure != " ":
                notes = Notes() if won else self._notes
                tiles.played(painter, tile, Cell(figure, position), size, notes)

    def _paint_result(self, painter: QPainter, area: QRectF, row: int) -> None:
        if row >= len(self.moves):
            return
        reply, text = self.moves[row][1], self._result(row)
        shown = self._shown if row == len(self.moves) - 1 else 1
        scale = min(1, 4 / self._rules.length)  # five animals take the room of four
        if area.width() >= em(ONE_LINE):
            tiles.reply(painter, area, reply, 1.8 * scale, shown)
            drawing.text(painter, area.adjusted(em(8.6), 0, 0, 0), text, align=drawing.LEFT)
        elif area.width() >= em(self._one_line):
            tiles.reply(painter, area, reply, 1.3 * scale, shown)
            drawing.text(painter, area.adjusted(em(6.3), 0, 0, 0), text, 0.9, align=drawing.LEFT)
        else:
            tiles.reply(painter, area.translated(0, -em(0.5)), reply, 1.3 * scale, shown)
            drawing.text(painter, area.translated(0, em(0.7)), text, 0.8, "muted", drawing.LEFT)
