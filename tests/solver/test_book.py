from functools import cache
from random import Random

import pytest

from toros_qt.engine.codes import random_code
from toros_qt.engine.rules import CLASSIC, PRESETS
from toros_qt.solver.book import (
    BOOKS_FOLDER,
    VOLUMES,
    fingerprint,
    format_book,
    load_book,
    parse_book,
)
from toros_qt.solver.make_book import early_moves, large_positions, make_book
from toros_qt.solver.position import replay
from toros_qt.solver.symmetry import Shape

from .support import TABLES, history_of, name_of, reshuffles

every_book = pytest.mark.parametrize("rules", VOLUMES, ids=name_of)
positions = cache(large_positions)


@every_book
def test_a_book_holds_exactly_the_large_positions(rules):
    assert set(load_book(VOLUMES[rules])) == set(map(fingerprint, positions(rules)))


@every_book
def test_a_sample_of_a_book_is_derived_again(rules, capsys):
    sample, book = Random(6).sample(positions(rules)[:-1], 6), load_book(VOLUMES[rules])
    derived = parse_book(format_book(make_book(rules, sample, cores=1)))
    assert derived == {name: book[name] for name in map(fingerprint, sample)}
    assert "6 of 6" in capsys.readouterr().err


def test_poor_play_stays_in_the_book_while_positions_are_large():
    rng, names, volume = Random(7), set(), VOLUMES[CLASSIC]
    for _ in range(400):
        guesses = reshuffles(rng, random_code(rng), 6)
        guesses[rng.randrange(6)] = random_code(rng)
        history = history_of(random_code(rng), guesses)
        left = (replay(history[:turn]).candidates for turn in range(1, 7))
        large = (codes for codes in left if len(codes) >= volume.smallest)
        names |= {fingerprint(Shape(TABLES, codes).codes) for codes in large}
    assert len(names) > 100
    assert names <= set(load_book(volume))


def test_the_early_moves_of_a_book_are_derived_again():
    rules = PRESETS["three"]
    assert early_moves(rules) == (BOOKS_FOLDER / VOLUMES[rules].early_moves_name).read_text()
