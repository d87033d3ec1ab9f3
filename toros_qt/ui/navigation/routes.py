"""Where the player can be. A route carries what it is about, and outlives its page."""

from datetime import date
from typing import TYPE_CHECKING

from toros_qt.engine.round import Mode
from toros_qt.engine.rules import Rules
from toros_qt.play.draft import Draft
from toros_qt.play.seats import Seat, Seats
from toros_qt.ui.system.preferences import RulesUse

if TYPE_CHECKING:
    from toros_qt.engine.reasoner.steps import Tier
    from toros_qt.play.match import Lobby
    from toros_qt.play.retry import Retry
    from toros_qt.play.study import Study


class Route:
    has_tab_lit = False  # whether the tab that it was opened from still counts as the place

    def __init__(self) -> None:
        self.draft = Draft()

    def view(self, seats: Seats) -> object:
        """Its key in the table of pages."""
        return type(self)


class AtSeat(Route):
    has_tab_lit = True

    def __init__(self, seat: Seat, *, revisited: bool = False) -> None:
        super().__init__()
        self.seat, self.revisited = seat, revisited  # the round was over before it was opened

    def view(self, seats: Seats) -> object:
        if self.seat not in seats:
            return NoDuel
        return Seat.DUEL if seats[self.seat].bot else self.seat


class NoDuel(Route):
    pass


class BotDuel(Route):
    has_tab_lit = True

    def __init__(self, draft: Draft) -> None:
        """The `draft` is its tab's, so that a half-typed code waits there."""
        self.draft = draft


class NewMatch(Route):
    has_tab_lit = True

    def __init__(self, lobby: "Lobby") -> None:
        super().__init__()
        self.lobby = lobby


class AtMatch(Route):
    has_tab_lit = True


class PastRounds(Route):
    top = 0  # how far the list is scrolled, in rows
    row = -1  # the one selected
    in_list = False  # where the focus returns after a round


class Statistics(Route):
    mode = Mode.DAILY
    rules: Rules | None = None
    day: date | None = None  # the one selected in the calendar
    in_calendar = False  # where the focus returns after a round


class Guide(Route):
    chapter = 0

    def __init__(self) -> None:
        super().__init__()
        self.answers: dict[Tier, str] = {}  # the latest to each step's exercise


class Problems(Route):
    has_tab_lit = True


class Analysing(Route):
    has_tab_lit = True


class Drills(Route):
    has_tab_lit = True


class RoundReview(Route):
    has_tab_lit = True

    def __init__(self, study: "Study") -> None:
        super().__init__()
        self.study = study


class SideReview(RoundReview):
    def __init__(self, study: "Study", name: str) -> None:
        super().__init__(study)
        self.name = name


class SecondTries(Route):
    has_tab_lit = True

    def __init__(self, retry: "Retry") -> None:
        super().__init__()
        self.retry = retry

    def view(self, seats: Seats) -> object:
        return SecondTries if self.retry.current else SecondTriesDone


class SecondTriesDone(Route):
    pass


class NewChallenge(Route):
    pass


class CustomRules(Route):
    has_tab_lit = True

    def __init__(self, origin: Route, use: RulesUse, rules: Rules) -> None:
        super().__init__()
        self.origin, self.use, self.rules = origin, use, rules  # the rules as they stand so far


class OpenChallenge(Route):
    refused = False  # the text as it stands has been sent, in vain


class Settings(Route):
    pass


class Shortcuts(Route):
    pass


class About(Route):
    licence = "Toros y vacas"
