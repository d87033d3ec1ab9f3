"""Plays until killed, and prints each round as soon as a window could show it."""

import sys
from pathlib import Path

from tests.owner import Owner
from toros_qt.play.seats import Seat

owner = Owner(Path(sys.argv[1]))
owner.sleep(len(owner.seats.record.dailies))
while True:
    owner.restart()  # so that backups are under way too
    owner.sleep()
    owner.seats.open_day(owner.seats.today)
    owner.seats.new_practice()
    for seat in (Seat.TODAY, Seat.PRACTICE) * 3:
        if not owner.seats[seat].finished:
            move = owner.win if len(owner.seats[seat].guesses) == 2 else owner.miss
            move(seat)
            print(owner.seats[seat].id, *owner.seats[seat].guesses, flush=True)
    assert not owner.notices
