"""A game played elsewhere, entered to be analysed."""

from collections.abc import Iterable
from datetime import datetime
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from toros_qt.engine.code_sets import space_of
from toros_qt.engine.codes import History, Reply, all_replies
from toros_qt.engine.rules import CLASSIC, Rules


class Analysis(NamedTuple):
    id: str
    touched: datetime
    rules: Rules = CLASSIC
    rows: tuple[tuple[str, Reply], ...] = ()
    edits: int = 0

    def merged(self, other: "Analysis") -> "Analysis":
        return max(self, other, key=lambda each: (each.edits, each.touched, each.rules, each.rows))


def corrections(history: History, rules: Rules = CLASSIC) -> list[tuple[int, Reply]]:
    """Each row, with another reply for it, that alone would make the rows fit some code."""
    space = space_of(rules)
    clues = [space.giving(*row) for row in history]
    before = list(accumulate(clues, int.__and__, initial=space.codes))
    after = list(accumulate(reversed(clues), int.__and__, initial=space.codes))[::-1]
    return [
        (index, reply)
        for index, (guess, given) in enumerate(history)
        if (others := before[index] & after[index + 1])
        for reply in all_replies(rules)
        if reply != given and others & space.giving(guess, reply)
    ]


def conflict(history: History, rules: Rules = CLASSIC) -> list[int]:
    """Rows that no code fits together, with none to spare. Empty if a code fits them all."""
    space = space_of(rules)
    clues = {index: space.giving(*row) for index, row in enumerate(history)}

    def fits(rows: Iterable[int]) -> bool:
        return bool(reduce(int.__and__, (clues[row] for row in rows), space.codes))

    needed = [] if fits(clues) else list(clues)
    for row in needed[::-1]:
        if not fits(other for other in needed if other != row):
            needed.remove(row)
    return needed
