"""The book: a best guess and the least total for every large position that play can reach."""

from collections.abc import Mapping
from functools import cache
from hashlib import blake2b
from importlib.resources import files
from typing import NamedTuple

from toros_qt.solver.partitions import Codes

BOOK_FROM = 200  # candidates; smaller positions are quick to search
BOOK_FILE = "book.txt"


class Plan(NamedTuple):
    guess: int
    total: int  # guesses summed over every secret, starting with `guess`


Book = Mapping[str, Plan]


def fingerprint(codes: Codes) -> str:
    """The book's name for a set of candidates in its standard naming."""
    return blake2b(codes.astype("<u2").tobytes(), digest_size=8).hexdigest()


def format_book(book: Book) -> str:
    return "".join(f"{name} {guess} {total}\n" for name, (guess, total) in sorted(book.items()))


def parse_book(text: str) -> Book:
    lines = map(str.split, text.splitlines())
    return {name: Plan(int(guess), int(total)) for name, guess, total in lines}


@cache
def load_book() -> Book:
    return parse_book((files("toros_qt_resources") / BOOK_FILE).read_text("ascii"))
