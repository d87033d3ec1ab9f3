"""What follows from the replies alone, without knowing the secret."""

from functools import lru_cache

from toros_qt.engine.code_sets import CodeSet, space_of
from toros_qt.engine.codes import DoesNotFit, History, check_code, unchecked_score
from toros_qt.engine.notes import Cell, Mark, Notes, cells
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


def doubtful_notes(
    history: History, notes: Notes, rules: Rules = CLASSIC
) -> tuple[list[Cell], list[Cell]]:
    """The marks that the replies refute, and those that they neither refute nor prove."""
    known = certainties(history, rules)
    marked = [cell for cell in cells(rules) if notes.at(cell) is not Mark.BLANK]
    refuted = [cell for cell in marked if cell in known and known[cell] is not notes.at(cell)]
    return refuted, [cell for cell in marked if cell not in known]


def unnoted_facts(
    history: History, notes: Notes, rules: Rules = CLASSIC
) -> list[tuple[Cell, Mark]]:
    """What can be deduced and is not in the notes yet, the most telling first."""
    known = certainties(history, rules)
    placed = {
        cell for cell, mark in known.items() if mark is Mark.SURE and cell.position is not None
    }

    def follows_from_another(cell: Cell) -> bool:
        if cell.position is not None and known.get(Cell(cell.digit)) is Mark.DISCARDED:
            return True
        return cell not in placed and any(
            (cell.digit == other.digit and (cell.position is None or not rules.repeats))
            or cell.position == other.position
            for other in placed
        )

    facts = [
        (cell, mark)
        for cell, mark in known.items()
        if notes.at(cell) is not mark and not follows_from_another(cell)
    ]
    return sorted(facts, key=lambda fact: (fact[0] not in placed, fact[1] is not Mark.SURE))
