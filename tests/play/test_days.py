"""Midnight, clocks, streaks and the days that may be played."""

import time
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.owner import NOON, TODAY, Owner
from toros_qt.engine.daily import DAY, daily_secret
from toros_qt.engine.notes import Cell
from toros_qt.engine.round import Mode, OutOfTurn
from toros_qt.play.seats import DayClosed, Seat


def test_a_round_from_2359_to_0001_counts_for_its_day_and_stays_to_be_copied(owner):
    owner.set_clock("2027-01-02T23:59+01:00")
    owner.miss()
    assert owner.set_clock("2027-01-03T00:01+01:00")
    owner.win()
    assert not owner.set_clock("2027-01-03T00:02+01:00")
    assert (owner.board.day, owner.board.solved, owner.board.late) == (TODAY, True, False)
    assert owner.seats.record.streak() == (1, False)
    assert owner.seats.open_day(TODAY + DAY) is Seat.TODAY
    assert (owner.board.day, owner.board.guesses) == (TODAY + DAY, ())


@pytest.mark.parametrize("days", [1, 3])
@pytest.mark.parametrize("evening", [Owner.win, Owner.lose, lambda _owner: None])
def test_a_finished_or_untouched_board_wakes_on_the_right_day(owner, days, evening):
    evening(owner)
    assert owner.sleep(days)
    today = TODAY + DAY * days
    assert (owner.board.day, owner.board.secret) == (today, daily_secret(today))
    assert owner.board.untouched


def test_a_board_with_only_notes_stays_and_would_be_late(owner):
    owner.seats.pencils[Seat.TODAY].cycle(Cell("1"))
    owner.sleep()
    assert (owner.board.day, owner.board.late_on(owner.seats.today)) == (TODAY, True)
    assert owner.seats.record.streak() == (0, False)


@pytest.mark.parametrize(
    ("zone", "first"),
    [
        ("Europe/Madrid", "2027-03-27"),
        ("Europe/Madrid", "2027-10-30"),
        ("Pacific/Kiritimati", "2027-01-02"),
        ("Pacific/Pago_Pago", "2027-01-02"),
        ("America/Lima", "2028-02-28"),
        ("America/Lima", "2027-12-30"),
    ],
    ids=["23 hours", "25 hours", "UTC+14", "UTC-11", "29 February", "New Year"],
)
@pytest.mark.parametrize("hour", [0, 23])
def test_each_local_date_has_one_puzzle(owners, zone, first, hour):
    start = datetime.fromisoformat(first).replace(tzinfo=ZoneInfo(zone))
    owner, changes = owners(start), []
    for halves in range(3 * 48 + 3):
        moment = start.astimezone(UTC) + timedelta(minutes=30 * halves)
        if owner.set_clock(moment.astimezone(start.tzinfo)):
            changes.append(owner.now.replace(tzinfo=None))
        if (owner.now.hour, owner.now.minute) == (hour, 30) and len(changes) < 3:
            owner.win()
    assert changes == [datetime.fromisoformat(first) + DAY * n for n in (1, 2, 3)]
    owner.restart()
    assert list(owner.seats.record.dailies) == [start.date() + DAY * n for n in range(3)]
    assert owner.seats.record.streak() == (3, False)


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the system's zone cannot be set")
def test_a_clock_without_a_zone_takes_the_systems_at_each_move(owners):
    try:
        with pytest.MonkeyPatch.context() as patch:
            owner = owners(datetime(2027, 1, 2, 23, 59))
            for zone, move in (("AAA+11", owner.miss), ("BBB-14", owner.win)):
                patch.setenv("TZ", zone)
                time.tzset()
                move()
    finally:
        time.tzset()
    assert owner.board.begun.isoformat() == "2027-01-02T23:59:00-11:00"
    assert owner.board.ended.isoformat() == "2027-01-02T23:59:00+14:00"


def test_flying_east_mid_round_does_not_make_it_late(owner):
    owner.miss()
    assert owner.set_clock(NOON.astimezone(ZoneInfo("Pacific/Kiritimati")))
    owner.win()
    owner.restart()
    assert (owner.seats.today, owner.seats.record.streak()) == (TODAY + DAY, (1, False))


def test_after_flying_west_tomorrows_round_is_kept_and_joins_the_streak_on_its_date(owner):
    owner.win()
    owner.set_clock("2027-01-03T00:30+01:00")
    owner.miss()
    owner.set_clock("2027-01-02T18:40-05:00")
    owner.restart()
    assert (owner.board.day, owner.board.solved) == (TODAY, True)
    owner.win(owner.seats.open_day(TODAY + DAY))
    assert (owner.seats.record.streak().days, owner.seats.record.best_streak()) == (1, 1)
    owner.sleep()
    assert (owner.board.solved, owner.seats.record.streak().days) == (True, 2)


def test_setting_the_clock_back_a_day_replays_nothing(owner):
    owner.win_days(2)
    owner.win()
    owner.sleep(-1)
    assert (owner.board.day, owner.seats.record.streak().days) == (TODAY + DAY, 2)
    with pytest.raises(OutOfTurn):
        owner.win()
    owner.sleep()
    assert (owner.seats.record.streak().days, owner.seats.record.tally(Mode.DAILY).played) == (3, 3)


