"""Practice, duels and challenges, and the statistics of all modes."""

from collections import Counter
from math import inf
from random import Random

import pytest

from tests.owner import TODAY, wander
from tests.profiles import DAYS, ten_years
from toros_qt.engine.bot import Level
from toros_qt.engine.codes import InvalidCode
from toros_qt.engine.notes import Cell, Mark
from toros_qt.engine.round import Mode, Outcome, Turn
from toros_qt.engine.rules import CLASSIC
from toros_qt.engine.validity import check_round
from toros_qt.play.seats import Seat


def test_a_new_player_has_no_record(owner):
    tally = owner.seats.record.tally(Mode.DAILY)
    assert (tally.played, tally.fewest, tally.mean) == (0, None, None)
    assert (owner.seats.record.streak(), owner.seats.record.best_streak()) == ((0, False), 0)
    assert owner.store.all() == owner.notices == []


def test_each_board_comes_back_with_its_own_guesses_and_notes(owner):
    owner.seats.start_duel(Mode.DUEL, Level.EASY, None)
    seats = (Seat.TODAY, Seat.PRACTICE, Seat.DUEL)
    for at, seat in enumerate(seats):
        owner.miss(seat)
        owner.seats.pencils[seat].cycle(Cell("5", at))
    owner.seats.bot_guess("0123")
    before = [owner.seats[seat] for seat in seats]
    owner.restart()
    assert [owner.seats[seat] for seat in seats] == before
    assert owner.seats[Seat.DUEL].turn is Turn.REPLY
    owner.seats.pencils[Seat.TODAY].clear()
    owner.restart()
    assert owner.board.notes.empty
    assert owner.seats[Seat.PRACTICE].notes.at(Cell("5", 1)) is Mark.DISCARDED


def test_practice_never_touches_the_dailies(owner):
    owner.win_days(1)
    owner.win(Seat.PRACTICE)
    owner.seats.new_practice()
    owner.lose(Seat.PRACTICE)
    assert owner.seats.record.tally(Mode.DAILY) == ({3: 1}, 0, 3)
    assert owner.seats.record.tally(Mode.PRACTICE) == ({1: 1}, 1, 1)
    assert owner.seats.record.streak() == (1, False)


def test_starting_over_is_a_loss_only_after_a_guess(owner):
    owner.seats.pencils[Seat.PRACTICE].cycle(Cell("1"))
    owner.seats.new_practice()
    assert owner.store.all() == []
    owner.miss(Seat.PRACTICE)
    owner.seats.new_practice()
    assert owner.seats[Seat.PRACTICE].untouched
    assert owner.seats.record.tally(Mode.PRACTICE) == ({}, 1, None)


def test_the_record_is_the_fewest_guesses_in_a_win_without_help(owner):
    owner.seats.accept_help()
    owner.restart()
    owner.win(Seat.PRACTICE, misses=1)
    assert owner.seats.record.tally(Mode.PRACTICE).fewest is None
    for misses in (5, 3, 3):
        owner.seats.new_practice()
        owner.win(Seat.PRACTICE, misses)
        owner.seats.accept_help()  # too late to matter
    tally = owner.seats.record.tally(Mode.PRACTICE)
    assert (tally.fewest, tally.won, tally.mean) == (4, 4, 4.0)


def test_duels_are_counted_by_level(owner):
    seats = owner.seats
    for level, bots_guess in ((Level.EASY, "0123"), (Level.EASY, "4567"), (Level.MEDIUM, "4567")):
        seats.start_duel(Mode.DUEL, level, "0123")
        owner.win(Seat.DUEL)
        seats.bot_guess(bots_guess)
    seats.start_duel(Mode.DUEL, Level.PERFECT, None)
    owner.miss(Seat.DUEL)
    seats.start_duel(Mode.REVERSE, Level.PERFECT, "0123")
    seats.bot_guess("0123")
    seats.leave_duel()
    assert seats.record.duel_outcomes() == {
        (Level.EASY, Outcome.DRAWN): 1,
        (Level.EASY, Outcome.WON): 1,
        (Level.MEDIUM, Outcome.WON): 1,
        (Level.PERFECT, Outcome.LOST): 1,
    }
    assert owner.store.count_begun() == 5


def test_a_duel_cancelled_before_the_player_has_moved_leaves_no_trace(owner):
    owner.seats.start_duel(Mode.DUEL, Level.EASY, "0123")
    owner.seats.start_duel(Mode.REVERSE, Level.EASY, None)
    owner.seats.bot_guess("0123")
    owner.seats.leave_duel()
    owner.restart()
    assert Seat.DUEL not in owner.seats
    assert owner.store.all() == []


