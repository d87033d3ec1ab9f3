"""The exact search: branch and bound over sets of candidates.

The *total* of a set is the number of guesses summed over each of its secrets. A guess costs one
for every candidate, plus the totals of the groups that it leaves.

Most questions come with a *budget*. An answer under the budget is exact. Any other answer is only
a floor, which is all that the caller needs in order to discard that line of play.
"""

from collections.abc import Iterator
from copy import copy
from math import ceil, inf
from random import Random
from time import monotonic
from typing import NamedTuple, Protocol

import numpy as np

from toros_qt.solver.book import VOLUMES, Plan, fingerprint, load_book, load_early_moves
from toros_qt.solver.bounds import (
    MERITS_BELOW,
    SYMMETRY_FROM,
    Shortlist,
    floor_by_size,
    floor_by_split,
    merits,
)
from toros_qt.solver.estimates import tenths_by_size
from toros_qt.solver.symmetry import Shape
from toros_qt.solver.tables import Codes, Tables

UNLIMITED = 10**7
_SPLIT_FROM = 100  # candidates; in smaller sets the merit gives nearly as good a floor
_SHORTLIST_EFFORT = 8  # times that of a merit


class Signal(Protocol):
    """An `Event` of `threading` or `multiprocessing`."""

    def is_set(self) -> bool: ...


class Interrupted(Exception):
    """The time or the effort ran out, or the search was cancelled."""


class _Known(NamedTuple):
    floor: int
    exact: bool

    def settles(self, budget: int) -> bool:
        return self.exact or self.floor >= budget


