from tests.headless import GUESSES, watch
from toros_qt.engine.review import Verdict
from toros_qt.play.study import Retry, Study


def test_a_review_and_a_retry(game):
    study = Study(game.solving.reviews, game.practise(GUESSES))
    stored = game.store.all()
    told = watch(game.progressed, lambda: (study.reviewing.complete, len(study.bot_games)))
    study.start()
    game.wait_for(lambda: len(study.bot_games) == 3)
    assert told == [(False, 0), (True, 0), (True, 1), (True, 2), (True, 3)]
    assert round(study.reviewing.review.loss, 2) == 0.91
    assert {guesses[-1] for guesses in study.bot_games.values()} == {GUESSES[-1]}

    def verdict():
        tried = retry.second_try
        return tried.review.moves[-1].verdict if tried and tried.complete else None

    retry = Retry(study)
    told = watch(game.progressed, lambda: (retry.move.guess, verdict(), retry.revealed))
    assert retry.costly == [1, 2, 3, 4]
    retry.advance()
    for code in ("4567", "0367"):
        retry.guess(code)
        game.wait_for(verdict)
    retry.reveal()
    retry.advance()
    retry.advance()
    assert told == [
        ("4567", None, False),
        ("4567", Verdict.COSTLY, False),
        ("4567", None, False),
        ("4567", Verdict.PERFECT, False),
        ("4567", None, True),
        ("6189", None, False),
        ("2174", None, False),
    ]
    assert retry.at_last
    assert game.store.all() == stored
