"""A disk that will not take a write."""

import tempfile
from pathlib import Path

import pytest

from tests.players import Player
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
def player(folder):
    player = Player(folder)
    player.win_days(2)
    player.miss(Seat.PRACTICE)
    player.restart()
    yield player
    player.quit()


@any_fault
@pytest.mark.parametrize("from_the_start", [False, True])
def test_the_player_is_told_once_plays_on_and_loses_nothing(player, fault, from_the_start):
    with fault(player.folder):
        if from_the_start:
            player.restart()
        player.win(misses=1)
        player.play.cycle_note(Seat.PRACTICE, Cell("1"))
        saved, streak, rounds = player.store.flush(), player.play.record.streak(), player.rounds
    assert (saved, streak.days, len(rounds)) == (False, 3, 4)
    assert player.notices == [Event.CANNOT_WRITE]
    assert player.store.flush()
    player.restart()
    assert player.rounds == rounds
    assert player.notices == TOLD_ONCE


@pytest.mark.parametrize("then", [Player.miss, Player.quit])
def test_the_next_move_or_quitting_saves_what_was_waiting(player, then):
    with full_disk(player.folder):
        player.miss()
        player.play.new_practice()
    then(player)
    player.store.flush()
    other = Player(player.folder, player.now)
    assert len(other.board.guesses) == (2 if then is Player.miss else 1)
    assert other.play.record.tally(Mode.PRACTICE).lost == 1
    other.quit()


def test_a_second_failure_is_told_again(player):
    for _ in range(2):
        with full_disk(player.folder):
            player.miss()
            player.store.flush()
        player.miss()
        player.store.flush()
    assert player.notices == TOLD_ONCE * 2


@pytest.mark.parametrize("fault", [full_disk, read_only])
def test_a_first_run_works_with_nowhere_to_save(folder, fault):
    with fault(folder):
        player = Player(folder / "new")
        player.win()
    player.restart()
    assert player.board.solved
    assert player.notices == TOLD_ONCE
    player.quit()


@pytest.mark.parametrize("from_the_start", [False, True])
def test_another_programs_lock_does_not_stop_play_or_lose_a_move(player, from_the_start):
    with locked(player.folder):
        if from_the_start:
            player.restart()
        assert player.store.count_begun() == 3
        player.miss()
    player.restart()
    assert len(player.board.guesses) == 1


def test_damage_found_on_a_full_disk_is_mended_later(player):
    player.quit()
    path = player.folder / "rounds.sqlite"
    path.write_bytes(b"not a database")
    before = contents(player.folder)
    with full_disk(player.folder):
        player.start()
        player.miss()
        meanwhile = contents(player.folder)
    assert meanwhile == before
    player.restart()
    assert player.notices == [(3, 0, player.folder / "damaged-1.sqlite"), *TOLD_ONCE]
    assert (player.play.record.streak().days, len(player.board.guesses)) == (2, 1)
    assert player.notices[0].damaged.read_bytes() == b"not a database"


def test_a_backup_that_does_not_fit_leaves_the_others_and_no_litter(player):
    player.win_days(1)
    player.store.flush()
    before = contents(player.folder)
    with full_disk(player.folder, room=10_000):
        player.quit()
    assert contents(player.folder) == before


def test_an_import_that_does_not_fit_is_kept_whole_until_it_does(player, tmp_path):
    ten_years(tmp_path, player.play.today.replace(year=2020), practice=0, duels=0)
    other = Player(tmp_path)
    rounds = other.store.all()[:500]
    other.quit()
    with full_disk(player.folder, room=100_000):
        player.store.merge(rounds)
    player.restart()
    assert len(player.rounds) == 503
    assert player.notices == TOLD_ONCE


def test_an_export_that_does_not_fit_leaves_the_earlier_one(player, tmp_path):
    path = tmp_path / "rounds.json"
    write_export(player.rounds[:1], path)
    with pytest.raises(OSError), full_disk(tmp_path, room=100):
        write_export(player.rounds, path)
    assert list(tmp_path.iterdir()) == [path]
    assert len(read_export(path)) == 1
