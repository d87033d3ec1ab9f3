from collections import Counter
from itertools import takewhile
from random import Random

import pytest

from toros_qt.engine.codes import all_codes, random_code
from toros_qt.engine.known_values import BOT_MEANS, DISTRIBUTIONS, PERFECT_MEAN, PERFECT_TOTAL
from toros_qt.engine.reasoner.proof import explain
from toros_qt.engine.reasoner.steps import Tier
from toros_qt.engine.rules import Rules
from toros_qt.solver import candidates, distribution, next_guess, play_out

from .support import history_of, random_history

THREE = Rules(length=3)
STRATEGIES = ["easy", "medium", "minimax", "expected", "perfect"]


def total(found):
    assert sum(found.values()) == 5040
    return sum(guesses * secrets for guesses, secrets in found.items())


@pytest.mark.parametrize(
    ("strategy", "known_total"), [("minimax", 26830), ("expected", 26551), ("perfect", 26274)]
)
def test_distributions(strategy, known_total):
    found = distribution(strategy)
    assert found == DISTRIBUTIONS[strategy]
    assert total(found) == known_total


def test_playing_secrets_one_by_one_gives_the_distribution():
    lengths = Counter(len(play_out(code, "medium", rules=THREE)) for code in all_codes(THREE))
    assert lengths == distribution("medium", rules=THREE)


@pytest.mark.parametrize("seed", range(2))
def test_varied_perfect_play_stays_optimal_and_within_seven(seed):
    found = distribution("perfect", rng=Random(seed))
    assert total(found) == PERFECT_TOTAL
    assert total(found) / 5040 == PERFECT_MEAN == BOT_MEANS["perfect"]
    assert max(found) == 7


@pytest.mark.parametrize(("level", "aim"), [("easy", 8), ("medium", 6.5)])
def test_the_weaker_bots_are_as_strong_as_they_say(level, aim):
    assert round(total(distribution(level)) / 5040, 1) == BOT_MEANS[level]
    assert BOT_MEANS[level] == pytest.approx(aim, abs=0.15)


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_weaker_bots_miss_only_what_takes_comparing_or_supposing_and_never_repeat(level):
    rng, overlooked = Random(9), 0
    for _ in range(20):
        secret = random_code(rng)
        guesses = play_out(secret, level, rng=rng)
        assert len(set(guesses)) == len(guesses)
        history = history_of(secret, guesses)
        for turn in range(1, len(guesses)):
            assert guesses[turn] in candidates(history[turn - 1 : turn])
            plain = takewhile(lambda step: step.tier <= Tier.ONE_REPLY, explain(history[:turn]))
            for digit, at, holds in (fact for step in plain for fact in step.facts):
                assert (digit in (guesses[turn] if at is None else guesses[turn][at])) == holds
            overlooked += guesses[turn] not in candidates(history[:turn])
    assert overlooked > 10


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_play_varies_only_with_an_rng(strategy):
    for history in ([], [("0123", (0, 1))]):
        assert len({next_guess(history, strategy) for _ in range(3)}) == 1
        assert len({next_guess(history, strategy, rng=Random(seed)) for seed in range(6)}) > 3
    assert play_out("4071", strategy, rng=Random(1)) == play_out("4071", strategy, rng=Random(1))


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_play_out_follows_next_guess_to_the_secret(strategy):
    guesses = play_out("9036", strategy)
    history = history_of("9036", guesses)
    assert guesses == tuple(next_guess(history[:turn], strategy) for turn in range(len(guesses)))
    assert guesses[-1] == "9036"


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_bots_take_over_from_guesses_that_were_not_theirs(strategy):
    rng = Random(10)
    for most in (1, 2, 10, 100, 400):
        history = random_history(rng, 1, most) * 2
        assert next_guess(history, strategy, rng=rng) in set(all_codes()) - set(dict(history))


@pytest.mark.parametrize("strategy", DISTRIBUTIONS)
def test_the_strong_bots_open_with_the_lowest_code(strategy):
    assert next_guess([], strategy) == "0123"
