"""Which round is on each board. Every move is saved, and only then announced."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, timezone
from enum import Enum, auto
from functools import partial
from math import inf
from random import Random

from toros_qt.engine.bot import Bot, Level
from toros_qt.engine.challenge import read_challenge, read_rival
from toros_qt.engine.codes import Reply, check_code, random_code
from toros_qt.engine.daily import daily_secret, past_days
from toros_qt.engine.notes import Notes
from toros_qt.engine.round import Mode, Round, Turn, new_id
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.play.announcer import Announcer
from toros_qt.play.pencil import Pencil, Sheet
from toros_qt.play.record import Record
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


class Seats:
    def __init__(
        self, store: Store, clock: Clock, rng: Random, changed: Announcer, rules: Rules = CLASSIC
    ) -> None:
        """`rules` are those of the first practice round, unless one is under way."""
        self._store, self._clock, self.rng, self.changed = store, clock, rng, changed
        self.today = clock().date()
        self.record = Record(store, lambda: self.today)
        self.abandoned: str | None = None  # the secret of the practice round just given up
        self.coached = False  # whether practice rounds begin with help
        self.played_on: str | None = None  # the id of a round that has the coach in any case
        self.going_on: str | None = None  # the id of a lost duel that the player chose to finish
        self._revealed: str | None = None  # and of one whose code they asked to see instead
        self._drafts: dict[object, str] = {}
        self._generation = store.generation
        self._seats: dict[Seat, Round] = {}
        self._seats[Seat.TODAY] = self._daily(self.today)
        self._seats[Seat.PRACTICE] = self._random(Mode.PRACTICE, rules)
        self.pencils = {
            seat: Pencil(partial(self._sheet, seat), partial(self._note, seat), self.roll_over)
            for seat in Seat
        }
        self._resume()

    def __contains__(self, seat: Seat) -> bool:
        self._catch_up()
        return seat in self._seats

    def __getitem__(self, seat: Seat) -> Round:
        self._catch_up()
        return self._seats[seat]

    def withholds(self, round_: Round) -> bool:
        """Whether the bot has just won it, and the player may yet want to find their code."""
        seated = Seat.DUEL in self and self[Seat.DUEL].id == round_.id
        return seated and self[Seat.DUEL].may_go_on and round_.id != self._revealed

    def takes_guess(self, seat: Seat) -> bool:
        round_ = self[seat]
        return round_.turn is Turn.PLAYER or (self.withholds(round_) and self.going_on == round_.id)

    # Moves

    def draft(self, seat: Seat) -> str:
        return self._drafts.get(self._draft_key(seat), "")

    def type(self, seat: Seat, text: str) -> None:
        self._drafts.pop(self._draft_key(seat), None)
        if text:
            self._drafts[self._draft_key(seat)] = text
        self.roll_over()

    def send(self, seat: Seat, code: str) -> None:
        """A guess, unless it is out of turn or the player has yet to see a new day's board."""
        unbegun_daily = self[seat].day and not self[seat].begun
        if not (self.roll_over() and unbegun_daily) and self.takes_guess(seat):
            self.guess(seat, code)

    def guess(self, seat: Seat, code: str) -> None:
        round_ = self[seat].after_guess(code, self.now())
        if seat is Seat.PRACTICE and self.coached and not self[seat].guesses:
            round_ = round_._replace(helped=True)
        self._drafts.pop(self._draft_key(seat), None)
        self.abandoned = None if seat is Seat.PRACTICE else self.abandoned
        self._keep(round_)

    def take_back(self) -> None:
        self._keep(self[Seat.PRACTICE].after_taking_back())

    def accept_help(self) -> None:
        if not self[Seat.PRACTICE].finished:
            self._keep(self[Seat.PRACTICE]._replace(helped=True))

    def bot_guess(self, code: str) -> None:
        self._keep(self[Seat.DUEL].after_bot_guess(code, self.now()))

    def set_replies(self, replies: Sequence[Reply]) -> None:
        self._keep(self[Seat.DUEL].after_replies(replies, self.now()))

    def go_on(self) -> None:
        self.going_on = self[Seat.DUEL].id
        self.changed()

    def reveal(self) -> None:
        self._revealed = self[Seat.DUEL].id
        self.changed()

    def give_up(self, seat: Seat) -> None:
        self._give_up(seat)
        self.changed()

    # Opening rounds

    def new_practice(self, rules: Rules | None = None) -> None:
        """Under the same rules as the last, unless others are given."""
        old = self[Seat.PRACTICE]
        self.abandoned = old.secret if old.moved and not old.finished else None
        self._give_up(Seat.PRACTICE)
        self._seat(Seat.PRACTICE, self._random(Mode.PRACTICE, rules or old.rules))

    def play_on(self, finished: Round, moves: int) -> None:
        """From that many moves into a round, as helped practice: the player knows the secret."""
        round_ = Round(new_id(), Mode.PRACTICE, finished.secret, helped=True, rules=finished.rules)
        for guess in finished.guesses[:moves]:
            round_ = round_.after_guess(guess, self.now())
        self.new_practice()
        self.played_on = round_.id
        self._seat(Seat.PRACTICE, self._save(round_))

    def leave_duel(self) -> None:
        self._give_up(Seat.DUEL)
        self._seats.pop(Seat.DUEL, None)
        self.changed()

    def start_duel(
        self, mode: Mode, level: Level, target: str | None, rules: Rules = CLASSIC
    ) -> None:
        bot = Bot(level, None if target is None else check_code(target, rules))
        duel = self._random(mode, rules)._replace(bot=bot)
        self._give_up(Seat.DUEL)
        self._seat(Seat.DUEL, self._save(duel))

    def start_challenge(self, secret: str, rules: Rules = CLASSIC) -> None:
        """For a friend at this computer. It is saved at once: whoever chose it may be leaving."""
        challenge = Round(
            new_id(), Mode.CHALLENGE, check_code(secret, rules), guest=True, rules=rules
        )
        self._seat(Seat.OPENED, self._save(challenge))

    def accept_invitation(self, message: str) -> None:
        self.accept_challenge(*read_challenge(message), read_rival(message))

    def accept_challenge(self, secret: str, rules: Rules = CLASSIC, rival: int = 0) -> None:
        """A code opened twice gives the same round, so that results can be compared."""
        earlier = [
            r
            for r in self._store.of_mode(Mode.CHALLENGE)
            if (r.secret, r.rules) == (secret, rules) and not r.guest
        ]
        if earlier:
            latest = max(earlier, key=lambda r: r.ended.timestamp() if r.ended else inf)
            if rival and not latest.rival:
                latest = self._save(latest._replace(rival=rival))
            self._seat(Seat.OPENED, latest)
        else:
            self.replay_challenge(secret, rules, rival)

    def replay_challenge(self, secret: str, rules: Rules = CLASSIC, rival: int = 0) -> None:
        round_ = Round(new_id(), Mode.CHALLENGE, check_code(secret, rules), rules=rules)
        self._seat(Seat.OPENED, self._save(round_._replace(rival=rival)))

    def waiting_challenge(self) -> Round | None:
        return self._store.unfinished(Mode.CHALLENGE)

    def open_day(self, day: date) -> Seat:
        if day == self.today:
            return self._seat(Seat.TODAY, self._daily(day))
        round_ = self._daily(day)
        if not round_.begun and day not in past_days(self.today):
            raise DayClosed(f"the puzzle of {day} cannot be begun on {self.today}")
        return self._seat(Seat.OPENED, round_)

    def open_round(self, round_: Round) -> Seat:
        round_ = self._store.by_id(round_.id) or round_  # a list may hold an older copy
        if round_.day and not round_.finished:
            return self.open_day(round_.day)  # a date has one round to play, even after an import
        seat = Seat.OPENED
        if self.withholds(round_) or not (round_.finished or round_.mode is Mode.CHALLENGE):
            seat = Seat.DUEL if round_.bot else Seat.PRACTICE
        return self._seat(seat, round_)

    def roll_over(self) -> bool:
        """Follows the calendar. Returns whether the date has changed since the last call."""
        today = self._clock().date()
        if today == self.today:
            return False
        self.today = today
        board = self[Seat.TODAY]
        # Notes hold a board past midnight, but not when the clock goes back: no future day begins.
        early = not board.begun and not board.late_on(today)
        if board.finished or board.untouched or early:
            self._seats[Seat.TODAY] = self._daily(today)
        self.changed()
        return True

    def now(self) -> datetime:
        now = self._clock().replace(microsecond=0)
        offset = now.utcoffset()
        return now.astimezone() if offset is None else now.replace(tzinfo=timezone(offset))

    def _random(self, mode: Mode, rules: Rules) -> Round:
        return Round(new_id(), mode, random_code(self.rng, rules), rules=rules)

    def _daily(self, day: date) -> Round:
        # An untouched round is not stored, so another seat may be the only one to know of it.
        seated = next((r for r in self._seats.values() if r.day == day), None)
        return (
            self.record.dailies.get(day)
            or seated
            or Round(new_id(), Mode.DAILY, daily_secret(day), day)
        )

    def _sheet(self, seat: Seat) -> Sheet:
        round_ = self[seat]
        return Sheet(round_.id, round_.notes, not round_.finished or self.takes_guess(seat))

    def _note(self, seat: Seat, notes: Notes) -> None:
        self._keep(self[seat]._replace(notes=notes))

    def _draft_key(self, seat: Seat) -> object:
        # Before today's first guess the draft is the seat's, so that midnight does not swallow it.
        return seat if seat is Seat.TODAY and not self[seat].begun else self[seat].id

    def _give_up(self, seat: Seat) -> None:
        """A loss if the player has made a move. Otherwise it leaves no trace."""
        if seat in self and not self[seat].finished and self._store.by_id(self[seat].id):
            self._save(self[seat].after_giving_up(self.now()))

    def _seat(self, seat: Seat, round_: Round) -> Seat:
        self._seats[seat] = round_
        self.changed()
        return seat

    def _keep(self, round_: Round) -> None:
        self._save(round_)
        self.changed()

    def _save(self, round_: Round) -> Round:
        round_ = self._store.save(round_ if round_.finished else round_._replace(played=self.now()))
        self.record.forget(dailies=False)
        for seat, seated in self._seats.items():
            if seated.id == round_.id:
                self._seats[seat] = round_
                # Only its beginning and its end change what a day counts for.
                stepped = (seated.begun, seated.ended) != (round_.begun, round_.ended)
                self.record.forget(dailies=stepped and round_.day is not None)
        return round_

    def _catch_up(self) -> None:
        """Reads again what an import or a recovery may have changed."""
        if self._generation == self._store.generation:
            return
        self._generation = self._store.generation
        for seat, seated in self._seats.items():
            viewed = seat is Seat.OPENED and seated.finished
            counted = self.record.dailies.get(seated.day) if seated.day and not viewed else None
            self._seats[seat] = counted or self._store.by_id(seated.id) or seated
        self._resume()

    def _resume(self) -> None:
        """Gives each free seat its stored round that is still under way."""
        if self._seats[Seat.PRACTICE].untouched and (
            practice := self._store.unfinished(Mode.PRACTICE)
        ):
            self._seats[Seat.PRACTICE] = practice
        if Seat.DUEL not in self._seats and (
            duel := self._store.unfinished(Mode.DUEL, Mode.REVERSE)
        ):
            self._seats[Seat.DUEL] = duel
