"""A daily puzzle, a challenge, or an old round being viewed."""

from datetime import date
from functools import partial

from toros_qt.engine.daily import DAY
from toros_qt.engine.round import Mode
from toros_qt.play.seats import Seat
from toros_qt.ui.board.seated import SeatedBoard, SeatPage
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.routes import AtSeat, NewChallenge
from toros_qt.ui.text import formats, words
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.widgets.buttons import Button


class RoundPage(SeatPage):
    def __init__(self, host: Host, route: AtSeat) -> None:
        super().__init__(host, route)
        self.board = SeatedBoard(self, onward=self._onward)
        self.board.lay_out()

    def refresh(self) -> None:
        self.board.refresh()  # first: a winning reply need not wait for the streak to be counted
        round_, today, say = self.board.round, self.game.seats.today, self.board.banner.say
        at_today = self.route.seat is Seat.TODAY
        if at_today and round_.day != today:
            text = _("There is a new puzzle for today.")
            if round_.begun is None and round_.late_on(today):
                text = words.sentences(text, _("This one no longer counts for your streak."))
            say(text, _("Open it"), partial(self._open, today))
        elif round_.late_on(today):
            say(_("This day has passed: it counts in your statistics, not for your streak."))
        elif round_.mode is Mode.CHALLENGE and round_.ended and self.route.revisited:
            day = formats.long_date(round_.ended.date(), today, weekday=False)
            text = (
                _("A guest played this challenge ({date}).", date=day)
                if round_.guest
                else _("You have played this challenge before ({date}).", date=day)
            )
            say(text, _("Play it again"), self._replay)
        elif round_.rival and not round_.finished:
            say(words.rival(round_))
        elif at_today and self.game.record.streak().pending:
            text = _("Your streak depends on yesterday's round.")
            say(text, _("Finish it"), partial(self._open, today - DAY))
        elif at_today and (news := self._broken_streak()):
            say(news)
        else:
            say("")

    def leave(self) -> None:
        if self.host.trail[-1] is not self.route:  # rather than being built again in a new look
            self.host.preferences.break_on_show = None

    def _broken_streak(self) -> str:
        broken = self.game.record.broken_streak()
        if not (broken and self.host.preferences.tells_of_break(broken[0])):
            return ""
        return ngettext(
            "Your streak of {n} day has ended. Your next daily win starts a new one.",
            "Your streak of {n} days has ended. Your next daily win starts a new one.",
            broken[1],
        )

    def _onward(self) -> Button | None:
        if not self.board.round.rival:
            return None
        return Button(_("Send one back"), lambda: self.host.go(NewChallenge()))

    def _open(self, day: date) -> None:
        self.host.sit(self.game.seats.open_day(day))

    def _replay(self) -> None:
        self.game.seats.replay_challenge(self.board.round.secret, self.board.round.rules)
        self.host.sit(Seat.OPENED)
