import os
import signal

import pytest

from tests.end_to_end.reviewed_round import FLAGS, GUESSES
from tests.end_to_end.waiting import wait_for


def review(game):
    """Until the bots have played, which is the last thing that the review works out."""
    game.press("ctrl+r")
    game.wait_to_show("Show a better guess")
    game.press("Tab", "Tab", "Tab", "space")
    game.wait_to_show("Perfect: Guess 1")


@pytest.fixture
def game(play):
    """On the review of a round just won, with all its values in."""
    game = play(*FLAGS)
    for guess in GUESSES:
        assert not game.workers(), "playing needs no solver"
        game.guess(guess)
    game.wait_to_show("You got it")
    review(game)
    assert len(game.workers()) == 1
    return game


def test_the_values_are_exact_and_the_worker_stays_for_the_next_job(game):
    text, workers = game.text(), game.workers()
    assert "solved in 4, with" in text
    assert "cost you 0.08 guesses" in text  # this one is from the book
    assert "cost you 0.40 guesses" in text
    assert "≈" not in text

    game.press("Escape")
    game.wait_to_show("You got it")
    assert game.workers() == workers
    game.quit()
    assert game.output() == ""


@pytest.mark.parametrize("end", ["quit", "kill"])
def test_no_worker_outlives_the_game(game, end):
    getattr(game, end)()
    wait_for(lambda: not game.workers(), lambda: f"the workers {game.workers()} to end")
    assert game.output() == ""


def test_a_dead_worker_is_replaced(game):
    os.kill(*game.workers(), signal.SIGKILL)
    game.press("Escape")
    game.wait_to_show("You got it")
    review(game)
    assert len(game.workers()) == 1
