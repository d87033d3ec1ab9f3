"""The move review: what each guess of a finished round cost against perfect play."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from toros_qt.engine.codes import Reply
from toros_qt.engine.review import Move, Review
from toros_qt.engine.rules import CLASSIC
from toros_qt.play.retry import Retry
from toros_qt.ui.board import tiles
from toros_qt.ui.navigation.commands import Command
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import RoundReview, SecondTries
from toros_qt.ui.text import verdicts, words
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.buttons import Button, CopyButton
from toros_qt.ui.widgets.charts import Bar, Bars, Narrowing
from toros_qt.ui.widgets.figures import Figures
from toros_qt.ui.widgets.labels import label, picture, say
from toros_qt.ui.widgets.layouts import add, card, column, panel, row
from toros_qt.ui.widgets.speech import announce
from toros_qt.ui.widgets.table import Column, Table, numbering
from toros_qt.ui.widgets.theme import em


def _split_bars(groups: dict[Reply, int], tint: str, met: Reply | None = None) -> list[Bar]:
    bars = []
    for reply, size in sorted(groups.items(), key=lambda group: -group[1]):
        arrow, ink = ("↑", "text") if reply == met else ("", tint)
        bars.append(Bar(size, str(size), arrow, f"{words.reply(reply)}, {size}", ink))
    return bars


class ReviewPage(Page[RoundReview]):
    stacks_below = 62

    def __init__(self, host: Host, route: RoundReview) -> None:
        super().__init__(host, route)
        self._study, self.round = route.study, route.study.round
        self._history = self.round.history
        self._settled = False  # whether the complete review is on show
        self.copy_button = CopyButton(
            _("Copy result"), lambda: host.clipboard.copy(words.shared(self.round))
        )
        self.figures = Figures(4)
        self.figures.show_figures([("…", " ")] * 4)
        self.table = self._moves_table()
        self.narrowing = Narrowing(_("Codes still possible"), 4.4)
        self.bots = label("…", "quiet")
        self.move_title, self.explanation = label("", "heading"), label()
        key = _("Each bar is a reply, and how many codes give it. The arrow marks yours.")
        self._split_title = label(key, "quiet")
        self._split_title.hide()
        self.splits = Bars("", 6), Bars("", 5)
        self._split_names = label("", "strong"), label("", "strong")
        self.retry_button = Button(_("Go over my moves"), self._retry, "primary")
        self.retry_button.setEnabled(False)
        star = _(
            "Best split: leaves the fewest codes on average. A move without it can be perfect."
        )
        self._key = panel(row(picture("star", 0.9, "warn"), (label(star, "quiet"), 1), margin=0.4))
        bots = label(_("How the bots play this secret"), "strong")
        narrowing = label(self.narrowing.title, "strong")
        left = column(
            card(self.table, self._key, margin=0.4, gap=0),
            card(narrowing, self.narrowing, bots, self.bots, gap=0.2, margin=0.8),
            1,
            gap=0.8,
        )
        splits = (
            row(name, (chart, 1))
            for name, chart in zip(self._split_names, self.splits, strict=True)
        )
        detail = card(self.move_title, self.explanation, self._split_title, *splits)
        detail.setMinimumWidth(em(21))
        add(
            self.body,
            self.heading(_("Move review"), self.copy_button),
            self.figures,
            self.columns((left, 5), (column(self.retry_button, detail, 1, gap=0.8), 3)),
        )
        self._key.hide()

    @property
    def findings(self) -> Review | None:
        return self._study.reviewing.review

    @property
    def complete(self) -> bool:
        return self._study.reviewing.complete

    def enter(self) -> None:
        self._study.start()
        self.show_progress()

    def leave(self) -> None:
        self._study.stop()

    def first_focus(self) -> QWidget:
        return self.table

    def obey(self, command: Command) -> None:
        if command is Command.COPY_RESULT:
            self.copy_button.click()

    def _moves_table(self) -> Table:
        def paint_guess(painter: QPainter, area: QRectF, row: int) -> None:
            code = words.spelled(self._history[row][0])
            drawing.text(painter, area, code, 1.1, align=drawing.LEFT, bold=True)

        def paint_reply(painter: QPainter, area: QRectF, row: int) -> None:
            tiles.reply(painter, area, self._history[row][1], 1.3)

        def paint_verdict(painter: QPainter, area: QRectF, row: int) -> None:
            drawing.pill(painter, area, *self._verdict(row))

        def paint_star(painter: QPainter, area: QRectF, row: int) -> None:
            if self._star(row):
                spot = QRectF(area.left(), area.center().y() - em(0.45), em(0.9), em(0.9))
                drawing.icon(painter, spot, "star", "warn")

        length = self.round.rules.length
        columns = (
            numbering(),
            Column(_("Move"), 1.25 * length, lambda row: self._history[row][0], paint_guess),
            Column(
                _("Result"),
                1.57 * length,
                lambda row: words.reply(self._history[row][1]),
                paint_reply,
            ),
            Column(_("Possible codes"), 8.4 if length == 5 else 7.4, self._counts),
            Column(_("Verdict"), 8.6, lambda row: self._verdict(row)[0], paint_verdict),
            Column(_("Cost"), 3.6 if self.round.rules == CLASSIC else 4.4, self._cost),
            Column("", 1.3, self._star, paint_star),
        )
        table = Table(_("Your moves"), columns, self._sentence)
        table.verticalHeader().setDefaultSectionSize(em(2.3))
        table.setFixedHeight(em(2.3) * len(self._history) + em(2))
        table.show_rows(len(self._history))
        table.selectionModel().currentRowChanged.connect(self._examine)
        return table

    def _examine(self) -> None:
        row = self.table.currentIndex().row()
        if row > 0 or self._settled:  # the focus alone selects the first
            self._study.examined = row
        self._show_move()

    def _move(self, row: int) -> Move | None:
        return self.findings.moves[row] if self.findings else None

    def _judged(self, row: int) -> Move | None:
        """The move, once its cost is proven or will get no better."""
        move = self._move(row)
        return move if move and (move.exact or self.complete) else None

    def _counts(self, row: int) -> str:
        move = self._move(row)
        if not move:
            return ""
        return f"{move.before} → {move.after}" if move.after else str(move.before)

    def _verdict(self, row: int) -> tuple[str, str]:
        move = self._judged(row)
        if not self._graded(row):
            return _("Opening"), ""
        return verdicts.verdict(move) if move else ("…", "")

    def _graded(self, row: int) -> bool:
        return row > 0 or not self.round.rules.openings_alike

    def _cost(self, row: int) -> str:
        move = self._judged(row)
        return verdicts.cost(move) if move and self._graded(row) else ""

    def _star(self, row: int) -> str:
        move = self._move(row)
        return (
            _("best split")
            if self._graded(row) and move and move.leaves_fewest and move.before > 1
            else ""
        )

    def _sentence(self, row: int) -> str:
        move, cost = self._move(row), self._cost(row)
        counts = move and {"before": move.before, "after": move.after or 1}
        return words.sentences(
            words.move(row, *self._history[row]),
            counts and _("Possible codes: {before}, then {after}.", **counts),
            f"{self._verdict(row)[0]}.",
            cost and _("Cost: {cost}.", cost=cost),
            self._star(row) and f"{self._star(row)}.",
        )

    def show_progress(self) -> None:
        games = (
            ngettext(
                "{bot}, in {n} guess: {codes}",
                "{bot}, in {n} guesses: {codes}",
                len(guesses),
                bot=words.strategy(strategy),
                codes=" → ".join(guesses),
            )
            for strategy, guesses in self._study.bot_games.items()
        )
        self.bots.setText("\n".join(games) or "…")
        if self._study.reviewing.failed:
            say(self.explanation, words.solver_failed())
        elif self.findings and not self._settled:
            self._show_findings(self.findings)

    def _show_findings(self, findings: Review) -> None:
        self._settled = self.complete
        moves = findings.moves
        left = [move.after or 1 for move in moves if move.after or move.before > 1]
        self.narrowing.show_counts([moves[0].before, *left])
        self._key.setVisible(any(map(self._star, range(len(moves)))))
        self.table.viewport().update()
        if self.complete:
            self.title.setText(words.ruled(verdicts.headline(findings), self.round.rules))
            self.figures.show_figures(*verdicts.account(findings))
            self.retry_button.setEnabled(findings.loss > 0)
            self.retry_button.setVisible(findings.loss > 0)
            announce(self, self.title.text())
            worst = max(range(len(moves)), key=lambda row: moves[row].loss)
            self.table.selectRow(worst if self._study.examined is None else self._study.examined)
        self._show_move()

    def _show_move(self) -> None:
        row = max(0, self.table.currentIndex().row())
        if not (move := self._move(row)):
            return
        judged = self._judged(row) is not None
        self.move_title.setText(_("Move {n}: {code}", n=row + 1, code=move.guess))
        self.explanation.setText(
            verdicts.explanation(self._history[:row], move, self.round.rules, judged=judged)
        )
        self.table.setAccessibleDescription(self.explanation.text())
        self._split_title.setVisible(move.before > 1)
        mine = _split_bars(move.groups, "edge", move.reply) if move.before > 1 else []
        best = _split_bars(move.best_split.groups, "good") if mine and judged and move.loss else []
        top = max((bar.value for bar in mine + best), default=0)
        for name, chart, guess, bars in zip(
            self._split_names, self.splits, (move.guess, move.best), (mine, best), strict=True
        ):
            name.setText(guess)
            name.setFixedWidth(em(0.73 * len(guess)))
            chart.title = _("How {code} splits the possible codes", code=guess)
            chart.show_bars(bars, top, max(len(mine), len(best), 6))
            name.setVisible(bool(bars))
            chart.setVisible(bool(bars))

    def _retry(self) -> None:
        self.host.go(SecondTries(Retry(self._study)))
