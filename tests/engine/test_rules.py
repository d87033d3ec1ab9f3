"""Every combination of rules, against the plainest way of working each thing out."""

from collections import Counter
from contextlib import suppress
from itertools import product
from random import Random

import pytest

from tests.owner import NOON
from toros_qt.engine.challenge import InvalidChallenge, challenge_code, read_challenge
from toros_qt.engine.codes import (
    DoesNotFit,
    ForeignDigit,
    LeadingZero,
    RepeatedDigit,
    WrongLength,
    all_codes,
    all_replies,
    check_code,
    random_code,
    score,
    unchecked_score,
)
from toros_qt.engine.deduction import certainties, possible_codes
from toros_qt.engine.notes import Cell, Mark, cells
from toros_qt.engine.round import Mode, Round
from toros_qt.engine.rules import ATTEMPTS, DIGIT_SETS, LENGTHS, PRESETS, Rules

FLAG = (False, True)
EVERY = sorted({Rules(*choice) for choice in product(LENGTHS, DIGIT_SETS, FLAG, FLAG, FLAG)})
LENIENT = [rules for rules in EVERY if not rules.strict]


def naive_score(secret, guess):
    bulls = sum(one == other for one, other in zip(secret, guess, strict=True))
    return bulls, (Counter(secret) & Counter(guess)).total() - bulls


def test_the_presets_have_their_numbers_of_codes():
    sizes = [5040, 720, 3024, 1296, 5040, 4536, 10000, 30240]
    assert [len(all_codes(rules)) for rules in PRESETS.values()] == sizes
    assert [len(possible_codes([], rules)) for rules in PRESETS.values()] == sizes


def test_a_repeated_digit_counts_as_often_as_both_codes_have_it():
    rules = Rules(repeats=True)
    assert (score("1122", "1211", rules=rules), score("1234", "1111", rules)) == ((1, 2), (1, 0))
    assert Cell("1") not in certainties([("2222", (0, 0))], rules)


@pytest.mark.parametrize(
    "choice",
    [
        {"length": 6},
        {"length": "4"},
        {"digits": "12345"},
        {"digits": "0123456"},
        {"repeats": 1},
        {"strict": None},
        {"attempts": 4},
        {"attempts": 16},
    ],
)
def test_rules_outside_the_table_are_refused_by_name(choice):
    with pytest.raises(ValueError, match=f"^{next(iter(choice))} must be"):
        Rules(**choice)


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("12", WrongLength),
        ("1234", WrongLength),
        (123, WrongLength),
        ("112", RepeatedDigit),
        ("012", LeadingZero),
    ],
)
def test_a_code_outside_the_rules_is_refused_with_its_cause(code, error):
    with pytest.raises(error):
        check_code(code, Rules(3, leading_zero=False))
    with pytest.raises(ForeignDigit):
        check_code("1723", PRESETS["one_to_six"])


@pytest.mark.parametrize("rules", LENIENT, ids=lambda rules: rules.text)
def test_scores_possible_codes_and_certainties_agree_with_counting(rules):
    rng = Random(rules.text)
    secret, codes, history = random_code(rng, rules), all_codes(rules), []
    assert Rules.from_text(rules.text) == rules
    for _ in range(3):
        guess = random_code(rng, rules)
        history.append((guess, score(secret, guess, rules)))
        sample = rng.sample(codes, min(len(codes), 200))
        assert all(score(code, guess, rules) == naive_score(code, guess) for code in sample)
        assert {score(code, guess, rules) for code in sample} <= set(all_replies(rules))
        codes = [code for code in codes if unchecked_score(code, guess) == history[-1][1]]
        assert list(possible_codes(history, rules)) == codes
    for digit, position in cells(rules):
        holds = {digit in (code if position is None else code[position]) for code in codes}
        mark = None if len(holds) == 2 else Mark.SURE if True in holds else Mark.DISCARDED
        assert certainties(history, rules).get(Cell(digit, position)) is mark


def test_a_strict_round_refuses_a_guess_that_does_not_fit_and_ends_at_its_own_limit():
    round_ = Round("", Mode.PRACTICE, "7142", rules=Rules(strict=True, attempts=5))
    round_ = round_.after_guess("0123", NOON).after_guess("0245", NOON)
    with pytest.raises(DoesNotFit, match="reply 1"):
        round_.after_guess("5678", NOON)
    assert round_.attempts_left == 3


def test_a_challenge_carries_its_rules_and_refuses_any_one_slip():
    rng, alphabet = Random(1), "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    assert challenge_code("00719", Rules(5, repeats=True)) == "VYT-RT5-NP9-AHY"
    for rules in (rules.but(attempts=rng.choice(ATTEMPTS)) for rules in EVERY):
        challenge = (random_code(rng, rules), rules)
        assert read_challenge(f"¿Lo sacas? {challenge_code(*challenge).lower()} ya") == challenge
        code = challenge_code(*challenge).replace("-", "")
        for at in range(len(code)) if rng.random() < 0.2 else ():
            head, tail = code[:at], code[at + 1 :]
            slips = [head + tail, head + tail[:1] + code[at] + tail[1:]]
            slips += [head + char + rest for char in alphabet for rest in (tail, code[at:])]
            for slip in slips:
                with suppress(InvalidChallenge):
                    assert read_challenge(slip) == challenge
