"""What a page is given: the game, the preferences, the clipboard and the way to other pages."""

from itertools import takewhile

from toros_qt.engine.round import Round
from toros_qt.play.announcer import Announcer
from toros_qt.play.game import Game
from toros_qt.play.seats import Seat
from toros_qt.ui.navigation.routes import (
    AtMatch,
    AtSeat,
    Guide,
    NewMatch,
    PastRounds,
    RoundReview,
    Route,
    Statistics,
)
from toros_qt.ui.system.clipboard import Clipboard
from toros_qt.ui.system.desktop import Desktop
from toros_qt.ui.system.preferences import Preferences


class Host:
    def __init__(self, game: Game, preferences: Preferences) -> None:
        self.game, self.preferences, self.clipboard = game, preferences, Clipboard()
        self.desktop = Desktop()
        self._seated = {seat: AtSeat(seat) for seat in (Seat.TODAY, Seat.PRACTICE, Seat.DUEL)}
        self.tabs: list[Route] = [*self._seated.values(), PastRounds(), Statistics(), Guide()]
        self.trail = self.tabs[:1]  # a tab, then the routes opened from it
        self._training: Route | None = None  # like a tab, it has nothing to go back to
        self.moved = Announcer()

    @property
    def high_contrast(self) -> bool:
        choice = self.preferences["contrast"]
        return self.desktop.wishes.high_contrast if choice == "system" else choice == "high"

    @property
    def animated(self) -> bool:
        choice = self.preferences["animations"]
        return not self.desktop.wishes.reduced_motion if choice == "system" else choice == "on"

    def go(self, route: Route, *, instead: bool = False) -> None:
        """`instead` of the present route, so that going back skips that."""
        if route in self.tabs:
            self.trail = [route]
        else:
            tab, *opened = self.trail
            earlier = takewhile(
                lambda each: type(each) is not type(route), opened[: -1 if instead else None]
            )
            self.trail = [tab, *earlier, route]
        self.moved()

    def back(self) -> None:
        if self.trail[-1] not in (*self.tabs, self._training):
            self.trail.pop()
            self.moved()

    def sit(self, seat: Seat, *, instead: bool = False) -> None:
        route = self._seated.get(seat) or AtSeat(seat, revisited=self.game.seats[seat].finished)
        self.go(route, instead=instead)

    def train(self, route: Route) -> None:
        """Opens it inside Practice."""
        self.trail, self._training = [self._seated[Seat.PRACTICE], route], route
        self.moved()

    def open_match(self) -> None:
        """Inside Duel: the match of two people that is open, or else a new one."""
        matches, rules = self.game.matches, self.preferences.rules("duel_rules")
        route = AtMatch() if matches.current else NewMatch(matches.lobby(rules))
        self.trail = [self._seated[Seat.DUEL], route]
        self.moved()

    def review(self, round_: Round) -> None:
        self.go(RoundReview(self.game.solving.study(round_)))

    def close(self) -> None:
        self.game.close()
        self.preferences.save()
        self.clipboard.finish()
