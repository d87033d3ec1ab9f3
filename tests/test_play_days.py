"""Midnight, clocks, streaks and the days that may be played."""

import time
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests import players as support
from tests.players import NOON, TODAY
from toros_qt.engine.daily import DAY, daily_secret
from toros_qt.engine.notes import Cell
from toros_qt.engine.round import Mode, OutOfTurn
from toros_qt.play.seats import DayClosed, Seat

players, player = support.players, support.player


def test_a_round_from_2359_to_0001_counts_for_its_day_and_stays_to_be_copied(player):
    player.set_clock("2027-01-02T23:59+01:00")
    player.miss()
    assert player.set_clock("2027-01-03T00:01+01:00")
    player.win()
    assert not player.set_clock("2027-01-03T00:02+01:00")
    assert (player.board.day, player.board.solved, player.board.late) == (TODAY, True, False)
    assert player.play.record.streak() == (1, False)
    assert player.play.open_day(TODAY + DAY) is Seat.TODAY
    assert (player.board.day, player.board.guesses) == (TODAY + DAY, ())


@pytest.mark.parametrize("days", [1, 3])
@pytest.mark.parametrize("evening", [support.Player.win, support.Player.lose, lambda _player: None])
def test_a_finished_or_untouched_board_wakes_on_the_right_day(player, days, evening):
    evening(player)
    assert player.sleep(days)
    today = TODAY + DAY * days
    assert (player.board.day, player.board.secret) == (today, daily_secret(today))
    assert player.board.untouched


def test_a_board_with_only_notes_stays_and_would_be_late(player):
    player.play.cycle_note(Seat.TODAY, Cell("1"))
    player.sleep()
    assert (player.board.day, player.board.late_on(player.play.today)) == (TODAY, True)
    assert player.play.record.streak() == (0, False)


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
def test_each_local_date_has_one_puzzle(players, zone, first, hour):
    start = datetime.fromisoformat(first).replace(tzinfo=ZoneInfo(zone))
    player, changes = players(start), []
    for halves in range(3 * 48 + 3):
        moment = start.astimezone(UTC) + timedelta(minutes=30 * halves)
        if player.set_clock(moment.astimezone(start.tzinfo)):
            changes.append(player.now.replace(tzinfo=None))
        if (player.now.hour, player.now.minute) == (hour, 30) and len(changes) < 3:
            player.win()
    assert changes == [datetime.fromisoformat(first) + DAY * n for n in (1, 2, 3)]
    player.restart()
    assert list(player.play.record.dailies) == [start.date() + DAY * n for n in range(3)]
    assert player.play.record.streak() == (3, False)


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the system's zone cannot be set")
def test_a_clock_without_a_zone_takes_the_systems_at_each_move(players):
    try:
        with pytest.MonkeyPatch.context() as patch:
            player = players(datetime(2027, 1, 2, 23, 59))
            for zone, move in (("AAA+11", player.miss), ("BBB-14", player.win)):
                patch.setenv("TZ", zone)
                time.tzset()
                move()
    finally:
        time.tzset()
    assert player.board.begun.isoformat() == "2027-01-02T23:59:00-11:00"
    assert player.board.ended.isoformat() == "2027-01-02T23:59:00+14:00"


def test_flying_east_mid_round_does_not_make_it_late(player):
    player.miss()
    assert player.set_clock(NOON.astimezone(ZoneInfo("Pacific/Kiritimati")))
    player.win()
    player.restart()
    assert (player.play.today, player.play.record.streak()) == (TODAY + DAY, (1, False))


def test_after_flying_west_tomorrows_round_is_kept_and_joins_the_streak_on_its_date(player):
    player.win()
    player.set_clock("2027-01-03T00:30+01:00")
    player.miss()
    player.set_clock("2027-01-02T18:40-05:00")
    player.restart()
    assert (player.board.day, player.board.solved) == (TODAY, True)
    player.win(player.play.open_day(TODAY + DAY))
    assert (player.play.record.streak().days, player.play.record.best_streak()) == (1, 1)
    player.sleep()
    assert (player.board.solved, player.play.record.streak().days) == (True, 2)


def test_setting_the_clock_back_a_day_replays_nothing(player):
    player.win_days(2)
    player.win()
    player.sleep(-1)
    assert (player.board.day, player.play.record.streak().days) == (TODAY + DAY, 2)
    with pytest.raises(OutOfTurn):
        player.win()
    player.sleep()
    assert (player.play.record.streak().days, player.play.record.tally(Mode.DAILY).played) == (3, 3)


