"""Files that are damaged, lost or swapped, with the game closed or open."""

import os
import shutil
import sqlite3
import threading
import time

import pytest

from tests import players as support
from tests.players import NOON, TODAY
from tests.storage.faults import DAMAGE, LOSS, PAGE, contents, flip, put_over, rewrite, run_sql
from toros_qt.engine.daily import DAY
from toros_qt.engine.notes import Cell, Mark
from toros_qt.engine.round import Mode, Round
from toros_qt.play.seats import Seat
from toros_qt.storage import files
from toros_qt.storage.folder import Folder

players, player = support.players, support.player
HARM = DAMAGE | LOSS
posix = pytest.mark.skipif(os.name != "posix", reason="an open file cannot be moved here")


def harm(player, how, *, backups=True):
    """Returns what the database then holds."""
    player.quit()
    how(player.main)
    if not backups:
        shutil.rmtree(player.folder / "backups")
    harmed = player.main.read_bytes() if player.main.exists() else b""
    player.start()
    return harmed


def practice_rounds(count):
    won = Round("", Mode.PRACTICE, "0123").after_guess("0123", NOON)
    return [won._replace(id=f"round {n:04}") for n in range(count)]


def backups(player):
    return [backup.path for backup in Folder(player.folder).backups()]


def twin(player, players):
    """Another computer with a copy of the folder."""
    folder = player.folder.with_name("twin")
    shutil.copytree(player.folder, folder)
    return players(player.now, folder)


def test_each_sitting_is_backed_up_and_three_copies_are_kept(player):
    for end in (player.win, player.lose, player.miss, player.lose):
        end()
        player.sleep(-1)  # the order of backups does not hang on the clock
        player.restart()
    counts = [run_sql(path, "SELECT count(day) FROM rounds") for path in backups(player)]
    assert counts == [[(4,)], [(3,)], [(2,)]]
    assert sorted((player.folder / "backups").iterdir()) == sorted(backups(player))


def test_a_sitting_without_a_move_writes_nothing(player):
    player.win()
    player.restart()
    before = contents(player.folder)
    player.restart()
    assert contents(player.folder) == before


def test_a_move_reaches_a_second_file_by_itself(player):
    player.miss(Seat.PRACTICE)
    deadline = time.monotonic() + 30
    while not list(player.folder.glob("backups/recent-*.sqlite")):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    player.kill()
    player.main.unlink()
    player.start()
    assert len(player.play[Seat.PRACTICE].guesses) == 1


def test_a_slow_backup_neither_holds_a_move_up_nor_raises_an_alarm(player, monkeypatch):
    writing, played_on, waits = threading.Event(), threading.Event(), []

    def slow_sync(_descriptor):
        writing.set()
        waits.append(played_on.wait(10))

    monkeypatch.setattr(files, "_sync", slow_sync)
    player.win()
    assert writing.wait(10)
    player.miss(Seat.PRACTICE)
    played_on.set()
    player.restart()
    assert all(waits)
    assert (player.store.count_begun(), player.notices) == (2, [])


def test_a_move_is_synced_as_far_as_a_power_cut_needs(player):
    def pragma(name):
        return player.store.read(lambda db: db.execute(f"PRAGMA {name}").fetchone()[0])

    for _ in range(2):
        assert (pragma("synchronous"), pragma("fullfsync")) == (3, 1)
        player.restart()


@pytest.mark.parametrize("kind", HARM)
def test_a_harmed_database_is_restored_and_a_damaged_one_kept(player, kind):
    player.win_days(2)
    player.store.merge(practice_rounds(200))
    rounds = player.rounds
    harmed = harm(player, HARM[kind])
    assert (player.play.record.streak().days, player.rounds) == (2, rounds)
    player.win()
    player.restart()
    assert player.play.record.streak().days == 3
    kept = player.folder / "damaged-1.sqlite" if kind in DAMAGE else None
    assert player.notices == [(202, 0, kept)]
    assert not kept or kept.read_bytes() == harmed


@pytest.mark.parametrize("kind", ["deleted", "emptied", "first 16 bytes lost"])
def test_practice_alone_is_backed_up_too(player, kind):
    for round_ in practice_rounds(20):
        player.store.save(round_)
    harm(player, HARM[kind])
    assert player.play.record.tally(Mode.PRACTICE).won == 20


@posix
@pytest.mark.parametrize("kind", HARM)
@pytest.mark.parametrize("then", [support.Player.miss, lambda _player: None])
def test_harm_while_playing_costs_nothing(player, kind, then):
    player.win_days(1)
    player.restart()
    player.miss(times=2)
    HARM[kind](player.main)
    then(player)
    board = player.board
    player.restart()
    assert (player.board, player.play.record.streak().days) == (board, 1)
    assert [(notice.rounds, notice.lost) for notice in player.notices] == [(2, 0)]


@pytest.mark.parametrize("kind", HARM)
@pytest.mark.parametrize("playing", [False, True])
def test_a_harmed_backup_is_made_good_before_it_is_needed(player, kind, playing):
    player.win_days(2)
    player.restart()
    if not playing:
        player.quit()
    HARM[kind](backups(player)[0])
    player.store.flush() if playing else player.start()
    assert player.notices == []
    player.kill()
    player.main.unlink()
    player.start()
    assert player.play.record.streak().days == 2


def test_a_flipped_bit_in_an_index_is_noticed(player):
    player.win_days(6)
    player.quit()
    [[page]] = run_sql(player.main, "SELECT rootpage FROM sqlite_master WHERE name = 'rounds_4'")
    at = player.main.read_bytes().index(b"2027-01-05", (page - 1) * PAGE)
    harm(player, flip((at + 9) * 8))
    assert player.play.record.streak().days == 6
    assert player.notices == [(6, 0, player.folder / "damaged-1.sqlite")]


