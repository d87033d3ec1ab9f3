"""Practice, duels and challenges, and the statistics of all modes."""

import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from tests import players as support
from tests.players import TODAY, wander
from tests.profiles import DAYS, ten_years
from toros_qt.engine.bot import Level
from toros_qt.engine.codes import InvalidCode
from toros_qt.engine.notes import Cell, Mark
from toros_qt.engine.round import Mode, Outcome, Turn
from toros_qt.play.seats import Seat

players, player = support.players, support.player


def test_a_new_player_has_no_record(player):
    tally = player.play.record.tally(Mode.DAILY)
    assert (tally.played, tally.fewest, tally.mean) == (0, None, None)
    assert (player.play.record.streak(), player.play.record.best_streak()) == ((0, False), 0)
    assert player.store.all() == player.notices == []


def test_each_board_comes_back_with_its_own_guesses_and_notes(player):
    player.play.start_duel(Mode.DUEL, Level.EASY, None)
    seats = (Seat.TODAY, Seat.PRACTICE, Seat.DUEL)
    for at, seat in enumerate(seats):
        player.miss(seat)
        player.play.cycle_note(seat, Cell("5", at))
    player.play.bot_guess("0123")
    before = [player.play[seat] for seat in seats]
    player.restart()
    assert [player.play[seat] for seat in seats] == before
    assert player.play[Seat.DUEL].turn is Turn.REPLY
    player.play.clear_notes(Seat.TODAY)
    player.restart()
    assert player.board.notes.empty
    assert player.play[Seat.PRACTICE].notes.at(Cell("5", 1)) is Mark.DISCARDED


def test_practice_never_touches_the_dailies(player):
    player.win_days(1)
    player.win(Seat.PRACTICE)
    player.play.new_practice()
    player.lose(Seat.PRACTICE)
    assert player.play.record.tally(Mode.DAILY) == ({3: 1}, 0, 3)
    assert player.play.record.tally(Mode.PRACTICE) == ({1: 1}, 1, 1)
    assert player.play.record.streak() == (1, False)


def test_starting_over_is_a_loss_only_after_a_guess(player):
    player.play.cycle_note(Seat.PRACTICE, Cell("1"))
    player.play.new_practice()
    assert player.store.all() == []
    player.miss(Seat.PRACTICE)
    player.play.new_practice()
    assert player.play[Seat.PRACTICE].untouched
    assert player.play.record.tally(Mode.PRACTICE) == ({}, 1, None)


def test_the_record_is_the_fewest_guesses_in_a_win_without_help(player):
    player.play.accept_help()
    player.restart()
    player.win(Seat.PRACTICE, misses=1)
    assert player.play.record.tally(Mode.PRACTICE).fewest is None
    for misses in (5, 3, 3):
        player.play.new_practice()
        player.win(Seat.PRACTICE, misses)
        player.play.accept_help()  # too late to matter
    tally = player.play.record.tally(Mode.PRACTICE)
    assert (tally.fewest, tally.won, tally.mean) == (4, 4, 4.0)


def test_duels_are_counted_by_level(player):
    play = player.play
    for level, bots_guess in ((Level.EASY, "0123"), (Level.EASY, "4567"), (Level.MEDIUM, "4567")):
        play.start_duel(Mode.DUEL, level, "0123")
        player.win(Seat.DUEL)
        play.bot_guess(bots_guess)
    play.start_duel(Mode.DUEL, Level.PERFECT, None)
    player.miss(Seat.DUEL)
    play.start_duel(Mode.REVERSE, Level.PERFECT, "0123")
    play.bot_guess("0123")
    play.leave_duel()
    assert play.record.duel_outcomes() == {
        (Level.EASY, Outcome.DRAWN): 1,
        (Level.EASY, Outcome.WON): 1,
        (Level.MEDIUM, Outcome.WON): 1,
        (Level.PERFECT, Outcome.LOST): 1,
    }
    assert player.store.count_begun() == 5


def test_a_duel_cancelled_before_the_player_has_moved_leaves_no_trace(player):
    player.play.start_duel(Mode.DUEL, Level.EASY, "0123")
    player.play.start_duel(Mode.REVERSE, Level.EASY, None)
    player.play.bot_guess("0123")
    player.play.leave_duel()
    player.restart()
    assert Seat.DUEL not in player.play
    assert player.store.all() == []


