"""A disk that will not take a write."""

import tempfile
from pathlib import Path

import pytest

from tests.owner import Owner
from tests.profiles import ten_years
from tests.storage.faults import contents, full_disk, locked, nearly_full_disk, read_only
from toros_qt.engine.notes import Cell
from toros_qt.engine.round import Mode
from toros_qt.play.seats import Seat
from toros_qt.storage.exchange import read_export, write_export
from toros_qt.storage.keeper import Event

TOLD_ONCE = [Event.CANNOT_WRITE, Event.WRITING_AGAIN]
any_fault = pytest.mark.parametrize("fault", [full_disk, nearly_full_disk, read_only])


@pytest.fixture
def folder():
    with tempfile.TemporaryDirectory() as name:  # only its owner may enter pytest's own
        yield Path(name)


@pytest.fixture
def owner(folder):
    owner = Owner(folder)
    owner.win_days(2)
    owner.miss(Seat.PRACTICE)
    owner.restart()
    yield owner
    owner.quit()


@any_fault
@pytest.mark.parametrize("from_the_start", [False, True])
def test_the_player_is_told_once_plays_on_and_loses_nothing(owner, fault, from_the_start):
    with fault(owner.folder):
        if from_the_start:
            owner.restart()
        owner.win(misses=1)
        owner.seats.pencils[Seat.PRACTICE].cycle(Cell("1"))
        saved, streak, rounds = owner.store.flush(), owner.seats.record.streak(), owner.rounds
    assert (saved, streak.days, len(rounds)) == (False, 3, 4)
    assert owner.notices == [Event.CANNOT_WRITE]
    assert owner.store.flush()
    owner.restart()
    assert owner.rounds == rounds
    assert owner.notices == TOLD_ONCE


@pytest.mark.parametrize("then", [Owner.miss, Owner.quit])
def test_the_next_move_or_quitting_saves_what_was_waiting(owner, then):
    with full_disk(owner.folder):
        owner.miss()
        owner.seats.new_practice()
    then(owner)
    owner.store.flush()
    other = Owner(owner.folder, owner.now)
    assert len(other.board.guesses) == (2 if then is Owner.miss else 1)
    assert other.seats.record.tally(Mode.PRACTICE).lost == 1
    other.quit()


def test_a_second_failure_is_told_again(owner):
    for _ in range(2):
        with full_disk(owner.folder):
            owner.miss()
            owner.store.flush()
        owner.miss()
        owner.store.flush()
    assert owner.notices == TOLD_ONCE * 2


@pytest.mark.parametrize("fault", [full_disk, read_only])
def test_a_first_run_works_with_nowhere_to_save(folder, fault):
    with fault(folder):
        owner = Owner(folder / "new")
        owner.win()
    owner.restart()
    assert owner.board.solved
    assert owner.notices == TOLD_ONCE
    owner.quit()


@pytest.mark.parametrize("from_the_start", [False, True])
def test_another_programs_lock_does_not_stop_play_or_lose_a_move(owner, from_the_start):
    with locked(owner.folder):
        if from_the_start:
            owner.restart()
        assert owner.store.count_begun() == 3
        owner.miss()
    owner.restart()
    assert len(owner.board.guesses) == 1


def test_damage_found_on_a_full_disk_is_mended_later(owner):
    owner.quit()
    path = owner.folder / "rounds.sqlite"
    path.write_bytes(b"not a database")
    before = contents(owner.folder)
    with full_disk(owner.folder):
        owner.start()
        owner.miss()
        meanwhile = contents(owner.folder)
    assert meanwhile == before
    owner.restart()
    assert owner.notices == [(3, 0, owner.folder / "damaged-1.sqlite"), *TOLD_ONCE]
    assert (owner.seats.record.streak().days, len(owner.board.guesses)) == (2, 1)
    assert owner.notices[0].damaged.read_bytes() == b"not a database"


def test_a_backup_that_does_not_fit_leaves_the_others_and_no_litter(owner):
    owner.win_days(1)
    owner.store.flush()
    before = contents(owner.folder)
    with full_disk(owner.folder, room=10_000):
        owner.quit()
    assert contents(owner.folder) == before


def test_an_import_that_does_not_fit_is_kept_whole_until_it_does(owner, tmp_path):
    ten_years(tmp_path, owner.seats.today.replace(year=2020), practice=0, duels=0)
    other = Owner(tmp_path)
    rounds = other.store.all()[:500]
    other.quit()
    with full_disk(owner.folder, room=100_000):
        owner.store.merge(rounds)
    owner.restart()
    assert len(owner.rounds) == 503
    assert owner.notices == TOLD_ONCE


def test_an_export_that_does_not_fit_leaves_the_earlier_one(owner, tmp_path):
    path = tmp_path / "rounds.json"
    write_export(owner.rounds[:1], path)
    with pytest.raises(OSError), full_disk(tmp_path, room=100):
        write_export(owner.rounds, path)
    assert list(tmp_path.iterdir()) == [path]
    assert len(read_export(path)) == 1
