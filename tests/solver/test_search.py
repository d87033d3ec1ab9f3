from itertools import count
from random import Random
from threading import Event
from types import SimpleNamespace

import pytest

from toros_qt.engine.codes import all_replies
from toros_qt.engine.known_values import PERFECT_TOTAL
from toros_qt.solver import candidates, next_guess, optimal_total, solve
from toros_qt.solver.position import replay
from toros_qt.solver.search import Search

from .support import POSITIONS, TABLES, brute_force, random_history, renamed

AFTER_THE_OPENING = [1446, 6495, 5548, 1004, 23, 1913, 2992, 804, 22, 659, 240, 15, 73, 0]
SMALL = [random_history(Random(seed), 1 + seed // 2, 2 + seed // 2) for seed in range(20)]
# Rare: its best merit is one short of its size, and no guess meets the floor that this gives.
JUST_OVER_ITS_FLOOR = [("7186", (1, 2)), ("7864", (1, 1)), ("7324", (0, 1))]


def total_after(history, guess):
    return Search(TABLES).total_after(replay(history).candidates, TABLES.index(guess))


def test_the_least_total_is_proven_from_nothing():
    assert optimal_total([], book=False) == PERFECT_TOTAL == 26274


def test_totals_after_any_opening():
    assert [optimal_total([("8051", reply)]) for reply in all_replies()] == AFTER_THE_OPENING


@pytest.mark.parametrize("position", POSITIONS, ids=lambda position: position["candidates"])
def test_reference_positions(position):
    history, least = position["history"], position["optimal_total"]
    assert len(candidates(history)) == position["candidates"]
    assert optimal_total(history, book=False) == least
    assert total_after(history, position["guess"]) == position["guess_total"]
    guess, total, proven = solve(history)
    assert (total, proven) == (least, True)
    assert total_after(history, guess) == least


@pytest.mark.parametrize("history", [*SMALL, JUST_OVER_ITS_FLOOR])
def test_small_positions_agree_with_brute_force(history):
    totals = brute_force(candidates(history))
    least = min(totals.values())
    guess, total, _ = solve(history)
    assert optimal_total(history) == total == totals[guess] == least
    if any(totals[code] == least for code in candidates(history)):
        assert guess in candidates(history)


@pytest.mark.parametrize("seed", range(8))
def test_renaming_reordering_and_repeating_guesses_change_no_total(seed):
    rng = Random(seed)
    history = random_history(rng, 20, 150)
    variants = [history, renamed(rng, history), renamed(rng, history[::-1] + history)]
    assert len({optimal_total(variant, book=False) for variant in variants}) == 1


def test_an_answer_is_exact_under_the_budget_and_a_floor_otherwise():
    position = POSITIONS[-1]
    codes, least = replay(position["history"]).candidates, position["optimal_total"]
    search = Search(TABLES)
    for budget in range(least - 20, least + 1, 5):
        assert budget <= search.least_total(codes, budget) <= least
    assert search.least_total(codes, least + 1) == least


def test_a_small_cache_stays_small_and_changes_no_total():
    position = POSITIONS[-1]
    search = Search(TABLES, capacity=20)
    assert search.least_total(replay(position["history"]).candidates) == position["optimal_total"]
    assert len(search._known) <= 20


def test_a_search_without_time_still_gives_a_total_that_can_be_had():
    history = POSITIONS[-1]["history"]
    guess, total, proven = solve(history, time_limit=0)
    assert not proven
    assert total >= total_after(history, guess)
    assert next_guess(history, "perfect", time_limit=0) == guess


def test_a_cancelled_proof_returns_the_expected_strategy():
    cancel = Event()
    cancel.set()
    assert solve([], book=False, cancel=cancel) == ("0123", 26551, False)


def test_a_search_cancelled_midway_keeps_its_best_so_far():
    history, checks = POSITIONS[-1]["history"], count()
    solve(history, cancel=SimpleNamespace(is_set=lambda: next(checks) < 0))
    checks_left = count(next(checks) - 1, -1)
    guess, total, proven = solve(
        history, cancel=SimpleNamespace(is_set=lambda: next(checks_left) == 0)
    )
    assert not proven
    assert total == total_after(history, guess) < solve(history, time_limit=0)[1]
