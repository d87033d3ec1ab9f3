"""Plays until killed, and prints each round as soon as a window could show it."""

import sys
from pathlib import Path

from tests.players import Player
from toros_qt.play.seats import Seat

player = Player(Path(sys.argv[1]))
player.sleep(len(player.play.record.dailies))
while True:
    player.restart()  # so that backups are under way too
    player.sleep()
    player.play.open_day(player.play.today)
    player.play.new_practice()
    for seat in (Seat.TODAY, Seat.PRACTICE) * 3:
        if not player.play[seat].finished:
            move = player.win if len(player.play[seat].guesses) == 2 else player.miss
            move(seat)
            print(player.play[seat].id, *player.play[seat].guesses, flush=True)
    assert not player.notices
