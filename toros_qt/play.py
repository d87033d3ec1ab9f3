"""The middle layer: takes what the player intends, saves the result, and only then offers it."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date, datetime, timezone
from enum import Enum, auto
from math import inf
from random import Random

from toros_qt.engine import record
from toros_qt.engine.bot import Bot, Level
from toros_qt.engine.codes import Reply, check_code, random_code
from toros_qt.engine.daily import daily_secret, past_days
from toros_qt.engine.notes import Cell
from toros_qt.engine.round import Mode, Outcome, Round, new_id
from toros_qt.storage.dailies import Dailies
from toros_qt.storage.store import Store

Clock = Callable[[], datetime]  # local time; without a zone, it is the system's


class Seat(Enum):
    """Each keeps its own round while the player looks at another."""

    TODAY = auto()
    PRACTICE = auto()
    DUEL = auto()
    OPENED = auto()  # a past day, a challenge, or an old round being viewed


class DayClosed(ValueError):
    pass


class Play:
    def __init__(self, store: Store, clock: Clock, rng: Random) -> None:
        self.store, self.clock, self.rng = store, clock, rng
        self.today = clock().date()
        self._seats: dict[Seat, Round] = {}
        self._generation = store.generation
        self._dailies = Dailies(store)
        self.open_today()
        self._seats[Seat.PRACTICE] = self._random(Mode.PRACTICE)
        self._resume()

    def __contains__(self, seat: Seat) -> bool:
        self._catch_up()
        return seat in self._seats

    def __getitem__(self, seat: Seat) -> Round:
        self._catch_up()
        return self._seats[seat]

    # Moves

    def guess(self, seat: Seat, code: str) -> None:
        self._keep(self[seat].after_guess(code, self._now()))

    def cycle_note(self, seat: Seat, cell: Cell) -> None:
        self._keep(self[seat]._replace(notes=self[seat].notes.cycled(cell)))

    def clear_notes(self, seat: Seat) -> None:
        self._keep(self[seat]._replace(notes=self[seat].notes.cleared()))

    def accept_help(self) -> None:
        if not self[Seat.PRACTICE].finished:
            self._keep(self[Seat.PRACTICE]._replace(helped=True))

    def bot_guess(self, code: str) -> None:
        self._keep(self[Seat.DUEL].after_bot_guess(code, self._now()))

    def set_replies(self, replies: Sequence[Reply]) -> None:
        self._keep(self[Seat.DUEL].after_replies(replies, self._now()))

    def give_up(self, seat: Seat) -> None:
        """A loss if the player has made a move. Otherwise it leaves no trace."""
        round_ = self[seat]
        if not round_.finished and (round_.moved or self.store.by_id(round_.id)):
            self._keep(round_.after_giving_up(self._now()))

    # Opening rounds

    def new_practice(self) -> None:
        self.give_up(Seat.PRACTICE)
        self._seats[Seat.PRACTICE] = self._random(Mode.PRACTICE)

    def leave_duel(self) -> None:
        if Seat.DUEL in self:
            self.give_up(Seat.DUEL)
            del self._seats[Seat.DUEL]

    def start_duel(self, mode: Mode, level: Level, target: str | None) -> None:
        bot = Bot(level, None if target is None else check_code(target))
        duel = self._random(mode)._replace(bot=bot)
        self.leave_duel()
        self._seats[Seat.DUEL] = self._keep(duel)

    def start_challenge(self, secret: str) -> None:
        """For a friend at this computer. It is saved at once: whoever chose it may be leaving."""
        challenge = Round(new_id(), Mode.CHALLENGE, check_code(secret), guest=True)
        self._seats[Seat.OPENED] = self._keep(challenge)

    def accept_challenge(self, secret: str) -> None:
        """A code opened twice gives the same round, so that results can be compared."""
        earlier = [
            r for r in self.store.of_mode(Mode.CHALLENGE) if r.secret == secret and not r.guest
        ]
        if earlier:
            self._seats[Seat.OPENED] = max(
                earlier, key=lambda r: r.ended.timestamp() if r.ended else inf
            )
        else:
            self.replay_challenge(secret)

    def replay_challenge(self, secret: str) -> None:
        self._seats[Seat.OPENED] = self._keep(Round(new_id(), Mode.CHALLENGE, check_code(secret)))

    def waiting_challenge(self) -> Round | None:
        return self.store.unfinished(Mode.CHALLENGE)

    def open_today(self) -> None:
        self._seats[Seat.TODAY] = self._daily(self.today)

    def open_day(self, day: date) -> Seat:
        if day == self.today:
            self.open_today()
            return Seat.TODAY
        round_ = self._daily(day)
        if not round_.begun and day not in past_days(self.today):
            raise DayClosed(f"the puzzle of {day} cannot be begun on {self.today}")
        self._seats[Seat.OPENED] = round_
        return Seat.OPENED

    def open_round(self, round_: Round) -> Seat:
        round_ = self.store.by_id(round_.id) or round_  # a list may hold an older copy
        if round_.day and not round_.finished:
            return self.open_day(round_.day)  # a date has one round to play, even after an import
        seat = Seat.OPENED
        if not round_.finished and round_.mode is not Mode.CHALLENGE:
            seat = Seat.DUEL if round_.bot else Seat.PRACTICE
        self._seats[seat] = round_
        return seat

    def roll_over(self) -> bool:
        """Follows the calendar. Returns whether the date has changed since the last call."""
        today = self.clock().date()
        if today == self.today:
            return False
        self.today = today
        board = self[Seat.TODAY]
        # Notes hold a board past midnight, but not when the clock goes back: no future day begins.
        early = not board.begun and not board.late_on(today)
        if board.finished or board.untouched or early:
            self.open_today()
        return True

    # The record

    @property
    def dailies(self) -> Dailies:
        """The round that counts for each date."""
        self._catch_up()
        return self._dailies

    def streak(self) -> record.Streak:
        return record.current_streak(self.dailies.days, self.today)

    def best_streak(self) -> int:
        return record.best_streak(self.dailies.days, self.today)

    def tally(self, mode: Mode) -> record.Tally:
        if mode is Mode.DAILY:
            return record.tally(alike for alike, _dates in self.dailies.days)
        return record.tally(self.store.by_standing(mode))

    def duel_outcomes(self) -> Counter[tuple[Level, Outcome]]:
        duels = self.store.of_mode(Mode.DUEL)
        return Counter((d.bot.level, outcome) for d in duels if d.bot and (outcome := d.outcome))

    def _now(self) -> datetime:
        now = self.clock().replace(microsecond=0)
        offset = now.utcoffset()
        return now.astimezone() if offset is None else now.replace(tzinfo=timezone(offset))

    def _random(self, mode: Mode) -> Round:
        return Round(new_id(), mode, random_code(self.rng))

    def _daily(self, day: date) -> Round:
        # An untouched round is not stored, so another seat may be the only one to know of it.
        seated = next((r for r in self._seats.values() if r.day == day), None)
        return (
            self.dailies.get(day) or seated or Round(new_id(), Mode.DAILY, daily_secret(day), day)
        )

    def _keep(self, round_: Round) -> Round:
        round_ = self.store.save(round_ if round_.finished else round_._replace(played=self._now()))
        for seat, seated in self._seats.items():
            if seated.id == round_.id:
                self._seats[seat] = round_
                # Only its beginning and its end change what a day counts for.
                if round_.day and (seated.begun, seated.ended) != (round_.begun, round_.ended):
                    self._dailies = Dailies(self.store)
        return round_

    def _catch_up(self) -> None:
        """Reads again what an import or a recovery may have changed."""
        if self._generation == self.store.generation:
            return
        self._generation = self.store.generation
        self._dailies = Dailies(self.store)
        for seat, seated in self._seats.items():
            viewed = seat is Seat.OPENED and seated.finished
            counted = self._dailies.get(seated.day) if seated.day and not viewed else None
            self._seats[seat] = counted or self.store.by_id(seated.id) or seated
        self._resume()

    def _resume(self) -> None:
        """Gives each free seat its stored round that is still under way."""
        if self._seats[Seat.PRACTICE].untouched and (
            practice := self.store.unfinished(Mode.PRACTICE)
        ):
            self._seats[Seat.PRACTICE] = practice
        if Seat.DUEL not in self._seats and (
            duel := self.store.unfinished(Mode.DUEL, Mode.REVERSE)
        ):
            self._seats[Seat.DUEL] = duel
