from collections import Counter
from functools import cache
from random import Random

import pytest

from toros_qt import solver
from toros_qt.engine import score
from toros_qt.engine.codes import random_code
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.mistakes import FEW, Slip, costliest_slip, diagnose
from toros_qt.engine.rules import CLASSIC, PRESETS


def human_game(rng, rules=CLASSIC):
    """Of someone who heeds only some of the replies, and now and then just varies a guess."""
    secret, history = random_code(rng, rules), []
    while len(history) < 8 and secret not in dict(history):
        heeded = [move for move in history if rng.random() < 0.75]
        guess = rng.choice(possible_codes(heeded, rules))
        if history and rng.random() < 0.15:
            guess = "".join(rng.sample(history[-1][0], rules.length))
        history.append((guess, score(secret, guess, rules)))
    return secret, history


@cache
def diagnosed(name):
    rng, rules, found = Random(14), PRESETS[name], []
    for _ in range(30):
        secret, history = human_game(rng, rules)
        review = solver.review(secret, [guess for guess, _ in history], rules=rules)
        for turn, move in enumerate(review.moves):
            found.append((history[:turn], move, diagnose(history[:turn], move, rules)))
    return found


@pytest.mark.parametrize("name", ["classic", "three"])
def test_every_poor_move_and_no_other_is_named_for_something_true_of_it(name):
    rules = PRESETS[name]
    for earlier, move, mistake in diagnosed(name):
        assert (mistake is not None) == (move.loss >= 0.15)
        if not mistake:
            continue
        codes, slip = list(possible_codes(earlier, rules)), mistake.slip
        mine, better = (
            Counter(score(code, guess, rules) for code in codes).values()
            for guess in (move.guess, move.nearest_best)
        )
        worse_by = sum(size**2 for size in mine) - sum(size**2 for size in better)
        assert (slip is Slip.REPEATED) == (move.guess in dict(earlier))
        if slip is not Slip.REPEATED:
            assert (slip is Slip.MISSED_CODE) == (len(codes) == 1)
            assert (slip is Slip.FORESEEN) == (len(codes) > 1 and len(mine) == 1)
        if slip is Slip.MISSED_CODE:
            assert ["".join(fact.digit for fact in mistake.facts)] == codes
        if slip in (Slip.DIGIT_OUT, Slip.PLACE_CLOSED):
            assert mistake.facts and worse_by > 0
            for digit, place, _holds in mistake.facts:
                if slip is Slip.DIGIT_OUT:
                    assert digit in move.guess and digit not in "".join([*codes, move.nearest_best])
                else:
                    assert digit == move.guess[place] and digit in "".join(codes)
                    assert digit not in {code[place] for code in [*codes, move.nearest_best]}
        if slip is Slip.NO_CHANCE:
            assert len(codes) <= FEW and worse_by >= 0
            assert move.guess not in codes and move.nearest_best in codes
        if slip in (Slip.LARGE_GROUP, Slip.SLOW_FINISH):
            assert (slip is Slip.LARGE_GROUP) == (max(mine) > max(better))


def test_the_seeded_games_make_every_kind_of_mistake():
    found = diagnosed("classic") + diagnosed("three")
    assert {mistake.slip for _, _, mistake in found if mistake} == set(Slip)


def test_the_lesson_is_the_kind_that_cost_most_in_all():
    guesses = ["0123", "2345", "4567", "6189", "2174", "7142"]
    history, review = (
        [(guess, score("7142", guess)) for guess in guesses],
        solver.review("7142", guesses),
    )
    assert costliest_slip(history, review) is Slip.LARGE_GROUP
    assert costliest_slip(history[:2], review._replace(moves=review.moves[:2])) is None
