from collections import Counter
from itertools import product
from random import Random

import pytest

from toros_qt.engine import codes
from toros_qt.engine.codes import all_codes, all_replies, check_reply, digits_in, random_code, score


def naive_score(secret, guess):
    bulls = cows = 0
    for i, j in product(range(4), repeat=2):
        if secret[i] == guess[j]:
            bulls += i == j
            cows += i != j
    return bulls, cows


def test_the_codes_are_every_four_different_digits():
    texts = (f"{number:04}" for number in range(10_000))
    assert list(all_codes()) == [text for text in texts if len(set(text)) == 4]


def test_scoring_agrees_with_a_naive_scorer():
    assert score("4071", "1074") == (2, 2)
    for guess in ("0123", *Random(1).sample(all_codes(), 7)):
        for secret in all_codes():
            assert score(secret, guess) == naive_score(secret, guess)


def test_the_first_reply_table():
    assert Counter(score(secret, "0123") for secret in all_codes()) == {
        (0, 0): 360, (0, 1): 1440, (0, 2): 1260, (0, 3): 264, (0, 4): 9,
        (1, 0): 480, (1, 1): 720, (1, 2): 216, (1, 3): 8,
        (2, 0): 180, (2, 1): 72, (2, 2): 6, (3, 0): 24, (4, 0): 1,
    }  # fmt: skip


def test_the_replies_on_offer_are_those_that_occur():
    assert set(all_replies()) == {naive_score(secret, "0123") for secret in all_codes()}


@pytest.mark.parametrize("reply", [(3, 1), (4, 1), (0, 5), (-1, 0), (1,), (1, 1, 1), "11", None])
def test_a_reply_that_cannot_occur_is_refused(reply):
    with pytest.raises(codes.ImpossibleReply):
        check_reply(reply)


@pytest.mark.parametrize("code", ["", "123", "12345", "12a4", "123²", "１２３４", "123\n", 1234])
def test_what_is_not_four_digits_is_refused(code):
    with pytest.raises(codes.WrongLength):
        score("0123", code)
    with pytest.raises(codes.WrongLength):
        score(code, "0123")


def test_a_repeated_digit_is_refused():
    with pytest.raises(codes.RepeatedDigit):
        score("0123", "1231")


@pytest.mark.parametrize("text", ["1 2 3 4", "12-34", " 1234\n", "１２３４", "١٢٣٤", "1²234½"])
def test_pasted_digits_are_read_in_any_script(text):
    assert digits_in(text) == "1234"


def test_random_codes_put_every_digit_in_every_place():
    rng = Random(1)
    drawn = {random_code(rng) for _ in range(300)}
    assert drawn <= set(all_codes())
    assert len({pair for code in drawn for pair in enumerate(code)}) == 40
