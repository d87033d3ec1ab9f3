from datetime import timedelta

import pytest

from tests.headless import GUESSES
from tests.owner import NOON
from tests.ui.rounds import played
from toros_qt.engine import daily_secret
from toros_qt.engine.round import Mode
from toros_qt.play import drills as module


def searched(game):
    drills = game.solving.drills
    drills.seek()
    game.wait_for(lambda: not drills.looking)
    return drills


def answer(game, *, well):
    asked = game.solving.drills.current
    game.solving.reviews.start(asked.played)
    game.wait_for(lambda: asked.move)
    asked.guess(asked.move.best if well else asked.move.guess)
    game.wait_for(lambda: asked.answered)
    game.solving.drills.advance()
    return asked


def test_a_mistake_returns_later_each_time_and_starts_again_on_a_miss(game):
    game.practise(GUESSES)
    drills, waits, looks = searched(game), [], set()
    assert [drill.guesses[-1] for drill in drills.due] == ["4567", "6189"]
    first = drills.current.drill.id
    for well in (True, True, False, True, True, True, True):
        assert drills.current.drill.id == first
        asked = answer(game, well=well)
        looks.add(asked.history)
        assert first not in [drill.id for drill in drills.due]
        if due := asked.answered.due:
            waits.append((due - game.seats.today).days)
            game.seats.today = due
            drills.advance()
    assert (waits, due, len(looks)) == ([1, 3, 1, 3, 7, 21], None, 7)


def test_only_the_first_try_counts_and_seeing_the_move_is_a_miss(game):
    game.practise(GUESSES)
    drills = searched(game)
    asked = drills.current
    asked.guess(asked.played.guesses[-1])
    game.wait_for(lambda: asked.move)
    asked.guess(asked.move.best)
    game.wait_for(lambda: asked.found)
    assert (asked.passed, asked.answered.answers) == (False, 1)
    drills.advance()
    drills.current.reveal()
    assert (drills.current.passed, drills.due_count) == (False, 0)


def test_what_is_due_survives_a_restart_and_travels_in_an_export(open_game, tmp_path):
    game = open_game()
    game.practise(GUESSES)
    searched(game)
    answer(game, well=True)
    path = game.transfers.export_path(tmp_path / "rounds")
    game.transfers.export(path)
    game.wait_for(lambda: not game.transfers.busy)
    assert searched(open_game()).due_count == 1

    other = open_game(tmp_path / "other")
    assert other.solving.drills.current is None
    other.transfers.import_(path)
    other.wait_for(lambda: not other.transfers.busy)
    drills = other.solving.drills
    assert (drills.due_count, drills.next_day) == (1, NOON.date() + timedelta(1))


def test_rounds_that_are_no_source(game):
    day = NOON.date()
    secret = daily_secret(day)
    repeated = ["0123", "0123"]
    game.store.merge(
        [
            played("helped", Mode.PRACTICE, GUESSES, helped=True),
            played("guest", Mode.CHALLENGE, GUESSES, guest=True),
            played("open", Mode.PRACTICE, GUESSES[:4]),
            played("daily", Mode.DAILY, repeated, secret, day=day),
            played("twin", Mode.DAILY, [*repeated, secret], secret, day=day),
        ]
    )
    assert searched(game).all == []


@pytest.fixture
def two_rounds(game):
    older = played("old", Mode.PRACTICE, ["0123", "0123", "7142"], moment=NOON - timedelta(1))
    game.store.merge([older, *(played(name, Mode.PRACTICE, GUESSES) for name in "ab")])


def test_the_search_goes_newest_first_and_stops_at_enough(game, two_rounds, monkeypatch):
    monkeypatch.setattr(module, "ENOUGH", 2)
    drills = searched(game)
    answer(game, well=True)
    assert (len(drills.all), drills.looking, drills.more_to_read) == (2, False, True)
    drills.seek_more()
    game.wait_for(lambda: not drills.looking)
    assert [drill.guesses[-1] for drill in drills.all] == ["4567", "6189", "0123"]


def test_leaving_stops_the_search_and_coming_back_resumes_it(game, two_rounds):
    drills, reviewing = game.solving.drills, game.solving.reviews.of(game.store.by_id("a"))
    drills.seek()
    game.wait_for(lambda: reviewing.handle)
    drills.rest()
    assert (reviewing.handle, drills.all) == (None, [])
    assert searched(game).due_count == 3