@pytest.mark.parametrize("target", ["", "0120"])
def test_a_bad_secret_starts_no_duel_and_ends_none(player, target):
    player.play.start_duel(Mode.DUEL, Level.EASY, None)
    player.miss(Seat.DUEL)
    with pytest.raises(InvalidCode):
        player.play.start_duel(Mode.DUEL, Level.EASY, target)
    assert player.store.unfinished(Mode.DUEL) == player.play[Seat.DUEL]


def test_a_challenge_opened_twice_is_one_round_and_sets_no_record(player):
    player.play.accept_challenge("4071")
    player.miss(Seat.OPENED)
    player.restart()
    player.play.accept_challenge("4071")
    player.win(Seat.OPENED)
    player.play.accept_challenge("4071")
    assert len(player.play[Seat.OPENED].guesses) == 2
    assert [player.play.record.tally(mode).fewest for mode in (Mode.DAILY, Mode.PRACTICE)] == [
        None,
        None,
    ]
    player.play.start_challenge("4071")  # the next friend at this computer starts afresh
    assert player.play[Seat.OPENED].untouched


def test_opening_a_round_from_an_outdated_list_loses_no_guess(player):
    player.miss(Seat.PRACTICE)
    [listed] = player.store.begun(0, 10)
    player.miss(Seat.PRACTICE)
    assert len(player.play[player.play.open_round(listed)].guesses) == 2


def test_rounds_are_listed_latest_first(player):
    player.win_days(3)
    player.miss()
    player.play.cycle_note(Seat.PRACTICE, Cell("1"))
    assert player.store.count_begun() == 4
    assert [round_.day.day for round_ in player.store.begun(1, 2)] == [4, 3]
    assert [round_.day.day for round_ in player.store.latest_finished(Mode.DAILY, 2)] == [4, 3]


def test_the_statistics_agree_with_counting_every_round(player):
    list(wander(player, Random(3), 700))
    for mode in (Mode.DAILY, Mode.PRACTICE):
        finished = [round_ for round_ in player.store.of_mode(mode) if round_.finished]
        won = [round_ for round_ in finished if round_.guesses[-1] == round_.secret]
        assert player.play.record.tally(mode) == (
            Counter(len(round_.guesses) for round_ in won),
            len(finished) - len(won),
            min(len(round_.guesses) for round_ in won if not round_.helped),
        )


def test_ten_years_of_wins_are_one_streak(players, tmp_path):
    ten_years(tmp_path, TODAY, practice=50, duels=5)
    play = players(folder=tmp_path).play
    assert (
        play.record.streak().days
        == play.record.best_streak()
        == play.record.tally(Mode.DAILY).won
        == DAYS
    )
    assert (play.record.tally(Mode.PRACTICE).played, play.record.duel_outcomes().total()) == (50, 5)


def test_starting_loads_nothing_that_only_import_and_export_need():
    code = "import sys, toros_qt.play.game; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"json", "toros_qt.storage.exchange"} & set(loaded)


def test_a_guests_round_is_kept_apart_from_the_owners(player):
    player.play.start_challenge("4071")
    player.win(Seat.OPENED)
    player.restart()
    assert [round_.guest for round_ in player.store.begun(0, 9)] == [True]
    assert player.play.record.tally(Mode.CHALLENGE).played == 0
    assert player.store.latest_finished(Mode.CHALLENGE, 9) == []
    player.play.accept_challenge("4071")
    assert player.play[Seat.OPENED].untouched


def test_a_corrected_reply_is_stored_though_the_round_is_no_further(player):
    player.play.start_duel(Mode.REVERSE, Level.EASY, None)
    for replies in ([(1, 1)], [(1, 0)], [(0, 2)]):
        if player.play[Seat.DUEL].turn is Turn.BOT:
            player.play.bot_guess("0123")
        player.play.set_replies(replies)
        if player.play[Seat.DUEL].turn is Turn.BOT:
            player.play.bot_guess("4567")
        player.restart()
        assert list(player.play[Seat.DUEL].bot.given) == replies
