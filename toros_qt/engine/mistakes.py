"""What a poor move did wrong, and the one lesson of a round."""

from collections import defaultdict
from enum import Enum, auto
from typing import NamedTuple

from toros_qt.engine.codes import History
from toros_qt.engine.deduction import certainties, possible_codes
from toros_qt.engine.notes import Cell, Mark
from toros_qt.engine.reasoner.steps import Fact
from toros_qt.engine.review import Move, Review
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
    SLOW_FINISH = auto()  # its largest group is no larger than the better move's


class Mistake(NamedTuple):
    slip: Slip
    facts: tuple[Fact, ...] = ()  # what the move overlooked


def diagnose(history: History, move: Move, rules: Rules = CLASSIC) -> Mistake | None:
    """Of a move made after `history`. A good one has no mistake, even if it could not win."""
    if not move.poor:
        return None
    if any(guess == move.guess for guess, _reply in history):
        return Mistake(Slip.REPEATED)
    codes = possible_codes(history, rules)
    if len(codes) == 1:
        (code,) = codes
        return Mistake(Slip.MISSED_CODE, tuple(Fact(d, p, True) for p, d in enumerate(code)))
    if len(move.groups) == 1:
        return Mistake(Slip.FORESEEN)
    better, sizes = move.nearest_best, move.nearest_split.groups.values()
    # Not `expected_left`, which favours a possible code even when it splits no better.
    worse_by = sum(size**2 for size in move.groups.values()) - sum(size**2 for size in sizes)
    marks = certainties(history, rules)
    # Whether each digit that the better move replaces stood where it could not go.
    replaced = [
        marks.get(Cell(digit, place)) is Mark.DISCARDED
        for place, digit in enumerate(move.guess)
        if digit != better[place]
    ]
    if worse_by > 0 and 2 * sum(replaced) > len(replaced):
        out, closed = _wasted(move.guess, marks)
        its_out, its_closed = _wasted(better, marks)
        # Best moves use such digits too, as blanks. They are to blame only if it takes fewer.
        if len(out) > len(its_out):
            return Mistake(Slip.DIGIT_OUT, _only_in(out, its_out))
        if len(out + closed) > len(its_out + its_closed):
            return Mistake(Slip.PLACE_CLOSED, _only_in(closed, its_closed))
    if len(codes) <= FEW and move.guess not in codes and better in codes and worse_by >= 0:
        return Mistake(Slip.NO_CHANCE)
    larger = max(move.groups.values()) > max(sizes)
    return Mistake(Slip.LARGE_GROUP if larger else Slip.SLOW_FINISH)


def costliest_slip(history: History, review: Review, rules: Rules = CLASSIC) -> Slip | None:
    """The kind of mistake that cost most over the whole round, if there was any."""
    costs = defaultdict[Slip, float](float)
    for turn, move in enumerate(review.moves):
        if mistake := diagnose(history[:turn], move, rules):
            costs[mistake.slip] += move.loss
    return max(costs, key=costs.__getitem__, default=None)


def _wasted(guess: str, marks: dict[Cell, Mark]) -> tuple[list[Cell], list[Cell]]:
    """Its digits that are out, and those of the others that stand where they cannot go."""
    out = [
        Cell(digit) for digit in dict.fromkeys(guess) if marks.get(Cell(digit)) is Mark.DISCARDED
    ]
    placed = (Cell(digit, place) for place, digit in enumerate(guess) if Cell(digit) not in out)
    return out, [cell for cell in placed if marks.get(cell) is Mark.DISCARDED]


def _only_in(cells: list[Cell], others: list[Cell]) -> tuple[Fact, ...]:
    return tuple(Fact(*cell, False) for cell in cells if cell not in others)
