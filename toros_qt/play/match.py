"""Two people at one computer: their names and codes, their turns, and the score."""

import unicodedata
from collections import Counter
from collections.abc import Callable
from datetime import datetime
from enum import Enum, auto

from toros_qt.engine.codes import check_code
from toros_qt.engine.match import MAX_NAME, Match, Side, wins
from toros_qt.engine.notes import Notes
from toros_qt.engine.round import OutOfTurn, Round, new_id
from toros_qt.engine.rules import Rules
from toros_qt.play.announcer import Announcer
from toros_qt.play.pencil import Pencil, Sheet
from toros_qt.storage.store import Store

# They would turn the rest of a sentence around.
_DIRECTIONS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class NameFault(Enum):
    MISSING = auto()
    TOO_LONG = auto()
    TAKEN = auto()


class BadName(ValueError):
    def __init__(self, side: int, fault: NameFault) -> None:
        super().__init__(side, fault)
        self.side, self.fault = side, fault


def _tidy(name: str) -> str:
    kept = "".join(
        " " if unicodedata.category(char) in ("Cc", "Cs") else char
        for char in unicodedata.normalize("NFC", name)
        if unicodedata.bidirectional(char) not in _DIRECTIONS
    )
    return " ".join(kept.split())


class Lobby:
    """A match being set up. Nothing is stored until both codes are hidden."""

    def __init__(self, rules: Rules, after: Match | None = None) -> None:
        """In the rematch `after` a match, the other player starts."""
        self.rules, self.after = rules, after
        self.typed = [after.second.name, after.first.name] if after else ["", ""]
        self.codes: list[str] = []

    @property
    def names(self) -> list[str]:
        return [_tidy(name) for name in self.typed]

    def use(self, rules: Rules) -> None:
        if rules != self.rules:
            self.rules, self.codes = rules, []

    def check_names(self) -> None:
        names = self.names
        for side, name in enumerate(names):
            if not any(char.isprintable() for char in name.replace(" ", "")):
                raise BadName(side, NameFault.MISSING)
            if len(name) > MAX_NAME:
                raise BadName(side, NameFault.TOO_LONG)
        if names[0].casefold() == names[1].casefold():
            raise BadName(1, NameFault.TAKEN)


class Matches:
    def __init__(self, store: Store, now: Callable[[], datetime], changed: Announcer) -> None:
        self._store, self._now, self._changed = store, now, changed
        self._series: list[Match] = []
        self._generation: int | None = None
        self.pencil = Pencil(self._sheet, self._note)  # of the player whose turn it is

    @property
    def series(self) -> list[Match]:
        """The match played last, after those of which it is a rematch."""
        if self._generation != self._store.generation:
            self._generation = self._store.generation
            self._series = self._store.latest_series() or self._series
        return self._series

    @property
    def latest(self) -> Match:
        return self.series[-1]

    @property
    def current(self) -> Match | None:
        """It stays when it is over, for a rematch, until the players leave."""
        return self.latest if self.series and not self.latest.closed else None

    @property
    def score(self) -> Counter[str | None]:
        return wins(self.series)

    def lobby(self, rules: Rules) -> Lobby:
        """For a new score. The names of the last players are offered again."""
        lobby = Lobby(rules)
        if self.series:
            lobby.typed = [side.name for side in self.series[0].sides]
        return lobby

    def hide(self, lobby: Lobby, code: str) -> bool:
        """The next player's code. Returns whether the match has begun. Raises `BadName`."""
        lobby.check_names()
        lobby.codes.append(check_code(code, lobby.rules))
        if len(lobby.codes) < 2:
            return False
        first, second = map(Side, lobby.names, lobby.codes)
        series = lobby.after.series if lobby.after else new_id()
        self._store.save(Match(new_id(), series, self._stamp(), first, second, lobby.rules))
        self._generation = None
        self._changed()
        return True

    def guess(self, code: str) -> None:
        self._keep(self.latest.after_guess(code))

    def leave(self) -> None:
        self._keep(self.latest._replace(closed=True))

    def to_review(self, side: int) -> Round:
        match = self.latest
        if match.turn is not None:
            raise OutOfTurn("a review would give the code away")
        moment = match.touched.astimezone()
        return match.round_of(side)._replace(begun=moment, ended=moment)

    def _sheet(self) -> Sheet:
        match = self.latest
        notes = match.sides[match.turn or 0].notes
        return Sheet((match.id, match.turn), notes, match.turn is not None)

    def _note(self, notes: Notes) -> None:
        match, side = self.latest, self.latest.turn or 0
        self._keep(match.with_side(side, match.sides[side]._replace(notes=notes)))

    def _stamp(self) -> datetime:
        """A clock that is set back must not make an older match the latest."""
        return max([self._now(), *(match.touched for match in self.series)])

    def _keep(self, match: Match) -> None:
        self.series[-1] = self._store.save(match._replace(touched=self._stamp()))
        self._changed()
