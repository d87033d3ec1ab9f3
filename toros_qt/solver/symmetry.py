"""Renaming digits and positions changes nothing in the game, so like positions are solved once."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby, islice, pairwise, permutations, product
from random import Random
from typing import NamedTuple

import numpy as np

from toros_qt.engine.rules import CLASSIC, DIGITS
from toros_qt.solver.partitions import ALL_CODES, CODE_DIGITS, Codes

_PLACE_VALUES = 10 ** np.arange(CLASSIC.length)[::-1]
_CODE_OF_NUMBER = np.zeros(10**CLASSIC.length, np.intp)
_CODE_OF_NUMBER[CODE_DIGITS @ _PLACE_VALUES] = ALL_CODES
_POSITION_ORDERS = np.array(list(permutations(range(CLASSIC.length))))
_DIGITS = range(len(DIGITS))

# Stopping short can only hide a likeness between two sets; it never invents one.
_MOST_RENAMINGS = 1000


class Renaming(NamedTuple):
    positions: Codes  # the old position that each new one takes its digit from
    digits: Codes  # the new name of each digit

    def __call__(self, codes: Codes) -> Codes:
        digits = self.digits.take(CODE_DIGITS.take(codes, axis=0))
        return _CODE_OF_NUMBER.take(digits @ _PLACE_VALUES[self.positions.argsort()])

    def inverse(self) -> "Renaming":
        return Renaming(self.positions.argsort(), self.digits.argsort())


class Shape:
    """A set of candidates under a standard naming, which all its renamings share."""

    def __init__(self, candidates: Codes) -> None:
        cells = CODE_DIGITS.take(candidates, axis=0) + len(DIGITS) * np.arange(CLASSIC.length)
        counts = np.bincount(cells.ravel(), minlength=CLASSIC.length * len(DIGITS)).reshape(
            CLASSIC.length, -1
        )
        # For each order of the positions, one number per digit: how often it stands in each.
        profiles = 1000 ** np.arange(CLASSIC.length, dtype=np.int64) @ counts[_POSITION_ORDERS]
        self._families = _interchangeable_digits(candidates, profiles[0].tolist())

        renamings = list(islice(_sorting_renamings(profiles, self._families), _MOST_RENAMINGS))
        images = [np.sort(renaming(candidates)).tolist() for renaming in renamings]
        least = min(images)
        self.codes: Codes = np.array(least)
        self._renamings = [r for r, image in zip(renamings, images, strict=True) if image == least]

    def distinct_guesses(self) -> Codes:
        """The lowest of each class of guesses that the symmetries of `codes` make equivalent."""
        first, *others = self._renamings
        original = first.inverse()(ALL_CODES)
        swaps = [_swap(*pair) for family in self._families for pair in pairwise(family)]
        symmetries = [first(swap(original)) for swap in swaps] + [r(original) for r in others]
        lowest = ALL_CODES
        while True:
            before = lowest
            for symmetry in symmetries:
                lowest = np.minimum(lowest, lowest.take(symmetry))
            if np.array_equal(lowest, before):
                return np.flatnonzero(lowest == ALL_CODES)

    def restore(self, guess: int, rng: Random | None = None) -> int:
        """A guess at `codes` in the original naming; with `rng`, any one of its equivalents."""
        renaming = rng.choice(self._renamings) if rng else self._renamings[0]
        digits = renaming.digits.copy()
        if rng:
            for family in self._families:
                digits[family] = digits[rng.sample(family, len(family))]
        return int(Renaming(renaming.positions, digits).inverse()(np.array([guess]))[0])


def _swap(one: int, other: int) -> Renaming:
    digits = np.array(_DIGITS)
    digits[one], digits[other] = other, one
    return Renaming(_POSITION_ORDERS[0], digits)


def _interchangeable_digits(candidates: Codes, profile: Sequence[int]) -> list[list[int]]:
    """The digits in families, such that a swap within one leaves the candidates as they are."""
    families: list[list[int]] = []
    for digit in _DIGITS:
        for family in families:
            if profile[digit] == profile[family[0]] and np.array_equal(
                np.sort(_swap(digit, family[0])(candidates)), candidates
            ):
                family.append(digit)
                break
        else:
            families.append([digit])
    return families


def _sorting_renamings(profiles: Codes, families: list[list[int]]) -> Iterator[Renaming]:
    """The renamings that put the digits' profiles in order, and make that list the least."""
    in_order = np.sort(profiles).tolist()
    least = min(in_order)
    for index in (index for index, listed in enumerate(in_order) if listed == least):
        profile = profiles[index].tolist()
        ranked = sorted((profile[family[0]], family) for family in families)
        ties = [[family for _, family in tie] for _, tie in groupby(ranked, lambda pair: pair[0])]
        for choice in product(*(islice(permutations(tie), _MOST_RENAMINGS) for tie in ties)):
            digits = list(chain.from_iterable(chain.from_iterable(choice)))
            yield Renaming(_POSITION_ORDERS[index], np.argsort(digits))
