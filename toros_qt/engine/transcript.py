"""A game as people write it down, a row to a line."""

import re
import unicodedata
from contextlib import suppress
from enum import Enum

from toros_qt.engine.codes import (
    ImpossibleReply,
    InvalidCode,
    Reply,
    check_code,
    check_reply,
    digits_in,
)
from toros_qt.engine.rules import CLASSIC, DIGITS, InvalidRules, Rules

MAX_ROWS, MAX_CHARACTERS = 50, 10_000
Row = tuple[str, Reply]

_BULLS = {"a", "t", "f", "m", "bull", "toro", "fija", "muerto"}
_COWS = {"c", "v", "p", "h", "cow", "vaca", "pica", "herido"}
_NOTHING = {"nothing", "none", "nada", "ninguno", "ninguna", "0", "-", "➖", "—", "–"}
_WON = {"won", "win", "correct", "solved", "acerte", "acertado", "gane", "ganado", "correcto"}
_NUMBERS = {
    word: str(number)
    for number, words in enumerate(
        (
            "no zero cero ningun ninguna sin",
            "one un uno una",
            "two dos",
            "three tres",
            "four cuatro",
            "five cinco",
        )
    )
    for word in words.split()
}
_NUMBERING = r"(?:(?:guess|move|intento|jugada)\s*)?#?\d{1,2}(?:\s*[.):º°o-]+\s*|[\s,;|]+)"
_DATE = r"\b\d{4}[-/.]\d\d[-/.]\d\d\b|\b\d\d?[-/.]\d\d?[-/.]\d{4}\b"
_TAG = r"\[(\d)/(\d)-(\d)/(\d\d?)([rzs]*)\]"
_PROBLEM = r"Toros y vacas:\D+(\d)\D+"  # the title of a copied problem, in any language


class Doubt(Enum):
    TOO_LONG = "the text is too long"
    TOO_MANY_ROWS = "there are too many rows"
    NO_ROWS = "no line has a guess and its reply"
    BAD_CODE = "the guess is not a code under these rules"
    LOST_ZERO = "the guess is a digit short, as when a spreadsheet drops its leading 0"
    BAD_REPLY = "the reply is missing or unclear"
    LONE_B = "B may be bulls, as in 1B 2C, or cows, as in 1A2B"
    IMPOSSIBLE_REPLY = "no guess earns that reply"


class Unreadable(ValueError):
    def __init__(self, doubt: Doubt, line: int = 0) -> None:
        super().__init__(f"line {line}: {doubt.value}" if line else doubt.value)
        self.doubt, self.line = doubt, line


def rules_tag(rules: Rules) -> str:
    """For the title of a copied game. It reads the same in every language."""
    flags = "r" * rules.repeats + "z" * (not rules.leading_zero) + "s" * rules.strict
    return f"[{rules.length}/{rules.digits[0]}-{rules.digits[-1]}/{rules.attempts}{flags}]"


def read_game(text: str, rules: Rules) -> tuple[tuple[Row, ...], Rules]:
    """As `read_transcript`, under the rules in the title of a copied game or problem, if any."""
    title = text[:MAX_CHARACTERS].strip().partition("\n")[0]
    with suppress(InvalidRules):
        if tag := re.search(_TAG, title):
            length, first, last, attempts = map(int, tag.groups()[:4])
            digits, flags = DIGITS[first : last + 1], tag[5]
            rules = Rules(length, digits, "r" in flags, "z" not in flags, "s" in flags, attempts)
        elif problem := re.fullmatch(_PROBLEM, title):
            rules = Rules(length=int(problem[1])) if "?" in title else rules
    return read_transcript(text, rules), rules


