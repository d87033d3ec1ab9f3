"""The guide's boards and advice, held to the review and the reasoner."""

from random import Random

import pytest

from toros_qt import solver
from toros_qt.engine.codes import all_codes, all_replies, score, unchecked_score
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.reasoner.proof import explain
from toros_qt.engine.reasoner.steps import Fact, Tier
from toros_qt.engine.review import Verdict
from toros_qt.ui.pages.guide.examples import EXERCISES, WORKED_ROUND


def verdicts(secret, guesses):
    *_, review = solver.review_steps(secret, guesses)
    assert review.exact
    return {move.verdict for move in review.moves}


def test_the_worked_round_is_perfect_and_follows_the_plan():
    assert verdicts(*WORKED_ROUND) == {Verdict.PERFECT}
    for played, guess in enumerate(WORKED_ROUND.guesses):
        assert guess in possible_codes(WORKED_ROUND.history[:played])


@pytest.mark.parametrize(("played", "inside", "out"), [(2, "13", "0572"), (4, "1483", "96")])
def test_the_worked_rounds_deductions_hold(played, inside, out):
    proven = {fact for step in explain(WORKED_ROUND.history[:played]) for fact in step.facts}
    assert {Fact(digit, None, digit in inside) for digit in inside + out} <= proven


@pytest.mark.parametrize("tier", Tier)
def test_an_exercise_is_well_played_and_has_one_answer_that_takes_its_step(tier):
    exercise = EXERCISES[tier]
    assert verdicts(*exercise.board) <= {Verdict.PERFECT, Verdict.GOOD}
    [answer] = [digit for digit in exercise.choices if not exercise.counterexample(digit)]
    proof = exercise.proof()
    assert proof[-1].tier is tier
    assert Fact(answer, None, exercise.inside) in proof[-1].facts
    assert len(proof) <= 3


def test_each_case_of_the_first_bull_leaves_one_code():
    board = EXERCISES[Tier.CASES].board
    codes = possible_codes(board.history)
    bulls = [a for code in codes for a, b in zip(code, board.guesses[0], strict=True) if a == b]
    assert sorted(bulls) == ["2", "3", "4"]


@pytest.mark.parametrize("reply", all_replies()[:-1], ids=str)
def test_the_advised_second_guess_is_never_costly(reply):
    codes = possible_codes([("0123", reply)])
    # To keep a digit for each bull and move one for each cow is to fit the reply.
    guess = "0145" if reply.bulls == 3 else Random(1).choice(codes)
    assert Verdict.COSTLY not in verdicts(codes[0], ("0123", guess))


@pytest.mark.parametrize("pick", [Random(1).choice, min, max], ids=["any", "lowest", "highest"])
def test_the_plan_wins_within_ten_and_mostly_in_five_or_six(pick):
    def guesses_needed(secret):
        fitting, played = list(all_codes()), 1
        while (guess := pick(fitting)) != secret:
            reply = score(secret, guess)
            fitting = [code for code in fitting if unchecked_score(code, guess) == reply]
            played += 1
        return played

    needed = [guesses_needed(secret) for secret in Random(2).sample(list(all_codes()), 100)]
    assert max(needed) <= 10
    assert needed.count(5) + needed.count(6) > len(needed) / 2