class Search:
    """One search, with its limits and a memory of at most `capacity` sets."""

    def __init__(
        self,
        tables: Tables,
        *,
        book: bool = True,
        time_limit: float | None = None,
        cancel: Signal | None = None,
        capacity: int = 200_000,
    ) -> None:
        self._tables = tables
        self._volume = VOLUMES.get(tables.rules) if book else None
        self._deadline = inf if time_limit is None else monotonic() + time_limit
        self._cancel = cancel
        self._capacity = capacity
        self._effort = inf
        self._known: dict[bytes, _Known] = {}

    @property
    def has_book(self) -> bool:
        return self._volume is not None

    @property
    def reach(self) -> int:
        """The most candidates that are likely to be solved within seconds."""
        codes = len(self._tables.codes)
        if self.has_book or codes <= 2500:
            return codes
        return int(21_000 / codes**0.4) * (3 if self._tables.rules.strict else 1)

    @property
    def stopped(self) -> bool:
        return monotonic() >= self._deadline or bool(self._cancel and self._cancel.is_set())

    def check(self) -> None:
        if self._effort < 0 or self.stopped:
            raise Interrupted

    def rationed(self, effort: float) -> "Search":
        """A fresh search that also stops after some work, and so at one point on every machine."""
        search = copy(self)
        search._known, search._effort = {}, effort
        return search

    def best_plan(self, candidates: Codes, rng: Random | None = None) -> tuple[Plan | None, bool]:
        """The best plan found before any interruption, and whether it is proven to be optimal.

        Like positions get like plans, so `rng` varies the guess and never the shape of the game.
        """
        shape, best = Shape(self._tables, candidates), None
        try:
            for guess, total in self.plans(shape):
                best = Plan(int(shape.restore(np.array([guess]), rng)[0]), total)
        except Interrupted:
            return best, False
        return best, True

    def plans(self, shape: Shape) -> Iterator[Plan]:
        """Ever better plans for `shape.codes`. The last is optimal: a candidate, if one is."""
        if plan := self._look_up(shape):
            yield plan
            return
        guesses = shape.distinct_guesses()
        for plan in self._improvements(shape.codes, guesses, UNLIMITED):
            yield plan
        assert plan is not None
        if plan.guess not in shape.codes:
            possible = np.intersect1d(guesses, shape.codes)
            yield next(self._improvements(shape.codes, possible, plan.total + 1), plan)

    def nearest_best(self, candidates: Codes, guess: int, least_total: int) -> int:
        """Of the best guesses, the one that differs least from `guess`; a candidate; the lowest."""
        tables, shape = self._tables, Shape(self._tables, candidates)
        allowed = tables.guesses(candidates)
        distances = (tables.digits[:, allowed] != tables.digits[:, [guess]]).sum(axis=0)
        ranks = 2 * distances + ~np.isin(allowed, candidates)
        classes = shape.classes().take(allowed)
        listed = self._volume and load_early_moves(self._volume).get(fingerprint(shape.codes))
        for rank in sorted(set(ranks.tolist())):
            ring = np.setdiff1d(classes[ranks == rank], classes[ranks < rank])
            best = listed or self.best_among(shape.codes, ring, least_total)
            for other in allowed[(ranks == rank) & np.isin(classes, best)].tolist():
                return int(other)
        raise AssertionError("no guess has the least total")

    def best_among(self, candidates: Codes, guesses: Codes, least_total: int) -> list[int]:
        budget = least_total + 1
        hopeful = Shortlist(self._tables, candidates, guesses, budget, self.check)
        self.check()
        return [
            g for g, floors in hopeful if self.total_after(candidates, g, budget, floors) < budget
        ]

    def least_total(self, candidates: Codes, budget: int = UNLIMITED) -> int:
        """From memory if possible: of this very set, or else of a renaming of it."""
        known = self._recall(candidates)
        if known.settles(budget):
            return known.floor
        if len(candidates) < SYMMETRY_FROM:
            # Most small sets are close to their floor, which few guesses can be.
            guesses, hope = self._tables.guesses(candidates), known.floor + 2
            if hope < budget:
                known = self._solve(candidates, guesses, hope)
            if not known.settles(budget):
                known = self._solve(candidates, guesses, budget)
            return known.floor
        shape = Shape(self._tables, candidates)
        known = self._known.get(shape.codes.tobytes(), known)
        if not known.settles(budget):
            known = self._solve(shape.codes, shape.distinct_guesses(), budget)
        return self._remember(candidates, known).floor

    def total_after(
        self,
        candidates: Codes,
        guess: int,
        budget: int = UNLIMITED,
        floors: list[int] | None = None,
    ) -> int:
        """The least total when `guess` comes next. `floors` are any known for its groups."""
        groups = list(self._tables.partition(candidates, guess).values())
        floors = floors or [2 * len(group) - 1 for group in groups]
        largest_first = sorted(range(len(groups)), key=lambda index: -len(groups[index]))
        slack = budget - len(candidates) - sum(floors)

        def raise_floor(index: int, floor: int) -> None:
            nonlocal slack
            slack -= max(floor - floors[index], 0)
            floors[index] = max(floor, floors[index])

        # Three passes, each dearer than the last. The guess is refuted once no slack is left.
        for index in largest_first:
            if slack > 0 and len(groups[index]) > 4:
                raise_floor(index, self._recall(groups[index]).floor)

        # Proving that each group uses up its share is far cheaper than solving a few of them.
        usual = tenths_by_size(self._tables)
        gaps = [
            max(usual.item(len(group)) / 10 - floor, 0) ** 0.75
            for group, floor in zip(groups, floors, strict=True)
        ]
        for index in largest_first:
            if slack > 0 and gaps[index]:
                share = ceil(slack * gaps[index] / sum(gaps))
                raise_floor(index, self.least_total(groups[index], floors[index] + share))
                gaps[index] = 0

        for index in largest_first:
            if slack > 0:
                raise_floor(index, self.least_total(groups[index], floors[index] + slack))
        return budget - slack

    def _solve(self, candidates: Codes, guesses: Codes, budget: int) -> _Known:
        totals = (plan.total for plan in self._improvements(candidates, guesses, budget))
        least = min(totals, default=budget)
        return self._remember(candidates, _Known(least, exact=least < budget))

    def _improvements(self, candidates: Codes, guesses: Codes, budget: int) -> Iterator[Plan]:
        """Each of `guesses` that beats both the budget and those tried before it."""
        self._spend(len(candidates), _SHORTLIST_EFFORT)
        shortlist = Shortlist(self._tables, candidates, guesses, budget, self.check)
        for guess, floors in shortlist:
            self.check()
            total = self.total_after(candidates, guess, shortlist.budget, floors)
            if total < shortlist.budget:
                shortlist.budget = total
                yield Plan(guess, total)

    def _recall(self, candidates: Codes) -> _Known:
        """What can be said of a set without searching it."""
        count = len(candidates)
        if count <= 2:
            return _Known(2 * count - 1, exact=True)
        if known := self._known.get(candidates.tobytes()):
            return known
        in_book = self._volume and count >= self._volume.smallest
        if in_book and (plan := self._look_up(Shape(self._tables, candidates))):
            return self._remember(candidates, _Known(plan.total, exact=True))
        merit = len(self._tables.misses) + 2
        self._spend(count)
        if _SPLIT_FROM <= count < MERITS_BELOW:
            floor = floor_by_split(self._tables, candidates)
            return self._remember(candidates, _Known(floor, exact=False))
        if count < MERITS_BELOW:
            merit = int(merits(self._tables, candidates).max())
        floor = floor_by_size(self._tables, merit).item(count)
        # So high a merit leaves no group larger than a pair, and those meet their floors.
        return self._remember(candidates, _Known(floor, exact=merit >= count))

    def _spend(self, count: int, times: int = 1) -> None:
        """Effort is roughly the bytes read, with an allowance for what each call costs."""
        tables = self._tables
        guesses = count if tables.rules.strict else len(tables.codes)
        self._effort -= times * (count + 10) * (guesses + 2500) * tables.reply_bits.table.itemsize
        self.check()

    def _remember(self, candidates: Codes, known: _Known) -> _Known:
        if len(self._known) >= self._capacity:
            self._known.clear()
        self._known[candidates.tobytes()] = known
        return known

    def _look_up(self, shape: Shape) -> Plan | None:
        return load_book(self._volume).get(fingerprint(shape.codes)) if self._volume else None
