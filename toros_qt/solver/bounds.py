"""Floors: totals that no strategy can beat. The search skips a guess only when a floor allows it.

A group of k codes takes at least 2k - 1 guesses, as only one of them can be hit at once. So a
guess that splits n candidates into p groups takes at least 3n - p in all, and 2 fewer if it may
itself be the secret. That p, or p + 2, is the guess's *merit*. It is never higher in a subset.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from toros_qt.solver.partitions import ALL_CODES, MISSES, Codes, Sizes, group_sizes, scores

_SIZES = np.arange(len(ALL_CODES) + 1)

# At most 1 secret is found by the first guess, 13 by the second, 169 by the third...
_FOUND_WITHIN = np.cumsum([0, *(len(MISSES) ** depth for depth in range(4))])
FLOOR_BY_SIZE = np.maximum(_SIZES[:, None] - _FOUND_WITHIN, 0).sum(axis=1)

# Read off solved positions. In whole tenths, so that every machine orders guesses alike.
_SAMPLE_SIZES = (0, 1, 2, 3, 6, 10, 20, 40, 80, 160, 320, 720, 1440, 5040)
_SAMPLE_TENTHS = (0, 10, 30, 54, 122, 218, 494, 1130, 2510, 5450, 12150, 29920, 64950, 262740)
_TENTHS_BY_SIZE = (np.interp(_SIZES, _SAMPLE_SIZES, _SAMPLE_TENTHS) + 1e-6).astype(np.intp)

# These two trade the cost of looking ahead against its gain. No result depends on them.
_LOOK_AHEAD_BELOW = 220
_STRONG_GUESSES = 300


def usual_tenths(sizes: Sizes) -> NDArray[np.intp]:
    """For each guess, an estimate of what its groups will take, in tenths. It is not a floor."""
    tenths: NDArray[np.intp] = _TENTHS_BY_SIZE.take(sizes).sum(axis=0)
    return tenths


def usual_excess(group: Codes, floor: int) -> float:
    """An estimate of how far above `floor` the group's total lies."""
    return max(int(_TENTHS_BY_SIZE[len(group)]) / 10 - floor, 0)


@cache
def _reply_bits() -> NDArray[np.uint16]:
    """A bit for the reply of each pair of codes, and two for a win: OR-ed rows count the merit."""
    bits = np.empty((len(ALL_CODES), len(ALL_CODES)), np.uint16)
    for block in np.split(ALL_CODES, 70):
        np.left_shift(np.uint16(1), scores(block), out=bits[block[0] : block[-1] + 1])
    np.fill_diagonal(bits, 0b11 << 13)  # no reply has the score 13 or 14
    return bits


def merits(candidates: Codes) -> NDArray[np.uint8]:
    """The merit of every code as a guess."""
    seen = np.bitwise_or.reduce(_reply_bits().take(candidates, axis=0))
    merit: NDArray[np.uint8] = np.bitwise_count(seen)
    return merit


class Shortlist:
    """The guesses that may take fewer than `budget`, likeliest first. Lower it while iterating."""

    def __init__(self, candidates: Codes, guesses: Codes, budget: int) -> None:
        self.budget = budget
        self._candidates = candidates
        self._merits = merits(candidates)
        count = len(candidates)

        # A merit of 1 leaves the candidates as they were.
        guesses = guesses[self._merits.take(guesses) > max(3 * count - budget, 1)]
        sizes = group_sizes(candidates, guesses)
        floor_by_merit = 3 * _SIZES[: count + 1] - int(self._merits.max())
        floors = np.maximum(FLOOR_BY_SIZE[: count + 1], floor_by_merit).take(sizes)
        hopeful = np.flatnonzero(count + floors.sum(axis=0) < budget)
        hopeful = hopeful[usual_tenths(sizes.take(hopeful, axis=1)).argsort(kind="stable")]
        # From here on: a row for each guess, a column for each reply.
        self._guesses, self._sizes = guesses[hopeful], sizes.T[hopeful].astype(np.intp)
        self._floors = floors.T[hopeful]

    def __iter__(self) -> Iterator[tuple[int, list[int]]]:
        """Each guess, with a floor for each group of its partition."""
        rows = np.arange(len(self._guesses))
        # The favourite goes alone: the budget that it leaves rules out most of the others.
        yield from self._offer(rows[:1])
        rivals = self._hopeful(rows[1:])
        if len(rivals) > 3 and len(self._candidates) < _LOOK_AHEAD_BELOW:
            rivals = self._look_ahead(rivals)
        yield from self._offer(rivals)

    def _offer(self, rows: Codes) -> Iterator[tuple[int, list[int]]]:
        for guess, floors in zip(
            self._guesses[rows].tolist(), self._floors[rows].tolist(), strict=True
        ):
            if len(self._candidates) + sum(floors) < self.budget:
                yield guess, [floor for floor in floors if floor]

    def _hopeful(self, rows: Codes) -> Codes:
        floors = len(self._candidates) + self._floors.take(rows, axis=0).sum(axis=1)
        hopeful: Codes = rows[floors < self.budget]
        return hopeful

    def _look_ahead(self, rows: Codes) -> Codes:
        """Raise each group's floor by the best merit within it, for all these guesses at once.

        The largest groups go first, and a guess drops out as soon as it is over budget.
        """
        strong_bits, weak_merit = self._strong_guesses()
        by_reply = scores(self._candidates).T[self._guesses[rows]].argsort(axis=1, kind="stable")
        all_rows, sizes = rows, self._sizes[rows]
        starts = sizes.cumsum(axis=1) - sizes
        for replies in (-sizes).argsort(axis=1).T:
            left = all_rows.searchsorted(rows)
            reply = replies[left]
            size = sizes[left, reply]
            if len(rows) < 3 or size.max() <= 2:
                break
            # Short groups repeat their last member, which an OR does not notice.
            places = starts[left, reply] + np.minimum(np.arange(size.max())[:, None], size - 1)
            seen = np.zeros((len(rows), strong_bits.shape[1]), np.uint16)
            for members in by_reply[left, places]:
                seen |= strong_bits.take(members, axis=0)
            merit = np.maximum(np.bitwise_count(seen).max(axis=1), np.minimum(size, weak_merit))
            self._floors[rows, reply] = np.maximum(self._floors[rows, reply], 3 * size - merit)
            rows = self._hopeful(rows)
        return rows

    def _strong_guesses(self) -> tuple[NDArray[np.uint16], int]:
        """The reply bits of the candidates and the best other guesses, and the rest's top merit.

        Within a group, one of the rest has at most that merit, and at most the group's size.
        """
        outsiders = self._merits.copy()
        outsiders[self._candidates] = 0
        weak_merit = int(np.sort(outsiders, kind="stable")[-_STRONG_GUESSES])
        strong = np.concatenate([self._candidates, np.flatnonzero(outsiders > weak_merit)])
        return _reply_bits().take(self._candidates, axis=0).take(strong, axis=1), weak_merit
