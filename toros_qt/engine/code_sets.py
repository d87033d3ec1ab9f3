"""Sets of codes as the bits of one integer: bit n stands for the code that spells n.

A reply narrows 100,000 codes in a few dozen operations, so the window needs no NumPy for it.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import compress, pairwise
from typing import overload

from toros_qt.engine.rules import DIGITS, Rules

_BITS = bytes.maketrans(b"01", b"\0\1")


class Space:
    """All the codes of some rules, and the sets that facts about them are made of."""

    def __init__(self, rules: Rules) -> None:
        self.length = length = rules.length
        self._everything: int = (1 << 10**length) - 1
        self.at: dict[str, list[int]] = {
            d: [_having(int(d), length - 1 - p, length) for p in range(length)] for d in DIGITS
        }
        # How often each digit occurs: at least never, at least once...
        self.at_least = {digit: self._at_least(self.at[digit]) for digit in DIGITS}
        self.codes: int = self._everything & ~(0 if rules.leading_zero else self.at["0"][0])
        for digit, counts in self.at_least.items():
            too_often = 1 if digit not in rules.digits else length + 1 if rules.repeats else 2
            self.codes &= ~counts[too_often]

    def giving(self, guess: str, reply: tuple[int, int]) -> int:
        """The secrets that give `reply` to `guess`."""
        placed = (self.at[digit][position] for position, digit in enumerate(guess))
        shared = (self.at_least[d][guess[: p + 1].count(d)] for p, d in enumerate(guess))
        return self.codes & self._exactly(reply[0], placed) & self._exactly(sum(reply), shared)

    def _exactly(self, count: int, sets: Iterable[int]) -> int:
        at_least = self._at_least(sets)
        return at_least[count] & ~at_least[count + 1] if 0 <= count <= self.length else 0

    def _at_least(self, sets: Iterable[int]) -> list[int]:
        """The codes that are in at least 0, 1, 2... of `sets`."""
        counts = [self._everything] + [0] * (self.length + 1)
        for members in sets:
            counts[1:] = [more | fewer & members for fewer, more in pairwise(counts)]
        return counts


space_of = lru_cache(maxsize=8)(Space)


class CodeSet(Sequence[str]):
    """Its codes, lowest first. They are spelled out only when read."""

    def __init__(self, space: Space, bits: int) -> None:
        self.space, self.bits = space, bits

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __contains__(self, code: object) -> bool:
        return bool(self.bits >> int(str(code)) & 1)

    def __iter__(self) -> Iterator[str]:
        return map(self._spell, self._numbers)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        if isinstance(index, slice):
            return list(map(self._spell, self._numbers[index]))
        return self._spell(self._numbers[index])

    def count_with(self, digit: str, position: int | None = None) -> int:
        """How many have `digit` at that position, or anywhere."""
        space = self.space
        having = space.at_least[digit][1] if position is None else space.at[digit][position]
        return (self.bits & having).bit_count()

    @cached_property
    def _numbers(self) -> list[int]:
        flags = f"{self.bits:b}".encode()[::-1].translate(_BITS)
        return list(compress(range(len(flags)), flags))

    def _spell(self, number: int) -> str:
        return f"{number:0{self.space.length}}"


def _having(digit: int, power: int, length: int) -> int:
    """The numbers with `digit` in the place of that power of ten."""
    run: int = 10**power
    bits = (1 << run) - 1 << digit * run
    for higher in range(power + 1, length):
        bits = sum(bits << step * 10**higher for step in range(10))
    return bits
