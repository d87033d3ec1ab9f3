"""The whole game with no window, and a queue in place of an event loop."""

from queue import SimpleQueue
from random import Random

from tests.owner import NOON
from toros_qt.play.game import Game
from toros_qt.play.seats import Seat

PATIENCE = 30
GUESSES = ("0123", "2345", "4567", "6189", "2174", "7142")  # they cost 0.91, and the last wins


class Loop(SimpleQueue):
    def wait_for(self, condition):
        while not condition():
            self.get(timeout=PATIENCE)()


class HeadlessGame(Game):
    def __init__(self, folder):
        loop = Loop()
        super().__init__(folder, lambda: NOON, Random(1), loop.put)
        self.wait_for = loop.wait_for

    def practise(self, guesses, secret=GUESSES[-1]):
        self.seats.open_round(self.seats[Seat.PRACTICE]._replace(secret=secret))
        for guess in guesses:
            self.seats.send(Seat.PRACTICE, guess)
        return self.seats[Seat.PRACTICE]


def watch(announcer, look):
    """What a page would show as it is told of changes: a list of each new result of `look`."""
    seen = []

    def note():
        if [now := look()] != seen[-1:]:
            seen.append(now)

    announcer.listen(note)
    return seen
