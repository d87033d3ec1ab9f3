"""A round being played: the history beside the box, keypad and notes. Every mode builds on it."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QBoxLayout, QWidget

from toros_qt.engine.codes import DIGITS
from toros_qt.engine.daily import DAY
from toros_qt.engine.notes import Cell
from toros_qt.engine.round import MAX_GUESSES, Mode, Round, Turn
from toros_qt.play import Seat
from toros_qt.ui import words
from toros_qt.ui.commands import NOTE_MODIFIER
from toros_qt.ui.context import Context, Place
from toros_qt.ui.i18n import _, ngettext
from toros_qt.ui.pages.page import Page
from toros_qt.ui.theme import em
from toros_qt.ui.widgets import rules
from toros_qt.ui.widgets.basic import (
    Banner,
    Button,
    Scroll,
    add,
    announce,
    column,
    discard,
    label,
    panel,
    scroll_to,
    soon,
)
from toros_qt.ui.widgets.entry import CodeEntry
from toros_qt.ui.widgets.history import HistoryTable
from toros_qt.ui.widgets.notes import NotesPad, cell_name

if TYPE_CHECKING:
    from toros_qt.ui.pages.ending import Ending


def _load_ending() -> type["Ending"]:
    from toros_qt.ui.pages.ending import Ending

    return Ending


class BoardPage(Page):
    compact = False

    def __init__(self, context: Context, place: Place) -> None:
        super().__init__(context, place)
        self.seat = Seat[place.name]
        self.ending: Ending | None = None
        self._rules: QWidget | None = None
        self.banner = Banner()
        self.history = HistoryTable(_("Your guesses"), compact=self.compact)
        self._sheet = column((self.history, 1), gap=0, margin=0.4)
        self.history_card = panel(self._sheet, "card")
        self.attempts = label("", "heading")
        self.attempts.setMinimumHeight(em(2))
        self.entry = CodeEntry(_("Your guess"), _("Try"), self.remark)
        self.notes = NotesPad(compact=self.compact)
        self.legend = rules.legend()
        self.controls = column(self.attempts, self.entry, self.notes, self.legend)
        self.controls_panel = panel(self.controls)
        self.side = column(self.controls_panel, 1)
        side = self._side_area = Scroll(self.side)
        side.setMinimumWidth(em(22 if self.round.bot else 26.5))
        side.verticalScrollBar().rangeChanged.connect(self._fit_side)
        self.title_row = self.heading("")
        self.title.setMinimumHeight(em(2))
        boards = column(self.title_row, self.banner, (self.boards(), 1))
        shares = (2, 1) if self.round.bot else (5, 4)
        add(self.body, self.columns((boards, shares[0]), (side, shares[1])))

        self.entry.submitted.connect(self._guess)
        self.entry.box.textChanged.connect(self._typed)
        self.notes.cycled.connect(self._cycle_note)
        self.notes.cleared.connect(self._clear_notes)
        self.notes.folded.connect(self._fold_libreta)
        for digit in DIGITS:
            shortcut = QShortcut(QKeySequence(f"{NOTE_MODIFIER}+{digit}"), self.notes)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(partial(self._cycle_note, Cell(digit)))

    @property
    def round(self) -> Round:
        return self.play[self.seat]

    # What the modes vary

    def boards(self) -> QBoxLayout:
        return column(self.history_card)

    def onward(self) -> Button | None:
        """What to offer once the round is over."""
        return None

    def remark(self, code: str) -> str:
        if code in self.round.guesses:
            return _("You already tried this (guess {n}).", n=self.round.guesses.index(code) + 1)
        return ""

    def news(self) -> None:
        round_, play = self.round, self.play
        just_played = round_.id == self.context.just_played
        if self.seat is Seat.TODAY and round_.day != play.today:
            text = _("There is a new puzzle for today.")
            if round_.begun is None and round_.late_on(play.today):
                text += " " + _("This one no longer counts for your streak.")
            self.banner.say(text, _("Open it"), lambda: self.context.sit(play.open_day(play.today)))
        elif round_.late_on(play.today):
            self.banner.say(
                _("This day has passed: it counts in your statistics, not for your streak.")
            )
        elif round_.mode is Mode.CHALLENGE and round_.ended and not just_played:
            day = words.long_date(round_.ended.date(), play.today, weekday=False)
            text = (
                _("A guest played this challenge ({date}).", date=day)
                if round_.guest
                else _("You have played this challenge before ({date}).", date=day)
            )
            self.banner.say(text, _("Play it again"), self._replay)
        elif self.seat is Seat.TODAY and play.streak().pending:
            self.banner.say(
                _("Your streak depends on yesterday's round."),
                _("Finish it"),
                lambda: self.context.sit(play.open_day(play.today - DAY)),
            )
        else:
            self.banner.say("")

    # Showing the round

    def refresh(self) -> None:
        round_ = self.round
        day = round_.day
        title = words.long_date(day, self.play.today) if day else words.kind(round_)
        marked = round_.helped or round_.guest
        self.title.setText(f"{title} · {words.remark(round_)}" if marked else title)
        self.news()
        draft = self.context.drafts.get(self._draft_key(), "")
        if draft != self.entry.box.text():
            self.entry.box.setText(draft)
        self.entry.check()
        pending = draft if round_.turn is Turn.PLAYER else None
        self.history.show_moves(round_.history, pending, round_.notes)
        self.attempts.setText(ngettext("{n} guess left", "{n} guesses left", round_.attempts_left))
        self.notes.show_notes(
            round_.notes, libreta_open=self.context.preferences["libreta"] == "open"
        )
        self._show_rules(not (round_.begun or round_.bot or self.play.store.count_begun()))
        self._show_ending(round_)
        self._fit_side()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_side()

    def _fit_side(self) -> None:
        """Side by side, each part scrolls by itself. One above another, they scroll as a page."""
        stacked = self.width() < em(self.stacks_below)
        whole = self.side.totalHeightForWidth(self._side_area.width()) if stacked else 0
        self._side_area.setMinimumHeight(whole)
        for table in self.findChildren(HistoryTable):
            table.setMinimumHeight(
                min(table.maximumHeight(), table.played_height() if stacked else em(9))
            )

    def show_focus(self) -> None:
        if self.first_focus() is self.entry.box:
            # At the foot of the page, to leave all the room to the replies above it.
            last = self.entry.keypad if self.height() > em(30) else self.entry.message
            foot = last.mapTo(self.viewport(), last.rect().bottomLeft()).y() + em(0.4)
            bar = self.verticalScrollBar()
            bar.setValue(bar.value() + foot - self.viewport().height())
        scroll_to(self.first_focus())

    def tick(self) -> None:
        if self.ending:
            self.ending.tick()

    def first_focus(self) -> QWidget:
        return self.ending.first_focus if self.ending else self.entry.box

    def copy_result(self) -> None:
        if self.ending and self.ending.copy_button:
            self.ending.copy_button.click()

    def review(self) -> None:
        if self.round.finished and self.round.guesses:
            self.context.review(self.round)

    def moved(self, said: str, history: HistoryTable) -> None:
        """Shows, and says aloud, a reply that has just come."""
        history.animate_next = self.context.preferences["animations"] == "on"
        self.context.changed.emit()
        soon(self, self.show_focus)
        QTimer.singleShot(400, self, _load_ending)  # while the player thinks, not when they win
        announce(self, f"{said} {self.ending.summary if self.ending else self.attempts.text()}")

    def _show_rules(self, wanted: bool) -> None:
        if wanted == bool(self._rules):
            return
        if self._rules:
            discard(self._rules)
        self._rules = rules.how_to_play() if wanted else None
        if self._rules:
            self._sheet.addWidget(self._rules, 1)
        self.history.show_rows(1 if wanted else MAX_GUESSES)
        self.history.setMaximumHeight(em(5.2 if wanted else 200))

    def _show_ending(self, round_: Round) -> None:
        if (self.ending.round if self.ending else None) == (round_ if round_.finished else None):
            return
        old, self.ending = self.ending, None
        if round_.finished:
            self.history.viewport().repaint()  # the reply need not wait for the panel
            self.ending = _load_ending()(self.context, round_, self.onward())
            self.side.insertWidget(0, self.ending)
            self.ending.show()
        else:
            self.controls_panel.show()
        if self.isVisible():
            self.first_focus().setFocus()
        self.controls_panel.setHidden(round_.finished)
        if old:
            discard(old)

    # What the player does

    def _draft_key(self) -> object:
        # Before today's first guess the draft is the seat's, so that midnight does not swallow it.
        return self.seat if self.seat is Seat.TODAY and not self.round.begun else self.round.id

    def _typed(self, text: str) -> None:
        self.context.drafts[self._draft_key()] = text
        if not text:
            del self.context.drafts[self._draft_key()]
        self.history.show_pending(text)
        self.context.follow_date()

    def _guess(self, code: str) -> None:
        unbegun_daily = self.round.day and not self.round.begun
        if self.context.follow_date() and unbegun_daily:
            return  # the player has yet to see that the day has changed
        if self.round.turn is Turn.PLAYER:
            key = self._draft_key()
            self.play.guess(self.seat, code)
            self.context.just_played = self.round.id
            self.context.drafts.pop(key, None)
            moves = self.round.history
            self.moved(words.move(len(moves) - 1, *moves[-1]), self.history)

    def _replay(self) -> None:
        self.play.replay_challenge(self.round.secret)
        self.context.go(Place.OPENED)

    def _cycle_note(self, cell: Cell) -> None:
        self.context.follow_date()
        self.play.cycle_note(self.seat, cell)
        self.refresh()
        announce(self, f"{cell_name(cell)}: {words.mark(self.round.notes.at(cell))}")

    def _clear_notes(self) -> None:
        self.entry.box.setFocus()
        self.play.clear_notes(self.seat)
        self.refresh()

    def _fold_libreta(self, opened: bool) -> None:
        self.context.preferences["libreta"] = "open" if opened else "closed"
        self.refresh()
