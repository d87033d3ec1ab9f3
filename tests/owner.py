"""The owner of a data folder, who plays straight on its seats, with no window and no solver."""

from datetime import date, datetime, timedelta
from random import Random

from toros_qt.engine.bot import Level
from toros_qt.engine.codes import all_codes, all_replies, random_code, score
from toros_qt.engine.daily import DAY
from toros_qt.engine.notes import cells
from toros_qt.engine.round import Mode, Turn
from toros_qt.engine.rules import CLASSIC
from toros_qt.play.announcer import Announcer
from toros_qt.play.seats import Seat, Seats
from toros_qt.storage.keeper import Event
from toros_qt.storage.store import Store

TODAY = date(2027, 1, 2)
NOON = datetime.fromisoformat("2027-01-02T12:00+01:00")


class Owner:
    def __init__(self, folder, now=NOON):
        self.folder, self.now = folder, now
        self.notices = []
        self.rng = Random(1)
        self.start()

    def start(self):
        self.store = Store(self.folder, self._told)
        self.seats = Seats(self.store, lambda: self.now, self.rng, Announcer())

    def quit(self):
        self.store.close()

    def kill(self):
        """Leaves the files as they are at this instant."""
        with self.store._upkeep:
            self.store._closed = True
            self.store._db.close()

    def restart(self):
        self.quit()
        self.start()

    def _told(self, notice):
        if notice is not Event.CHANGED:
            self.notices.append(notice)

    @property
    def main(self):
        return self.folder / "rounds.sqlite"

    @property
    def rounds(self):
        return sorted(self.store.all())

    @property
    def board(self):
        return self.seats[Seat.TODAY]

    def set_clock(self, now):
        """Returns whether the date has changed."""
        self.now = datetime.fromisoformat(now) if isinstance(now, str) else now
        return self.seats.roll_over()

    def sleep(self, days=1):
        return self.set_clock(self.now + DAY * days)

    def miss(self, seat=Seat.TODAY, times=1):
        for _ in range(times):
            round_ = self.seats[seat]
            self.seats.guess(seat, wrong_codes(round_.secret)[len(round_.guesses)])

    def win(self, seat=Seat.TODAY, misses=0):
        self.miss(seat, misses)
        self.seats.guess(seat, self.seats[seat].secret)

    def lose(self, seat=Seat.TODAY):
        self.miss(seat, self.seats[seat].attempts_left)

    def win_days(self, count):
        """Ends on the day after the last win."""
        for _ in range(count):
            self.win(misses=2)
            self.sleep()


def wrong_codes(secret):
    return [code for code in all_codes()[::400] if code != secret][: CLASSIC.attempts]


def wander(owner, rng, steps):
    """Does at random anything that the window allows, and yields the round that it touched."""
    seats, head = owner.seats, random_code(rng)  # the code that the player keeps in mind
    owner.store.read(lambda db: db.execute("PRAGMA synchronous = OFF"))  # only for speed
    for _ in range(steps):
        seat = rng.choice([seat for seat in (*Seat, Seat.DUEL, Seat.DUEL) if seat in seats])
        round_, dice = seats[seat], rng.random()
        if dice < 0.02:
            owner.set_clock(owner.now + timedelta(hours=rng.randint(-30, 60)))
        elif dice < 0.07:
            seats.pencils[seat].cycle(rng.choice(cells(CLASSIC)))
        elif dice < 0.09:
            seats.accept_help()
        elif dice < 0.11 and seat is Seat.PRACTICE:
            seats.new_practice()
        elif dice < 0.10 and seat is Seat.DUEL:
            seats.give_up(seat)
            seats.leave_duel()
        elif round_.finished or Seat.DUEL not in seats or Seat.OPENED not in seats:
            _open_another(seats, rng, head)
        elif round_.turn is Turn.PLAYER:
            seats.guess(seat, round_.secret if rng.random() < 0.12 else random_code(rng))
        elif round_.turn is Turn.BOT:
            seats.bot_guess(head if rng.random() < 0.12 else random_code(rng))
        else:
            honest = [score(head, guess) for guess in round_.bot.guesses]
            if rng.random() < 0.2:
                honest[rng.randrange(len(honest))] = rng.choice(all_replies())
            seats.set_replies(honest)
        if seat in seats:
            yield seats[seat]


def _open_another(seats, rng, head):
    if Seat.DUEL not in seats or seats[Seat.DUEL].finished:
        mode = rng.choice((Mode.DUEL, Mode.DUEL, Mode.REVERSE))
        seats.start_duel(mode, rng.choice(list(Level)), rng.choice((head, None)))
    elif seats[Seat.PRACTICE].finished:
        seats.new_practice()
    elif Seat.OPENED not in seats or seats[Seat.OPENED].finished:
        if rng.random() < 0.5:
            seats.accept_challenge(random_code(rng))
        else:
            seats.open_day(seats.today - DAY * rng.randint(0, 14))
