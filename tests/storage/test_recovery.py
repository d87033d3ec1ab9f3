"""Files that are damaged, lost or swapped, with the game closed or open."""

import shutil
import sqlite3
import threading
import time

import pytest

from tests.owner import NOON, TODAY, Owner
from tests.storage.faults import (
    DAMAGE,
    LOSS,
    PAGE,
    contents,
    flip,
    moves_open_files,
    put_over,
    rewrite,
    run_sql,
)
from toros_qt.engine.bot import Level
from toros_qt.engine.daily import DAY
from toros_qt.engine.notes import Cell, Mark
from toros_qt.engine.round import Mode, Round
from toros_qt.play.seats import Seat
from toros_qt.storage import files
from toros_qt.storage.folder import Folder

HARM = DAMAGE | LOSS


def harm(owner, how, *, backups=True):
    """Returns what the database then holds."""
    owner.quit()
    how(owner.main)
    if not backups:
        shutil.rmtree(owner.folder / "backups")
    harmed = owner.main.read_bytes() if owner.main.exists() else b""
    owner.start()
    return harmed


def practice_rounds(count):
    won = Round("", Mode.PRACTICE, "0123").after_guess("0123", NOON)
    return [won._replace(id=f"round {n:04}") for n in range(count)]


def backups(owner):
    return [backup.path for backup in Folder(owner.folder).backups()]


def twin(owner, owners):
    """Another computer with a copy of the folder."""
    folder = owner.folder.with_name("twin")
    shutil.copytree(owner.folder, folder)
    return owners(owner.now, folder)


def test_each_sitting_is_backed_up_and_three_copies_are_kept(owner):
    for end in (owner.win, owner.lose, owner.miss, owner.lose):
        end()
        owner.sleep(-1)  # the order of backups does not hang on the clock
        owner.restart()
    counts = [run_sql(path, "SELECT count(day) FROM rounds") for path in backups(owner)]
    assert counts == [[(4,)], [(3,)], [(2,)]]
    assert sorted((owner.folder / "backups").iterdir()) == sorted(backups(owner))


def test_a_sitting_without_a_move_writes_nothing(owner):
    owner.win()
    owner.restart()
    before = contents(owner.folder)
    owner.restart()
    assert contents(owner.folder) == before


def test_a_move_reaches_a_second_file_by_itself(owner):
    owner.miss(Seat.PRACTICE)
    deadline = time.monotonic() + 30
    while not list(owner.folder.glob("backups/recent-*.sqlite")):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    owner.kill()
    owner.main.unlink()
    owner.start()
    assert len(owner.seats[Seat.PRACTICE].guesses) == 1


def test_a_slow_backup_neither_holds_a_move_up_nor_raises_an_alarm(owner, monkeypatch):
    writing, played_on, waits = threading.Event(), threading.Event(), []

    def slow_sync(_descriptor):
        writing.set()
        waits.append(played_on.wait(10))

    monkeypatch.setattr(files, "_sync", slow_sync)
    owner.win()
    assert writing.wait(10)
    owner.miss(Seat.PRACTICE)
    played_on.set()
    owner.restart()
    assert all(waits)
    assert (owner.store.count_begun(), owner.notices) == (2, [])


def test_a_move_is_synced_as_far_as_a_power_cut_needs(owner):
    def pragma(name):
        return owner.store.read(lambda db: db.execute(f"PRAGMA {name}").fetchone()[0])

    for _ in range(2):
        assert (pragma("synchronous"), pragma("fullfsync")) == (3, 1)
        owner.restart()


@pytest.mark.parametrize("kind", HARM)
def test_a_harmed_database_is_restored_and_a_damaged_one_kept(owner, kind):
    owner.win_days(2)
    owner.store.merge(practice_rounds(200))
    rounds = owner.rounds
    harmed = harm(owner, HARM[kind])
    assert (owner.seats.record.streak().days, owner.rounds) == (2, rounds)
    owner.win()
    owner.restart()
    assert owner.seats.record.streak().days == 3
    kept = owner.folder / "damaged-1.sqlite" if kind in DAMAGE else None
    assert owner.notices == [(202, 0, kept)]
    assert not kept or kept.read_bytes() == harmed


