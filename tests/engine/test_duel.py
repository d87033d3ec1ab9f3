import pytest

from tests.owner import NOON, wrong_codes
from toros_qt.engine.bot import Bot, Level
from toros_qt.engine.codes import ImpossibleReply, score, win
from toros_qt.engine.deduction import misfits
from toros_qt.engine.round import Mode, Outcome, OutOfTurn, Round, Turn

BOTS, MINE = "4071", "9352"  # the code that each side hides
typed_or_kept = pytest.mark.parametrize("target", [MINE, None], ids=["typed", "kept"])


def new(target=None, mode=Mode.DUEL):
    return Round("id", mode, BOTS, bot=Bot(Level.MEDIUM, target))


def exchange(duel, bots_guess, reply, my_guess="0123"):
    if duel.mode is Mode.DUEL:
        duel = duel.after_guess(my_guess, NOON)
    duel = duel.after_bot_guess(bots_guess, NOON)
    return duel.after_replies([*duel.bot.given, reply], NOON)


def raced(duel, i_need, bot_needs):
    mine = iter([*wrong_codes(BOTS)[: i_need - 1], BOTS])
    its = iter([*wrong_codes(MINE)[: bot_needs - 1], MINE])
    while not duel.finished:
        if duel.turn is Turn.PLAYER:
            duel = duel.after_guess(next(mine), NOON)
        elif duel.turn is Turn.BOT:
            duel = duel.after_bot_guess(next(its), NOON)
        else:
            duel = duel.after_replies([score(MINE, guess) for guess in duel.bot.guesses], NOON)
    return duel


@typed_or_kept
@pytest.mark.parametrize(
    ("i_need", "bot_needs", "outcome"),
    [
        (1, 1, Outcome.DRAWN),
        (3, 4, Outcome.WON),
        (4, 4, Outcome.DRAWN),
        (5, 4, Outcome.LOST),
        (10, 10, Outcome.DRAWN),
        (10, 11, Outcome.WON),
        (11, 10, Outcome.LOST),
        (11, 11, Outcome.DRAWN),
    ],
)
def test_both_sides_get_the_same_number_of_turns(target, i_need, bot_needs, outcome):
    duel = raced(new(target), i_need, bot_needs)
    assert duel.outcome is outcome
    assert len(duel.guesses) == len(duel.bot.history) == min(i_need, bot_needs, 10)


@typed_or_kept
@pytest.mark.parametrize(("needs", "outcome"), [(4, Outcome.LOST), (11, Outcome.WON)])
def test_the_bot_guesses_alone_in_reverse(target, needs, outcome):
    duel = raced(new(target, Mode.REVERSE), 1, needs)
    assert (duel.guesses, len(duel.bot.guesses), duel.outcome) == ((), min(needs, 10), outcome)


def test_nobody_moves_out_of_turn():
    mine = new()
    bots = mine.after_guess("0123", NOON)
    reply = bots.after_bot_guess("0123", NOON)
    for move in (
        lambda: mine.after_bot_guess("0123", NOON),
        lambda: mine.after_replies([], NOON),
        lambda: bots.after_guess("0123", NOON),
        lambda: reply.after_guess("0123", NOON),
        lambda: reply.after_bot_guess("0123", NOON),
        lambda: reply.after_replies([(0, 0), (0, 0)], NOON),
        lambda: new(mode=Mode.REVERSE).after_guess("0123", NOON),
    ):
        with pytest.raises(OutOfTurn):
            move()


def test_three_bulls_and_a_cow_cannot_be_replied():
    with pytest.raises(ImpossibleReply):
        exchange(new(), "0123", (3, 1))


@pytest.mark.parametrize(("mode", "then"), [(Mode.DUEL, Turn.PLAYER), (Mode.REVERSE, Turn.BOT)])
def test_contradictory_replies_hold_the_round_until_corrected(mode, then):
    duel = exchange(exchange(new(mode=mode), "0123", (0, 0)), "4567", (0, 1))
    assert (duel.turn, duel.finished) == (Turn.CORRECTION, False)
    assert misfits(duel.bot.history, MINE) == [0]
    assert duel.after_replies([(0, 0), (1, 0)], NOON).turn is Turn.CORRECTION
    assert duel.after_replies([(0, 2), (0, 1)], NOON).turn is then


def test_four_bulls_for_a_code_already_ruled_out_is_a_contradiction():
    duel = exchange(exchange(new(), "0123", (0, 0)), MINE, win())
    assert duel.turn is Turn.CORRECTION
    assert duel.after_replies([(0, 2), win()], NOON).outcome is Outcome.LOST


def test_a_win_does_not_stand_on_contradictory_replies():
    duel = exchange(exchange(new(), "0123", (0, 0)), "4567", (0, 1), my_guess=BOTS)
    assert duel.outcome is None
    assert duel.after_replies([(0, 2), (0, 1)], NOON).outcome is Outcome.WON


def test_correcting_an_early_reply_to_four_bulls_ends_the_duel_there():
    duel = exchange(exchange(new(), "0123", (0, 0)), "4567", (0, 1), my_guess=BOTS)
    duel = duel.after_replies([win(), (0, 1)], NOON)
    assert (duel.bot.guesses, duel.outcome) == (("0123",), Outcome.LOST)


def test_giving_up_loses_even_with_the_code_found():
    assert new(MINE).after_guess(BOTS, NOON).after_giving_up(NOON).outcome is Outcome.LOST
