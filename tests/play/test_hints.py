from toros_qt.engine.codes import Reply
from toros_qt.engine.notes import Cell, Mark, Notes
from toros_qt.engine.rules import CLASSIC
from toros_qt.play.hints import Hints, Stage
from toros_qt.play.news import SolverFailed, Topic

HISTORY = (("0123", Reply(0, 0)),)


def test_a_hint_comes_in_stages_and_ends_in_the_notes(game):
    hints = Hints(game.solving.proofs, lambda: (HISTORY, CLASSIC, Notes()))
    hints.more()
    game.wait_for(lambda: hints.step)
    for stage in (Stage.WHERE, Stage.ARGUMENT, Stage.CONCLUSION, Stage.CONCLUSION):
        assert hints.stage is stage
        hints.more()
    noted = hints.noted()
    assert [noted.at(Cell(digit)) for digit in "34"] == [Mark.DISCARDED, Mark.BLANK]
    assert hints.stage is Stage.UNASKED


def test_a_wrong_note_interrupts_a_hint_and_can_be_put_right(game):
    notes = Notes()
    hints = Hints(game.solving.proofs, lambda: (HISTORY, CLASSIC, notes))
    game.wait_for(lambda: hints.step)
    hints.more()
    notes = notes.marked({Cell("2"): Mark.SURE, Cell("7"): Mark.SURE})
    assert (hints.stage, [fact.cell for fact in hints.wrong_notes]) == (Stage.UNASKED, [Cell("2")])
    notes = hints.noted()
    assert [notes.at(Cell(digit)) for digit in "127"] == [Mark.BLANK, Mark.DISCARDED, Mark.SURE]


def test_a_failed_hint_is_news_and_can_be_asked_for_again(game):
    reasoner = game.solving.reasoner
    command, reasoner.command = reasoner.command, ("no-such-program",)
    hints = Hints(game.solving.proofs, lambda: (HISTORY, CLASSIC, Notes()))
    hints.more()
    game.wait_for(lambda: hints.stage is Stage.UNASKED)
    assert dict(game.news.items) == {Topic.SOLVER: SolverFailed.HINT}
    reasoner.command = command
    hints.more()
    game.wait_for(lambda: hints.step)
    assert hints.stage is Stage.WHERE
