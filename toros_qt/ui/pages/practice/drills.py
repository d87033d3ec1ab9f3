"""My mistakes: the player's own poor moves in disguise, or why none is waiting."""

from functools import partial

from PySide6.QtWidgets import QWidget

from toros_qt.engine.codes import score
from toros_qt.engine.rules import CLASSIC
from toros_qt.play.drills import Asked
from toros_qt.play.seats import Seat
from toros_qt.ui.board.better_move import BetterMoveBoard
from toros_qt.ui.board.board import STACKS_BELOW
from toros_qt.ui.board.history import HistoryTable
from toros_qt.ui.navigation import routes
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.pages.practice.selectors import Levels
from toros_qt.ui.text import formats, verdicts, words
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.text.markup import strong, tiled
from toros_qt.ui.text.rule_names import rules_line
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.figures import Figures
from toros_qt.ui.widgets.folding import Folding
from toros_qt.ui.widgets.labels import label, picture, say
from toros_qt.ui.widgets.layouts import add, card, column, row

EXAMPLE = "0123", "4567", "3210", "8945", "4985", "4895"


class DrillsPage(Page[routes.Drills]):
    def __init__(self, host: Host, route: routes.Drills) -> None:
        self._drills = host.game.solving.drills
        super().__init__(host, route)
        self.title.setText(_("My mistakes"))
        self._levels = Levels(self)
        asked = self._drills.current
        self._part = _Question(self, asked) if asked else _NoneWaiting(self)
        add(self.body, self._levels.above_board(), (self._part.layout, 1))

    def basis(self) -> object:
        return self._drills.current

    def enter(self) -> None:
        self._drills.seek()
        self.refresh()

    def leave(self) -> None:
        self._drills.rest()

    def first_focus(self) -> QWidget:
        return self._part.first_focus

    def show_focus(self) -> None:
        if isinstance(self._part, _Question):
            self._part.board.show_focus()

    def refresh(self) -> None:
        self._levels.show_due(self._drills.due_count)
        self._part.refresh()

    show_progress = refresh


class _Question:
    def __init__(self, page: DrillsPage, asked: Asked) -> None:
        self._asked, self._seats = asked, page.game.seats
        self.board = board = BetterMoveBoard(
            page, asked, _("Next"), page.game.solving.drills.advance
        )
        board.sheet.insertLayout(
            0, column(label(_("What would you play now?"), "heading"), margin=0.6)
        )
        self.layout = board.beside(board.explained_by(board.help_card))
        self.first_focus = board.first_focus()

    def refresh(self) -> None:
        asked, board = self._asked, self.board
        if asked.answered and asked.move:
            cost = verdicts.guesses(asked.move.loss, exact=asked.move.exact)
            said = {"guess": tiled(asked.move.guess), "cost": cost}
            board.task.setText(
                _("In your round you played {guess}, which cost you {cost}.", **said)
            )
        else:
            board.task.say(
                words.sentences(
                    _("This is from one of your rounds, with its digits and positions changed."),
                    asked.rules != CLASSIC and rules_line(asked.rules),
                    strong(_("Find a good guess first time.")),
                )
            )
        board.onward.setEnabled(bool(asked.answered))
        board.judge(asked.move, self._return())

    def _return(self) -> str:
        drill = self._asked.answered
        if not drill:
            return ""
        if not drill.due:
            return _("You have learnt this one. It will not come back.")
        days = (drill.due - self._seats.today).days
        if days < 1:
            return ""
        if days == 1:
            return _("It comes back tomorrow.")
        return ngettext("It comes back in {n} day.", "It comes back in {n} days.", days)


def _example() -> QWidget:
    table = HistoryTable(_("An example"))
    table.show_rows(len(EXAMPLE))
    table.show_moves(tuple((guess, score(EXAMPLE[-1], guess)) for guess in EXAMPLE), None)
    table.light((2,))
    why = _(
        "Guess 3 is wasted: guess 1 had ruled out all its digits. Here you would see the "
        "first two replies again, and look for a better guess."
    )
    return card(label(_("An example"), "heading"), (table, 1), label(why))


class _NoneWaiting:
    def __init__(self, page: DrillsPage) -> None:
        self._drills, self._seats = page.game.solving.drills, page.game.seats
        self._state, self._why, self._figures = label("", "title"), label(), Figures(3)
        self._more = Button(_("Look for more"), self._look_again)
        self.first_focus = Button(
            _("Play a round"), partial(page.host.sit, Seat.PRACTICE), "primary"
        )
        method = _(
            "Weak moves from your rounds without help come back here in disguise, after 1, 3, 7 "
            "and 21 days. Miss one, and it starts again."
        )
        message = card(
            1,
            row(picture("bull", 3.2, "accent"), picture("cow", 3.2, "warn"), 1),
            self._state,
            self._why,
            label(method, "quiet"),
            Folding(self.first_focus, self._more, 1),
            2,
            gap=0.9,
            margin=1.4,
        )
        page.stacks_below = STACKS_BELOW
        self.layout = page.columns((column((message, 1), self._figures), 4), (_example(), 5))

    def refresh(self) -> None:
        drills = self._drills
        state, why = self._words()
        say(self._state, state)
        self._why.setText(why)
        self._more.setVisible(drills.more_to_read and not drills.looking)
        dues = [drill.due for drill in drills.all]
        counts = (
            (len(dues) - dues.count(None), _("still to learn")),
            (dues.count(drills.next_day) if drills.next_day else 0, _("in the next session")),
            (dues.count(None), _("learnt")),
        )
        self._figures.show_figures([(formats.number(n), meaning) for n, meaning in counts])
        self._figures.setVisible(bool(dues))

    def _words(self) -> tuple[str, str]:
        drills, today = self._drills, self._seats.today
        if drills.looking:
            return _("Looking through your rounds…"), _("The latest come first.")
        if drills.failed:
            return _("Your rounds could not be reviewed"), words.solver_failed()
        if day := drills.next_day:
            later = _("Your next session is on {date}.", date=formats.long_date(day, today))
            soon = (day - today).days == 1
            return _("All done for today"), _("Your next session is tomorrow.") if soon else later
        if drills.all:
            return _("You have learnt them all"), _("New ones will come from your next rounds.")
        return _("No mistakes to go over yet"), _("New ones will come from your next rounds.")

    def _look_again(self) -> None:
        self.first_focus.setFocus()
        self._drills.seek_more()
