from tests.headless import GUESSES, watch
from toros_qt.engine.notes import Cell, Mark
from toros_qt.engine.round import Mode
from toros_qt.play.coach import BestGuess, Certainty, NotesCheck, Remark
from toros_qt.play.news import SolverFailed, Topic
from toros_qt.play.seats import Seat


def test_a_coached_round(game):
    coach, seats = game.solving.coach, game.seats
    game.practise(GUESSES[:3])
    assert not coach.present
    told = watch(game.changed, lambda: coach.advice if coach.present else "away")
    coach.call()
    coach.check_notes()
    seats.cycle_note(Seat.PRACTICE, Cell("7"))
    seats.clear_notes(Seat.PRACTICE)
    coach.hint()
    coach.hint()
    game.wait_for(lambda: coach.advice is not Remark.THINKING)
    coach.hint()
    best = coach.advice.code
    seats.send(Seat.PRACTICE, best)
    seats.send(Seat.PRACTICE, GUESSES[-1])
    assert told == [
        None,
        Remark.NO_NOTES,
        NotesCheck(refuted=[], unproven=[Cell("7")]),
        Remark.NO_NOTES,
        Certainty(Cell("8"), Mark.DISCARDED),
        Remark.THINKING,
        BestGuess(best, whole=False),
        BestGuess(best, whole=True),
        None,
        "away",
    ]
    reviewing = game.solving.reviews.start(seats[Seat.PRACTICE])
    game.wait_for(lambda: reviewing.complete)
    assert reviewing.review.moves[3].loss == 0
    tally = game.record.tally(Mode.PRACTICE)
    assert (tally.won, tally.fewest) == (1, None)


def test_a_hint_for_an_earlier_position_is_never_given(game):
    game.practise(GUESSES[:3])
    game.solving.coach.call()
    game.solving.coach.hint()
    game.solving.coach.hint()
    game.seats.send(Seat.PRACTICE, GUESSES[3])
    game.seats.send(Seat.PRACTICE, GUESSES[4])
    game.solving.coach.hint()
    game.solving.coach.hint()
    game.wait_for(lambda: game.solving.coach.advice is not Remark.THINKING)
    assert game.solving.coach.advice.code == GUESSES[-1]


def test_a_failed_hint_is_news(game):
    game.solving.solver.command = ("no-such-program",)
    told = watch(game.news.changed, lambda: dict(game.news.items))
    game.practise(GUESSES[:3])
    game.solving.coach.call()
    game.solving.coach.hint()
    game.solving.coach.hint()
    game.wait_for(lambda: told)
    assert told == [{Topic.SOLVER: SolverFailed.HINT}]
    assert game.solving.coach.advice == Certainty(Cell("8"), Mark.DISCARDED)
