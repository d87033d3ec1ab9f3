"""What a poor move did wrong, and the one lesson of a round."""

from enum import Enum, auto
from typing import NamedTuple

from toros_qt.engine.codes import History
from toros_qt.engine.deduction import certainties, possible_codes
from toros_qt.engine.notes import Cell, Mark
from toros_qt.engine.reasoner.steps import Fact
from toros_qt.engine.review import Move
from toros_qt.engine.rules import CLASSIC, Rules

FEW = 10  # codes, among which it matters to have a chance of winning at once


class Slip(Enum):
    """The first that applies names the move."""

    REPEATED = auto()
    FORESEEN = auto()  # its reply was known beforehand
    MISSED_CODE = auto()  # the only one left
    DIGIT_OUT = auto()
    PLACE_CLOSED = auto()
    NO_CHANCE = auto()  # of winning at once, for no better split
    LARGE_GROUP = auto()


class Mistake(NamedTuple):
    slip: Slip
    facts: tuple[Fact, ...] = ()  # what the move overlooked


def diagnose(history: History, move: Move, rules: Rules = CLASSIC) -> Mistake | None:
    """Of a move made after `history`. A good one has no mistake, even if it could not win."""
    if not move.poor:
        return None
    if any(guess == move.guess for guess, _reply in history):
        return Mistake(Slip.REPEATED)
    if move.before == 1:
        return Mistake(Slip.MISSED_CODE, tuple(Fact(d, p, True) for p, d in enumerate(move.best)))
    if len(move.groups) == 1:
        return Mistake(Slip.FORESEEN)
    marks = certainties(history, rules)
    better, splits_worse = move.nearest_best, move.expected_left > move.nearest_split.expected_left
    for slip, placed in ((Slip.DIGIT_OUT, False), (Slip.PLACE_CLOSED, True)):
        mine, its = (_wasted(guess, marks, placed=placed) for guess in (move.guess, better))
        # Best moves use such digits too, as blanks. They are to blame only if it takes fewer.
        if splits_worse and len(mine) > len(its):
            return Mistake(slip, tuple(fact for fact in mine if fact not in its))
    codes = possible_codes(history, rules)
    if len(codes) <= FEW and move.guess not in codes and better in codes and splits_worse:
        return Mistake(Slip.NO_CHANCE)
    return Mistake(Slip.LARGE_GROUP)


def _wasted(guess: str, marks: dict[Cell, Mark], *, placed: bool) -> list[Fact]:
    used = dict.fromkeys(
        Cell(digit, place if placed else None) for place, digit in enumerate(guess)
    )
    return [Fact(*cell, False) for cell in used if marks.get(cell) is Mark.DISCARDED]
