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
from toros_qt.solver.tables import BLOCK_PAIRS, Bits, Codes, Scores, Sizes, Tables

# These trade the cost of a floor against its gain. No result depends on them.
MERITS_BELOW = 220  # candidates, so that a count of them fits in a byte
SYMMETRY_FROM = 14  # smaller sets are solved sooner than their symmetries are found
_STRONG_GUESSES = 300
_BATCH = 2000  # guesses; looking ahead from all those of a large game would take too much memory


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
    if tables.rules.strict:
        seen = np.bitwise_or.reduce(bits.among(candidates))
    elif len(tables.codes) <= 10_000:
        seen = np.bitwise_or.reduce(bits.table.take(bits.rows(candidates), axis=0))
    else:  # such long rows are not worth copying
        seen = np.zeros(len(tables.codes), bits.table.dtype)
        for row in bits.rows(candidates).tolist():
            seen |= bits.table[row]
    merit: NDArray[np.uint8] = np.bitwise_count(seen)
    return merit


def floor_by_split(tables: Tables, candidates: Codes) -> int:
    """A floor from the sizes of every guess's groups, for fewer than `MERITS_BELOW` candidates."""
    scores = tables.scores(candidates, tables.guesses(candidates))
    merit = len(tables.misses) + 2
    # The commonest replies alone clear nearly all guesses of being the one with the least floor.
    common = np.array([_column_sums(scores == score) for score in tables.common_scores[:5]])
    beyond = _beyond_second(common, merit)
    cut = beyond.min() + 3
    suspects = (beyond < cut).nonzero()[0]
    sizes = tables.count(scores.take(suspects, axis=1))
    wins = len(candidates) - sizes.sum(axis=0, dtype=np.int16)
    own = _beyond_second(sizes, merit) - _column_sums(sizes > 0) - 2 * wins
    return 3 * len(candidates) + min(int(own.min()), int(cut) - merit)


def _column_sums(flags: NDArray[np.bool]) -> Scores:
    sums: Scores = np.add.reduce(flags.view(np.uint8), dtype=np.uint8)
    return sums


