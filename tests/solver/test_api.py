import pickle

import pytest

from toros_qt import solver
from toros_qt.engine.codes import (
    Contradiction,
    ImpossibleReply,
    RepeatedDigit,
    WrongLength,
    all_codes,
    score,
)

HISTORY = [("0123", (1, 1)), ("2345", (1, 1))]
CONTRADICTORY = [("0123", (0, 0)), ("0124", (2, 0))]
WON = [("0123", (4, 0))]


def test_candidates_are_the_codes_that_fit():
    assert solver.candidates(HISTORY) == [
        code for code in all_codes() if all(score(code, g) == reply for g, reply in HISTORY)
    ]
    assert solver.candidates([]) == list(all_codes())
    assert solver.candidates(WON) == ["0123"]
    assert solver.candidates(CONTRADICTORY) == []


@pytest.mark.parametrize(
    "function", [solver.candidates, solver.next_guess, solver.optimal_total, solver.solve]
)
@pytest.mark.parametrize(
    ("history", "error"),
    [
        ([("012", (0, 0))], WrongLength),
        ([(1234, (0, 0))], WrongLength),
        ([("0113", (0, 0))], RepeatedDigit),
        ([("0123", (3, 1))], ImpossibleReply),
        ([*WON, ("4567", (0, 0))], solver.AlreadyWon),
    ],
)
def test_a_bad_history_is_refused(function, history, error):
    with pytest.raises(error):
        function(history)


@pytest.mark.parametrize(
    ("function", "arguments", "error"),
    [
        (solver.next_guess, (CONTRADICTORY, "easy"), Contradiction),
        (solver.optimal_total, (CONTRADICTORY,), Contradiction),
        (solver.solve, (CONTRADICTORY,), Contradiction),
        (solver.next_guess, (WON,), solver.AlreadyWon),
        (solver.solve, (WON,), solver.AlreadyWon),
        (solver.next_guess, ([], "clever"), solver.UnknownStrategy),
        (solver.distribution, ("clever",), solver.UnknownStrategy),
        (solver.play_out, ("0011", "perfect"), RepeatedDigit),
        (solver.review_steps, ("abcd", []), WrongLength),
        (solver.review_steps, ("0123", ["12345"]), WrongLength),
        (solver.review_steps, ("0123", ["0123", "4567"]), solver.AlreadyWon),
    ],
)
def test_each_error_names_its_cause(function, arguments, error):
    with pytest.raises(error) as raised:
        function(*arguments)
    assert isinstance(raised.value, ValueError)


def test_results_can_be_unpickled_without_numpy_or_the_solver():
    results = [
        solver.candidates(HISTORY),
        solver.next_guess(HISTORY),
        solver.distribution("minimax"),
        solver.optimal_total(HISTORY),
        solver.solve(HISTORY),
        solver.solve(HISTORY, time_limit=0),
        solver.play_out("7142", "easy"),
        list(solver.review_steps("7142", ["0123", "2345", "7142"])),
    ]
    pickled = pickle.dumps(results)
    assert b"numpy" not in pickled
    assert b"solver" not in pickled
