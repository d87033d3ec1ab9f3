"""Floors: totals that no strategy can beat. The search skips a guess only when a floor allows it.

A group of k codes takes at least 2k - 1 guesses, as only one of them can be hit at once. So a
guess that splits n candidates into p groups takes at least 3n - p in all, and 2 fewer if it may
itself be the secret. That p, or p + 2, is the guess's *merit*. It is never higher in a subset.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from toros_qt.solver.estimates import usual_tenths
from toros_qt.solver.tables import Bits, Codes, Tables

# These two trade the cost of looking ahead against its gain. No result depends on them.
MERITS_BELOW = 220
_STRONG_GUESSES = 300


@lru_cache(maxsize=32)
def floor_by_size(tables: Tables, merit: int) -> NDArray[np.int32]:
    """For sets in which no guess has a higher merit, and so none makes more groups than that.

    With p groups, the first guess finds at most 1 secret, the second p, the third p × p...
    """
    sizes = np.arange(len(tables.codes) + 1, dtype=np.int32)
    groups = max(2, min(merit - 2 * tables.rules.strict, len(tables.misses)))
    floors, found, at_depth = sizes.copy(), 1, 1
    while found < len(sizes):
        floors += np.maximum(sizes - found, 0)
        at_depth *= groups
        found += at_depth
    return np.maximum(floors, 3 * sizes - merit)


def merits(tables: Tables, candidates: Codes) -> NDArray[np.uint8]:
    """The merit of each allowed guess, for fewer than `MERITS_BELOW` candidates."""
    bits = tables.reply_bits
    rows = bits.rows(candidates)
    if tables.rules.strict:
        seen = np.bitwise_or.reduce(bits.table[rows[:, None], candidates])
    elif bits.table.shape[1] <= 10_000:
        seen = np.bitwise_or.reduce(bits.table.take(rows, axis=0))
    else:
        seen = np.zeros_like(bits.table[0])
        for row in rows.tolist():
            seen |= bits.table[row]
    merit: NDArray[np.uint8] = np.bitwise_count(seen)
    return merit


class Shortlist:
    """The guesses that may take fewer than `budget`, likeliest first. Lower it while iterating."""

    def __init__(
        self,
        tables: Tables,
        candidates: Codes,
        guesses: Codes,
        budget: int,
        check: Callable[[], None] = lambda: None,
    ) -> None:
        self.budget = budget
        self._tables, self._candidates = tables, candidates
        count, merit = len(candidates), len(tables.misses) + 2
        if count < MERITS_BELOW:
            self._merits = merits(tables, candidates)
            merit = int(self._merits.max())
            at = candidates.searchsorted(guesses) if tables.rules.strict else guesses
            guesses = guesses[self._merits.take(at) > max(3 * count - budget, 1)]
        sizes = tables.group_sizes(candidates, guesses, check)
        floors = floor_by_size(tables, merit).take(sizes)
        useful = sizes.max(axis=0) < count
        hopeful = np.flatnonzero(useful & (count + floors.sum(axis=0) < budget))
        hopeful = hopeful[usual_tenths(tables, sizes.take(hopeful, axis=1)).argsort(kind="stable")]
        # From here on: a row for each guess, a column for each reply.
        self._guesses, self._sizes = guesses[hopeful], sizes.T[hopeful].astype(np.intp)
        self._floors = floors.T[hopeful]

    def __iter__(self) -> Iterator[tuple[int, list[int]]]:
        """Each guess, with a floor for each group of its partition."""
        rows = np.arange(len(self._guesses))
        # The favourite goes alone: the budget that it leaves rules out most of the others.
        yield from self._offer(rows[:1])
        rivals = self._hopeful(rows[1:])
        if len(rivals) > 3 and len(self._candidates) < MERITS_BELOW:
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
        by_reply = self._tables.scores(self._candidates, self._guesses[rows]).T.argsort(
            axis=1, kind="stable"
        )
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
            seen = np.zeros((len(rows), strong_bits.shape[1]), strong_bits.dtype)
            for members in by_reply[left, places]:
                seen |= strong_bits.take(members, axis=0)
            merit = np.maximum(np.bitwise_count(seen).max(axis=1), np.minimum(size, weak_merit))
            self._floors[rows, reply] = np.maximum(self._floors[rows, reply], 3 * size - merit)
            rows = self._hopeful(rows)
        return rows

    def _strong_guesses(self) -> tuple[Bits, int]:
        """The reply bits of the candidates and the best other guesses, and the rest's top merit.

        Within a group, one of the rest has at most that merit, and at most the group's size.
        """
        bits = self._tables.reply_bits
        rows = bits.rows(self._candidates)[:, None]
        if self._tables.rules.strict:
            return bits.table[rows, self._candidates], 0
        outsiders = self._merits.copy()
        outsiders[self._candidates] = 0
        weak_merit = int(np.sort(outsiders, kind="stable")[-_STRONG_GUESSES:][0])
        strong = np.concatenate([self._candidates, np.flatnonzero(outsiders > weak_merit)])
        return bits.table[rows, strong], weak_merit