@pytest.mark.parametrize("kind", ["deleted", "emptied", "first 16 bytes lost"])
def test_practice_alone_is_backed_up_too(owner, kind):
    for round_ in practice_rounds(20):
        owner.store.save(round_)
    harm(owner, HARM[kind])
    assert owner.seats.record.tally(Mode.PRACTICE).won == 20


@moves_open_files
@pytest.mark.parametrize("kind", HARM)
@pytest.mark.parametrize("then", [Owner.miss, lambda _owner: None])
def test_harm_while_playing_costs_nothing(owner, kind, then):
    owner.win_days(1)
    owner.restart()
    owner.miss(times=2)
    HARM[kind](owner.main)
    then(owner)
    board = owner.board
    owner.restart()
    assert (owner.board, owner.seats.record.streak().days) == (board, 1)
    assert [(notice.rounds, notice.lost) for notice in owner.notices] == [(2, 0)]


@pytest.mark.parametrize("kind", HARM)
@pytest.mark.parametrize("playing", [False, True])
def test_a_harmed_backup_is_made_good_before_it_is_needed(owner, kind, playing):
    owner.win_days(2)
    owner.restart()
    if not playing:
        owner.quit()
    HARM[kind](backups(owner)[0])
    owner.store.flush() if playing else owner.start()
    assert owner.notices == []
    owner.kill()
    owner.main.unlink()
    owner.start()
    assert owner.seats.record.streak().days == 2


def test_a_flipped_bit_in_an_index_is_noticed(owner):
    owner.win_days(6)
    owner.quit()
    [[page]] = run_sql(owner.main, "SELECT rootpage FROM sqlite_master WHERE name = 'rounds_4'")
    at = owner.main.read_bytes().index(b"2027-01-05", (page - 1) * PAGE)
    harm(owner, flip((at + 9) * 8))
    assert owner.seats.record.streak().days == 6
    assert owner.notices == [(6, 0, owner.folder / "damaged-1.sqlite")]


@moves_open_files
def test_a_copy_played_further_stays_when_it_replaces_the_open_file(owner, owners):
    owner.miss()
    other = twin(owner, owners)
    other.win()
    other.quit()
    put_over(other.main, owner.main)
    owner.seats.pencils[Seat.TODAY].cycle(Cell("5"))
    for _ in range(2):
        assert (owner.board.solved, owner.board.notes.at(Cell("5"))) == (True, Mark.DISCARDED)
        owner.restart()


def test_a_new_computers_empty_file_takes_nothing_away(owner, owners):
    owner.win_days(30)
    new = owners()
    new.quit()
    harm(owner, lambda path: put_over(new.main, path))
    assert (owner.seats.record.streak().days, owner.notices) == (30, [(30, 0, None)])


@moves_open_files
def test_a_win_outlives_an_older_copy_of_the_file(owner, tmp_path):
    shutil.copy2(owner.main, tmp_path / "older")
    owner.win()
    put_over(tmp_path / "older", owner.main)
    owner.restart()
    assert owner.board.solved


@moves_open_files
def test_the_whole_record_outlives_moving_the_folder_while_playing(owner):
    owner.win_days(30)
    owner.restart()
    owner.folder.rename(owner.folder.with_name("elsewhere"))
    owner.win()
    assert owner.seats.record.streak().days == 31
    owner.restart()
    assert (owner.seats.record.streak().days, len(owner.notices)) == (31, 1)


def test_removing_the_whole_folder_starts_afresh(owner):
    owner.win_days(2)
    owner.quit()
    shutil.rmtree(owner.folder)
    owner.start()
    assert (owner.rounds, owner.notices) == ([], [])