@pytest.mark.parametrize("target", ["", "0120"])
def test_a_bad_secret_starts_no_duel_and_ends_none(owner, target):
    owner.seats.start_duel(Mode.DUEL, Level.EASY, None)
    owner.miss(Seat.DUEL)
    with pytest.raises(InvalidCode):
        owner.seats.start_duel(Mode.DUEL, Level.EASY, target)
    assert owner.store.unfinished(Mode.DUEL) == owner.seats[Seat.DUEL]


def test_a_challenge_opened_twice_is_one_round_and_sets_no_record(owner):
    owner.seats.accept_challenge("4071")
    owner.miss(Seat.OPENED)
    owner.restart()
    owner.seats.accept_challenge("4071")
    owner.win(Seat.OPENED)
    owner.seats.accept_challenge("4071")
    assert len(owner.seats[Seat.OPENED].guesses) == 2
    assert [owner.seats.record.tally(mode).fewest for mode in (Mode.DAILY, Mode.PRACTICE)] == [
        None,
        None,
    ]
    owner.seats.start_challenge("4071")  # the next friend at this computer starts afresh
    assert owner.seats[Seat.OPENED].untouched


def test_opening_a_round_from_an_outdated_list_loses_no_guess(owner):
    owner.miss(Seat.PRACTICE)
    [listed] = owner.store.begun(0, 10)
    owner.miss(Seat.PRACTICE)
    assert len(owner.seats[owner.seats.open_round(listed)].guesses) == 2


def test_rounds_are_listed_latest_first(owner):
    owner.win_days(3)
    owner.miss()
    owner.seats.pencils[Seat.PRACTICE].cycle(Cell("1"))
    assert owner.store.count_begun() == 4
    assert [round_.day.day for round_ in owner.store.begun(1, 2)] == [4, 3]
    graded, _count = owner.store.sample(Mode.DAILY, CLASSIC, 0, inf, 99)
    assert [round_.day.day for round_ in graded[:2]] == [4, 3]


def test_the_statistics_agree_with_counting_every_round(owner):
    list(wander(owner, Random(3), 700))
    for mode in (Mode.DAILY, Mode.PRACTICE):
        finished = [round_ for round_ in owner.store.of_mode(mode) if round_.finished]
        won = [round_ for round_ in finished if round_.guesses[-1] == round_.secret]
        assert owner.seats.record.tally(mode) == (
            Counter(len(round_.guesses) for round_ in won),
            len(finished) - len(won),
            min(len(round_.guesses) for round_ in won if not round_.helped),
        )


def test_ten_years_of_wins_are_one_streak(owners, tmp_path):
    ten_years(tmp_path, TODAY, practice=50, duels=5)
    seats = owners(folder=tmp_path).seats
    assert (
        seats.record.streak().days
        == seats.record.best_streak()
        == seats.record.tally(Mode.DAILY).won
        == DAYS
    )
    assert (seats.record.tally(Mode.PRACTICE).played, seats.record.duel_outcomes().total()) == (
        50,
        5,
    )


def test_a_guests_round_is_kept_apart_from_the_owners(owner):
    owner.seats.start_challenge("4071")
    owner.win(Seat.OPENED)
    owner.restart()
    assert [round_.guest for round_ in owner.store.begun(0, 9)] == [True]
    assert owner.seats.record.tally(Mode.CHALLENGE).played == 0
    assert owner.store.sample(Mode.CHALLENGE, CLASSIC, 0, inf, 9) == ([], 0)
    owner.seats.accept_challenge("4071")
    assert owner.seats[Seat.OPENED].untouched


def test_a_corrected_reply_is_stored_though_the_round_is_no_further(owner):
    owner.seats.start_duel(Mode.REVERSE, Level.EASY, None)
    for replies in ([(1, 1)], [(1, 0)], [(0, 2)]):
        if owner.seats[Seat.DUEL].turn is Turn.BOT:
            owner.seats.bot_guess("0123")
        owner.seats.set_replies(replies)
        if owner.seats[Seat.DUEL].turn is Turn.BOT:
            owner.seats.bot_guess("4567")
        owner.restart()
        assert list(owner.seats[Seat.DUEL].bot.given) == replies


def test_a_guess_taken_back_stays_taken_back(owner):
    owner.seats.accept_help()
    owner.miss(Seat.PRACTICE, 2)
    for left in (1, 0):
        owner.restart()
        owner.seats.take_back()
        owner.quit()
        owner.main.unlink()
        owner.start()
        assert len(check_round(owner.seats[Seat.PRACTICE]).guesses) == left
