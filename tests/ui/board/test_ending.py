from datetime import timedelta

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QLabel

from tests.ui import scenes
from tests.ui.player import NOON, SECRET
from tests.ui.rounds import daily, played
from toros_qt.engine.bot import Level
from toros_qt.engine.round import Mode
from toros_qt.play.seats import Seat

MISSES = ["0123", "4567", "8901"]


def practice(guesses, **fields):
    return played(f"in-{guesses}", Mode.PRACTICE, [*MISSES[: guesses - 1], "7142"], **fields)


def test_the_review_fills_in_and_moves_nothing(launch):
    player = launch(size=(900, 480))
    player.guess("0123", "0123", "")
    player.guess(SECRET)

    def places():
        parts = player.visible(QAbstractButton) + player.visible(QLabel)
        return [each.mapTo(player.window, QPoint()) for each in parts]

    before = places()
    assert "…\naccuracy" in player.text()
    player.wait_for("a guess only helps once")
    assert "%\naccuracy" in player.text()
    assert places() == before


def test_a_round_tells_its_own_story_until_there_are_others_to_compare(player):
    player.practise("7142")
    player.guess("0123", "7142")
    assert player.named("Codes left after each guess").accessibleName() == (
        "Codes left after each guess: At the start: 5040; After guess 1: 720; After guess 2: 1"
    )


def test_a_third_round_is_compared_with_the_others(player):
    player.bring(practice(2), practice(3))
    player.practise("9876")
    player.guess("0123", "9876")
    assert "Won in 2: 2; Won in 3: 1" in player.named("Your guesses per round").accessibleName()


def test_a_first_loss_shows_no_zeros(player):
    scenes.lost(player)
    assert "1\nround played" in player.text()
    assert "in a row" not in player.text() and "your record" not in player.text()


@pytest.mark.parametrize(
    ("earlier", "celebrated"),
    [
        ([practice(3)], True),
        ([practice(2)], False),
        ([], False),
        ([practice(3, helped=True)], False),
    ],
)
def test_only_a_beaten_record_is_celebrated(player, earlier, celebrated):
    player.bring(*earlier)
    player.practise("9876")
    player.guess("0123", "9876")
    assert ("A new record!" in player.text()) == celebrated
    player.host.sit(player.seats.open_round(player.seats[Seat.PRACTICE]))
    assert "You got it" in player.text() and "A new record!" not in player.text()


@pytest.mark.parametrize(("won", "celebrated"), [([1], True), ([], False), ([1, 3, 4], False)])
def test_only_a_longer_streak_is_celebrated(player, won, celebrated):
    player.bring(*map(daily, won))
    player.guess("0123", SECRET)
    assert ("Your best streak yet!" in player.text()) == celebrated


def test_enter_starts_the_next_practice_round(player):
    player.practise("9876")
    player.guess("9876")
    player.press("Return")
    assert "10 guesses left" in player.text()


def test_a_rematch_keeps_the_level(player):
    player.seats.start_duel(Mode.DUEL, Level.EASY, None)
    player.press("Ctrl+3")
    player.guess("0123")
    player.seats.give_up(Seat.DUEL)
    player.click("Rematch")
    assert "10 guesses left" in player.text()
    assert player.seats[Seat.DUEL].bot.level is Level.EASY


def test_a_broken_streak_is_told_once(launch):
    player = launch()
    player.bring(daily(1), daily(2), daily(3))
    assert "has ended" not in player.text()
    player.wait_until(NOON + timedelta(1))
    player.enlarge()
    assert "Your streak of 3 days has ended." in player.text()
    player.press("Ctrl+2", "Ctrl+1")
    assert "has ended" not in player.text()
    assert "has ended" not in launch(now=NOON + timedelta(2)).text()
