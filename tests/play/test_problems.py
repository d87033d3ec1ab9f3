import pytest

from toros_qt.engine.codes import InvalidCode
from toros_qt.engine.notes import Cell, Mark, Notes
from toros_qt.engine.problems import level_of
from toros_qt.engine.rules import CLASSIC, PRESETS
from toros_qt.play.problems import RUN_TO_MOVE_UP, SHORT_PROOFS


def opened(game, level=1, rules=CLASSIC):
    problems = game.solving.problems
    problems.open(level, rules)
    game.wait_for(lambda: problems.solution)
    return problems


def test_each_level_keeps_its_problem_through_a_restart(open_game):
    game = open_game()
    problems = opened(game)
    assert len(problems.solution) <= SHORT_PROOFS[0]
    problems.answer(problems.attempt.problem.guesses[0])
    problems.pencil.copy(Notes().cycled(Cell("5")))
    easy = problems.attempt
    assert level_of(opened(game, 3, PRESETS["three"]).solution) == 3
    assert len(problems.attempt.problem.secret) == 3
    assert opened(open_game()).attempt == easy
    assert easy.answers and not easy.finished


def test_a_clean_run_suggests_the_next_level_and_the_solution_ends_it(game):
    for _ in range(RUN_TO_MOVE_UP):
        problems = opened(game)
        assert problems.suggested_level is None
        problems.answer(problems.attempt.problem.secret)
        problems.show_step(0)  # once it is solved, looking is free
        problems.another()
    assert opened(game).suggested_level == 2
    problems.show_step(0)
    assert problems.suggested_level is None
    assert problems.figures == (5, 0, 5 / 6, 5)


def test_notes_are_checked_only_after_a_hint(game):
    problems = opened(game)
    problems.pencil.copy(Notes().marked({Cell(problems.attempt.problem.secret[0]): Mark.DISCARDED}))
    assert not problems.hints.wrong_notes
    problems.hints.more()
    assert problems.hints.wrong_notes and problems.attempt.hinted


def test_what_is_no_code_is_no_answer(game):
    problems = opened(game)
    with pytest.raises(InvalidCode):
        problems.answer("1123")
    assert problems.attempt.answers == ()


def test_a_problem_that_could_not_be_made_can_be_asked_for_again(game):
    reasoner, problems = game.solving.reasoner, game.solving.problems
    working, reasoner.command = reasoner.command, [str(game.folder / "missing")]
    problems.open(1, CLASSIC)
    game.wait_for(lambda: problems.failed)
    reasoner.command = working
    problems.another()
    game.wait_for(lambda: problems.attempt)
    assert not problems.failed
