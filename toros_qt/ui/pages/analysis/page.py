"""The analysis board: the rows on one side, and what follows from them on the other."""

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from toros_qt.engine.transcript import Unreadable
from toros_qt.ui.board.history import HistoryTable
from toros_qt.ui.navigation.commands import Command
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import Analysing
from toros_qt.ui.pages.analysis.findings import Findings
from toros_qt.ui.pages.analysis.form import RowForm
from toros_qt.ui.pages.practice.selectors import Activities
from toros_qt.ui.pages.rules.button import RulesButton
from toros_qt.ui.system.conventions import SYSTEM
from toros_qt.ui.text import words
from toros_qt.ui.text.language import _
from toros_qt.ui.text.transcripts import transcript, unreadable
from toros_qt.ui.widgets.buttons import Button, CopyButton
from toros_qt.ui.widgets.layouts import add, card, column, row
from toros_qt.ui.widgets.scrolling import scroll_to, soon
from toros_qt.ui.widgets.speech import announce
from toros_qt.ui.widgets.theme import em

FEWEST_ROWS = 8  # on show, so that they keep their size as the first are entered


class AnalysisPage(Page[Analysing]):
    stacks_below = 47

    def __init__(self, host: Host, route: Analysing) -> None:
        super().__init__(host, route)
        self._board = board = self.game.solving.analysis
        self.title.setText(_("Analysis board"))
        self._table = table = HistoryTable(_("Analysis board"), board.rules)
        table.clicked.connect(self._edit)
        table.entered_row.connect(self._edit)
        self._form = RowForm(board, host.preferences, self._paste)
        self._form.guess.textChanged.connect(table.show_pending)
        self._findings = Findings(board, table, self._review, self._form.guess)
        self._copy = CopyButton(_("Copy"), self._copy_game, "small")
        self._undo = Button(_("Undo"), board.undo, "small")
        self._clear = Button(_("Clear the board"), board.clear, "small")
        rules = RulesButton(self, "analysis_rules", board.rules)
        paste = Button(_("Paste"), self._paste, "small")
        edits = row(self._copy, self._undo, self._clear, gap=0.3)
        tools = self.columns(row(rules, paste, gap=0.3), edits, below=32)
        tools.setSpacing(em(0.3))
        left = column((self.pane(column(card(table, margin=0.3))), 1), self._form)
        right = self.pane(column(self._findings))
        top = self.columns((row(Activities(host, Analysing), 1), 1), row(tools, 1), below=48)
        add(self.body, top, (self.columns((left, 6), (right, 5)), 1))
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self._paste)
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self._undo.click)
        delete = QShortcut(QKeySequence.StandardKey.Delete, table)
        if SYSTEM == "darwin":  # the key marked "delete" there
            delete.setKeys([*delete.keys(), QKeySequence("Backspace")])
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        delete.activated.connect(self._remove)

    def basis(self) -> object:
        return self.game.solving.analysis.rules

    def enter(self) -> None:
        self.refresh()
        self._findings.show_details()

    def leave(self) -> None:
        self._board.rest()

    def _show_latest(self) -> None:
        scroll_to(self._table, self._table.latest_spot())
        scroll_to(self._form)

    def first_focus(self) -> QWidget:
        return self._form.guess

    def obey(self, command: Command) -> None:
        if command is Command.COPY_RESULT:
            self._copy.click()
        elif command is Command.BACK and self._board.editing is not None:
            self._form.edit(None)
        elif command is Command.REVIEW:
            self._review()

    def refresh(self) -> None:
        board, table = self._board, self._table
        adding = board.editing is None
        table.count_codes(not board.waiting)
        table.show_rows(max(FEWEST_ROWS, len(board.rows) + 1))
        if table.show_moves(board.rows, board.drafts[0].text if adding else None):
            soon(self, self._show_latest)
            announce(self, words.move(len(board.rows) - 1, *board.rows[-1]))
        table.selectable = not adding
        if board.editing is not None:
            table.selectRow(board.editing)
        self._form.refresh()
        self._findings.refresh()
        filled = bool(board.rows)
        for button, able in (
            (self._copy, filled),
            (self._clear, filled),
            (self._undo, board.may_undo),
        ):
            if button.hasFocus() and not able:
                self._form.guess.setFocus()
            button.setEnabled(able)

    def _edit(self, index: QModelIndex) -> None:
        if index.row() < len(self._board.rows):
            self._form.edit(index.row())
        elif self._board.editing is not None:
            self._form.edit(None)
        self._form.guess.setFocus()

    def _remove(self) -> None:
        if 0 <= (at := self._table.currentIndex().row()) < len(self._board.rows):
            self._board.remove(at)

    def _paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        if len(code := text.strip()) == self._board.rules.length and code.isdecimal():
            self._form.guess.setFocus()
            self._form.guess.selectAll()
            self._form.guess.insert(code)
            return
        try:
            self._board.paste(text)
        except Unreadable as doubt:
            self._form.refuse(unreadable(doubt))

    def _copy_game(self) -> None:
        self.host.clipboard.copy(transcript(self._board.rows, self._board.rules))

    def _review(self) -> None:
        if round_ := self._board.round:
            self.host.review(round_)