def read_transcript(text: str, rules: Rules = CLASSIC) -> tuple[Row, ...]:
    """All of its rows, or `Unreadable`. Titles, headings and blank lines are passed over."""
    if len(text) > MAX_CHARACTERS:
        raise Unreadable(Doubt.TOO_LONG)
    found = []
    for number, line in enumerate(map(_plain, text.splitlines()), 1):
        row = re.fullmatch(
            rf"(?:{_NUMBERING})??(\d{{3,}}|\d(?: \d){{{rules.length - 1}}}(?=\D))(.*)", line
        )
        if row:
            found.append((number, row[1].replace(" ", ""), _words(row[2])))
        elif _is_broken_row(line, first=not found):
            raise Unreadable(Doubt.BAD_CODE, number)
    if not 0 < len(found) <= MAX_ROWS:
        raise Unreadable(Doubt.TOO_MANY_ROWS if found else Doubt.NO_ROWS)
    letters = {word for _number, _code, words in found for word in words}
    return tuple(
        (_code(code, rules, n), _reply(words, letters, rules, n)) for n, code, words in found
    )


def _plain(line: str) -> str:
    """In lower case, without accents, dates, quotes or a list's bullet."""
    letters = unicodedata.normalize("NFKD", line.casefold())
    kept = (c for c in letters if unicodedata.category(c) not in ("Mn", "Cf") and c not in "\"'*`")
    undated = re.sub(_DATE, "", "".join(digits_in(c) or c for c in kept))
    return undated.strip().lstrip("-•|> \t").rstrip("| \t")


def _is_broken_row(line: str, *, first: bool) -> bool:
    if not any(map(str.isdigit, line)) or re.fullmatch(_NUMBERING, f"{line} "):
        return False
    if re.search(r"\d{3}", line):  # a title may have a year, or a number
        return not first or bool(
            re.search(r"\d{3}\W+\d\W?[\dtvabc]\b|(toro|vaca|bull|cow)s?$", line)
        )
    words = {word.removesuffix("s") for word in re.findall(r"[a-z]{3,}", line)}
    return words <= _BULLS | _COWS | _NOTHING


def _words(reply: str) -> list[str]:
    if animals := re.fullmatch(r"[\s:,;|=>→-]*([🐂🐄\s]+)", reply.rstrip()):
        return [str(animals[1].count("🐂")), str(animals[1].count("🐄"))]
    words = re.findall(r"\d|[a-z]+|(?:^|(?<=\s))[-➖—–]$", reply)
    return [word for word in words if word not in ("y", "and", "ni")]


def _code(code: str, rules: Rules, line: int) -> str:
    try:
        return check_code(code, rules)
    except InvalidCode:
        short = len(code) == rules.length - 1 and "0" in rules.digits and rules.leading_zero
        raise Unreadable(Doubt.LOST_ZERO if short else Doubt.BAD_CODE, line) from None


def _reply(words: list[str], letters: set[str], rules: Rules, line: int) -> Reply:
    counts: dict[str, int] = {}
    if len(words) == 2 and all(map(str.isdigit, words)):
        counts = {"bulls": int(words[0]), "cows": int(words[1])}
    elif len(words) == 1 and words[0] in _WON:
        counts = {"bulls": rules.length}
    elif not (len(words) == 1 and words[0] in _NOTHING):
        words = [_NUMBERS.get(word, word) for word in words]
        if not words or len(words) % 2:
            raise Unreadable(Doubt.BAD_REPLY, line)
        for pair in zip(words[::2], words[1::2], strict=True):
            count, name = sorted(pair)  # digits sort first, so "T1" reads as "1T"
            animal = _animal(name.removesuffix("s"), set(words), letters)
            if animal is None and name == "b" and count != "0":
                raise Unreadable(Doubt.LONE_B, line)
            if not count.isdigit() or animal in counts or not (animal or name == "b"):
                raise Unreadable(Doubt.BAD_REPLY, line)
            counts[animal or "bulls"] = int(count)
    try:
        return check_reply((counts.get("bulls", 0), counts.get("cows", 0)), rules)
    except ImpossibleReply:
        raise Unreadable(Doubt.IMPOSSIBLE_REPLY, line) from None


def _animal(name: str, *contexts: set[str]) -> str | None:
    """A B is whichever the other letter of its line, or else of the game, is not."""
    if name != "b":
        return "bulls" if name in _BULLS else "cows" if name in _COWS else None
    for letters in contexts:
        if ("a" in letters) != ("c" in letters):
            return "cows" if "a" in letters else "bulls"
    return None
