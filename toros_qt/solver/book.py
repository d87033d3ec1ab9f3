"""The books: a best guess and the least total for every large position that play can reach."""

from collections.abc import Mapping
from functools import cache
from hashlib import blake2b
from importlib.resources import files
from typing import NamedTuple

from toros_qt.engine.rules import CLASSIC, PRESETS, Rules
from toros_qt.solver.tables import Codes

BOOKS_FOLDER = files("toros_qt_resources") / "books"


class Plan(NamedTuple):
    guess: int
    total: int  # guesses summed over every secret, starting with `guess`


Book = Mapping[str, Plan]


class Volume(NamedTuple):
    preset: str
    smallest: int  # candidates; smaller positions are quick to search

    @property
    def file_name(self) -> str:
        return f"{self.preset}.txt"

    @property
    def early_moves_name(self) -> str:
        return f"{self.preset}-early.txt"


VOLUMES: dict[Rules, Volume] = {
    PRESETS[volume.preset].but(attempts=CLASSIC.attempts): volume
    for volume in (
        Volume("classic", 200),
        Volume("three", 100),
        Volume("no_zero", 180),
        Volume("one_to_six", 200),
        Volume("strict", 200),
    )
}


def fingerprint(codes: Codes) -> str:
    """A book's name for a set of candidates in its standard naming."""
    return blake2b(codes.astype("<u2").tobytes(), digest_size=8).hexdigest()


def format_book(book: Book) -> str:
    return "".join(f"{name} {guess} {total}\n" for name, (guess, total) in sorted(book.items()))


def parse_book(text: str) -> Book:
    lines = map(str.split, text.splitlines())
    return {name: Plan(int(guess), int(total)) for name, guess, total in lines}


@cache
def load_book(volume: Volume) -> Book:
    return parse_book((BOOKS_FOLDER / volume.file_name).read_text("ascii"))


@cache
def load_early_moves(volume: Volume) -> dict[str, list[int]]:
    """Every best guess, up to renaming, of each large position after one move or two."""
    lines = (BOOKS_FOLDER / volume.early_moves_name).read_text("ascii").splitlines()
    return {name: list(map(int, guesses)) for name, *guesses in map(str.split, lines)}
