from datetime import date, datetime, timedelta

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from tests.ui.player import NOON, SECRET
from tests.ui.rounds import daily
from toros_qt.engine import daily_secret

LAST_MINUTE, NEXT_DAY = datetime(2027, 1, 2, 23, 59), datetime(2027, 1, 3, 0, 1)


def test_a_round_across_midnight_stays_counts_and_then_offers_the_next(launch):
    player = launch(now=LAST_MINUTE)
    player.guess("0123")
    player.wait_until(NEXT_DAY)
    assert "Saturday, January 2\nThere is a new puzzle for today." in player.text()
    player.guess(SECRET)
    player.wait_until(NEXT_DAY + timedelta(minutes=5))
    player.click("Copy result")
    assert player.clipboard().startswith("Toros y vacas 2027-01-02 2/10\n")
    player.click("Open it")
    assert "Sunday, January 3" in player.text()
    player.guess(daily_secret(date(2027, 1, 3)))
    assert "Streak: 2" in player.text()


def test_a_half_typed_guess_stays_with_yesterdays_round(player):
    player.guess("0123")
    player.type("45")
    player.wait_until(NEXT_DAY)
    player.press("Ctrl+5")
    player.click("Play today's puzzle")
    assert ("Sunday, January 3" in player.text(), player.rows()) == (True, [])


def test_an_untouched_board_becomes_the_new_days_at_midnight_by_itself(launch):
    player = launch(now=datetime(2027, 1, 2, 23, 59, 59, 900_000))
    player.type("12")
    player.now = NEXT_DAY
    player.wait_for("Sunday, January 3")
    assert player.rows() == ["12"]


def test_a_finished_board_shows_the_right_day_on_waking(player):
    player.guess(SECRET)
    player.now += timedelta(days=3)
    QApplication.sendEvent(player.window, QEvent(QEvent.Type.ActivationChange))
    assert "Tuesday, January 5" in player.text()
    assert "Streak:" not in player.text()
    assert player.focus is player.box


def test_a_guess_typed_before_an_unnoticed_midnight_is_not_spent_on_the_wrong_day(player):
    player.type("0123")
    player.now = NEXT_DAY
    player.press("Return")
    assert "Sunday, January 3" in player.text()
    assert player.rows() == ["0123"]


def test_yesterdays_unfinished_round_keeps_the_streak_pending(launch):
    launch(now=NOON - timedelta(1)).guess("1897")
    launch().guess("0123")
    player = launch(now=NEXT_DAY)
    assert "Streak: 1, pending" in player.text()
    player.click("Finish it")
    player.guess(SECRET)
    assert "Streak: 2\n" in player.text()


def test_a_past_day_warns_that_it_is_late_and_adds_no_streak(player):
    player.press("Ctrl+4")
    player.click("Friday, January 1: Play")
    assert (
        "This day has passed: it counts in your statistics, not for your streak." in player.text()
    )
    player.guess("1897")
    player.press("Ctrl+Shift+C", "Esc")
    assert player.clipboard().startswith("Toros y vacas 2027-01-01 1/10 (late)\n")
    player.wait_for(lambda: player.rows() == ["January 1 | Daily puzzle | Won in 1 | late | 100%"])
    assert "Streak:" not in player.text()


def test_a_day_that_leaves_the_window_while_open_can_be_finished(player):
    player.press("Ctrl+4")
    player.click("Saturday, December 19")
    player.wait_until(NEXT_DAY)
    player.guess(daily_secret(date(2026, 12, 19)))
    assert "You got it in 1 guess!" in player.text()


def test_a_won_daily_is_not_offered_again_when_the_clock_goes_back(player):
    player.guess(SECRET)
    player.wait_until(NEXT_DAY)
    player.wait_until(NOON)
    assert "You got it in 1 guess!" in player.text()


def test_no_streak_is_not_pending(player):
    player.bring(daily(1, won=False))
    assert "Streak:" not in player.text()
    assert "Your streak depends" not in player.text()
