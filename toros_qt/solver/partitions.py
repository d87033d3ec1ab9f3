"""How guesses divide a set of candidates.

Inside the solver a code is its index in `all_codes()`, a set of codes is a sorted array, and a
reply is its score, 5 × bulls + cows.
"""

from functools import cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from toros_qt.engine.codes import Reply, all_replies, win
from toros_qt.engine.rules import CLASSIC, DIGITS

Codes = NDArray[np.intp]
Scores = NDArray[np.uint8]
Sizes = NDArray[np.uint16]

CODE_DIGITS = np.array(list(permutations(range(len(DIGITS)), CLASSIC.length)))
ALL_CODES: Codes = np.arange(len(CODE_DIGITS))

SCORE_OF = {reply: 5 * reply.bulls + reply.cows for reply in all_replies()}
MISSES = tuple(reply for reply in all_replies() if reply != win())
MISS_SCORES = np.array([SCORE_OF[reply] for reply in MISSES], np.uint8)

_HEADS, _TAILS = (CODE_DIGITS[:, 0::2] * 10 + CODE_DIGITS[:, 1::2]).T.copy()


@cache
def _half_scores() -> tuple[Scores, Scores]:
    """What each first pair of digits, and each last pair, earns against every code.

    Scores add up digit by digit, so these 1 MB stand in for the table of 25 million replies.
    """
    in_place = (CODE_DIGITS.T[:, None] == np.arange(len(DIGITS))[:, None]).astype(np.uint8)
    first, second, third, fourth = 4 * in_place + in_place.max(axis=0)
    return (first[:, None] + second).reshape(100, -1), (third[:, None] + fourth).reshape(100, -1)


def scores(codes: Codes | int) -> Scores:
    """A row for each of `codes`, with its score against every code. Scoring is symmetric."""
    heads, tails = _half_scores()
    rows: Scores = heads.take(_HEADS[codes], axis=0)
    rows += tails.take(_TAILS[codes], axis=0)
    return rows


def group_sizes(candidates: Codes, guesses: Codes | None = None) -> Sizes:
    """How many candidates give each of `MISSES` (rows) to each guess (columns; all by default)."""
    sizes = np.zeros((len(MISSES), len(ALL_CODES if guesses is None else guesses)), np.uint16)
    # Counting in bytes is fastest, and a short block neither overflows nor leaves the CPU's cache.
    for start in range(0, len(candidates), 32):
        block = scores(candidates[start : start + 32])
        if guesses is not None:
            block = block.take(guesses, axis=1)
        matches = block == MISS_SCORES[:, None, None]
        sizes += matches.view(np.uint8).sum(axis=1, dtype=np.uint8)
    return sizes


def sums_of_squares(sizes: Sizes) -> NDArray[np.uint32]:
    """For each guess, the candidates that it leaves, summed over every secret."""
    squares: NDArray[np.uint32] = np.square(sizes, dtype=np.uint32).sum(axis=0, dtype=np.uint32)
    return squares


def partition(candidates: Codes, guess: int) -> dict[Reply, Codes]:
    """The candidates left by each reply that `guess` can earn. A win leaves none, and is absent."""
    earned = scores(guess).take(candidates)
    in_order = candidates.take(earned.argsort(kind="stable"))
    counts = np.bincount(earned, minlength=SCORE_OF[win()]).tolist()
    groups, start = {}, 0
    for reply in MISSES:
        if size := counts[SCORE_OF[reply]]:
            groups[reply] = in_order[start : start + size]
            start += size
    return groups
