import pytest

from toros_qt.engine.codes import ImpossibleReply
from toros_qt.engine.rules import CLASSIC, PRESETS
from toros_qt.engine.transcript import Unreadable
from toros_qt.play.seats import Seat

GAME = "0123 0 2\n2345 0 2\n4567 0 2"


def test_the_board_survives_a_restart_and_is_no_round(open_game):
    game = open_game()
    board = game.solving.analysis
    board.paste(GAME)
    board.clear()
    board.undo()
    board.remove(0)
    board.edit(1)
    board.enter("4567", (1, 1))
    game.wait_for(lambda: board.suggestion and board.steps)
    assert game.record.count() == 0
    assert open_game().solving.analysis.rows == (("2345", (0, 2)), ("4567", (1, 1)))


def test_what_is_refused_changes_nothing(game):
    board = game.solving.analysis
    board.paste("0123 0 2\n" * 50)
    with pytest.raises(Unreadable):
        board.enter("4567", (0, 0))
    board.edit(0)
    with pytest.raises(ImpossibleReply):
        board.enter("4567", (3, 1))
    assert board.rows == (("0123", (0, 2)),) * 50


def test_a_daily_under_way_is_not_analysed(game):
    board, secret = game.solving.analysis, game.seats[Seat.TODAY].secret
    for guess in (secret[::-1], secret[1:] + secret[0]):
        game.seats.send(Seat.TODAY, guess)
    rows = game.seats[Seat.TODAY].history
    board.open(rows[:1], CLASSIC)
    assert board.codes
    board.open(rows[::-1], CLASSIC)
    assert (board.codes, board.steps, board.suggestion, board.round) == (None, [], None, None)
    game.seats.send(Seat.TODAY, secret)
    assert secret in board.codes


def test_a_game_that_broke_strict_rules_is_reviewed_up_to_its_win(game):
    board = game.solving.analysis
    board.set_rules(PRESETS["strict"])
    board.paste("0123 0 2\n2345 0 2\n0123 0 2\n7214 4 0\n0123 0 2")
    assert board.round.guesses == ("0123", "2345", "0123", "7214")
    assert not board.round.rules.strict
