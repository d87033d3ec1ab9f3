from itertools import count
from random import Random
from threading import Event
from types import SimpleNamespace

import pytest

from toros_qt import solver
from toros_qt.background import jobs
from toros_qt.engine.codes import DoesNotFit, ForeignDigit, LeadingZero, random_code
from toros_qt.engine.known_values import PERFECT_MEANS
from toros_qt.engine.rules import PRESETS, Rules
from toros_qt.solver.book import VOLUMES
from toros_qt.solver.position import replay
from toros_qt.solver.search import Search
from toros_qt.solver.strategies import hasty_total, play_all
from toros_qt.storage.review_cache import ReviewCache

from .support import EVERY_RULES, VARIANTS, brute_force, history_of, name_of, random_history

STRICT, ONE_TO_SIX, FIVE = PRESETS["strict"], PRESETS["one_to_six"], PRESETS["five"]
NO_LEADING_ZERO, LARGEST = PRESETS["no_leading_zero"], Rules(length=5, repeats=True)
STRATEGIES = ["easy", "medium", "minimax", "expected", "perfect"]
TOTALS = {
    PRESETS["three"]: 3575,
    PRESETS["no_zero"]: 14914,
    ONE_TO_SIX: 5625,
    STRICT: 26688,
    ONE_TO_SIX.but(strict=True): 5660,
    Rules(digits="12345678"): 7817,
    Rules(digits="1234567", repeats=True): 11228,
    Rules(length=3, digits="123456789", repeats=True): 3596,
    Rules(length=3, repeats=True): 5242,
}


def adds_up(review):
    played = len(review.moves) + review.still_needed
    return played == pytest.approx(review.perfect_mean + review.loss - review.luck, abs=1e-9)


@pytest.mark.parametrize("rules", TOTALS, ids=name_of)
def test_known_totals_are_proven_from_nothing(rules):
    assert solver.optimal_total([], book=False, rules=rules) == TOTALS[rules]


@pytest.mark.parametrize("rules", VOLUMES, ids=name_of)
def test_perfect_means_are_those_of_the_books(rules):
    codes = len(solver.candidates([], rules=rules))
    assert PERFECT_MEANS[rules] == solver.optimal_total([], rules=rules) / codes


def test_the_mean_without_a_leading_zero_is_just_under_what_the_expected_strategy_takes():
    # Its proof takes a minute: the benchmark runs it.
    found = solver.distribution("expected", rules=NO_LEADING_ZERO)
    mean = sum(guesses * secrets for guesses, secrets in found.items()) / 4536
    assert mean - 0.1 < PERFECT_MEANS[NO_LEADING_ZERO] < mean


@pytest.mark.parametrize("position", VARIANTS, ids=lambda position: str(position["rules"]))
def test_reference_positions(position):
    rules, history = Rules(**position["rules"]), position["history"]
    assert len(solver.candidates(history, rules=rules)) == position["candidates"]
    assert solver.optimal_total(history, rules=rules) == position["optimal_total"]


@pytest.mark.parametrize("rules", EVERY_RULES, ids=name_of)
def test_small_positions_agree_with_brute_force(rules):
    fewest, most = (14, 24) if rules.strict else (8, 15) if rules.length == 3 else (5, 8)
    history = random_history(Random(rules.text), fewest, most, rules)
    totals = brute_force(solver.candidates(history, rules=rules), rules)
    guess, total, proven = solver.solve(history, rules=rules)
    assert proven
    assert total == totals[guess] == min(totals.values())
    assert solver.optimal_total(history, rules=rules) == total


@pytest.mark.parametrize("rules", VOLUMES, ids=name_of)
def test_the_presets_with_a_book_are_exact_at_every_move(rules):
    secret = random_code(Random(1), rules)
    review = solver.review(secret, solver.play_out(secret, "easy", rules=rules), rules=rules)
    assert review.exact
    assert review.perfect_mean == PERFECT_MEANS[rules]
    assert adds_up(review)
    perfect = solver.play_out(secret, "perfect", rules=rules, rng=Random(2))
    assert solver.review(secret, perfect, rules=rules).loss == 0


