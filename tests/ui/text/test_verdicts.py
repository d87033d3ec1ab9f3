from random import Random

import pytest

from tests.ui import scenes
from toros_qt import solver
from toros_qt.engine.codes import random_code
from toros_qt.ui.text import formats, verdicts


def test_the_figures_shown_always_add_up(qapp):
    formats.use_language("en")
    rng = Random(3)
    for _ in range(12):
        secret = random_code(rng)
        guesses = [random_code(rng) for _ in range(rng.randint(1, 6))] + [secret] * rng.randint(
            0, 1
        )
        review = solver.review(secret, guesses)
        figures, _tones = verdicts.account(review)
        *terms, total = (float(f.replace("−", "-").strip("=").replace(" ", "")) for f, _ in figures)
        assert sum(terms) == pytest.approx(total)
        # Luck is shown as the remainder, so it is held to the solver's own, move by move.
        rounding = 0.005 * (len(guesses) + 2)
        assert terms == pytest.approx([26274 / 5040, review.loss, -review.luck], abs=rounding)


def test_an_unproven_value_is_shown_as_approximate(qapp):
    formats.use_language("en")
    move = solver.review("7142", scenes.GAME).moves[2]._replace(exact=False)
    assert verdicts.cost(move) == "≈\N{NO-BREAK SPACE}0.40"
    review = solver.review("7142", scenes.GAME)._replace(mean_exact=False)
    assert "≈\N{NO-BREAK SPACE}85% accuracy" in verdicts.headline("Practice", review)
