"""Carrying rounds from one computer to another."""

from datetime import timedelta
from itertools import permutations
from random import Random

import pytest

from tests.owner import NOON, TODAY, wander
from toros_qt.engine.bot import Level
from toros_qt.engine.merging import merged
from toros_qt.engine.notes import Cell, Mark
from toros_qt.engine.round import Mode, Turn
from toros_qt.engine.validity import Flaw, check_round
from toros_qt.play.seats import Seat
from toros_qt.storage.entries import RefusedRound
from toros_qt.storage.exchange import read_export, write_export


@pytest.fixture
def old(owners):
    return owners()


@pytest.fixture
def new(owners):
    return owners(NOON + timedelta(hours=1))


def carry(source, target):
    path = source.folder / "export.json"
    write_export(source.store.all(), path)
    return target.store.merge(read_export(path))


def test_a_new_computer_gets_everything_and_importing_twice_changes_nothing(old, new):
    old.win_days(3)
    old.miss()
    new.sleep(3)
    assert carry(old, new) == (4, 0, 0)
    assert (new.board, new.seats.record.streak().days) == (old.board, 3)
    new.restart()
    before = new.rounds
    assert carry(old, new) == carry(new, old) == (0, 0, 4)
    assert new.rounds == before


def test_an_empty_profile_exports_and_imports(old, new):
    assert carry(old, new) == (0, 0, 0)


@pytest.mark.parametrize(
    ("behind", "ahead"),
    [
        (lambda p: None, lambda p: p.miss(Seat.PRACTICE)),
        (lambda p: None, lambda p: p.seats.accept_help()),
        (lambda p: p.miss(Seat.PRACTICE, 5), lambda p: p.win(Seat.PRACTICE)),
        (lambda p: p.miss(Seat.PRACTICE, 5), lambda p: p.seats.give_up(Seat.PRACTICE)),
        (lambda p: p.seats.give_up(Seat.PRACTICE), lambda p: p.win(Seat.PRACTICE)),
    ],
    ids=["a guess", "help", "won", "given up", "won, not given up"],
)
def test_the_copy_played_further_wins_in_either_direction(old, new, behind, ahead):
    old.miss(Seat.PRACTICE)
    carry(old, new)
    new.restart()
    behind(old)
    ahead(new)
    further = new.seats[Seat.PRACTICE]
    assert carry(old, new) == (0, 0, 1)
    assert carry(new, old) == (0, 1, 0)
    assert old.seats[Seat.PRACTICE] == new.seats[Seat.PRACTICE] == further


def test_a_win_is_never_replaced_by_a_longer_loss(old, new):
    old.miss()
    carry(old, new)
    old.lose()
    new.win()
    assert carry(old, new) == (0, 0, 1)
    assert new.seats.record.streak().days == 1


@pytest.mark.parametrize(
    ("first", "second", "counts"),
    [("win", "lose", 0), ("lose", "win", 0), ("miss", "win", 1), ("miss", "miss", 0)],
)
def test_of_two_rounds_for_a_date_the_finished_one_begun_first_counts(
    old, new, first, second, counts
):
    new.set_clock("2027-01-02T08:00-05:00")  # later, though its clock shows an earlier hour
    getattr(old, first)()
    getattr(new, second)()
    counted = (old.board, new.board)[counts]
    assert (carry(old, new), carry(new, old)) == ((1, 0, 0), (1, 0, 1))
    for owner in (old, new):
        assert len(owner.store.all()) == 2
        assert owner.board == owner.seats.record.dailies[TODAY] == counted
        assert owner.seats.record.tally(Mode.DAILY).played == counted.finished
        assert owner.seats.record.streak().days == counted.solved


def test_a_daily_begun_on_time_counts_before_one_won_late_elsewhere(old, new):
    old.win_days(3)
    old.miss()
    day = old.board.day
    old.sleep()
    new.sleep(4)
    new.win(new.seats.open_day(day))
    carry(new, old)
    assert old.seats.record.streak() == (3, True)
    old.win(old.seats.open_day(day))
    assert old.seats.record.streak() == (4, False)


