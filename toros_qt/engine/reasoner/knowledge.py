"""What is known at one point of a proof, and where each piece came from."""

from functools import cache

from toros_qt.engine.notes import Cell, cells
from toros_qt.engine.reasoner.counts import BIT, bits, each_bit
from toros_qt.engine.reasoner.steps import Fact
from toros_qt.engine.rules import Rules

_CELL = {bit: cell for cell, bit in BIT.items()}


class Knowledge:
    def __init__(self, rules: Rules, before: "Knowledge | None" = None) -> None:
        self.rules, self._implied = rules, _implications(rules)
        self.true: int = before.true if before else 0
        self.false: int = before.false if before else 0
        # For a cell that is obvious from another, that other: it is what a person would cite.
        self._source: dict[int, int] = dict(before._source) if before else {}

    def learn(self, true: int, false: int) -> int:
        """With all that is obvious from it. Returns the cells that only that has settled."""
        self.true |= true
        self.false |= false
        stated = self.true | self.false
        for bit in each_bit(true | false):
            more_true, more_false = self._implied[bit, bool(bit & true)]
            for cell in each_bit((more_true | more_false) & ~(self.true | self.false)):
                self._source[cell] = bit
            self.true |= more_true
            self.false |= more_false
        return (self.true | self.false) & ~stated

    def sources(self, cells: int) -> int:
        return sum({self._source.get(bit, bit) for bit in each_bit(cells)})

    def shorten(self, outs: int) -> None:
        """Lets a digit that is out stand for its places, however those were closed."""
        for bit in each_bit(outs):
            self._source |= dict.fromkeys(each_bit(self._implied[bit, False][1]), bit)

    def facts(self, cells: int) -> tuple[Fact, ...]:
        return tuple(Fact(*_CELL[bit], bool(bit & self.true)) for bit in each_bit(cells))


@cache
def _implications(rules: Rules) -> dict[tuple[int, bool], tuple[int, int]]:
    """For a cell and its truth, the cells that are then obviously true, and false."""
    implied = {}
    for cell in cells(rules):
        digit, place = cell
        anywhere = bits(Cell(digit, other) for other in range(rules.length))
        implied[BIT[cell], True] = 0, 0
        implied[BIT[cell], False] = 0, anywhere if place is None else 0
        if place is not None:
            rivals = bits(Cell(other, place) for other in rules.digits)
            closed = rivals if rules.repeats else rivals | anywhere
            implied[BIT[cell], True] = BIT[Cell(digit)], closed & ~BIT[cell]
    return implied
