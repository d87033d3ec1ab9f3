"""Practice: as many rounds as the player likes, and a coach on request."""

from functools import partial

from PySide6.QtCore import Qt

from toros_qt.engine.round import Round
from toros_qt.play.seats import Seat
from toros_qt.ui.board.seated import SeatPage
from toros_qt.ui.navigation.commands import Command
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.routes import AtSeat
from toros_qt.ui.pages.practice.board import CoachedBoard
from toros_qt.ui.pages.practice.selectors import Activities
from toros_qt.ui.pages.rules.adopting import ask_to_abandon
from toros_qt.ui.pages.rules.button import RulesButton
from toros_qt.ui.text import words
from toros_qt.ui.text.language import _
from toros_qt.ui.text.markup import tiled
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.dialogs import confirm
from toros_qt.ui.widgets.labels import restyle
from toros_qt.ui.widgets.layouts import add
from toros_qt.ui.widgets.scrolling import soon
from toros_qt.ui.widgets.speech import announce


class PracticePage(SeatPage):
    board: CoachedBoard

    def __init__(self, host: Host, route: AtSeat) -> None:
        super().__init__(host, route)
        onward = partial(Button, _("New round"), self._new_round)
        self.game.seats.coached = host.preferences["coach"] == "on"
        self.board = board = CoachedBoard(self, self._remark, onward)
        self._coach_button = Button(_("Coach"), self._toggle_coach, "small")
        self._coach_button.setCheckable(True)
        self._new_button = onward("small")
        rules = RulesButton(self, "practice_rules", board.round.rules)
        restyle(self.title, "role", "quiet")
        self.title.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        add(board.top_row, rules, self._new_button)
        activities = Activities(host, AtSeat)
        self.body.insertLayout(0, self.columns(activities, (board.top_row, 1), below=46))
        add(board.attempts_row, self._coach_button)

    def refresh(self) -> None:
        secret, coaching = self.game.seats.abandoned, self.game.solving.coach.present
        text = _("The last round's code was {code}.", code=tiled(secret)) if secret else ""
        self.board.banner.say(text)
        self._coach_button.setChecked(coaching)
        self._new_button.setHidden(self.board.round.finished)
        self.board.refresh_with(coaching)

    def show_progress(self) -> None:
        super().show_progress()
        self.board.coach.show_grade()

    def name(self, round_: Round) -> str:
        """The selector and the button beside it say the rest."""
        return words.remark(round_)

    def obey(self, command: Command) -> None:
        self._new_round() if command is Command.NEW_ROUND else super().obey(command)

    def _remark(self, code: str) -> str:
        history = self.game.seats[Seat.PRACTICE].history
        return words.ruled_out(history, code) if self.game.solving.coach.present else ""

    def _new_round(self) -> None:
        ask_to_abandon(self, self._start)

    def _start(self) -> None:
        self.game.seats.new_practice()
        self.first_focus().setFocus()
        soon(self, self.show_focus)
        announce(self, self.board.banner.text.spoken or self.board.attempts.text())

    def _toggle_coach(self) -> None:
        present = self.game.solving.coach.present
        if present or self.board.round.helped:
            self._keep_coach(not present)
        else:
            text = _(
                "The coach gives hints, checks your notes and grades each guess until you turn it "
                "off. Those rounds are marked as played with help, and set no record."
            )
            call = partial(self._keep_coach, True)
            confirm(self, _("Call the coach?"), text, _("Call the coach"), call)
            self._coach_button.setChecked(False)

    def _keep_coach(self, on: bool) -> None:
        self.host.preferences["coach"] = "on" if on else "off"
        coach = self.game.solving.coach
        coach.call() if on else coach.send_away()