def test_a_year_forward_and_back_costs_no_streak(player):
    player.win_days(3)
    player.sleep(365)
    assert player.play.record.streak().days == 0
    player.win()
    player.sleep(-365)
    assert player.board.untouched
    player.win()
    assert (player.play.record.streak().days, player.play.record.best_streak()) == (4, 4)
    assert player.play.record.dailies[player.play.today + DAY * 365].solved


def test_notes_do_not_open_a_future_or_an_old_day(player):
    player.play.cycle_note(Seat.TODAY, Cell("1"))
    player.sleep(-1)
    assert player.board.day == TODAY - DAY
    for days in (0, 16):
        player.sleep(days)
        with pytest.raises(DayClosed):
            player.play.open_day(TODAY)


def test_a_won_daily_cannot_be_replayed_or_counted_twice(player):
    player.win(misses=1)
    won = player.board
    player.restart()
    for seat in (Seat.TODAY, player.play.open_day(TODAY), player.play.open_round(won)):
        assert player.play[seat] == won
        with pytest.raises(OutOfTurn):
            player.win(seat)
    assert (player.play.record.tally(Mode.DAILY).played, player.play.record.streak().days) == (1, 1)


def test_a_daily_cannot_be_restarted(player):
    player.play.cycle_note(Seat.TODAY, Cell("1"))
    with pytest.raises(OutOfTurn):
        player.play.give_up(Seat.TODAY)
    assert not player.play.record.dailies[TODAY].notes.empty


def test_a_date_open_on_two_boards_is_one_round(player):
    player.miss()
    player.sleep()
    player.miss(player.play.open_day(TODAY))
    player.miss()
    assert len(player.play[Seat.OPENED].guesses) == 3
    assert len(player.store.all()) == 1


def test_only_the_last_fourteen_days_can_be_begun(player):
    for back in (1, 14):
        day = TODAY - DAY * back
        assert player.play[player.play.open_day(day)].secret == daily_secret(day)
    for day in (TODAY + DAY, TODAY - DAY * 15, date(1999, 1, 1)):
        with pytest.raises(DayClosed):
            player.play.open_day(day)


@pytest.mark.parametrize("misses", [0, 1])
def test_a_day_that_leaves_the_window_while_open_can_be_finished_and_viewed(player, misses):
    day = TODAY - DAY * 14
    seat = player.play.open_day(day)
    player.miss(seat, misses)
    player.sleep()
    player.win(seat)
    player.sleep(400)
    player.restart()
    assert player.play[player.play.open_day(day)].solved


def test_a_late_round_counts_in_the_statistics_and_not_in_the_streak(player):
    player.win_days(2)
    player.sleep()
    seat = player.play.open_day(player.play.today - DAY)
    assert player.play[seat].late_on(player.play.today)
    player.miss(seat)
    assert player.play.record.streak() == (0, False)
    player.win(seat, misses=1)
    player.win()
    assert (player.play.record.streak(), player.play.record.best_streak()) == ((1, False), 2)
    assert player.play.record.tally(Mode.DAILY).wins == {1: 1, 3: 3}


def test_today_does_not_break_the_streak_until_lost(player):
    player.win_days(2)
    assert player.play.record.streak() == (2, False)
    player.miss(times=9)
    assert player.play.record.streak() == (2, False)
    player.miss()
    assert (player.play.record.streak(), player.play.record.best_streak()) == ((0, False), 2)
    player.sleep()
    player.win()
    assert player.play.record.streak() == (1, False)


@pytest.mark.parametrize(("end", "streak"), [(support.Player.win, 4), (support.Player.lose, 1)])
def test_yesterdays_unfinished_round_leaves_the_streak_pending(player, end, streak):
    player.win_days(2)
    player.miss()
    player.sleep()
    player.restart()
    assert player.play.record.streak() == (2, True)
    player.win()
    assert player.play.record.streak() == (3, True)
    end(player, player.play.open_day(player.play.today - DAY))
    assert player.play.record.streak() == (streak, False)


def test_an_older_unfinished_round_breaks_the_streak_until_won(player):
    player.win_days(1)
    player.miss()
    player.sleep()
    player.play.open_day(player.play.today)
    player.win_days(15)
    assert player.play.record.streak() == (15, False)
    player.win(player.play.open_day(TODAY + DAY))
    assert (player.play.record.streak(), player.play.record.best_streak()) == ((17, False), 17)


def test_the_best_streak_does_not_count_on_a_pending_day_and_so_never_falls(player):
    player.win_days(3)
    player.miss()
    player.sleep()
    player.win(player.play.open_day(player.play.today))
    assert (player.play.record.streak(), player.play.record.best_streak()) == ((4, True), 3)
    player.sleep()
    assert player.play.record.best_streak() == 3


def test_with_no_streak_at_stake_nothing_is_pending(player):
    player.miss()
    player.sleep()
    assert player.play.record.streak() == (0, False)
