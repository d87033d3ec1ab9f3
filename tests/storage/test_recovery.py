"""Backups, damaged files, and data from another version."""

import sqlite3
import threading
from contextlib import closing

import pytest

from tests import players as support
from tests.players import NOON, TODAY
from tests.storage.faults import contents
from toros_qt.engine.daily import DAY
from toros_qt.engine.round import Mode, Round
from toros_qt.play import Seat
from toros_qt.storage import backups, database
from toros_qt.storage.store import Store
from toros_qt.storage.vault import Event

players, player = support.players, support.player
PAGE = 4096


def run_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def rewrite(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


DAMAGE = {
    "not a database": rewrite(lambda data: b"Dear diary" * 500),
    "zeroed": rewrite(lambda data: bytes(len(data))),
    "header lost": rewrite(lambda data: bytes(100) + data[100:]),
    "cut short": rewrite(lambda data: data[: PAGE + 100]),
    "pages overwritten": rewrite(lambda data: data[:PAGE].ljust(len(data), b"\xff")),
    "schema garbled": rewrite(lambda data: data.replace(b"CREATE INDEX", b"CR\xffATE INDEX")),
    "text garbled": rewrite(lambda data: data.replace(b"2027-01-0", b"2027-\xff\xfe-0")),
    "a digit changed": rewrite(lambda data: data.replace(b"0123 ", b"0124 ")),
    "version garbled": rewrite(lambda data: data[:60] + b"\xff" + data[61:]),
    "table dropped": lambda path: run_sql(path, "DROP TABLE rounds"),
}
LOSS = {"emptied": rewrite(lambda data: b""), "deleted": lambda path: path.unlink()}


def damage(player, how):
    """Returns what the database then holds."""
    player.quit()
    path = player.folder / "rounds.sqlite"
    how(path)
    damaged = path.read_bytes() if path.exists() else b""
    player.start()
    return damaged


def practice_rounds(count):
    won = Round("", Mode.PRACTICE, "0123").after_guess("0123", NOON)
    return {f"round {n:04}": won._replace(id=f"round {n:04}") for n in range(count)}


def test_each_finished_daily_is_backed_up_and_three_copies_are_kept(player):
    player.miss()
    player.win(Seat.PRACTICE)
    player.restart()
    assert backups.listed(player.folder) == []
    for end in (player.win, player.lose, player.win, player.lose):
        end()
        player.sleep(-1)  # the order of backups does not hang on the clock
        player.restart()
    counts = [
        run_sql(path, "SELECT count(day) FROM rounds") for path in backups.listed(player.folder)
    ]
    assert counts == [[(4,)], [(3,)], [(2,)]]
    assert len(list((player.folder / "backups").iterdir())) == 3


def test_play_goes_on_while_a_backup_is_written(player, monkeypatch):
    writing, played_on, waits = threading.Event(), threading.Event(), []

    def slow_disk(*_):
        writing.set()
        waits.append(played_on.wait(10))

    monkeypatch.setattr(backups, "add", slow_disk)
    player.win()
    assert writing.wait(10)
    player.miss(Seat.PRACTICE)
    played_on.set()
    player.quit()
    assert waits == [True]


@pytest.mark.parametrize("kind", DAMAGE | LOSS)
def test_a_damaged_database_is_set_aside_and_the_backup_restored(player, kind):
    player.win_days(2)
    rounds = player.store.all()
    damaged = damage(player, (DAMAGE | LOSS)[kind])
    assert (player.play.streak().days, player.store.all()) == (2, rounds)
    player.win()
    player.restart()
    assert player.play.streak().days == 3
    assert player.notices == [(Event.RESTORED, player.folder / "damaged-1.sqlite")]
    assert player.notices[0].path.read_bytes() == damaged


@pytest.mark.parametrize("kind", ["not a database", "cut short", "a digit changed"])
def test_without_a_backup_the_game_starts_empty(player, kind):
    player.miss(times=2)
    damaged = damage(player, DAMAGE[kind])
    assert player.board.untouched
    player.win()
    player.restart()
    assert player.board.solved
    assert player.events == [Event.NO_BACKUP]
    assert player.notices[0].path.read_bytes() == damaged


def test_earlier_damaged_files_are_never_replaced(player):
    for text in (b"first", b"second"):
        damage(player, rewrite(lambda _data, text=text: text))
    assert [notice.path.read_bytes() for notice in player.notices] == [b"first", b"second"]


@pytest.mark.parametrize("kind", ["cut short", "a digit changed", "emptied"])
def test_a_damaged_backup_gives_way_to_the_one_before(player, kind):
    for _ in range(2):
        player.win_days(1)
        player.restart()
    (DAMAGE | LOSS)[kind](backups.listed(player.folder)[0])
    damage(player, DAMAGE["zeroed"])
    assert (list(player.play.dailies), player.events) == ([TODAY], [Event.RESTORED])


def test_rounds_newer_than_the_backup_are_saved_from_beyond_a_bad_page(player):
    player.store.write(practice_rounds(300))
    player.win()
    player.restart()
    player.miss(Seat.PRACTICE)
    rounds = player.store.all()

    def lose_a_page(data):
        start = data.index(b"round 0150practice") // PAGE * PAGE
        return data[:start] + bytes(PAGE) + data[start + PAGE :]

    damage(player, rewrite(lose_a_page))
    assert (player.store.all(), player.events) == (rounds, [Event.RESTORED])


def test_most_of_a_file_cut_short_is_saved_without_a_backup(player):
    player.store.write(practice_rounds(300))
    damage(player, rewrite(lambda data: data[: data.index(b"round 0250practice")]))
    assert 200 < len(player.store.all()) < 300


def test_damage_that_no_page_has_read_never_reaches_a_backup(player):
    player.store.write(practice_rounds(5))
    player.win_days(1)
    damage(player, rewrite(lambda data: data.replace(b"0003practice0123", b"0003practice0124")))
    assert player.notices == []
    player.win()
    player.restart()
    assert player.events == [Event.RESTORED]
    assert player.store.by_id("round 0003").secret == "0123"
    assert player.play.streak().days == 2


def test_damage_while_playing_costs_none_of_that_sitting(player):
    player.win_days(1)
    player.restart()
    player.miss(times=2)
    DAMAGE["zeroed"](player.folder / "rounds.sqlite")
    player.miss()
    player.restart()
    assert (len(player.board.guesses), player.play.streak().days) == (3, 1)
    assert player.events == [Event.RESTORED]


def test_data_from_a_newer_version_is_left_untouched(player):
    player.win()
    player.quit()
    run_sql(player.folder / "rounds.sqlite", "ALTER TABLE rounds RENAME TO games")
    run_sql(
        player.folder / "rounds.sqlite", f"PRAGMA user_version = {len(database.MIGRATIONS) + 1}"
    )
    before = contents(player.folder)
    with pytest.raises(database.NewerData):
        Store(player.folder, player.notices.append)
    assert (contents(player.folder), player.notices) == (before, [])


def test_a_later_version_migrates_the_database_and_its_backups(player, monkeypatch):
    player.win_days(1)
    player.quit()
    later = (*database.MIGRATIONS, "CREATE TABLE later (x)")
    monkeypatch.setattr(database, "MIGRATIONS", later)
    for how in (lambda _path: None, DAMAGE["zeroed"]):
        damage(player, how)
        assert player.play.streak().days == 1
        assert run_sql(player.folder / "rounds.sqlite", "SELECT * FROM later") == []


def test_a_folder_with_spaces_accents_and_signs(players, tmp_path):
    player = players(folder=tmp_path / "José Muñoz" / "mis datos [100%25] #1 🐂")
    player.win_days(1)
    damage(player, DAMAGE["zeroed"])
    assert player.events == [Event.RESTORED]
    assert player.play.dailies[player.play.today - DAY].solved
