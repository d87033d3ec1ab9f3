import pytest

from tests.headless import GUESSES
from toros_qt.background import jobs
from toros_qt.background.process import SolverProcess
from toros_qt.engine.round import Mode
from toros_qt.engine.rules import CLASSIC
from toros_qt.play.progress import Progress
from toros_qt.play.study import Study


def accuracies_of(game):
    progress = Progress(game, Mode.PRACTICE, CLASSIC)
    game.wait_for(lambda: [progress.advance(), progress.complete][1])
    return [accuracy for _day, accuracy in progress.points]


def study_of(game):
    study = Study(game.solving.reviews, game.record.latest(0))
    study.start()
    game.wait_for(lambda: study.reviewing.complete)
    return study.reviewing.review


@pytest.fixture
def asked(monkeypatch):
    """The reviews that the solver is asked for."""
    found, submit = [], SolverProcess.submit

    def note(solver, job, *callbacks):
        if job.func is jobs.review:
            found.append(job.args[:2])
        return submit(solver, job, *callbacks)

    monkeypatch.setattr(SolverProcess, "submit", note)
    return found


@pytest.mark.parametrize("first", [study_of, accuracies_of])
def test_one_review_serves_its_page_the_statistics_and_the_next_launch(open_game, asked, first):
    game = open_game()
    game.practise(GUESSES)
    first(game)
    review = study_of(game)
    assert accuracies_of(game) == [85]
    game = open_game()
    assert (accuracies_of(game), game.solving.solver.process) == ([85], None)
    assert study_of(game) == review
    assert asked == [(GUESSES[-1], GUESSES)]


def test_a_review_that_was_stopped_is_begun_again(game):
    game.solving.reviews.start(game.practise(GUESSES)).stop()
    assert accuracies_of(game) == [85]


DAMAGE = {
    "emptied": lambda whole: b"",
    "cut in its header": lambda whole: whole[:50],
    "cut in half": lambda whole: whole[: len(whole) // 2],
    "cut near its end": lambda whole: whole[:-200],
    "another file": lambda whole: b"rubbish" * 1000,
    "a wrong figure": lambda whole: whole.replace(b'"loss": 0.', b'"loss": 7.'),
    "not text": lambda whole: whole.replace(b'"loss"', b"\xff" * 6),
    "another table": lambda whole: whole.replace(b"checksum", b"checksun"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_cache_is_worked_out_again_and_mended(open_game, asked, damage):
    game = open_game()
    game.practise(GUESSES)
    review, cache = study_of(game), game.folder / "reviews.cache"
    cache.write_bytes(DAMAGE[damage](cache.read_bytes()))
    for _launch in range(2):
        game = open_game()
        assert (study_of(game), len(asked), game.news.items) == (review, 2, {})
