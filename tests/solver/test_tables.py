from collections import Counter
from random import Random

import numpy as np
import pytest

from toros_qt.engine.codes import all_codes, win
from toros_qt.engine.rules import Rules
from toros_qt.solver.position import replay
from toros_qt.solver.tables import sums_of_squares, tables_for

from .support import EVERY_RULES, POSITIONS, TABLES, name_of


def naive_score(secret, guess):
    bulls = sum(one == other for one, other in zip(secret, guess, strict=True))
    return bulls, (Counter(secret) & Counter(guess)).total() - bulls


@pytest.mark.parametrize("rules", [rules for rules in EVERY_RULES if not rules.strict], ids=name_of)
def test_groups_agree_with_a_naive_scorer(rules):
    tables, codes, rng = tables_for(rules), all_codes(rules), Random(1)
    secrets = np.array(sorted(rng.sample(range(len(codes)), 100)))
    all_sizes = tables.group_sizes(secrets, tables.codes)
    for guess in [*rng.sample(range(len(codes)), 3), secrets[7]]:
        assert (tables.text(guess), tables.index(codes[guess])) == (codes[guess], guess)
        replies = {secret: naive_score(codes[secret], codes[guess]) for secret in secrets}
        groups = tables.partition(secrets, guess)
        assert {secret: reply for reply, group in groups.items() for secret in group} == {
            secret: reply for secret, reply in replies.items() if reply != win(rules)
        }
        sizes = Counter(replies.values())
        assert all_sizes[:, guess].tolist() == [sizes[reply] for reply in tables.misses]


def test_reply_bits_stay_right_when_their_table_starts_again():
    tables, rng = tables_for(Rules(length=5)), Random(2)
    bits = tables.reply_bits
    codes = np.array(rng.sample(range(len(tables.codes)), 2 * bits.capacity))
    for start in range(0, len(codes), 150):
        wanted = codes[start : start + 200]
        assert (bits.table[bits.rows(wanted)[:, None], wanted] == bits.among(wanted)).all()


def test_the_largest_sum_of_squares_does_not_overflow():
    tables = tables_for(Rules(length=5, repeats=True))
    sizes = tables.group_sizes(tables.codes, tables.codes[:1])
    assert sums_of_squares(sizes).item() == 59049**2 + 32805**2 + 7290**2 + 810**2 + 45**2


def test_least_sums_of_squares_match_the_reference():
    for position in POSITIONS:
        sizes = TABLES.group_sizes(replay(position["history"]).candidates, TABLES.codes)
        assert sums_of_squares(sizes).min() == position["least_sum_of_squares"]