@posix
def test_a_copy_played_further_stays_when_it_replaces_the_open_file(player, players):
    player.miss()
    other = twin(player, players)
    other.win()
    other.quit()
    put_over(other.main, player.main)
    player.play.cycle_note(Seat.TODAY, Cell("5"))
    for _ in range(2):
        assert (player.board.solved, player.board.notes.at(Cell("5"))) == (True, Mark.DISCARDED)
        player.restart()


def test_a_new_computers_empty_file_takes_nothing_away(player, players):
    player.win_days(30)
    new = players()
    new.quit()
    harm(player, lambda path: put_over(new.main, path))
    assert (player.play.record.streak().days, player.notices) == (30, [(30, 0, None)])


@posix
def test_a_win_outlives_an_older_copy_of_the_file(player, tmp_path):
    shutil.copy2(player.main, tmp_path / "older")
    player.win()
    put_over(tmp_path / "older", player.main)
    player.restart()
    assert player.board.solved


@posix
def test_the_whole_record_outlives_moving_the_folder_while_playing(player):
    player.win_days(30)
    player.restart()
    player.folder.rename(player.folder.with_name("elsewhere"))
    player.win()
    assert player.play.record.streak().days == 31
    player.restart()
    assert (player.play.record.streak().days, len(player.notices)) == (31, 1)


def test_removing_the_whole_folder_starts_afresh(player):
    player.win_days(2)
    player.quit()
    shutil.rmtree(player.folder)
    player.start()
    assert (player.rounds, player.notices) == ([], [])


def test_two_computers_that_both_played_before_syncing_keep_both(player, players):
    player.quit()
    other = twin(player, players)
    player.start()
    for each, seat in ((player, Seat.TODAY), (other, Seat.PRACTICE)):
        each.win(seat)
        each.quit()
    shutil.copytree(other.folder, player.folder, dirs_exist_ok=True)
    player.start()
    assert {round_.mode for round_ in player.rounds} == {Mode.DAILY, Mode.PRACTICE}


def test_a_sync_tools_conflicting_copy_is_merged_and_left_alone(player, players):
    other = players()
    other.win()
    other.quit()
    conflict = player.folder / "rounds (conflicted copy).sqlite"
    shutil.copy(other.main, conflict)
    player.store.flush()
    assert player.board.solved
    assert conflict.read_bytes() == other.main.read_bytes()


def test_a_backup_with_a_round_of_its_own_is_merged_before_it_goes(player, players):
    other = players()
    other.win(Seat.PRACTICE)
    other.quit()
    player.win_days(1)
    player.restart()
    put_over(other.main, backups(player)[-1])
    for _ in range(4):
        player.win_days(1)
        player.restart()
    assert player.play.record.tally(Mode.PRACTICE).won == 1


def test_what_the_player_took_back_does_not_return_from_a_backup(player):
    player.play.cycle_note(Seat.TODAY, Cell("1"))
    player.play.start_duel(Mode.DUEL, support.Level.EASY, None)
    player.restart()
    player.play.clear_notes(Seat.TODAY)
    player.play.leave_duel()
    harm(player, lambda path: put_over(backups(player)[1], path))
    assert player.board.notes.empty
    assert Seat.DUEL not in player.play


def test_without_a_backup_a_lost_header_costs_nothing(player):
    player.store.merge(practice_rounds(200))
    harm(player, DAMAGE["header lost"], backups=False)
    assert player.notices == [(200, 0, player.folder / "damaged-1.sqlite")]


def test_without_a_backup_the_rounds_of_a_bad_page_are_counted_as_lost(player):
    def lose_a_page(data):
        start = data.index(b"round 0150practice") // PAGE * PAGE
        return data[:start] + bytes(PAGE) + data[start + PAGE :]

    player.store.merge(practice_rounds(300))
    harm(player, rewrite(lose_a_page), backups=False)
    [(rounds, lost, _kept)] = player.notices
    assert (rounds, rounds + lost) == (len(player.rounds), 300)
    assert 0 < lost < 50


def test_when_the_backup_is_ruined_too_the_loss_is_counted(player):
    player.win_days(1)
    player.restart()
    player.win_days(3)
    player.quit()
    DAMAGE["zeroed"](backups(player)[0])
    harm(player, DAMAGE["zeroed"])
    assert [(notice.rounds, notice.lost) for notice in player.notices] == [(1, 3)]


def test_with_nothing_left_to_count_the_loss_is_unknown(player):
    player.win()
    for text in (b"first", b"second"):
        harm(player, rewrite(lambda _data, text=text: text), backups=False)
    assert [notice.lost for notice in player.notices] == [None, None]
    assert [notice.damaged.read_bytes() for notice in player.notices] == [b"first", b"second"]


def test_a_mistake_in_a_query_is_no_damage(player):
    player.win()
    player.restart()
    before = contents(player.folder)
    with pytest.raises(sqlite3.OperationalError, match="gesses"):
        player.store.read(lambda db: db.execute("SELECT gesses FROM rounds"))
    player.restart()
    assert (contents(player.folder), player.notices) == (before, [])


def test_a_folder_with_spaces_accents_and_signs(players, tmp_path):
    player = players(folder=tmp_path / "José Muñoz" / "mis datos [100%25] #1 🐂")
    player.win_days(1)
    harm(player, DAMAGE["zeroed"])
    assert player.play.today == TODAY + DAY
    assert player.play.record.dailies[TODAY].solved
