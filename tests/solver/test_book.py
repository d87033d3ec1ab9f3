from random import Random

import pytest

from toros_qt.engine.codes import random_code
from toros_qt.solver.book import BOOK_FROM, fingerprint, format_book, load_book, parse_book
from toros_qt.solver.make_book import large_positions, make_book
from toros_qt.solver.position import replay
from toros_qt.solver.symmetry import Shape

from .support import history_of, reshuffles


@pytest.fixture(scope="module")
def positions():
    return large_positions()


def test_the_book_holds_exactly_the_large_positions(positions):
    assert set(load_book()) == set(map(fingerprint, positions))


def test_a_sample_of_the_book_is_derived_again(positions, capsys):
    sample = Random(6).sample(positions, 30)
    derived = parse_book(format_book(make_book(sample)))
    assert derived == {name: load_book()[name] for name in map(fingerprint, sample)}
    assert "30 of 30" in capsys.readouterr().err


def test_poor_play_stays_in_the_book_while_positions_are_large():
    rng, names = Random(7), set()
    for _ in range(400):
        guesses = reshuffles(rng, random_code(rng), 6)
        guesses[rng.randrange(6)] = random_code(rng)
        history = history_of(random_code(rng), guesses)
        left = (replay(history[:turn]).candidates for turn in range(1, 7))
        names |= {fingerprint(Shape(codes).codes) for codes in left if len(codes) >= BOOK_FROM}
    assert len(names) > 100
    assert names <= set(load_book())
