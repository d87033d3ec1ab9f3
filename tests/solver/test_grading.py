from random import Random

import numpy as np
import pytest

from toros_qt import solver
from toros_qt.engine.codes import all_codes, random_code, score, win
from toros_qt.engine.known_values import PERFECT_MEAN
from toros_qt.engine.rules import CLASSIC, PRESETS, Rules
from toros_qt.solver import optimal_total, play_out, review, review_steps
from toros_qt.solver.search import Search
from toros_qt.solver.tables import tables_for

from .support import GAMES, history_of, reshuffles

_rng = Random(11)
ROUNDS = {
    "empty": ("4071", []),
    "won at once": ("4071", ["4071"]),
    "won": ("7142", ["0123", "2345", "4567", "6189", "2174", "7142"]),
    "unfinished": ("4071", ["9876", "5678"]),
    "repeated": ("4071", ["1234", "1234", "5678", "5678", "4071"]),
    "lost": ("4071", [random_code(_rng) for _ in range(10)]),
    "reshuffled": ("4071", reshuffles(_rng, "1235", 10)),
}
every_round = pytest.mark.parametrize(("secret", "guesses"), ROUNDS.values(), ids=ROUNDS)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["secret"])
def test_reference_games(game):
    moves = review(game["secret"], [move["guess"] for move in game["moves"]]).moves
    for move, known in zip(moves, game["moves"], strict=True):
        assert move.exact
        assert move.reply == tuple(known["reply"])
        assert (move.before, move.after) == (known["before"], known["after"])
        assert move.loss == (known["guess_total"] - known["optimal_total"]) / known["before"]
        assert move.luck == pytest.approx(known["luck"], abs=1e-4)
        assert move.expected_left == pytest.approx(known["expected_left"], abs=1e-4)
        assert move.leaves_fewest == (known["expected_left"] == known["least_expected_left"])
        assert (win() in move.groups) == known["possible"]


@every_round
def test_every_step_adds_up_and_has_the_cheap_fields_right(secret, guesses):
    def cheap(move):
        return move._replace(
            loss=0, luck=0, best="", best_split=None, nearest_split=None, exact=False
        )

    steps = list(review_steps(secret, guesses))
    assert steps[-1] == review(secret, guesses)
    assert steps[-1].exact
    for step in steps:
        assert len(guesses) + step.still_needed == pytest.approx(
            PERFECT_MEAN + step.loss - step.luck, abs=1e-9
        )
        assert list(map(cheap, step.moves)) == list(map(cheap, steps[-1].moves))
        for move, final in zip(step.moves, steps[-1].moves, strict=True):
            assert move.loss >= 0
            assert move == final or not move.exact
            assert move.loss == pytest.approx(final.loss, abs=0.25)
            assert sum(move.groups.values()) == sum(move.best_split.groups.values()) == move.before


@every_round
def test_the_best_move_loses_nothing(secret, guesses):
    for turn, move in enumerate(review(secret, guesses).moves):
        assert (move.best == move.guess) == (move.loss == 0)
        retried = review(secret, [*guesses[:turn], move.best]).moves[-1]
        assert retried.loss == 0
        assert move.best_split == (retried.guess, retried.groups, retried.expected_left)


def test_without_time_the_estimates_are_marked():
    secret, guesses = ROUNDS["won"]
    rushed = review(secret, guesses, time_limit=0)
    assert rushed == next(review_steps(secret, guesses))
    assert not rushed.exact
    assert rushed.moves[0].loss == 0


def test_an_unfinished_round_still_needs_what_perfect_play_needs():
    secret, guesses = ROUNDS["unfinished"]
    result = review(secret, guesses)
    total = optimal_total(history_of(secret, guesses))
    assert result.still_needed == total / result.moves[-1].after


def test_a_repeated_guess_costs_exactly_one():
    moves = review(*ROUNDS["repeated"]).moves
    assert [(move.loss, move.luck) for move in moves[1::2]] == [(1, 0), (1, 0)]


def test_the_perfect_bot_loses_nothing():
    rng = Random(12)
    for secret in (random_code(rng) for _ in range(10)):
        assert review(secret, play_out(secret, "perfect", rng=rng)).loss == 0


@pytest.mark.parametrize(
    ("rules", "secret", "guesses"),
    [
        (CLASSIC, "7142", "0123 2345 4567 6189 2174"),
        (PRESETS["three"], "714", "012 021 345"),
        (Rules(3, "123456", repeats=True), "446", "111 123"),
        (PRESETS["strict"], "7142", "0123 0245"),
    ],
)
def test_the_nearest_best_is_the_first_of_all_guesses_that_cost_nothing(rules, secret, guesses):
    guesses, tables = guesses.split(), tables_for(rules)
    search = Search(tables)
    for turn, move in enumerate(solver.review(secret, guesses, rules=rules).moves):
        history = [(guess, score(secret, guess, rules)) for guess in guesses[:turn]]
        possible = solver.candidates(history, rules=rules)
        if len(possible) > 220:
            continue
        candidates = np.array(list(map(tables.index, possible)))
        least = search.least_total(candidates)
        ranked = sorted(
            possible if rules.strict else all_codes(rules),
            key=lambda code: (sum(map(str.__ne__, code, move.guess)), code not in possible, code),
        )
        costless = (
            c for c in ranked if search.total_after(candidates, tables.index(c), least + 1) == least
        )
        assert move.nearest_best == next(costless)
