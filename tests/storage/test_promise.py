"""Whatever happens to any one file, on two computers, no round is lost.

TOROS_MODEL_RUNS sets the number of seeded runs, and TOROS_FLIPS that of flipped bits.
"""

import os
import shutil
import sqlite3
from contextlib import suppress
from random import Random

import pytest

from tests.owner import wander
from tests.storage.faults import DAMAGE, LOSS, flip, full_disk, locked, moves_open_files, put_over
from toros_qt.engine.merging import merged
from toros_qt.engine.round import Mode
from toros_qt.storage.exchange import read_export, write_export

STEPS = 60


class Computer:
    """An owner, and the rounds that they are owed."""

    def __init__(self, owner, rng):
        self.owner, self.rng, self.owed = owner, rng, {}
        self.synced = set()

    def check(self, step):
        for id_, owed in self.owed.items():
            stored = self.owner.store.by_id(id_)
            assert stored and merged(stored, owed) == stored, step
        assert not any(getattr(notice, "lost", 0) for notice in self.owner.notices), step

    def owe(self, rounds):
        for round_ in rounds:
            self.owed[round_.id] = merged(round_, self.owed.get(round_.id, round_))

    def files(self, *, damaged=True):
        """Another computer's damaged file may really hold rounds that cannot be recovered."""
        found = (path for path in self.owner.folder.rglob("*") if path.is_file())
        return sorted(path for path in found if damaged or not path.match("damaged-*"))

    def play(self, _other):
        for round_ in wander(self.owner, self.rng, self.rng.randint(1, 12)):
            self.owe(filter(None, [self.owner.store.by_id(round_.id)]))
            assert round_.untouched or round_.id in self.owed

    def quit(self, _other):
        self.owner.restart()

    def kill(self, _other):
        self.owner.store.flush()  # or a move made in memory this instant could be lost
        self.play(None)
        self.owner.kill()
        self.owner.start()

    def play_on_a_failing_disk(self, _other):
        self.owner.store.flush()  # a ruined file cannot be locked
        with self.rng.choice((full_disk, locked))(self.owner.folder):
            self.play(None)
            self.owner.store.flush()
        assert self.owner.store.flush()

    def import_(self, other):
        path = other.owner.folder.with_name("export.json")
        write_export(other.owner.store.all(), path)
        self.owner.store.merge(read_export(path))
        self.owe(read_export(path))

    def sync(self, other):
        """The other's files win, and those that it has removed go."""
        other.owner.quit()
        stop = self._stop()
        theirs = {path.relative_to(other.owner.folder) for path in other.files()}
        for name in self.rng.sample(sorted(theirs), len(theirs)):
            put_over(other.owner.folder / name, self.owner.folder / name)
        for name in other.synced - theirs:
            (self.owner.folder / name).unlink(missing_ok=True)
        other.synced = theirs
        other.owner.start()
        self._go_on(stop)
        self.owner.store.flush()
        self.owe(other.owed.values())

    def harm(self, other):
        other.owner.store.flush()
        stop = self._stop()
        path = self.rng.choice([self.owner.main, self.rng.choice(self.files())])
        bit = self.rng.randrange(8 * path.stat().st_size or 1)
        swaps = [
            lambda path, each=each: put_over(self.rng.choice(each.files(damaged=False)), path)
            for each in (self, other)
        ]
        harms = [*DAMAGE.values(), *LOSS.values(), *[flip(bit), *swaps] * 4]
        with suppress(IndexError, sqlite3.Error, UnicodeError):  # it was ruined already
            self.rng.choice(harms)(path)
        self._go_on(stop)

    def _stop(self):
        """Lets a few seconds pass, and then leaves the game open, quits or kills it."""
        self.owner.store.flush()
        stop = self.rng.choice((None, self.owner.quit, self.owner.kill))
        if stop:
            stop()
        return stop

    def _go_on(self, stopped):
        if stopped:
            self.owner.start()
        elif self.rng.random() < 0.5:
            self.play(None)


@moves_open_files
@pytest.mark.parametrize("seed", range(int(os.environ.get("TOROS_MODEL_RUNS", 3))))
def test_no_sequence_of_mishaps_costs_a_round(owners, seed):
    rng = Random(seed)
    computers = [Computer(owners(), rng), Computer(owners(), rng)]
    steps = ("play", "play", "quit", "kill", "play_on_a_failing_disk", "import_", "sync")
    for number in range(STEPS):
        one, other = rng.sample(computers, 2)
        step = rng.choice((*steps, *["harm"] * 4))
        getattr(one, step)(other)
        for computer in computers:
            computer.check((number, step))


def test_no_flipped_bit_gives_a_wrong_figure_or_locks_the_player_out(owners, tmp_path):
    def figures():
        seats = owner.seats
        return (
            owner.rounds,
            seats.record.streak(),
            seats.record.best_streak(),
            [*map(seats.record.tally, Mode)],
        )

    rng, flips = Random(1), int(os.environ.get("TOROS_FLIPS", 0))
    owner = owners(folder=tmp_path / "data")
    owner.win_days(60)
    right = figures()
    owner.quit()
    shutil.copytree(owner.folder, tmp_path / "clean")
    header = range(800) if flips else rng.sample(range(800), 20)
    for bit in (*header, *rng.sample(range(800, 8 * owner.main.stat().st_size), flips or 20)):
        shutil.rmtree(owner.folder)
        shutil.copytree(tmp_path / "clean", owner.folder)
        flip(bit)(owner.main)
        owner.start()
        assert figures() == right, bit
        owner.win()
        assert owner.store.flush(), bit
        owner.quit()
    assert {notice.lost for notice in owner.notices} == {0}
