"""A player without a window, for the tests of the rules, the storage and the middle layer."""

from datetime import date, datetime, timedelta
from random import Random

import pytest

from toros_qt.engine.bot import Level
from toros_qt.engine.codes import REPLIES, all_codes, random_code, score
from toros_qt.engine.daily import DAY
from toros_qt.engine.notes import CELLS
from toros_qt.engine.round import MAX_GUESSES, Mode, Turn
from toros_qt.play.announcer import Announcer
from toros_qt.play.seats import Seat, Seats
from toros_qt.storage.keeper import Event
from toros_qt.storage.store import Store

TODAY = date(2027, 1, 2)
NOON = datetime.fromisoformat("2027-01-02T12:00+01:00")


class Player:
    def __init__(self, folder, now=NOON):
        self.folder, self.now = folder, now
        self.notices = []
        self.rng = Random(1)
        self.start()

    def start(self):
        self.store = Store(self.folder, self._told)
        self.play = Seats(self.store, lambda: self.now, self.rng, Announcer())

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
        return self.play[Seat.TODAY]

    def set_clock(self, now):
        """Returns whether the date has changed."""
        self.now = datetime.fromisoformat(now) if isinstance(now, str) else now
        return self.play.roll_over()

    def sleep(self, days=1):
        return self.set_clock(self.now + DAY * days)

    def miss(self, seat=Seat.TODAY, times=1):
        for _ in range(times):
            round_ = self.play[seat]
            self.play.guess(seat, wrong_codes(round_.secret)[len(round_.guesses)])

    def win(self, seat=Seat.TODAY, misses=0):
        self.miss(seat, misses)
        self.play.guess(seat, self.play[seat].secret)

    def lose(self, seat=Seat.TODAY):
        self.miss(seat, self.play[seat].attempts_left)

    def win_days(self, count):
        """Ends on the day after the last win."""
        for _ in range(count):
            self.win(misses=2)
            self.sleep()


@pytest.fixture
def players(tmp_path):
    """Makes players, each on a computer of their own."""
    made = []

    def make(now=NOON, folder=None):
        made.append(Player(folder or tmp_path / f"computer {len(made)}", now))
        return made[-1]

    yield make
    for each in made:
        each.quit()


@pytest.fixture
def player(players):
    return players()


def wrong_codes(secret):
    return [code for code in all_codes()[::400] if code != secret][:MAX_GUESSES]


def wander(player, rng, steps):
    """Does at random anything that the window allows, and yields the round that it touched."""
    play, head = player.play, random_code(rng)  # the code that the player keeps in mind
    player.store.read(lambda db: db.execute("PRAGMA synchronous = OFF"))  # only for speed
    for _ in range(steps):
        seat = rng.choice([seat for seat in (*Seat, Seat.DUEL, Seat.DUEL) if seat in play])
        round_, dice = play[seat], rng.random()
        if dice < 0.02:
            player.set_clock(player.now + timedelta(hours=rng.randint(-30, 60)))
        elif dice < 0.07:
            play.cycle_note(seat, rng.choice(CELLS))
        elif dice < 0.09:
            play.accept_help()
        elif dice < 0.11 and seat is Seat.PRACTICE:
            play.new_practice()
        elif dice < 0.10 and seat is Seat.DUEL:
            play.give_up(seat)
            play.leave_duel()
        elif round_.finished or Seat.DUEL not in play or Seat.OPENED not in play:
            _open_another(play, rng, head)
        elif round_.turn is Turn.PLAYER:
            play.guess(seat, round_.secret if rng.random() < 0.12 else random_code(rng))
        elif round_.turn is Turn.BOT:
            play.bot_guess(head if rng.random() < 0.12 else random_code(rng))
        else:
            honest = [score(head, guess) for guess in round_.bot.guesses]
            if rng.random() < 0.2:
                honest[rng.randrange(len(honest))] = rng.choice(REPLIES)
            play.set_replies(honest)
        if seat in play:
            yield play[seat]


def _open_another(play, rng, head):
    if Seat.DUEL not in play or play[Seat.DUEL].finished:
        mode = rng.choice((Mode.DUEL, Mode.DUEL, Mode.REVERSE))
        play.start_duel(mode, rng.choice(list(Level)), rng.choice((head, None)))
    elif play[Seat.PRACTICE].finished:
        play.new_practice()
    elif Seat.OPENED not in play or play[Seat.OPENED].finished:
        if rng.random() < 0.5:
            play.accept_challenge(random_code(rng))
        else:
            play.open_day(play.today - DAY * rng.randint(0, 14))