def test_a_fresh_start_elsewhere_counts_but_sets_no_record(old, new):
    old.miss(times=9)
    new.win(misses=1)
    carry(new, old)
    assert old.seats.record.tally(Mode.DAILY) == ({2: 1}, 0, None)


def test_the_notes_and_the_help_of_both_copies_are_kept(old, new):
    old.miss(Seat.PRACTICE)
    carry(old, new)
    new.seats.pencils[Seat.PRACTICE].cycle(Cell("1"))
    new.seats.accept_help()
    old.seats.pencils[Seat.PRACTICE].cycle(Cell("2"))
    old.win(Seat.PRACTICE)
    assert carry(new, old) == (0, 1, 0)
    round_ = old.seats[Seat.PRACTICE]
    assert (round_.solved, round_.helped) == (True, True)
    assert [round_.notes.at(Cell(digit)) for digit in "12"] == [Mark.DISCARDED] * 2


@pytest.mark.parametrize("seat", [Seat.PRACTICE, Seat.DUEL])
def test_an_old_unfinished_round_does_not_take_the_board(old, new, seat):
    for owner in (old, new):
        owner.seats.start_duel(Mode.DUEL, Level.EASY, None)
    old.miss(seat)
    new.seats.pencils[seat].cycle(Cell("1"))
    board = new.seats[seat]
    carry(old, new)
    new.restart()
    assert new.seats[seat] == board


def test_copies_merge_alike_in_any_order_into_a_round_that_could_be_played(old, new):
    copies = {}
    for seed in range(12):
        for owner in (old, new):
            for round_ in wander(owner, Random(f"{seed} {owner is old}"), 25):
                copies.setdefault(round_.id, []).append(round_)
        carry(old, new)
    rng = Random(1)
    for states in copies.values():
        for _ in range(10):
            three = rng.choices(states, k=3)
            [result] = {merged(merged(a, b), c) for a, b, c in permutations(three)}
            assert [merged(result, each) for each in three] == [check_round(result)] * 3


def test_catching_up_late_on_a_new_laptop_costs_no_streak(old, new):
    old.win_days(3)
    new.sleep(3)
    new.win(new.seats.open_day(TODAY))
    new.win()
    carry(old, new)
    assert (new.seats.record.streak().days, new.seats.record.tally(Mode.DAILY).played) == (4, 4)


def test_looking_at_the_round_that_does_not_count_does_not_make_it_count(old, new):
    old.win()
    new.lose()
    lost = new.board
    carry(old, new)
    seat = new.seats.open_round(lost)
    new.seats.pencils[seat].cycle(Cell("1"))
    assert new.seats[seat].id == lost.id
    assert (new.seats.record.dailies[TODAY], new.seats.record.streak().days) == (old.board, 1)


def test_the_unfinished_twin_of_a_won_date_cannot_be_played(old, new):
    old.win()
    new.miss()
    twin = new.board
    carry(old, new)
    assert new.seats[new.seats.open_round(twin)] == old.board


def test_one_refused_round_stops_the_whole_import(old, new):
    old.win_days(2)
    new.miss(Seat.PRACTICE)
    before = new.store.all()
    first, second = old.store.all()
    with pytest.raises(RefusedRound) as refusal:
        new.store.merge([first, second._replace(id=before[0].id)])
    assert (refusal.value.number, refusal.value.flaw) == (2, Flaw.ID_TAKEN)
    new.restart()
    assert new.store.all() == before


def test_a_round_twice_in_one_file_is_added_once(old, new):
    old.miss()
    earlier = old.board
    old.win()
    assert new.store.merge([earlier, old.board, earlier]) == (1, 0, 2)
    assert new.store.all() == [old.board]


def test_every_round_that_play_can_reach_exports_and_imports_whole(old, new, tmp_path):
    states = set()
    for seed in range(3):
        states.update(wander(old, Random(seed), 500))
    states = [
        check_round(r)._replace(id=f"state {n}") for n, r in enumerate(states) if not r.withdrawn
    ]
    assert {r.mode for r in states} == set(Mode)
    assert {r.turn for r in states} == set(Turn)
    write_export(states, tmp_path / "states.json")
    assert new.store.merge(read_export(tmp_path / "states.json")) == (len(states), 0, 0)
    assert set(new.store.all()) == set(states)
