from collections import Counter
from random import Random

import numpy as np
import pytest

from toros_qt.engine.codes import all_codes, score, win
from toros_qt.solver.partitions import ALL_CODES, MISSES, group_sizes, partition, sums_of_squares
from toros_qt.solver.position import replay

from .support import POSITIONS


@pytest.mark.parametrize("guess", Random(1).sample(range(5040), 5))
def test_groups_agree_with_the_rules(guess):
    replies = [score(secret, all_codes()[guess]) for secret in all_codes()]
    groups = partition(ALL_CODES, guess)
    assert {secret: reply for reply, group in groups.items() for secret in group.tolist()} == {
        secret: reply for secret, reply in enumerate(replies) if reply != win()
    }
    sizes = Counter(replies)
    assert group_sizes(ALL_CODES, np.array([guess]))[:, 0].tolist() == [sizes[r] for r in MISSES]


def test_least_sums_of_squares_match_the_reference():
    for position in POSITIONS:
        sizes = group_sizes(replay(position["history"]).candidates)
        assert sums_of_squares(sizes).min() == position["least_sum_of_squares"]
