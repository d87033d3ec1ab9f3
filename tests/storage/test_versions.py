"""Data from an earlier or a later release, and what it takes to store something new."""

import shutil
import sqlite3
from contextlib import closing
from typing import NamedTuple

import pytest

from tests.storage.faults import DAMAGE, contents, moves_open_files, put_over
from tests.storage.test_fixtures import FIXTURES, ROUNDS
from toros_qt.engine.round import Mode
from toros_qt.play.seats import Seat
from toros_qt.storage import database, kinds, migrations
from toros_qt.storage.copies import NewerData
from toros_qt.storage.exchange import read_export, write_export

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
def test_a_migration_that_changes_rows_runs_on_the_file_and_its_backups(owner, upgrade, restored):
    owner.win(Seat.PRACTICE)
    owner.quit()
    if restored:
        DAMAGE["zeroed"](owner.main)
    before = owner.main.read_bytes()
    upgrade(lambda _table, row: row | {"helped": 1})
    for _ in range(2):
        owner.start()
        assert [(round_.solved, round_.helped) for round_ in owner.rounds] == [(True, True)]
        assert owner.seats.record.tally(Mode.PRACTICE).fewest is None
        owner.quit()
    kept = "damaged-1.sqlite" if restored else "before-upgrade-1.sqlite"
    assert (owner.folder / kept).read_bytes() == before
    assert len(owner.notices) == restored


def test_data_from_a_later_release_is_left_untouched(owner, upgrade):
    owner.quit()
    go_back = upgrade()
    owner.start()
    owner.win()
    owner.quit()
    go_back()
    before = contents(owner.folder)
    with pytest.raises(NewerData):
        owner.start()
    assert (contents(owner.folder), owner.notices) == (before, [])


@moves_open_files
def test_a_later_releases_file_arriving_during_play_costs_neither(owner, owners, upgrade):
    go_back = upgrade()
    other = owners()
    other.win()
    other.quit()
    go_back()
    put_over(other.main, owner.main)
    owner.win(Seat.PRACTICE)
    owner.quit()
    assert owner.main.read_bytes() == other.main.read_bytes()
    upgrade()
    owner.start()
    assert owner.store.count_begun() == 2


def test_version_1_backups_add_lost_rounds_and_nothing_that_was_taken_back(owners, tmp_path):
    (tmp_path / "backups").mkdir()
    shutil.copyfile(RELEASED, tmp_path / "backups" / "rounds-000001.sqlite")
    shutil.copyfile(RELEASED, tmp_path / "rounds.sqlite")
    with closing(sqlite3.connect(tmp_path / "rounds.sqlite")) as db, db:
        db.execute("DELETE FROM rounds WHERE id IN ('duel-new', 'daily-won')")
        row = db.execute("SELECT * FROM rounds WHERE id = 'practice-begun'").fetchone()
        erased = database.checksum((*row[:5], "", *row[6:-1]), (), 1)
        db.execute("UPDATE rounds SET notes = '', checksum = ? WHERE id = ?", (erased, row[0]))
    owner = owners(folder=tmp_path)
    assert {r.id for r in ROUNDS} - {r.id for r in owner.rounds} == {"duel-new"}
    assert owner.store.by_id("practice-begun").notes.empty


@pytest.mark.parametrize("kind", ["header lost", "seemingly newer", "column misnamed"])
def test_a_damaged_version_1_file_is_salvaged(owners, tmp_path, kind):
    shutil.copyfile(RELEASED, tmp_path / "rounds.sqlite")
    DAMAGE[kind](tmp_path / "rounds.sqlite")
    assert owners(folder=tmp_path).rounds == sorted(ROUNDS)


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


def test_a_second_kind_of_record_is_saved_recovered_exported_and_merged(owner, owners, upgrade):
    owner.win()
    owner.quit()
    upgrade(lambda _table, row: row, MEDALS)
    owner.start()
    for stars in (3, 2):
        owner.store.save(Medal("first win", stars))
    owner.store.flush()
    owner.kill()
    DAMAGE["zeroed"](owner.main)
    owner.start()
    assert owner.store.all() == [owner.board, Medal("first win", 3)]
    write_export(owner.store.all(), owner.folder / "export.json")
    other = owners()
    other.store.save(Medal("first win", 1))
    assert other.store.merge(read_export(owner.folder / "export.json")) == (1, 1, 0)
    assert other.store.all() == owner.store.all()
