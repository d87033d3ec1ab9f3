"""Whatever happens to any one file, on two computers, no round is lost.

TOROS_MODEL_RUNS sets the number of seeded runs, and TOROS_FLIPS that of flipped bits.
"""

import os
import shutil
import sqlite3
from contextlib import suppress
from random import Random

import pytest

from tests import players as support
from tests.players import wander
from tests.storage.faults import DAMAGE, LOSS, flip, full_disk, locked, put_over
from toros_qt.engine.merging import merged
from toros_qt.engine.round import Mode
from toros_qt.storage.exchange import read_export, write_export

players = support.players
STEPS = 60


class Computer:
    """A player, and the rounds that they are owed."""

    def __init__(self, player, rng):
        self.player, self.rng, self.owed = player, rng, {}
        self.synced = set()

    def check(self, step):
        for id_, owed in self.owed.items():
            stored = self.player.store.by_id(id_)
            assert stored and merged(stored, owed) == stored, step
        assert not any(getattr(notice, "lost", 0) for notice in self.player.notices), step

    def owe(self, rounds):
        for round_ in rounds:
            self.owed[round_.id] = merged(round_, self.owed.get(round_.id, round_))

    def files(self):
        return sorted(path for path in self.player.folder.rglob("*") if path.is_file())

    def play(self, _other):
        for round_ in wander(self.player, self.rng, self.rng.randint(1, 12)):
            self.owe(filter(None, [self.player.store.by_id(round_.id)]))
            assert round_.untouched or round_.id in self.owed

    def quit(self, _other):
        self.player.restart()

    def kill(self, _other):
        self.player.store.flush()  # or a move made in memory this instant could be lost
        self.play(None)
        self.player.kill()
        self.player.start()

    def play_on_a_failing_disk(self, _other):
        self.player.store.flush()  # a ruined file cannot be locked
        with self.rng.choice((full_disk, locked))(self.player.folder):
            self.play(None)
            self.player.store.flush()
        assert self.player.store.flush()

    def import_(self, other):
        path = other.player.folder.with_name("export.json")
        write_export(other.player.store.all(), path)
        self.player.store.merge(read_export(path))
        self.owe(read_export(path))

    def sync(self, other):
        """The other's files win, and those that it has removed go."""
        other.player.quit()
        stop = self._stop()
        theirs = {path.relative_to(other.player.folder) for path in other.files()}
        for name in self.rng.sample(sorted(theirs), len(theirs)):
            put_over(other.player.folder / name, self.player.folder / name)
        for name in other.synced - theirs:
            (self.player.folder / name).unlink(missing_ok=True)
        other.synced = theirs
        other.player.start()
        self._go_on(stop)
        self.player.store.flush()
        self.owe(other.owed.values())

    def harm(self, other):
        other.player.store.flush()
        stop = self._stop()
        path = self.rng.choice([self.player.main, self.rng.choice(self.files())])
        bit = self.rng.randrange(8 * path.stat().st_size or 1)
        swaps = [
            lambda path, each=each: put_over(self.rng.choice(each.files()), path)
            for each in (self, other)
        ]
        harms = [*DAMAGE.values(), *LOSS.values(), *[flip(bit), *swaps] * 4]
        with suppress(IndexError, sqlite3.Error, UnicodeError):  # it was ruined already
            self.rng.choice(harms)(path)
        self._go_on(stop)

    def _stop(self):
        """Lets a few seconds pass, and then leaves the game open, quits or kills it."""
        self.player.store.flush()
        stop = self.rng.choice((None, self.player.quit, self.player.kill))
        if stop:
            stop()
        return stop

    def _go_on(self, stopped):
        if stopped:
            self.player.start()
        elif self.rng.random() < 0.5:
            self.play(None)


@pytest.mark.skipif(os.name != "posix", reason="an open file cannot be replaced here")
@pytest.mark.parametrize("seed", range(int(os.environ.get("TOROS_MODEL_RUNS", 3))))
def test_no_sequence_of_mishaps_costs_a_round(players, seed):
    rng = Random(seed)
    computers = [Computer(players(), rng), Computer(players(), rng)]
    steps = ("play", "play", "quit", "kill", "play_on_a_failing_disk", "import_", "sync")
    for number in range(STEPS):
        one, other = rng.sample(computers, 2)
        step = rng.choice((*steps, *["harm"] * 4))
        getattr(one, step)(other)
        for computer in computers:
            computer.check((number, step))


def test_no_flipped_bit_gives_a_wrong_figure_or_locks_the_player_out(players, tmp_path):
    def figures():
        play = player.play
        return (
            player.rounds,
            play.record.streak(),
            play.record.best_streak(),
            [*map(play.record.tally, Mode)],
        )

    rng, flips = Random(1), int(os.environ.get("TOROS_FLIPS", 0))
    player = players(folder=tmp_path / "data")
    player.win_days(60)
    right = figures()
    player.quit()
    shutil.copytree(player.folder, tmp_path / "clean")
    header = range(800) if flips else rng.sample(range(800), 20)
    for bit in (*header, *rng.sample(range(800, 8 * player.main.stat().st_size), flips or 20)):
        shutil.rmtree(player.folder)
        shutil.copytree(tmp_path / "clean", player.folder)
        flip(bit)(player.main)
        player.start()
        assert figures() == right, bit
        player.win()
        assert player.store.flush(), bit
        player.quit()
    assert {notice.lost for notice in player.notices} == {0}
