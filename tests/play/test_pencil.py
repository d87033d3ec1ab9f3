from random import Random

from toros_qt.engine.notes import Cell, Mark, Notes, cells
from toros_qt.engine.rules import CLASSIC
from toros_qt.play.seats import Seat


def test_any_changes_are_undone_and_redone_and_no_older_copy_brings_one_back(game):
    pencil, rng = game.seats.pencils[Seat.TODAY], Random(1)
    changes = (
        lambda: pencil.cycle(rng.choice(cells(CLASSIC))),
        lambda: pencil.toggle_sure(rng.choice(cells(CLASSIC))),
        lambda: pencil.strike_digits("".join(rng.sample("0123456789", 4))),
        lambda: pencil.strike_cells("".join(rng.sample("0123456789", 4))),
        pencil.clear,
    )
    copies = [Notes()]
    copies += (pencil.notes for _step in range(30) if rng.choice(changes)())
    for move, wanted in ((pencil.undo, copies[-2::-1]), (pencil.redo, copies[1:])):
        for earlier in wanted:
            move()
            assert pencil.notes.marks == earlier.marks
            assert all(pencil.notes.merged(copy) == pencil.notes for copy in copies)
        assert not move()


def test_a_new_change_ends_redoing_and_an_empty_one_does_not(game):
    pencil = game.seats.pencils[Seat.TODAY]
    pencil.cycle(Cell("1"))
    pencil.undo()
    pencil.clear()
    assert pencil.can_redo
    pencil.cycle(Cell("2"))
    assert not pencil.can_redo


def test_steps_belong_to_their_round_and_end_with_it(game):
    seats, pencil = game.seats, game.seats.pencils[Seat.PRACTICE]
    pencil.cycle(Cell("1"))
    seats.new_practice()
    assert not pencil.can_undo
    pencil.cycle(Cell("2"))
    seats.guess(Seat.PRACTICE, seats[Seat.PRACTICE].secret)
    assert not (pencil.undo() or pencil.clear())
    assert pencil.notes.at(Cell("2")) is Mark.DISCARDED