def test_two_computers_that_both_played_before_syncing_keep_both(owner, owners):
    owner.quit()
    other = twin(owner, owners)
    owner.start()
    for each, seat in ((owner, Seat.TODAY), (other, Seat.PRACTICE)):
        each.win(seat)
        each.quit()
    shutil.copytree(other.folder, owner.folder, dirs_exist_ok=True)
    owner.start()
    assert {round_.mode for round_ in owner.rounds} == {Mode.DAILY, Mode.PRACTICE}


def test_a_sync_tools_conflicting_copy_is_merged_and_left_alone(owner, owners):
    other = owners()
    other.win()
    other.quit()
    conflict = owner.folder / "rounds (conflicted copy).sqlite"
    shutil.copy(other.main, conflict)
    owner.store.flush()
    assert owner.board.solved
    assert conflict.read_bytes() == other.main.read_bytes()


def test_a_backup_with_a_round_of_its_own_is_merged_before_it_goes(owner, owners):
    other = owners()
    other.win(Seat.PRACTICE)
    other.quit()
    owner.win_days(1)
    owner.restart()
    put_over(other.main, backups(owner)[-1])
    for _ in range(4):
        owner.win_days(1)
        owner.restart()
    assert owner.seats.record.tally(Mode.PRACTICE).won == 1


def test_what_the_player_took_back_does_not_return_from_a_backup(owner):
    owner.seats.pencils[Seat.TODAY].cycle(Cell("1"))
    owner.seats.start_duel(Mode.DUEL, Level.EASY, None)
    owner.restart()
    owner.seats.pencils[Seat.TODAY].clear()
    owner.seats.leave_duel()
    harm(owner, lambda path: put_over(backups(owner)[1], path))
    assert owner.board.notes.empty
    assert Seat.DUEL not in owner.seats


def test_without_a_backup_a_lost_header_costs_nothing(owner):
    owner.store.merge(practice_rounds(200))
    harm(owner, DAMAGE["header lost"], backups=False)
    assert owner.notices == [(200, 0, owner.folder / "damaged-1.sqlite")]


def test_without_a_backup_the_rounds_of_a_bad_page_are_counted_as_lost(owner):
    def lose_a_page(data):
        start = data.index(b"round 0150practice") // PAGE * PAGE
        return data[:start] + bytes(PAGE) + data[start + PAGE :]

    owner.store.merge(practice_rounds(300))
    harm(owner, rewrite(lose_a_page), backups=False)
    [(rounds, lost, _kept)] = owner.notices
    assert (rounds, rounds + lost) == (len(owner.rounds), 300)
    assert 0 < lost < 50


def test_when_the_backup_is_ruined_too_the_loss_is_counted(owner):
    owner.win_days(1)
    owner.restart()
    owner.win_days(3)
    owner.quit()
    DAMAGE["zeroed"](backups(owner)[0])
    harm(owner, DAMAGE["zeroed"])
    assert [(notice.rounds, notice.lost) for notice in owner.notices] == [(1, 3)]


def test_with_nothing_left_to_count_the_loss_is_unknown(owner):
    owner.win()
    for text in (b"first", b"second"):
        harm(owner, rewrite(lambda _data, text=text: text), backups=False)
    assert [notice.lost for notice in owner.notices] == [None, None]
    assert [notice.damaged.read_bytes() for notice in owner.notices] == [b"first", b"second"]


def test_a_mistake_in_a_query_is_no_damage(owner):
    owner.win()
    owner.restart()
    before = contents(owner.folder)
    with pytest.raises(sqlite3.OperationalError, match="gesses"):
        owner.store.read(lambda db: db.execute("SELECT gesses FROM rounds"))
    owner.restart()
    assert (contents(owner.folder), owner.notices) == (before, [])


def test_a_folder_with_spaces_accents_and_signs(owners, tmp_path):
    owner = owners(folder=tmp_path / "José Muñoz" / "mis datos [100%25] #1 🐂")
    owner.win_days(1)
    harm(owner, DAMAGE["zeroed"])
    assert owner.seats.today == TODAY + DAY
    assert owner.seats.record.dailies[TODAY].solved
