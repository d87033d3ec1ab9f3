"""The tables of one set of rules, and how guesses divide a set of candidates.

Inside the solver a code is its index in `all_codes(rules)`, a set of codes is a sorted array, and
a reply is its score, (length + 1) × bulls + cows.
"""

from collections.abc import Callable
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from toros_qt.engine.codes import Reply, all_replies, check_code, win
from toros_qt.engine.rules import CLASSIC, Rules

Codes = NDArray[np.intp]
Scores = NDArray[np.uint8]
Sizes = NDArray[np.uint16]  # no reply leaves more than 9 ** 5 codes
Bits = NDArray[np.unsignedinteger]

BLOCK_PAIRS = 160_000  # so many pairs of codes stay in the CPU's cache
_BITS_BYTES = 96 * 2**20


class Tables:
    def __init__(self, rules: Rules) -> None:
        self.rules, length, base = rules, rules.length, len(rules.digits)
        self.place_values = base ** np.arange(length)[::-1]
        digits = np.indices([base] * length, np.uint8).reshape(length, -1)
        # How many earlier places hold the same digit.
        earlier = np.array(
            [(digits[:at] == digits[at]).sum(axis=0, dtype=np.uint8) for at in range(length)]
        )
        valid = (rules.repeats | ~earlier.any(axis=0)) & (rules.leading_zero | (digits[0] > 0))
        self.code_of_number: Codes = valid.cumsum() - 1
        # A row for each place, of indices into `rules.digits`.
        self.digits: Scores = digits.compress(valid, axis=1)
        self.codes: Codes = np.arange(self.digits.shape[1])

        self.score_of = {r: (length + 1) * r.bulls + r.cows for r in all_replies(rules)}
        self.misses = tuple(reply for reply in self.score_of if reply != win(rules))
        self.miss_scores = np.array([self.score_of[reply] for reply in self.misses], np.uint8)

        # The k-th copy of a digit is matched by a code that has k or more of it. So a score is a
        # sum of one term for each place, and these few rows stand in for a table of all pairs.
        in_place = self.digits[:, None] == np.arange(base, dtype=np.uint8)[:, None]
        copies = in_place.sum(axis=0, dtype=np.uint8)
        kinds = [(at, k) for at in range(length) for k in range(at + 1 if rules.repeats else 1)]
        self._terms = np.concatenate(
            [np.uint8(length) * in_place[at] + (copies > k) for at, k in kinds]
        )
        first_kinds = np.array([[kinds.index((at, 0))] for at in range(length)])
        self._terms_of = (first_kinds + earlier.compress(valid, axis=1)) * base + self.digits

    @cached_property
    def opening_counts(self) -> Codes:
        """How many codes earn each score against an opening of different digits."""
        opening = self.index(self.rules.digits[-self.rules.length :])
        return np.bincount(self.earned(self.codes, opening))

    @cached_property
    def common_scores(self) -> list[int]:
        return sorted(self.miss_scores.tolist(), key=lambda score: -self.opening_counts[score])

    @property
    def openings_alike(self) -> bool:
        return self.rules.leading_zero and not self.rules.repeats

    def index(self, code: str) -> int:
        digits = list(map(self.rules.digits.index, check_code(code, self.rules)))
        return int(self.code_of_number[self.place_values @ digits])

    def text(self, code: int) -> str:
        return "".join(self.rules.digits[digit] for digit in self.digits[:, code].tolist())

    def guesses(self, candidates: Codes) -> Codes:
        """Those that the rules allow."""
        return candidates if self.rules.strict else self.codes

    def scores(self, codes: Codes, others: Codes | None = None) -> Scores:
        """A row for each of `codes`, against `others` or every code. Scoring is symmetric."""
        terms_of = self._terms_of.take(codes, axis=1)
        if others is None or others is self.codes:
            return _sum_of_rows(self._terms, terms_of)
        # Picking a column costs about as much as adding up five.
        if len(self._terms) * len(others) < len(codes) * (len(others) + len(self.codes) // 5):
            return _sum_of_rows(self._terms.take(others, axis=1), terms_of)
        return _sum_of_rows(self._terms, terms_of).take(others, axis=1)

    def paired_scores(self, codes: Codes, others: Codes) -> Scores:
        """Of each of `codes` against the one of `others` beside it."""
        scores: Scores = self._terms[self._terms_of[:, codes], others].sum(axis=0, dtype=np.uint8)
        return scores

    def earned(self, candidates: Codes, guess: int) -> Scores:
        terms = self._terms.take(self._terms_of[:, guess], axis=0)
        scores: Scores = np.add.reduce(terms, axis=0, dtype=np.uint8).take(candidates)
        return scores

    def group_sizes(
        self, candidates: Codes, guesses: Codes, check: Callable[[], None] = lambda: None
    ) -> Sizes:
        """How many candidates give each miss (rows) to each guess. `check` may raise to stop it."""
        if len(candidates) * len(guesses) <= BLOCK_PAIRS:
            return self.count(self.scores(candidates, guesses))
        sizes = np.zeros((len(self.misses), len(guesses)), np.uint16)
        for first in range(0, len(guesses), 5040):
            columns = slice(first, first + 5040)
            terms = self._terms[:, columns]
            if guesses is not self.codes:
                terms = self._terms.take(guesses[columns], axis=1)
            terms = np.ascontiguousarray(terms)
            step = BLOCK_PAIRS // terms.shape[1]
            for start in range(0, len(candidates), step):
                check()
                terms_of = self._terms_of.take(candidates[start : start + step], axis=1)
                sizes[:, columns] += self.count(_sum_of_rows(terms, terms_of))
        return sizes

    def count(self, scores: Scores) -> Sizes:
        """How often each miss (rows) occurs in each column."""
        if scores.shape[1] < 24:  # NumPy is slow along short rows
            matches = np.ascontiguousarray(scores.T) == self.miss_scores[:, None, None]
            return np.asarray(matches.sum(axis=2, dtype=np.uint16))
        matches = (scores == self.miss_scores[:, None, None]).view(np.uint8)
        # Counting in bytes is fastest.
        sizes: Sizes = np.add.reduce(matches[:, :255], axis=1, dtype=np.uint8).astype(np.uint16)
        for start in range(255, len(scores), 255):
            sizes += np.add.reduce(matches[:, start : start + 255], axis=1, dtype=np.uint8)
        return sizes

    def partition(self, candidates: Codes, guess: int) -> dict[Reply, Codes]:
        """The candidates left by each reply that `guess` can earn. A win is absent."""
        earned = self.earned(candidates, guess)
        in_order = candidates.take(earned.argsort(kind="stable"))
        counts = np.bincount(earned, minlength=32).tolist()
        groups, start = {}, 0
        for reply in self.misses:
            if size := counts[self.score_of[reply]]:
                groups[reply] = in_order[start : start + size]
                start += size
        return groups

    @property
    def reply_bits(self) -> "ReplyBits":
        return _reply_bits(self)


class ReplyBits:
    """A bit for the reply of each pair of codes, and two for a win.

    All pairs can take gigabytes, so a code's row is made when it is first wanted, and a full table
    starts again.
    """

    def __init__(self, tables: Tables) -> None:
        self._tables, count = tables, len(tables.codes)
        self._one = np.uint16(1) if tables.rules.length < 5 else np.uint32(1)
        unused = sorted(set(range(32)) - set(tables.miss_scores.tolist()))
        self.win = (1 << unused[0]) | (1 << unused[1])
        self.capacity = min(count, _BITS_BYTES // (count * self._one.itemsize))
        self.table: Bits = np.empty((self.capacity, count), self._one.dtype)
        self._row_of = np.full(count, -1)
        self._used = 0

    def among(self, codes: Codes) -> Bits:
        """Of `codes` against each other."""
        bits: Bits = np.left_shift(self._one, self._tables.scores(codes, codes))
        bits.ravel()[:: len(codes) + 1] = self.win
        return bits

    def rows(self, codes: Codes) -> Codes:
        """Where `codes`, at most `capacity` of them, are in `table` until the next call."""
        rows = self._row_of.take(codes)
        if self._used == len(self._row_of) or rows[rows.argmin()] >= 0:
            return rows
        missing = codes[rows < 0]
        if self._used + len(missing) > self.capacity:
            self._row_of.fill(-1)
            self._used, missing = 0, codes
        step = max(1, BLOCK_PAIRS // len(self._row_of))
        for start in range(0, len(missing), step):
            block = missing[start : start + step]
            rows = np.arange(self._used, self._used + len(block))
            out = self.table[self._used : self._used + len(block)]
            np.left_shift(self._one, self._tables.scores(block), out=out)
            self.table[rows, block] = self.win
            self._row_of[block] = rows
            self._used += len(block)
        return self._row_of.take(codes)


def tables_for(rules: Rules) -> Tables:
    """No value depends on the limit on attempts."""
    return _tables(rules.but(attempts=CLASSIC.attempts))


_tables = lru_cache(maxsize=2)(Tables)
_reply_bits = lru_cache(maxsize=1)(ReplyBits)  # they are most of the memory in use


def sums_of_squares(sizes: Sizes) -> NDArray[np.integer]:
    """For each guess, the candidates that it leaves, summed over every secret."""
    narrowest = np.min_scalar_type(max(256, (sum(sizes[:, 0].tolist()) + 1) ** 2))
    squares: NDArray[np.integer] = np.square(sizes, dtype=narrowest).sum(axis=0, dtype=narrowest)
    return squares


def _sum_of_rows(terms: Scores, terms_of: Codes) -> Scores:
    rows: Scores = terms.take(terms_of[0], axis=0)
    for term in terms_of[1:]:
        rows += terms.take(term, axis=0)
    return rows
