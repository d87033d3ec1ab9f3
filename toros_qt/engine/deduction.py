"""What follows from the replies alone, without knowing the secret."""

from collections.abc import Sequence
from functools import lru_cache

from toros_qt.engine.codes import History, all_codes, unchecked_score
from toros_qt.engine.notes import CELLS, Cell, Mark, Notes


def misfits(history: History, code: str) -> list[int]:
    """The indexes of the replies that `code` would not have given, were it the secret."""
    return [
        index
        for index, (guess, reply) in enumerate(history)
        if unchecked_score(code, guess) != reply
    ]


def possible_codes(history: History) -> tuple[str, ...]:
    return _possible_codes(tuple(history))


@lru_cache(maxsize=64)
def _possible_codes(history: History) -> tuple[str, ...]:
    if not history:
        return all_codes()
    guess, reply = history[-1]
    return tuple(c for c in _possible_codes(history[:-1]) if unchecked_score(c, guess) == reply)


def certainties(codes: Sequence[str]) -> dict[Cell, Mark]:
    """The marks that hold for every one of `codes`."""
    text = "".join(codes)
    columns = dict(enumerate(map("".join, zip(*codes, strict=True))))
    found = {}
    for cell in CELLS:
        count = (text if cell.position is None else columns[cell.position]).count(cell.digit)
        if count in (0, len(codes)):
            found[cell] = Mark.SURE if count else Mark.DISCARDED
    return found


def doubtful_notes(history: History, notes: Notes) -> tuple[list[Cell], list[Cell]]:
    """The marks that the replies refute, and those that they neither refute nor prove."""
    known = certainties(possible_codes(history))
    marked = [cell for cell in CELLS if notes.at(cell) is not Mark.BLANK]
    refuted = [cell for cell in marked if cell in known and known[cell] is not notes.at(cell)]
    return refuted, [cell for cell in marked if cell not in known]


def unnoted_facts(history: History, notes: Notes) -> list[tuple[Cell, Mark]]:
    """What can be deduced and is not in the notes yet, the most telling first."""
    known = certainties(possible_codes(history))
    placed = {
        cell for cell, mark in known.items() if mark is Mark.SURE and cell.position is not None
    }

    def follows_from_another(cell: Cell) -> bool:
        if cell.position is not None and known.get(Cell(cell.digit)) is Mark.DISCARDED:
            return True
        return cell not in placed and any(
            cell.digit == other.digit or cell.position == other.position for other in placed
        )

    facts = [
        (cell, mark)
        for cell, mark in known.items()
        if notes.at(cell) is not mark and not follows_from_another(cell)
    ]
    return sorted(facts, key=lambda fact: (fact[0] not in placed, fact[1] is not Mark.SURE))
