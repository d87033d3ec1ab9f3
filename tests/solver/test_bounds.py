from random import Random

import pytest

from toros_qt.solver import bounds
from toros_qt.solver.bounds import Shortlist, floor_by_split, merits
from toros_qt.solver.position import replay
from toros_qt.solver.search import Search

from .support import TABLES, random_history


def test_merit_counts_the_groups_and_two_for_a_possible_win():
    candidates = replay(random_history(Random(4), 30, 60)).candidates
    assert merits(TABLES, candidates).tolist() == [
        len(TABLES.partition(candidates, guess)) + 2 * (guess in candidates)
        for guess in range(5040)
    ]


@pytest.mark.parametrize(("fewest", "most"), [(12, 20), (25, 35), (45, 55)])
@pytest.mark.parametrize("strong_guesses", [1, bounds._STRONG_GUESSES])
def test_the_shortlist_drops_only_guesses_over_budget(fewest, most, strong_guesses, monkeypatch):
    # With a single strong guess, the floors rest on what is assumed of the weak ones.
    monkeypatch.setattr(bounds, "_STRONG_GUESSES", strong_guesses)
    candidates = replay(random_history(Random(5), fewest, most)).candidates
    search = Search(TABLES, book=False)
    budget = search.least_total(candidates) + 4
    listed = dict(Shortlist(TABLES, candidates, TABLES.codes, budget))
    within = {g for g in range(5040) if search.total_after(candidates, g, budget) < budget}
    assert within <= set(listed)
    assert len(listed) < 5040
    for guess, floors in listed.items():
        totals = map(search.least_total, TABLES.partition(candidates, guess).values())
        assert all(floor <= total for floor, total in zip(floors, totals, strict=True))


def test_the_floor_by_split_usually_beats_the_merit_and_never_the_total():
    gains = []
    for seed in range(6):
        candidates = replay(random_history(Random(seed), 100, 219)).candidates
        floor = floor_by_split(TABLES, candidates)
        assert floor <= Search(TABLES).least_total(candidates)
        gains.append(floor - 3 * len(candidates) + int(merits(TABLES, candidates).max()))
    assert sum(gains) > 10 * len(gains)
