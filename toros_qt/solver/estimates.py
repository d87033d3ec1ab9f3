"""Estimates of totals. They order the exact search, and stand in for it in large positions."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from toros_qt.engine.rules import CLASSIC
from toros_qt.solver.symmetry import Shape
from toros_qt.solver.tables import Codes, Sizes, Tables

Measure = Callable[[Sizes], NDArray[np.integer]]  # of each guess; lower is better

# Read off solved classic positions; the last two carry the trend on.
_SAMPLE_SIZES = [0, 1, 2, 3, 6, 10, 20, 40, 80, 160, 320, 720, 1440, 5040, 20_000, 100_000]
_SAMPLE_TENTHS = [0, 10, 30, 54, 122, 218, 494, 1130, 2510, 5450, 12150, 29920, 64950, 262740]
_SAMPLE_TENTHS += [1_200_000, 6_900_000]
_CLASSIC_BITS = 2.7712  # what a classic opening tells

MOST_PAIRS = 22_000_000  # of a candidate and a guess, to score in one go


@lru_cache(maxsize=1)
def tenths_by_size(tables: Tables) -> NDArray[np.int32]:
    """The usual total of a set. In whole tenths, so that every machine orders guesses alike."""
    sizes = np.arange(len(tables.codes) + 1)
    tenths = np.interp(sizes, _SAMPLE_SIZES, _SAMPLE_TENTHS)
    if tables.rules != CLASSIC:
        counts = tables.opening_counts
        shares = counts[counts > 0] / len(tables.codes)
        scale = round(_CLASSIC_BITS / -float(shares @ np.log2(shares)), 2)
        tenths[3:] = 15 * sizes[3:] + (tenths[3:] - 15 * sizes[3:]) * scale
    return (tenths + 1e-6).astype(np.int32)


def usual_tenths(tables: Tables, sizes: Sizes) -> NDArray[np.int32]:
    """For each guess, an estimate of what its groups will take. It is not a floor."""
    tenths: NDArray[np.int32] = tenths_by_size(tables).take(sizes).sum(axis=0, dtype=np.int32)
    return tenths


def contenders(
    tables: Tables,
    candidates: Codes,
    measure: Measure,
    rng: Random | None = None,
    *,
    possible_only: bool = False,
    most_pairs: int = MOST_PAIRS,
) -> tuple[Codes, Sizes]:
    """The guesses worth measuring, and their group sizes.

    That is all of them if there is time, or else one of each kind. If those are still too many,
    heats on ever larger samples of the candidates pick the finalists.
    """
    guesses = candidates if possible_only else tables.guesses(candidates)
    if len(candidates) * len(guesses) > most_pairs:
        shape = Shape(tables, candidates)
        distinct = shape.restore(shape.distinct_guesses(), rng)
        guesses = np.sort(distinct[np.isin(distinct, guesses, kind="table")])
    while len(candidates) * len(guesses) > most_pairs:
        drawn = Random(0).sample(range(len(candidates)), most_pairs // 2 // len(guesses))
        ranked = measure(tables.group_sizes(candidates[drawn], guesses)).argsort(kind="stable")
        guesses = np.sort(guesses[ranked[: len(guesses) // 8]])
    return guesses, tables.group_sizes(candidates, guesses)
