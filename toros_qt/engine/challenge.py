"""Challenge codes: a secret as a few characters to send to a friend. The format is frozen."""

import re
import unicodedata

from toros_qt.engine.codes import LENGTH, check_code

PREFIX = "TYV"
MAX_MESSAGE = 10_000
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # no 0, 1, I, L or O, which get misread
_SIZE = 6
_MODULUS: int = len(_ALPHABET) ** _SIZE
# This factor keeps valid codes so far apart that no single slip turns one into another.
_FACTOR = 200_780_963
_OFFSET = 271_828_182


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


def challenge_code(secret: str) -> str:
    number = (int(check_code(secret)) * _FACTOR + _OFFSET) % _MODULUS
    body = ""
    for _ in range(_SIZE):
        number, place = divmod(number, len(_ALPHABET))
        body = _ALPHABET[place] + body
    return f"{PREFIX}-{body[:3]}-{body[3:]}"


def challenge_secret(message: str) -> str:
    """The secret of the challenge code in `message`, whatever its case, spaces and hyphens."""
    if len(message) > MAX_MESSAGE:
        raise MessageTooLong(f"a message may have at most {MAX_MESSAGE} characters")
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", message))).upper()
    bodies = re.findall(f"(?={PREFIX}(.{{0,{_SIZE}}}))", letters)
    if not bodies:
        raise NoChallenge(f"no challenge code here: one starts with {PREFIX}")
    secrets = set(filter(None, map(_decode, bodies)))
    if not secrets:
        raise MistypedChallenge("the challenge code has a wrong or missing character")
    if len(secrets) > 1:
        raise SeveralChallenges("the message holds more than one challenge code")
    return secrets.pop()


def _decode(body: str) -> str | None:
    number = 0
    try:
        for char in body.ljust(_SIZE):
            number = number * len(_ALPHABET) + _ALPHABET.index(char)
        return check_code(f"{(number - _OFFSET) * pow(_FACTOR, -1, _MODULUS) % _MODULUS:0{LENGTH}}")
    except ValueError:
        return None
