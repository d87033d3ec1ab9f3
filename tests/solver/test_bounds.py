from random import Random

import pytest

from toros_qt.solver import bounds
from toros_qt.solver.bounds import Shortlist, merits
from toros_qt.solver.partitions import ALL_CODES, partition
from toros_qt.solver.position import replay
from toros_qt.solver.search import Search

from .support import random_history


def test_merit_counts_the_groups_and_two_for_a_possible_win():
    candidates = replay(random_history(Random(4), 30, 60)).candidates
    assert merits(candidates).tolist() == [
        len(partition(candidates, guess)) + 2 * (guess in candidates) for guess in range(5040)
    ]


@pytest.mark.parametrize(("fewest", "most"), [(12, 20), (25, 35), (45, 55)])
@pytest.mark.parametrize("strong_guesses", [1, bounds._STRONG_GUESSES])
def test_the_shortlist_drops_only_guesses_over_budget(fewest, most, strong_guesses, monkeypatch):
    # With a single strong guess, the floors rest on what is assumed of the weak ones.
    monkeypatch.setattr(bounds, "_STRONG_GUESSES", strong_guesses)
    candidates = replay(random_history(Random(5), fewest, most)).candidates
    search = Search(book=False)
    budget = search.least_total(candidates) + 4
    listed = dict(Shortlist(candidates, ALL_CODES, budget))
    within = {g for g in range(5040) if search.total_after(candidates, g, budget) < budget}
    assert within <= set(listed)
    assert len(listed) < 5040
    for guess, floors in listed.items():
        totals = map(search.least_total, partition(candidates, guess).values())
        assert all(floor <= total for floor, total in zip(floors, totals, strict=True))
