"""What follows from the replies alone, without knowing the secret."""

from functools import lru_cache

from toros_qt.engine.code_sets import CodeSet, space_of
from toros_qt.engine.codes import DoesNotFit, History, check_code, unchecked_score
from toros_qt.engine.notes import Cell, Mark, cells
from toros_qt.engine.rules import CLASSIC, Rules


def misfits(history: History, code: str) -> list[int]:
    """The indexes of the replies that `code` would not have given, were it the secret."""
    return [
        index
        for index, (guess, reply) in enumerate(history)
        if unchecked_score(code, guess) != reply
    ]


def possible_codes(history: History, rules: Rules = CLASSIC) -> CodeSet:
    return _possible_codes(tuple(history), rules)


@lru_cache(maxsize=64)
def _possible_codes(history: History, rules: Rules) -> CodeSet:
    space = space_of(rules)
    if not history:
        return CodeSet(space, space.codes)
    return CodeSet(space, _possible_codes(history[:-1], rules).bits & space.giving(*history[-1]))


def check_guess(history: History, code: object, rules: Rules) -> str:
    guess = check_code(code, rules)
    for index in misfits(history, guess) if rules.strict else ():
        raise DoesNotFit(f"{guess} does not fit reply {index + 1}, as strict rules require")
    return guess


def certainties(history: History, rules: Rules = CLASSIC) -> dict[Cell, Mark]:
    """The marks that hold for every possible code."""
    codes = possible_codes(history, rules)
    counts = {cell: codes.count_with(*cell) for cell in cells(rules)}
    return {
        cell: Mark.SURE if count else Mark.DISCARDED
        for cell, count in counts.items()
        if count in (0, len(codes))
    }
