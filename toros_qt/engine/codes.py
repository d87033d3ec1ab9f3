"""Codes, and the reply that a guess earns."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import permutations, product
from operator import eq
from random import Random
from typing import NamedTuple

from toros_qt.engine.rules import CLASSIC, Rules


class Reply(NamedTuple):
    bulls: int
    cows: int


History = Sequence[tuple[str, tuple[int, int]]]


class InvalidCode(ValueError):
    """Something that the rules do not allow as a code."""


class WrongLength(InvalidCode):
    pass


class ForeignDigit(InvalidCode):
    pass


class RepeatedDigit(InvalidCode):
    pass


class LeadingZero(InvalidCode):
    pass


class DoesNotFit(InvalidCode):
    """A guess that strict rules refuse."""


class ImpossibleReply(ValueError):
    """A reply that no guess can earn."""


class Contradiction(ValueError):
    """Replies that no single secret gives."""


def check_code(code: object, rules: Rules = CLASSIC) -> str:
    """Of a code that is not whole yet, any other fault is raised before its length."""
    if isinstance(code, str) and code.isascii() and code.isdigit() and len(code) <= rules.length:
        if code.strip(rules.digits):
            raise ForeignDigit(f"{code} has a digit that is not one of {rules.digits}")
        if not rules.repeats and len(set(code)) < len(code):
            raise RepeatedDigit(f"{code} repeats a digit")
        if not rules.leading_zero and code[0] == "0":
            raise LeadingZero(f"{code} starts with 0")
        if len(code) == rules.length:
            return code
    raise WrongLength(f"a code is a string of {rules.length} digits, not {code!r:.40}")


def win(rules: Rules = CLASSIC) -> Reply:
    return Reply(rules.length, 0)


@cache
def all_replies(rules: Rules = CLASSIC) -> tuple[Reply, ...]:
    """Those that some guess earns against some secret, the win last."""
    length = rules.length
    fewest = 0 if rules.repeats else max(0, 2 * length - len(rules.digits))  # digits in common
    return tuple(
        Reply(bulls, cows)
        for bulls in range(length + 1)
        for cows in range(max(0, fewest - bulls), length + 1 - bulls)
        if (bulls, cows) != (length - 1, 1)  # the last digit has nowhere else to be
    )


def check_reply(reply: Sequence[int], rules: Rules = CLASSIC) -> Reply:
    replies = all_replies(rules)
    try:
        return replies[replies.index(tuple(reply))]
    except (TypeError, ValueError):
        raise ImpossibleReply(f"no guess earns {reply!r:.40} as (bulls, cows)") from None


def score(secret: str, guess: str, rules: Rules = CLASSIC) -> Reply:
    return unchecked_score(check_code(secret, rules), check_code(guess, rules))


def unchecked_score(secret: str, guess: str) -> Reply:
    """`score` for codes that are known to be valid. Each digit of the secret is matched once."""
    bulls, unmatched = sum(map(eq, secret, guess)), secret
    for digit in guess:
        unmatched = unmatched.replace(digit, "", 1)
    return _REPLIES[bulls][len(secret) - len(unmatched) - bulls]


_REPLIES = [[Reply(bulls, cows) for cows in range(6)] for bulls in range(6)]


@lru_cache(maxsize=4)
def all_codes(rules: Rules = CLASSIC) -> tuple[str, ...]:
    """Lowest first."""
    digits, length = rules.digits, rules.length
    codes = product(digits, repeat=length) if rules.repeats else permutations(digits, length)
    return tuple("".join(code) for code in codes if rules.leading_zero or code[0] != "0")


def random_code(rng: Random, rules: Rules = CLASSIC) -> str:
    draw = rng.choices if rules.repeats else rng.sample
    while True:
        code = "".join(draw(rules.digits, k=rules.length))
        if rules.leading_zero or code[0] != "0":
            return code


def digits_in(text: str) -> str:
    """The decimal digits of `text`, in any script, as ASCII."""
    return "".join(str(unicodedata.decimal(char)) for char in text if char.isdecimal())