def _beyond_second(sizes: Sizes | Scores, merit: int) -> NDArray[np.int16]:
    """For each guess, the codes that two more cannot find: each adds one to the merit's floor."""
    found = np.full(sizes.shape[1], merit - 1, sizes.dtype)  # as a scalar it is ten times slower
    beyond: NDArray[np.int16] = np.add.reduce(np.maximum(sizes, found) - found, dtype=sizes.dtype)
    return beyond.astype(np.int16)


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
        self._tables, self._candidates, self._check = tables, candidates, check
        count, merit = len(candidates), len(tables.misses) + 2
        if count < MERITS_BELOW:
            self._merits = merits(tables, candidates)
            merit = int(self._merits.max())
            at = candidates.searchsorted(guesses) if tables.rules.strict else guesses
            own = self._merits.take(at)
            kept = (own > min(max(3 * count - budget, 1), merit)).nonzero()[0]
            guesses = guesses.take(kept)
            sizes = tables.group_sizes(candidates, guesses, check)
            kept = (_beyond_second(sizes, merit) - own.take(kept) < budget - 3 * count).nonzero()[0]
        else:
            sizes = tables.group_sizes(candidates, guesses, check)
            kept = (sizes.max(axis=0) < count).nonzero()[0]
        # From here on: a column for each guess, a row for each reply.
        self._guesses, self._sizes = guesses.take(kept), sizes.take(kept, axis=1)
        self._floor_by_size = floor_by_size(tables, merit)

    def __iter__(self) -> Iterator[tuple[int, list[int]]]:
        """Each guess, with a floor for each group of its partition."""
        if not len(self._guesses):
            return
        count = len(self._candidates)
        tenths = usual_tenths(self._tables, self._sizes)
        self._floors = self._floor_by_size.take(self._sizes.T)
        favourite = tenths.argmin(axis=0, keepdims=True)
        wanted = np.ones(len(tenths), bool)
        if count + tenths.item(favourite[0]) / 10 < self.budget + 2:
            # It is likely to succeed, and the budget that it leaves rules out most of the others.
            yield from self._offer(favourite)
            wanted[favourite] = False
        totals = count + self._floors.sum(axis=1)
        rivals = (wanted & (totals < self.budget)).nonzero()[0]
        rivals = rivals.take(tenths.take(rivals).argsort(kind="stable"))
        while len(rivals):
            batch, rivals = rivals[:_BATCH], rivals[_BATCH:]
            if len(batch) > 2 and count < MERITS_BELOW:
                batch = self._look_ahead(batch)
            yield from self._offer(batch)
            rivals = rivals[totals.take(rivals) < self.budget]

    def _offer(self, rows: Codes) -> Iterator[tuple[int, list[int]]]:
        for guess, floors in zip(
            self._guesses.take(rows).tolist(), self._floors.take(rows, axis=0).tolist(), strict=True
        ):
            if len(self._candidates) + sum(floors) < self.budget:
                yield guess, [floor for floor in floors if floor]

    def _look_ahead(self, rows: Codes) -> Codes:
        """Raise each group's floor by the best merit within it, for all these guesses at once.

        The largest groups go first, and a guess drops out as soon as it is over budget.
        """
        scores = np.ascontiguousarray(self._tables.scores(self._candidates, self._guesses[rows]).T)
        if len(self._candidates) < SYMMETRY_FROM and len(rows) > 8:
            # Guesses that earn the same replies stand or fall together.
            keys = scores.view(f"V{scores.shape[1]}").ravel().tolist()
            firsts = sorted(dict(zip(keys[::-1], range(len(keys))[::-1], strict=True)).values())
            rows, scores = rows[firsts], scores[firsts]
        strong_bits, weak_merit = self._strong_guesses()
        by_reply = scores.argsort(axis=1, kind="stable").ravel()
        sizes, floors = self._sizes.T[rows].astype(np.intp), self._floors[rows]
        left = np.arange(len(rows))
        starts = sizes.cumsum(axis=1) - sizes + (left * scores.shape[1])[:, None]
        slack = self.budget - len(self._candidates) - floors.sum(axis=1)
        for all_cells in (-sizes).argsort(axis=1).T + left * sizes.shape[1]:
            self._check()
            cells = all_cells.take(left)
            size = sizes.take(cells)
            longest = size.item(size.argmax())
            if longest <= 2:
                break
            # Short groups repeat their last member, which an OR does not notice.
            places = starts.take(cells) + np.minimum(np.arange(longest)[:, None], size - 1)
            merit = _best_merits(strong_bits, by_reply.take(places))
            floor = 3 * size - np.maximum(merit, np.minimum(size, weak_merit))
            gain = np.maximum(floor - floors.take(cells), 0)
            floors.ravel()[cells] += gain
            slack -= gain
            left, slack = left[slack > 0], slack[slack > 0]
            if len(left) < 2:
                break
        self._floors[rows] = floors
        return rows.take(left)

    def _strong_guesses(self) -> tuple[Bits, int]:
        """The reply bits of the candidates and the best other guesses, and the rest's top merit.

        Within a group, one of the rest has at most that merit, and at most the group's size.
        """
        bits = self._tables.reply_bits
        if self._tables.rules.strict:
            return bits.among(self._candidates), 0
        outsiders = self._merits.copy()
        outsiders[self._candidates] = 0
        weak_merit = outsiders.item(outsiders.argmax())
        while weak_merit and np.count_nonzero(outsiders >= weak_merit) < _STRONG_GUESSES:
            weak_merit -= 1
        strong = np.concatenate([self._candidates, (outsiders > weak_merit).nonzero()[0]])
        starts = bits.rows(self._candidates) * bits.table.shape[1]
        return bits.table.take(starts[:, None] + strong), weak_merit


def _best_merits(bits: Bits, groups: Codes) -> NDArray[np.uint8]:
    """The top merit in each group, which is a column of rows of `bits`."""
    step = max(1, BLOCK_PAIRS // (len(groups) * bits.shape[1]))
    seen = [
        np.bitwise_or.reduce(bits.take(groups[:, start : start + step], axis=0))
        for start in range(0, groups.shape[1], step)
    ]
    merit: NDArray[np.uint8] = np.bitwise_count(np.concatenate(seen)).max(axis=1)
    return merit
