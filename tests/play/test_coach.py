from tests.headless import GUESSES, watch
from toros_qt.engine.notes import Cell, Mark, Notes
from toros_qt.engine.review import Verdict
from toros_qt.engine.round import Mode
from toros_qt.play.coach import Showing
from toros_qt.play.news import SolverFailed, Topic
from toros_qt.play.seats import Seat


def test_a_coached_round(game):
    coach, seats = game.solving.coach, game.seats
    game.practise(GUESSES[:3])
    assert not coach.present
    coach.call()
    game.wait_for(lambda: coach.last_move)
    assert coach.last_move.verdict is Verdict.COSTLY
    seats.take_back()
    coach.suggest()
    game.wait_for(lambda: coach.suggestion)
    best = coach.suggestion
    seats.send(Seat.PRACTICE, best)
    game.wait_for(lambda: coach.last_move)
    assert (coach.last_move.guess, coach.last_move.verdict) == (best, Verdict.PERFECT)
    seats.send(Seat.PRACTICE, GUESSES[-1])
    tally = game.record.tally(Mode.PRACTICE)
    assert (coach.present, tally.won, tally.fewest) == (False, 1, None)


def test_nothing_is_said_of_an_earlier_position(game):
    coach = game.solving.coach
    outdated = game.practise(GUESSES[:3])
    coach.call()
    coach.suggest()
    game.seats.send(Seat.PRACTICE, GUESSES[3])
    game.seats.send(Seat.PRACTICE, GUESSES[4])
    coach.suggest()
    game.wait_for(lambda: coach.suggestion and coach.last_move)
    assert (coach.suggestion, coach.last_move.guess) == (GUESSES[-1], GUESSES[4])
    assert game.solving.reviews.of(outdated).review is None


def test_a_fresh_round_is_helped_only_once_the_coach_has_had_a_part(game):
    coach, seats = game.solving.coach, game.seats
    coach.call()
    assert coach.present
    assert game.store.unfinished(Mode.PRACTICE) is None
    coach.send_away()
    assert not game.practise(GUESSES[:1]).helped
    coach.call()
    seats.new_practice()
    coach.hints.more()  # which has nothing to tell yet
    assert not seats[Seat.PRACTICE].helped
    for part in (coach.suggest, lambda: game.practise(GUESSES[-1:])):
        seats.new_practice()
        assert (coach.present, seats[Seat.PRACTICE].helped) == (True, False)
        part()
        assert game.store.by_id(seats[Seat.PRACTICE].id).helped


def test_a_round_begun_alone_stays_unhelped(game):
    game.practise(GUESSES[:1])
    game.seats.coached = True
    assert not game.practise(GUESSES[1:2]).helped
    assert not game.solving.coach.present


def test_playing_on_has_the_coach_for_that_round_only(game):
    game.seats.play_on(game.practise(GUESSES), 2)
    assert game.solving.coach.present
    game.seats.new_practice()
    assert not game.solving.coach.present


def test_a_wrong_note_comes_before_the_list(game):
    coach = game.solving.coach
    game.practise(GUESSES[:3])
    coach.call()
    coach.list_codes(True)
    game.seats.pencils[Seat.PRACTICE].copy(Notes().marked({Cell("8"): Mark.SURE}))
    game.wait_for(lambda: coach.hints.steps)
    assert coach.showing is Showing.HINT


def test_a_failed_suggestion_is_news(game):
    game.solving.solver.command = ("no-such-program",)
    told = watch(game.news.changed, lambda: dict(game.news.items))
    game.practise(GUESSES[:3])
    game.solving.coach.call()
    game.solving.coach.suggest()
    game.wait_for(lambda: told)
    assert told == [{Topic.SOLVER: SolverFailed.HINT}]
    assert game.solving.coach.showing is Showing.HINT
