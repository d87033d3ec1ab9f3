"""The figures that need no solver. The solver's tests check the rest."""

from collections import defaultdict

from toros_qt.engine.codes import all_codes, unchecked_score
from toros_qt.engine.known_values import LOWEST_CODE_WORST


def test_the_worst_case_of_always_taking_the_lowest_code():
    def worst(codes):
        groups = defaultdict(list)
        for secret in codes[1:]:
            groups[unchecked_score(secret, codes[0])].append(secret)
        return 1 + max(map(worst, groups.values()), default=0)

    assert worst(all_codes()) == LOWEST_CODE_WORST
