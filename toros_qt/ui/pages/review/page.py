"""The move review: what each guess of a finished round cost, why, and what to learn from it."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from toros_qt.engine.review import Review
from toros_qt.engine.rules import CLASSIC
from toros_qt.play.retry import Retry
from toros_qt.play.seats import Seat
from toros_qt.ui.board.games import Games
from toros_qt.ui.navigation.commands import Command
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import Analysing, RoundReview, SecondTries
from toros_qt.ui.pages.review.detail import MoveDetail
from toros_qt.ui.pages.review.moves import MovesTable
from toros_qt.ui.pages.rules.adopting import ask_to_abandon
from toros_qt.ui.text import formats, verdicts, words
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.text.lessons import lesson
from toros_qt.ui.text.markup import tiled
from toros_qt.ui.text.rule_names import rules_line, rules_name
from toros_qt.ui.widgets.buttons import Button, CopyButton
from toros_qt.ui.widgets.figures import Figures
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import add, card, column, panel
from toros_qt.ui.widgets.scrolling import scroll_to, soon
from toros_qt.ui.widgets.speech import announce
from toros_qt.ui.widgets.theme import em

DETAIL_WIDTH = 24  # at least, in em


class ReviewPage(Page[RoundReview]):
    def __init__(self, host: Host, route: RoundReview) -> None:
        super().__init__(host, route)
        self._study, self.round = route.study, route.study.round
        self._name = words.title(self.round, self.game.seats.today)
        if not self.round.begun:  # it was played elsewhere
            self._name = _("Analysis board")
        self._settled = False  # whether the complete review is on show
        self.copy_button = CopyButton(
            _("Copy result"), lambda: host.clipboard.copy(words.shared(self.round))
        )
        self._retry_button = Button("", self._retry, "primary")
        self.figures = Figures(4)
        self.figures.show_figures([("…", " ")] * 4)
        self.table = MovesTable(self._study)
        self.table.selectionModel().currentRowChanged.connect(self._examine)
        self.table.clicked.connect(lambda: self._show_bots(False))
        self.table.clicked.connect(self._reveal_detail)
        self.stacks_below = self.table.full_width() + DETAIL_WIDTH + 7
        self._detail = MoveDetail(self._study, self.game.solving.proofs, self.table.setFocus)
        self._games = Games(_("How the bots play"))
        luck = _("One round is mostly luck. It takes many to tell who plays better.")
        self._bots = panel(
            column(label(self._games.title, "heading"), self._games, label(luck, "quiet"))
        )
        self._bots_button = Button("", lambda: self._show_bots(not self._study.bots_shown))
        self._play_on_button = Button(_("Play on from here"), self._play_on)
        buttons = self.columns(self._play_on_button, self._bots_button, below=32)
        self._left_out = label("", "quiet")
        self._left_out.setMargin(em(0.5))
        self._lesson = label("", "strong")
        self._lesson_card = card(self._lesson, margin=0.9)
        self._left = column(self.figures, card(self.table, self._left_out, gap=0, margin=0.3), 1)
        self._right = column(
            (card(self._detail, self._bots, 1, buttons, margin=1), 1), self._lesson_card
        )
        self._left.insertWidget(2, self._detail.notebook)
        analyse = Button(_("Analyse"), self._analyse)
        actions = self.columns(analyse, self.copy_button, self._retry_button, below=36)
        add(self.body, self.columns((self.heading(self._name), 1), actions, below=54))
        if not self.round.day:
            add(self.body, label(self._circumstances(), "quiet"))
        left = self.pane(self._left), round(self.table.full_width()) + 2
        sides = self.columns(left, (self.pane(self._right), DETAIL_WIDTH + 2))
        sides.setSpacing(em(0.5))  # beside the left one's bar
        add(self.body, (sides, 1))
        for part in (self._retry_button, self._lesson_card):
            part.hide()
        self.resized.connect(self._place_notebook)
        self.table.horizontalHeader().sectionResized.connect(self._tell_left_out)

    def enter(self) -> None:
        self._study.start()
        self.game.solving.proofs.retry()
        self.show_progress()

    def leave(self) -> None:
        self._study.stop()

    def first_focus(self) -> QWidget:
        return self.table

    def obey(self, command: Command) -> None:
        if command is Command.COPY_RESULT:
            self.copy_button.click()

    def show_progress(self) -> None:
        reviewing = self._study.reviewing
        if reviewing.review and reviewing.complete and not self._settled:
            self._settle(reviewing.review)
        self.table.viewport().update()
        self.refresh()

    def refresh(self) -> None:
        bots_shown = self._study.bots_shown
        self._games.show_games(
            {
                words.strategy(bot): self.round._replace(guesses=tuple(guesses)).history
                for bot, guesses in self._study.bot_games.items()
            }
        )
        self._detail.show_move(self._turn)
        self._detail.setVisible(not bots_shown)
        self._bots.setVisible(bots_shown)
        self._bots_button.setText(_("Back to my guess") if bots_shown else self._games.title)
        self._play_on_button.setEnabled(self._turn < self.round.rules.attempts)
        self.table.light((self._turn,))
        self._tell_left_out()

    @property
    def _turn(self) -> int:
        return max(0, self.table.currentIndex().row())

    def _circumstances(self) -> str:
        rules, begun = self.round.rules, self.round.begun
        day = formats.long_date(begun.date(), self.game.seats.today) if begun else ""
        named = rules_name(rules) if rules == CLASSIC else rules_line(rules)
        secret = _("Secret code: {code}.", code=tiled(self.round.secret))
        return " · ".join(filter(None, (day, named, secret)))

    def _tell_left_out(self) -> None:
        self._left_out.setText(self.table.left_out(self._turn))
        self._left_out.setVisible(bool(self._left_out.text()))

    def _place_notebook(self) -> None:
        """In one column it would come between a move and its explanation."""
        notebook = self._detail.notebook
        side, index = (self._right, 1) if self.stacked else (self._left, 2)
        if side.indexOf(notebook) < 0:
            side.insertWidget(index, notebook)

    def _settle(self, review: Review) -> None:
        self._settled, study = True, self._study
        self.title.setText(verdicts.headline(self._name, review))
        self.figures.show_figures(*verdicts.account(review))
        poor = sum(move.poor for move in review.moves)
        self._retry_button.setText(ngettext("Go over {n} move", "Go over {n} moves", poor))
        self._retry_button.setVisible(poor > 0)
        self._lesson.setText(lesson(self.round, review))
        self._lesson_card.show()
        announce(self, f"{self.title.spoken}. {self._lesson.spoken}")
        if study.examined is None:
            study.examined = max(range(len(review.moves)), key=lambda turn: review.moves[turn].loss)
        self.table.selectRow(study.examined)
        self._reveal_detail()

    def _examine(self) -> None:
        study = self._study
        # The focus alone selects the first.
        moved = (self._turn > 0 or self._settled) and self._turn != study.examined
        if moved:
            study.examined, study.bots_shown = self._turn, False
        self.refresh()
        if moved:
            announce(self, self._detail.spoken)
            self._reveal_detail()

    def _reveal_detail(self) -> None:
        def show_both() -> None:
            scroll_to(self._detail.gist())
            row_top = self.table.rowViewportPosition(self._turn)
            scroll_to(self.table.viewport(), QPoint(0, row_top + em(2)))  # if both fit, both show

        if self.stacked:
            soon(self, show_both)

    def _show_bots(self, shown: bool) -> None:
        self._study.bots_shown = shown
        self.refresh()
        if shown:
            announce(self, self._games.spoken)

    def _play_on(self) -> None:
        def go_ahead() -> None:
            self.game.seats.play_on(self.round, self._turn)
            self.host.sit(Seat.PRACTICE)

        ask_to_abandon(self, go_ahead)

    def _analyse(self) -> None:
        self.game.solving.analysis.open(self.round.history, self.round.rules)
        self.host.train(Analysing())

    def _retry(self) -> None:
        self.host.go(SecondTries(self.route, Retry(self._study)))
