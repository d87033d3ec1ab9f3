from random import Random

import pytest

from toros_qt.engine.rules import PRESETS
from toros_qt.solver.position import replay
from toros_qt.solver.symmetry import Shape
from toros_qt.solver.tables import tables_for

from .support import POSITIONS, TABLES, renamed

SYMMETRIC = [
    [("0123", (0, 2))],
    [("0123", (0, 1)), ("4567", (0, 1))],
    [("0123", (0, 2)), ("1032", (0, 2))],
    [("0123", (1, 0)), ("1230", (0, 1)), ("4567", (0, 2))],
]
HISTORIES = SYMMETRIC + [position["history"] for position in POSITIONS[-8:]]


def splits(candidates, guesses):
    return [tuple(sizes) for sizes in TABLES.group_sizes(candidates, guesses).T.tolist()]


@pytest.mark.parametrize("history", HISTORIES)
def test_renamed_positions_have_one_shape(history):
    rng = Random(2)
    shapes = {
        Shape(TABLES, replay(renamed(rng, history)).candidates).codes.tobytes() for _ in range(6)
    }
    assert len(shapes) == 1


@pytest.mark.parametrize("history", HISTORIES)
def test_distinct_guesses_lose_no_split_and_keep_it_when_restored(history):
    candidates = replay(history).candidates
    shape, rng = Shape(TABLES, candidates), Random(3)
    guesses = shape.distinct_guesses()
    assert set(splits(shape.codes, guesses)) == set(splits(candidates, TABLES.codes))
    restored = shape.restore(guesses, rng)
    assert splits(candidates, restored) == splits(shape.codes, guesses)


def test_there_is_one_opening_and_twenty_second_guesses():
    assert len(Shape(TABLES, TABLES.codes).distinct_guesses()) == 1
    assert len(Shape(TABLES, replay([("7351", (1, 1))]).candidates).distinct_guesses()) == 20


@pytest.mark.parametrize(
    ("preset", "openings"),
    [("one_to_six", "1111 1112 1122 1123 1234"), ("no_leading_zero", "1023 1234")],
)
def test_other_rules_have_several_openings(preset, openings):
    tables = tables_for(PRESETS[preset])
    assert (
        list(map(tables.text, Shape(tables, tables.codes).distinct_guesses())) == openings.split()
    )