def test_an_opening_is_graded_where_openings_differ():
    poor, best = (solver.review("3456", [g], rules=ONE_TO_SIX).moves[0] for g in ("1111", "5536"))
    assert (poor.loss, poor.exact) == ((6318 - 5625) / 1296, True)
    assert best.loss == 0
    estimated = solver.review("34567", ["11111"], rules=LARGEST).moves[0]
    assert estimated.loss > 0.35
    assert not estimated.exact


@pytest.mark.parametrize("rules", [NO_LEADING_ZERO, FIVE, LARGEST], ids=name_of)
def test_a_review_estimates_what_is_too_large_and_proves_the_rest(rules):
    secret = random_code(Random(3), rules)
    guesses = solver.play_out(secret, "minimax", rules=rules)
    steps = list(solver.review_steps(secret, guesses, rules=rules))
    assert all(map(adds_up, steps))
    assert not steps[-1].moves[0].exact
    assert steps[-1].moves[-1].exact


def test_a_review_of_no_moves_is_inexact_if_its_mean_is_an_estimate():
    assert not solver.review("01234", [], rules=FIVE).exact


def test_a_review_comes_back_whole_from_the_cache(tmp_path):
    review = solver.review("1122", ["1211", "1122"], rules=ONE_TO_SIX)
    ReviewCache(tmp_path).put("game", review)
    assert ReviewCache(tmp_path).get("game") == review


def test_attempts_change_no_value():
    reviews = {
        str(solver.review("123", ["456", "321"], rules=Rules(length=3, attempts=attempts)))
        for attempts in (5, 10, 15)
    }
    assert len(reviews) == 1


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_under_strict_rules_every_bot_fits_every_reply(strategy):
    for seed in range(5):
        secret = random_code(Random(seed))
        guesses = solver.play_out(secret, strategy, rules=STRICT, rng=Random(seed))
        history = history_of(secret, guesses)
        assert all(guess in solver.candidates(history[:turn]) for turn, guess in enumerate(guesses))


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_guess_that_does_not_fit_has_no_review_but_a_bot_plays_on(strategy):
    history = history_of("4071", ["0123", "5689"])
    with pytest.raises(DoesNotFit, match="5689"):
        solver.review("4071", ["0123", "5689"], rules=STRICT)
    assert solver.next_guess(history, strategy, rules=STRICT) in solver.candidates(history)


def test_codes_must_obey_the_rules():
    with pytest.raises(ForeignDigit):
        solver.next_guess([("1237", (0, 0))], rules=ONE_TO_SIX)
    with pytest.raises(LeadingZero):
        solver.review("0123", [], rules=NO_LEADING_ZERO)


def test_without_a_book_the_perfect_bot_still_never_varies():
    rules = PRESETS["repeats"]
    games = dict(jobs.bot_games("7707", rules, Event()))
    assert [guesses[-1] for guesses in games.values()] == ["7707"] * 3
    history = history_of("7707", games["perfect"])
    for turn, guess in enumerate(games["perfect"]):
        assert solver.next_guess(history[:turn], rules=rules) == guess


def test_a_search_of_the_largest_game_stops_when_it_is_cancelled():
    checks = count()
    cancel = SimpleNamespace(is_set=lambda: next(checks) > 20)
    _, total, proven = solver.solve([], rules=LARGEST, cancel=cancel)
    assert not proven
    assert 6 < total / 100_000 < 10


def test_a_hasty_total_is_that_of_playing_the_lowest_candidate():
    position = replay([("1123", (1, 1))], ONE_TO_SIX)
    found = play_all(lambda now, _: now.candidates[0] if now.clues[1:] else 700, position)
    total = sum(guesses * secrets for guesses, secrets in found.items())
    assert hasty_total(position, 700) == total
    assert total >= Search(position.tables).total_after(position.candidates, 700)
