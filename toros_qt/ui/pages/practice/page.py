"""Practice: as many rounds as the player likes, and a coach on request."""

from functools import partial

from toros_qt.engine.round import Round
from toros_qt.play.seats import Seat
from toros_qt.ui.board.seated import SeatedBoard, SeatPage
from toros_qt.ui.navigation.commands import Command
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.routes import AtSeat
from toros_qt.ui.pages.practice.coach import CoachCard
from toros_qt.ui.pages.rules.adopting import ask_to_abandon
from toros_qt.ui.pages.rules.button import RulesButton
from toros_qt.ui.text import words
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.dialogs import confirm
from toros_qt.ui.widgets.layouts import add
from toros_qt.ui.widgets.speech import announce


class PracticePage(SeatPage):
    def __init__(self, host: Host, route: AtSeat) -> None:
        super().__init__(host, route)
        onward = partial(Button, _("New round"), self._new_round)
        self.board = board = SeatedBoard(self, remark=self._remark, onward=onward)
        self._coach = CoachCard(self.game.solving.coach, board.round.rules)
        board.controls.insertWidget(board.controls.indexOf(board.legend), self._coach)
        self._coach_button = Button(_("Coach"), self._toggle_coach, "small")
        self._coach_button.setCheckable(True)
        self._new_button = onward("small")
        rules = RulesButton(self, "practice_rules", board.round.rules)
        add(board.title_row, rules, self._new_button)
        add(board.attempts_row, self._coach_button)
        board.lay_out()

    def refresh(self) -> None:
        secret, coaching = self.game.seats.abandoned, self.game.solving.coach.present
        text = _("The last round's secret was {code}.", code=secret) if secret else ""
        self.board.banner.say(text)
        self._coach_button.setChecked(coaching)
        self._new_button.setHidden(self.board.round.finished)
        self.board.legend.setHidden(coaching)
        self._coach.setVisible(coaching)
        if coaching:
            self._coach.refresh(self.board.round.history)
        self.board.refresh()

    def name(self, round_: Round) -> str:
        """Without the rules, which the button beside it names."""
        return " · ".join(filter(None, (words.kind(round_), words.remark(round_))))

    def obey(self, command: Command) -> None:
        self._new_round() if command is Command.NEW_ROUND else super().obey(command)

    def _remark(self, code: str) -> str:
        history = self.game.seats[Seat.PRACTICE].history
        if self.game.solving.coach.present and (reason := words.ruled_out(history, code)):
            return words.sentences(_("It cannot be the secret."), reason)
        return ""

    def _new_round(self) -> None:
        ask_to_abandon(self, self._start)

    def _start(self) -> None:
        self.game.seats.new_practice()
        self.first_focus().setFocus()
        announce(self, self.board.banner.text.text() or self.board.attempts.text())

    def _toggle_coach(self) -> None:
        coach = self.game.solving.coach
        if self.board.round.helped:
            coach.send_away() if coach.present else coach.call()
        else:
            text = _(
                "The coach counts the possible codes, checks your notes and gives hints. "
                "This round will be marked as played with help, and will set no record."
            )
            confirm(self, _("Call the coach?"), text, _("Call the coach"), coach.call)
            self._coach_button.setChecked(False)
