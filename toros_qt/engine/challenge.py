"""Challenge codes: a secret as a few characters to send to a friend. Both formats are frozen."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

from toros_qt.engine.codes import check_code
from toros_qt.engine.rules import ATTEMPTS, CLASSIC, DIGIT_SETS, LENGTHS, Rules

PREFIX = "TYV"
MAX_MESSAGE = 10_000
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # no 0, 1, I, L or O, which get misread
_SIZE = 6
# This factor keeps valid codes so far apart that no single slip turns one into another.
_FACTOR = 200_780_963
_OFFSET = 271_828_182

# Under other rules. Without V and Y no slip makes a classic code, and a final Y marks the end.
RULES_PREFIX = "VYT"
_RULES_ALPHABET = _ALPHABET.replace("V", "").replace("Y", "")
_BASE = len(_RULES_ALPHABET)
_CHOICES: tuple[Sequence[object], ...] = (
    LENGTHS,
    DIGIT_SETS,
    (False, True),
    (False, True),
    (False, True),
    ATTEMPTS,
)


class Challenge(NamedTuple):
    secret: str
    rules: Rules = CLASSIC


class InvalidChallenge(ValueError):
    pass


class NoChallenge(InvalidChallenge):
    pass


class MistypedChallenge(InvalidChallenge):
    pass


class SeveralChallenges(InvalidChallenge):
    pass


class MessageTooLong(InvalidChallenge):
    pass


def challenge_code(secret: str, rules: Rules = CLASSIC) -> str:
    number = int(check_code(secret, rules))
    if rules == CLASSIC:
        body = _spell(number, _ALPHABET)
        return f"{PREFIX}-{body[:3]}-{body[3:]}"
    for choices, choice in zip(_CHOICES, rules, strict=True):
        number = number * len(choices) + choices.index(choice)
    body = _spell(number, _RULES_ALPHABET)
    # The base is prime, so these two sums notice any one wrong character and any swap.
    places = list(map(_RULES_ALPHABET.index, body))
    for total in (sum(places), sum(weight * place for weight, place in enumerate(places, 2))):
        body += _RULES_ALPHABET[total % _BASE]
    return f"{RULES_PREFIX}-{body[:3]}-{body[3:6]}-{body[6:]}Y"


def challenge_secret(message: str) -> str:
    return read_challenge(message).secret


def read_challenge(message: str) -> Challenge:
    """The challenge code in `message`, whatever its case, spaces and hyphens."""
    if len(message) > MAX_MESSAGE:
        raise MessageTooLong(f"a message may have at most {MAX_MESSAGE} characters")
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", message))).upper()
    codes = re.findall(f"(?=({PREFIX}.{{0,6}}|{RULES_PREFIX}.{{0,9}}))", letters)
    if not codes:
        raise NoChallenge(f"no challenge code here: one starts with {PREFIX} or {RULES_PREFIX}")
    challenges = set(filter(None, map(_decode, codes)))
    if not challenges:
        raise MistypedChallenge("the challenge code has a wrong or missing character")
    if len(challenges) > 1:
        raise SeveralChallenges("the message holds more than one challenge code")
    return challenges.pop()


def tries_out_of(tries: int, rules: Rules) -> str:
    """One try more than the rules allow stands for a loss."""
    return f"{'X' if tries > rules.attempts else tries}/{rules.attempts}"


def code_with_rival(secret: str, rules: Rules, rival: int) -> str:
    """The code and then, unless `rival` is 0, the guesses that its sender took."""
    code = challenge_code(secret, rules)
    return f"{code} ({tries_out_of(rival, rules)})" if rival else code


def read_rival(message: str) -> int:
    """The sender's guesses. It is 0 unless the code is followed by just one possible result."""
    secret, rules = read_challenge(message)
    text = re.sub(r"[^\w(/)]|_", "", unicodedata.normalize("NFKC", message)).upper()
    told = [
        rival
        for rival in range(1, rules.attempts + 2)
        if re.sub("[- ]", "", code_with_rival(secret, rules, rival)) in text
    ]
    return told[0] if len(told) == 1 else 0


def _spell(number: int, alphabet: str) -> str:
    base = len(alphabet)
    number = (number * _FACTOR + _OFFSET) % base**_SIZE
    return "".join(alphabet[number // base**power % base] for power in reversed(range(_SIZE)))


def _read(body: str, alphabet: str) -> int:
    base, modulus = len(alphabet), len(alphabet) ** _SIZE
    number = sum(alphabet.index(char) * base**power for power, char in enumerate(body[::-1]))
    return int((number - _OFFSET) * pow(_FACTOR, -1, modulus) % modulus)


def _decode(code: str) -> Challenge | None:
    """A code is good only if it is the one that its challenge is written as."""
    classic, body = code.startswith(PREFIX), code[len(PREFIX) :][:_SIZE]
    try:
        number = _read(body, _ALPHABET if classic else _RULES_ALPHABET)
        picked: list[Any] = []
        for choices in () if classic else reversed(_CHOICES):
            number, index = divmod(number, len(choices))
            picked.insert(0, choices[index])
        rules = Rules(*picked)
        challenge = Challenge(f"{number:0{rules.length}}", rules)
        return challenge if challenge_code(*challenge).replace("-", "") == code else None
    except ValueError:
        return None
