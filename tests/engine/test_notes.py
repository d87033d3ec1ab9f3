"""The player's marks, and what is certain."""

from random import Random

import pytest

from toros_qt.engine.codes import all_codes, random_code, score
from toros_qt.engine.deduction import certainties, misfits, possible_codes
from toros_qt.engine.notes import CELLS, Cell, Mark, Notes, cells
from toros_qt.engine.rules import CLASSIC, Rules


def marked(marks):
    notes = Notes()
    for cell, mark in marks:
        while notes.at(cell) is not mark:
            notes = notes.cycled(cell)
    return notes


def holds(cell, mark, code):
    there = cell.digit in (code if cell.position is None else code[cell.position])
    return there == (mark is Mark.SURE)


def positions():
    rng = Random(2)
    for _ in range(12):
        secret, history = random_code(rng), []
        for guess in rng.sample(all_codes(), rng.randint(1, 6)):
            history.append((guess, score(secret, guess)))
        yield history


def fitting(history):
    return [c for c in all_codes() if all(score(c, guess) == reply for guess, reply in history)]


def test_each_click_moves_one_mark_on():
    for cell in CELLS:
        notes = Notes()
        for mark in (Mark.DISCARDED, Mark.SURE):
            notes = notes.cycled(cell)
            assert {c: notes.at(c) for c in CELLS if notes.at(c) is not Mark.BLANK} == {cell: mark}
            assert not notes.empty
        assert notes.cycled(cell).empty


@pytest.mark.parametrize(("repeats", "column"), [(False, (0, 2, 3)), (True, ())])
def test_a_sure_cell_rules_out_its_row_and_without_repeats_its_column(repeats, column):
    rules, notes = Rules(repeats=repeats), marked([(Cell("7", 1), Mark.SURE)])
    ruled_out = {cell for cell in cells(rules) if notes.rule_out(cell, rules)}
    assert ruled_out == {Cell(d, 1) for d in "012345689"} | {Cell("7", at) for at in column}


def test_the_worked_round_narrows_as_the_guide_says():
    history = [("0123", (1, 1)), ("2345", (1, 1)), ("4567", (0, 2))]
    assert [len(possible_codes(history[:n])) for n in range(4)] == [5040, 720, 92, 28]
    assert misfits(history, "7142") == []
    assert misfits(history, "0123") == [0, 1, 2]
    assert misfits(history, "0367") == [1, 2]


@pytest.mark.parametrize("history", list(positions()))
def test_certainties_are_true_and_leave_nothing_out(history):
    codes = fitting(history)
    assert list(possible_codes(history)) == codes
    assert certainties(history) == {
        cell: mark
        for cell in cells(CLASSIC)
        for mark in (Mark.SURE, Mark.DISCARDED)
        if all(holds(cell, mark, code) for code in codes)
    }
