"""Codes, and the reply that a guess earns."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import permutations
from random import Random
from typing import NamedTuple

DIGITS = "0123456789"
LENGTH = 4


class Reply(NamedTuple):
    bulls: int
    cows: int


History = Sequence[tuple[str, tuple[int, int]]]

WIN = Reply(LENGTH, 0)
# Three digits in place leave the fourth nowhere else to be, so there is no (3, 1).
REPLIES = tuple(
    Reply(bulls, cows)
    for bulls in range(LENGTH + 1)
    for cows in range(LENGTH + 1 - bulls)
    if (bulls, cows) != (LENGTH - 1, 1)
)


class InvalidCode(ValueError):
    """Something that is not four different digits."""


class NotFourDigits(InvalidCode):
    pass


class RepeatedDigit(InvalidCode):
    pass


class ImpossibleReply(ValueError):
    """A reply that no guess can earn."""


class Contradiction(ValueError):
    """Replies that no single secret gives."""


def check_code(code: object) -> str:
    if not (isinstance(code, str) and len(code) == LENGTH and code.isascii() and code.isdigit()):
        raise NotFourDigits(f"a code is a string of four digits, not {code!r:.40}")
    if len(set(code)) < LENGTH:
        raise RepeatedDigit(f"{code} repeats a digit")
    return code


def check_reply(reply: Sequence[int]) -> Reply:
    try:
        return REPLIES[REPLIES.index(tuple(reply))]
    except (TypeError, ValueError):
        raise ImpossibleReply(f"no guess earns {reply!r:.40} as (bulls, cows)") from None


def score(secret: str, guess: str) -> Reply:
    return unchecked_score(check_code(secret), check_code(guess))


def unchecked_score(secret: str, guess: str) -> Reply:
    """`score` for loops over codes that are known to be valid."""
    a, b, c, d = guess[0], guess[1], guess[2], guess[3]
    bulls = (a == secret[0]) + (b == secret[1]) + (c == secret[2]) + (d == secret[3])
    shared = (a in secret) + (b in secret) + (c in secret) + (d in secret)
    return _REPLY_BY_COUNTS[bulls, shared]


_REPLY_BY_COUNTS = {(reply.bulls, sum(reply)): reply for reply in REPLIES}


@cache
def all_codes() -> tuple[str, ...]:
    """The 5040 codes, lowest first."""
    return tuple(map("".join, permutations(DIGITS, LENGTH)))


def random_code(rng: Random) -> str:
    return "".join(rng.sample(DIGITS, LENGTH))


def digits_in(text: str) -> str:
    """The decimal digits of `text`, in any script, as ASCII."""
    return "".join(str(unicodedata.decimal(char)) for char in text if char.isdecimal())
