from PySide6.QtWidgets import QWidget

from tests.ui.rounds import daily
from tests.ui.scenes import with_a_past


def test_a_day_won_late_looks_late(player):
    player.bring(daily(2))
    player.press("Ctrl+4")
    player.click("Friday, January 1")
    player.guess("1897")
    player.press("Esc")
    late = player.button("Friday, January 1: Late win")
    on_time = player.button("Thursday, December 31, 2026: Won in 1")
    grounds = {QWidget.grab(day).toImage().pixel(8, 20) for day in (late, on_time)}
    assert len(grounds) == 2


def test_with_no_rounds_the_pages_say_what_to_do(player):
    player.press("Ctrl+4")
    assert "Every round that you play will be here" in player.text()
    player.press("Ctrl+5")
    player.click("Play today's puzzle")
    assert "10 guesses left" in player.text()


def test_the_last_days_show_how_each_stands_and_open_in_one_click(player):
    with_a_past(player)
    player.press("Ctrl+4")
    player.click("Sunday, December 20, 2026: Unplayed")
    player.guess("0123")
    player.press("Esc")
    assert player.button("Sunday, December 20, 2026: In progress")
    assert player.button("Friday, January 1: Won in 5")
    player.click("Saturday, December 19, 2026: Lost")
    assert "Out of guesses" in player.text()


def test_any_old_round_opens_again_to_be_copied(player):
    with_a_past(player)
    player.press("Ctrl+4", "Tab", "Ctrl+End", "Return", "Ctrl+Shift+C")
    assert player.clipboard().startswith("Toros y vacas 2026-11-24 ")
