"""The figures that need no solver. The solver's tests check the rest."""

from collections import Counter, defaultdict

from toros_qt.engine.codes import all_codes, unchecked_score, win
from toros_qt.engine.known_values import LOWEST_CODE_WORST, SECOND_GUESS


def test_the_second_guess_table():
    first = [unchecked_score(secret, "0123") for secret in all_codes()]
    # The six digits that 0123 lacks are interchangeable, so they may come in order.
    seconds = [
        code for code in all_codes() if "4567".startswith("".join(d for d in code if d > "3"))
    ]
    left = defaultdict(list)
    for second in seconds:
        groups = Counter(zip(first, (unchecked_score(s, second) for s in all_codes()), strict=True))
        squares = sum(size**2 for replies, size in groups.items() if win() not in replies)
        left[len(set(second) & set("0123"))].append(round(squares / 5040, 1))
    assert {shared: (min(all_), max(all_)) for shared, all_ in left.items()} == SECOND_GUESS


def test_the_worst_case_of_always_taking_the_lowest_code():
    def worst(codes):
        groups = defaultdict(list)
        for secret in codes[1:]:
            groups[unchecked_score(secret, codes[0])].append(secret)
        return 1 + max(map(worst, groups.values()), default=0)

    assert worst(all_codes()) == LOWEST_CODE_WORST
