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


@pytest.mark.parametrize(
    ("loss", "exact", "said"),
    [
        (1, True, "un intento"),
        (0.998, False, "cerca de un intento"),
        (2, True, "2 intentos"),
        (0.4, True, "0,40 intentos"),
        (0.4, False, "unos 0,40 intentos"),
        (0.001, True, "menos de 0,01 intentos"),
    ],
)
def test_a_cost_in_a_sentence_has_its_unit(qapp, loss, exact, said):
    formats.use_language("es")
    assert verdicts.guesses(loss, exact=exact) == said


@pytest.mark.parametrize(
    ("needed", "caption"),
    [(1, "1 que te faltaba"), (1.5, "1,5 que te faltaban"), (5 / 3, "1,67 que te faltaban")],
)
def test_an_unfinished_round_says_what_it_still_needed(qapp, needed, caption):
    formats.use_language("es")
    review = solver.review("7142", scenes.GAME[:3])._replace(still_needed=needed)
    assert verdicts.account(review)[0][-1][1] == f"3 jugados y {caption}"
