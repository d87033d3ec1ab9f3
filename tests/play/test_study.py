from tests.headless import GUESSES, watch
from toros_qt.engine.review import Verdict
from toros_qt.play.retry import Retry
from toros_qt.play.study import Study


def test_a_review_and_a_retry(game):
    study = Study(game.solving.reviews, game.practise(GUESSES))
    stored = game.store.all()
    told = watch(game.progressed, lambda: (study.reviewing.complete, len(study.bot_games)))
    study.start()
    game.wait_for(lambda: len(study.bot_games) == 3)
    assert told == [(False, 0), (True, 0), (True, 1), (True, 2), (True, 3)]
    assert round(study.reviewing.review.loss, 2) == 0.91
    assert {guesses[-1] for guesses in study.bot_games.values()} == {GUESSES[-1]}

    retry = Retry(study)
    assert [exercise.move.guess for exercise in retry.exercises] == ["4567", "6189"]
    first, second = retry.exercises
    for code, verdict in (("4567", Verdict.COSTLY), ("0367", Verdict.PERFECT)):
        first.guess(code)
        game.wait_for(lambda: first.latest)
        assert (first.latest.verdict, bool(first.found)) == (verdict, code == "0367")
    retry.advance()
    second.reveal()
    second.guess("6025")
    game.wait_for(lambda: second.found)
    retry.advance()
    assert (retry.current, first.found_unseen.guess, second.found_unseen) == (None, "0367", None)
    assert study.revealed == {2, 3}
    assert game.store.all() == stored