def test_a_year_forward_and_back_costs_no_streak(owner):
    owner.win_days(3)
    owner.sleep(365)
    assert owner.seats.record.streak().days == 0
    owner.win()
    owner.sleep(-365)
    assert owner.board.untouched
    owner.win()
    assert (owner.seats.record.streak().days, owner.seats.record.best_streak()) == (4, 4)
    assert owner.seats.record.dailies[owner.seats.today + DAY * 365].solved


def test_notes_do_not_open_a_future_or_an_old_day(owner):
    owner.seats.pencils[Seat.TODAY].cycle(Cell("1"))
    owner.sleep(-1)
    assert owner.board.day == TODAY - DAY
    for days in (0, 16):
        owner.sleep(days)
        with pytest.raises(DayClosed):
            owner.seats.open_day(TODAY)


def test_a_won_daily_cannot_be_replayed_or_counted_twice(owner):
    owner.win(misses=1)
    won = owner.board
    owner.restart()
    for seat in (Seat.TODAY, owner.seats.open_day(TODAY), owner.seats.open_round(won)):
        assert owner.seats[seat] == won
        with pytest.raises(OutOfTurn):
            owner.win(seat)
    assert (owner.seats.record.tally(Mode.DAILY).played, owner.seats.record.streak().days) == (1, 1)


def test_a_daily_cannot_be_restarted(owner):
    owner.seats.pencils[Seat.TODAY].cycle(Cell("1"))
    with pytest.raises(OutOfTurn):
        owner.seats.give_up(Seat.TODAY)
    assert not owner.seats.record.dailies[TODAY].notes.empty


def test_a_date_open_on_two_boards_is_one_round(owner):
    owner.miss()
    owner.sleep()
    owner.miss(owner.seats.open_day(TODAY))
    owner.miss()
    assert len(owner.seats[Seat.OPENED].guesses) == 3
    assert len(owner.store.all()) == 1


def test_only_the_last_fourteen_days_can_be_begun(owner):
    for back in (1, 14):
        day = TODAY - DAY * back
        assert owner.seats[owner.seats.open_day(day)].secret == daily_secret(day)
    for day in (TODAY + DAY, TODAY - DAY * 15, date(1999, 1, 1)):
        with pytest.raises(DayClosed):
            owner.seats.open_day(day)


@pytest.mark.parametrize("misses", [0, 1])
def test_a_day_that_leaves_the_window_while_open_can_be_finished_and_viewed(owner, misses):
    day = TODAY - DAY * 14
    seat = owner.seats.open_day(day)
    owner.miss(seat, misses)
    owner.sleep()
    owner.win(seat)
    owner.sleep(400)
    owner.restart()
    assert owner.seats[owner.seats.open_day(day)].solved


def test_a_late_round_counts_in_the_statistics_and_not_in_the_streak(owner):
    owner.win_days(2)
    owner.sleep()
    seat = owner.seats.open_day(owner.seats.today - DAY)
    assert owner.seats[seat].late_on(owner.seats.today)
    owner.miss(seat)
    assert owner.seats.record.streak() == (0, False)
    owner.win(seat, misses=1)
    owner.win()
    assert (owner.seats.record.streak(), owner.seats.record.best_streak()) == ((1, False), 2)
    assert owner.seats.record.tally(Mode.DAILY).wins == {1: 1, 3: 3}


def test_today_does_not_break_the_streak_until_lost(owner):
    owner.win_days(2)
    assert owner.seats.record.streak() == (2, False)
    owner.miss(times=9)
    assert owner.seats.record.streak() == (2, False)
    owner.miss()
    assert (owner.seats.record.streak(), owner.seats.record.best_streak()) == ((0, False), 2)
    owner.sleep()
    owner.win()
    assert owner.seats.record.streak() == (1, False)


@pytest.mark.parametrize(("end", "streak"), [(Owner.win, 4), (Owner.lose, 1)])
def test_yesterdays_unfinished_round_leaves_the_streak_pending(owner, end, streak):
    owner.win_days(2)
    owner.miss()
    owner.sleep()
    owner.restart()
    assert owner.seats.record.streak() == (2, True)
    owner.win()
    assert owner.seats.record.streak() == (3, True)
    end(owner, owner.seats.open_day(owner.seats.today - DAY))
    assert owner.seats.record.streak() == (streak, False)


def test_an_older_unfinished_round_breaks_the_streak_until_won(owner):
    owner.win_days(1)
    owner.miss()
    owner.sleep()
    owner.seats.open_day(owner.seats.today)
    owner.win_days(15)
    assert owner.seats.record.streak() == (15, False)
    owner.win(owner.seats.open_day(TODAY + DAY))
    assert (owner.seats.record.streak(), owner.seats.record.best_streak()) == ((17, False), 17)


def test_the_best_streak_does_not_count_on_a_pending_day_and_so_never_falls(owner):
    owner.win_days(3)
    owner.miss()
    owner.sleep()
    owner.win(owner.seats.open_day(owner.seats.today))
    assert (owner.seats.record.streak(), owner.seats.record.best_streak()) == ((4, True), 3)
    owner.sleep()
    assert owner.seats.record.best_streak() == 3


def test_with_no_streak_at_stake_nothing_is_pending(owner):
    owner.miss()
    owner.sleep()
    assert owner.seats.record.streak() == (0, False)
