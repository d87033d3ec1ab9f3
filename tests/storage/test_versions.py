"""Data from an earlier or a later release, and what it takes to store something new."""

import shutil
import sqlite3
from contextlib import closing
from typing import NamedTuple

import pytest

from tests import players as support
from tests.storage.faults import DAMAGE, contents, put_over
from tests.storage.test_fixtures import FIXTURES, ROUNDS
from toros_qt.play.seats import Seat
from toros_qt.storage import database, kinds, migrations
from toros_qt.storage.copies import NewerData
from toros_qt.storage.exchange import read_export, write_export

players, player = support.players, support.player
RELEASED = FIXTURES / "rounds-1.sqlite"


@pytest.fixture
def upgrade():
    """Installs a later release, and gives the function that goes back."""
    before = migrations.MIGRATIONS[:], kinds.KINDS[:]

    def go_back():
        migrations.MIGRATIONS[:], kinds.KINDS[:] = before

    def install(migration=lambda _table, row: row, *new_kinds):
        migrations.MIGRATIONS.append(migration)
        kinds.KINDS.extend(new_kinds)
        return go_back

    yield install
    go_back()


@pytest.mark.parametrize("restored", [False, True])
def test_a_migration_that_changes_rows_runs_on_the_file_and_its_backups(player, upgrade, restored):
    player.win(Seat.PRACTICE)
    player.quit()
    if restored:
        DAMAGE["zeroed"](player.main)
    before = player.main.read_bytes()
    upgrade(lambda _table, row: row | {"helped": 1})
    for _ in range(2):
        player.start()
        assert [(round_.solved, round_.helped) for round_ in player.rounds] == [(True, True)]
        assert player.play.record.tally(support.Mode.PRACTICE).fewest is None
        player.quit()
    kept = "damaged-1.sqlite" if restored else "before-upgrade-1.sqlite"
    assert (player.folder / kept).read_bytes() == before
    assert len(player.notices) == restored


def test_data_from_a_later_release_is_left_untouched(player, upgrade):
    player.quit()
    go_back = upgrade()
    player.start()
    player.win()
    player.quit()
    go_back()
    before = contents(player.folder)
    with pytest.raises(NewerData):
        player.start()
    assert (contents(player.folder), player.notices) == (before, [])


def test_a_later_releases_file_arriving_during_play_costs_neither(player, players, upgrade):
    go_back = upgrade()
    other = players()
    other.win()
    other.quit()
    go_back()
    put_over(other.main, player.main)
    player.win(Seat.PRACTICE)
    player.quit()
    assert player.main.read_bytes() == other.main.read_bytes()
    upgrade()
    player.start()
    assert player.store.count_begun() == 2


def test_version_1_backups_add_lost_rounds_and_nothing_that_was_taken_back(players, tmp_path):
    (tmp_path / "backups").mkdir()
    shutil.copyfile(RELEASED, tmp_path / "backups" / "rounds-000001.sqlite")
    shutil.copyfile(RELEASED, tmp_path / "rounds.sqlite")
    with closing(sqlite3.connect(tmp_path / "rounds.sqlite")) as db, db:
        db.execute("DELETE FROM rounds WHERE id IN ('duel-new', 'daily-won')")
        row = db.execute("SELECT * FROM rounds WHERE id = 'practice-begun'").fetchone()
        erased = database.checksum((*row[:5], "", *row[6:-1]), (), 1)
        db.execute("UPDATE rounds SET notes = '', checksum = ? WHERE id = ?", (erased, row[0]))
    player = players(folder=tmp_path)
    assert {r.id for r in ROUNDS} - {r.id for r in player.rounds} == {"duel-new"}
    assert player.store.by_id("practice-begun").notes.empty


@pytest.mark.parametrize("kind", ["header lost", "seemingly newer", "column misnamed"])
def test_a_damaged_version_1_file_is_salvaged(players, tmp_path, kind):
    shutil.copyfile(RELEASED, tmp_path / "rounds.sqlite")
    DAMAGE[kind](tmp_path / "rounds.sqlite")
    assert players(folder=tmp_path).rounds == sorted(ROUNDS)


class Medal(NamedTuple):
    id: str
    stars: int


MEDALS = kinds.Kind(
    "medals",
    Medal,
    Medal._fields,
    (),
    Medal._asdict,
    lambda row: Medal(**row),
    Medal._asdict,
    lambda entry: Medal(**entry),
    merged=max,
    identity=lambda _medal: None,
)


def test_a_second_kind_of_record_is_saved_recovered_exported_and_merged(player, players, upgrade):
    player.win()
    player.quit()
    upgrade(lambda _table, row: row, MEDALS)
    player.start()
    for stars in (3, 2):
        player.store.save(Medal("first win", stars))
    player.store.flush()
    player.kill()
    DAMAGE["zeroed"](player.main)
    player.start()
    assert player.store.all() == [player.board, Medal("first win", 3)]
    write_export(player.store.all(), player.folder / "export.json")
    other = players()
    other.store.save(Medal("first win", 1))
    assert other.store.merge(read_export(player.folder / "export.json")) == (1, 1, 0)
    assert other.store.all() == player.store.all()
