"""Renaming digits and places changes nothing in the game, so like positions are solved once.

Where no code starts with 0, a renaming leaves that digit and the first place alone.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, reduce
from itertools import chain, groupby, islice, permutations, product
from random import Random

import numpy as np

from toros_qt.solver.tables import Codes, Tables

Families = tuple[tuple[int, ...], ...]

# Stopping short can only hide a likeness between two sets; it never invents one.
_MOST_RENAMINGS = 1000
_MOST_RENAMED_CODES = 400_000


class Shape:
    """A set of candidates under a standard naming, which all its renamings share.

    A renaming is an order, the old place that each new one takes its digit from, and a new name
    for each digit.
    """

    def __init__(self, tables: Tables, candidates: Codes) -> None:
        self._tables, rules = tables, tables.rules
        length, base = rules.length, len(rules.digits)
        orders = _orders(length, rules.leading_zero)
        digits = tables.digits.take(candidates, axis=1).astype(np.intp)
        cells = digits + base * np.arange(length)[:, None]
        counts = np.bincount(cells.ravel(), minlength=length * base).reshape(length, base)
        # For each order of the places, one number per digit: how often it stands in each.
        profiles = 1000 ** np.arange(length, dtype=np.int64) @ counts[orders]
        if not rules.leading_zero:
            profiles[:, 0] = -1
        self._families = _interchangeable_digits(tables, digits, profiles[0].tolist())

        most = min(_MOST_RENAMINGS, _MOST_RENAMED_CODES // len(candidates))
        chosen, ranks = zip(*islice(_sortings(profiles, self._families), most), strict=True)
        orders, names = orders.take(chosen, axis=0), np.array(ranks).argsort()
        worth = tables.place_values.take(orders.argsort())[:, :, None] * names[:, None]
        images = worth.reshape(len(names), -1).take(cells, axis=1).sum(axis=1)
        images.sort()
        keys = [image.tobytes() for image in images.astype(">u4")]
        least = min(keys)
        best = [index for index, key in enumerate(keys) if key == least]
        self.codes: Codes = tables.code_of_number.take(images[best[0]])
        self._renamings = [(orders[index], names[index]) for index in best]

    def distinct_guesses(self) -> Codes:
        """The lowest of each class of allowed guesses that the symmetries of `codes` make alike."""
        tables, ((first_order, first_names), *others) = self._tables, self._renamings
        lowest, guesses = self._lowest_alike()
        if tables.rules.strict:
            guesses = self.codes[lowest.take(self.codes) == self.codes]
        old_places, old_digits = first_order.argsort(), first_names.argsort()
        for order, names in others:
            images = _rename(tables, guesses, old_places[order], names[old_digits])
            guesses = guesses[guesses <= lowest.take(images)]
        return guesses

    def classes(self) -> Codes:
        """For every code in the original naming, the one of `distinct_guesses` that it is like."""
        tables, lowest = self._tables, self._lowest_alike()[0]
        images = (_rename(tables, tables.codes, *renaming) for renaming in self._renamings)
        return reduce(np.minimum, map(lowest.take, images))

    def _lowest_alike(self) -> tuple[Codes, Codes]:
        named = self._renamings[0][1].tolist()
        families = (sorted(named[d] for d in family) for family in self._families if family[1:])
        return _lowest_alike(self._tables, tuple(sorted(map(tuple, families))))

    def restore(self, guesses: Codes, rng: Random | None = None) -> Codes:
        """Guesses at `codes` in the original naming; with `rng`, in any equivalent one."""
        order, names = rng.choice(self._renamings) if rng else self._renamings[0]
        names = names.copy()
        if rng:
            for family in self._families:
                names[family] = names[rng.sample(family, len(family))]
        return _rename(self._tables, guesses, order.argsort(), names.argsort())


@cache
def _orders(length: int, first_moves: bool) -> Codes:
    return np.array([order for order in permutations(range(length)) if first_moves or not order[0]])


def _rename(tables: Tables, codes: Codes, order: Codes, names: Codes) -> Codes:
    digits = names.take(tables.digits.take(codes, axis=1))
    return tables.code_of_number.take(tables.place_values.take(order.argsort()) @ digits)


@lru_cache(maxsize=32)
def _lowest_alike(tables: Tables, families: Families) -> tuple[Codes, Codes]:
    """The lowest code that swaps within the families make of each, and those that are their own."""
    old, new = tables.digits, tables.digits.copy()
    for family in families:
        # The standard naming numbers a family's digits in a row. They must appear in that order.
        unused = np.full(len(tables.codes), family[0], np.uint8)
        for place, digit in enumerate(old):
            member = fresh = (digit >= family[0]) & (digit <= family[-1])
            np.copyto(new[place], unused, where=member)
            for before in range(place if tables.rules.repeats else 0):
                again = member & (digit == old[before])
                np.copyto(new[place], new[before], where=again)
                fresh = fresh & ~again
            unused += fresh
    lowest = tables.code_of_number.take(tables.place_values @ new)
    return lowest, np.flatnonzero(lowest == tables.codes)


def _interchangeable_digits(
    tables: Tables, digits: Codes, profile: Sequence[int]
) -> list[list[int]]:
    """The digits in families, such that a swap within one leaves the candidates as they are."""
    numbers = (tables.place_values @ digits).tobytes()

    def swappable(one: int, other: int) -> bool:
        if not profile[one]:
            return True
        names = np.arange(len(profile))
        names[one], names[other] = other, one
        swapped = tables.place_values @ names.take(digits)
        swapped.sort()
        return swapped.tobytes() == numbers

    families: list[list[int]] = []
    for digit in range(len(profile)):
        for family in families:
            if profile[digit] == profile[family[0]] and swappable(digit, family[0]):
                family.append(digit)
                break
        else:
            families.append([digit])
    return families


def _sortings(profiles: Codes, families: list[list[int]]) -> Iterator[tuple[int, list[int]]]:
    """Each order of places whose sorted profiles are the least, with the digits so sorted."""
    in_order = np.sort(profiles).tolist()
    least = min(in_order)
    for index in (index for index, listed in enumerate(in_order) if listed == least):
        profile = profiles[index].tolist()
        ranked = sorted((profile[family[0]], family) for family in families)
        ties = [[family for _, family in tie] for _, tie in groupby(ranked, lambda pair: pair[0])]
        for choice in product(*(islice(permutations(tie), _MOST_RENAMINGS) for tie in ties)):
            yield index, list(chain.from_iterable(chain.from_iterable(choice)))
