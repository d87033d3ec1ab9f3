"""Where the player can be. A route carries what it is about, and outlives its page."""

from datetime import date
from typing import TYPE_CHECKING

from toros_qt.engine.round import Mode, Round
from toros_qt.engine.rules import Rules
from toros_qt.play.draft import Draft
from toros_qt.play.seats import Seat, Seats
from toros_qt.ui.navigation.commands import Command
from toros_qt.ui.system.preferences import RulesUse

if TYPE_CHECKING:
    from toros_qt.engine.reasoner.steps import Tier
    from toros_qt.play.match import Lobby
    from toros_qt.play.retry import Retry
    from toros_qt.play.study import Study


class Route:
    home: Command | None = None

    def __init__(self) -> None:
        self.draft = Draft()

    def view(self, seats: Seats) -> object:
        """Its key in the table of pages."""
        return type(self)

    def tab(self, seats: Seats) -> Command | None:
        """The one that it belongs to, however it was reached. An aside has none."""
        return self.home


_SEAT_TABS = {Seat.TODAY: Command.TODAY, Seat.PRACTICE: Command.PRACTICE, Seat.DUEL: Command.DUEL}


def _tab_of(round_: Round, seats: Seats) -> Command:
    for seat, tab in _SEAT_TABS.items():
        if seat in seats and seats[seat].id == round_.id:
            return tab
    if round_.mode is Mode.CHALLENGE:
        return Command.DUEL
    if round_.day == seats.today:
        return Command.TODAY
    return Command.PAST_ROUNDS if round_.day or round_.begun else Command.PRACTICE  # or analysed


class AtSeat(Route):
    def __init__(self, seat: Seat, *, revisited: bool = False) -> None:
        super().__init__()
        self.seat, self.revisited = seat, revisited  # the round was over before it was opened

    def view(self, seats: Seats) -> object:
        if self.seat not in seats:
            return NoDuel
        return Seat.DUEL if seats[self.seat].bot else self.seat

    def tab(self, seats: Seats) -> Command | None:
        return _SEAT_TABS.get(self.seat) or _tab_of(seats[self.seat], seats)


class NoDuel(Route):
    pass


class BotDuel(Route):
    home = Command.DUEL

    def __init__(self, draft: Draft) -> None:
        """The `draft` is its tab's, so that a half-typed code waits there."""
        self.draft = draft


class NewMatch(Route):
    home = Command.DUEL

    def __init__(self, lobby: "Lobby") -> None:
        super().__init__()
        self.lobby = lobby


class AtMatch(Route):
    home = Command.DUEL


class PastRounds(Route):
    home = Command.PAST_ROUNDS
    day: date | None = None  # the one last opened from the calendar
    kind = result = 0  # the filters, each by its place in its list
    top = 0  # how far the list is scrolled, in rows
    row = -1  # the one selected
    in_list = False  # where the focus returns after a round


class Statistics(Route):
    home = Command.STATISTICS
    mode = Mode.DAILY
    rules: Rules | None = None
    day: date | None = None  # the one selected in the calendar
    in_calendar = False  # where the focus returns after a round


class Guide(Route):
    home = Command.GUIDE
    chapter = 0

    def __init__(self) -> None:
        super().__init__()
        self.answers: dict[Tier, str] = {}  # the latest to each step's exercise


class Problems(Route):
    home = Command.PRACTICE


class Analysing(Route):
    home = Command.PRACTICE


class Drills(Route):
    home = Command.PRACTICE


class RoundReview(Route):
    def __init__(self, study: "Study") -> None:
        super().__init__()
        self.study = study

    def tab(self, seats: Seats) -> Command | None:
        return _tab_of(self.study.round, seats)


class SideReview(RoundReview):
    def __init__(self, study: "Study", name: str) -> None:
        super().__init__(study)
        self.name = name

    def tab(self, seats: Seats) -> Command | None:
        return Command.DUEL


class SecondTries(Route):
    def __init__(self, origin: RoundReview, retry: "Retry") -> None:
        super().__init__()
        self.origin, self.retry = origin, retry

    def view(self, seats: Seats) -> object:
        return SecondTries if self.retry.current else SecondTriesDone

    def tab(self, seats: Seats) -> Command | None:
        return self.origin.tab(seats)


class SecondTriesDone(Route):
    pass


class NewChallenge(Route):
    home = Command.DUEL


class CustomRules(Route):
    def __init__(self, origin: Route, use: RulesUse, rules: Rules) -> None:
        super().__init__()
        self.origin, self.use, self.rules = origin, use, rules  # the rules as they stand so far

    def tab(self, seats: Seats) -> Command | None:
        return self.origin.tab(seats)


class OpenChallenge(Route):
    home = Command.DUEL
    refused = False  # the text as it stands has been sent, in vain


class Settings(Route):
    pass


class Shortcuts(Route):
    pass


class About(Route):
    licence = "Toros y vacas"
