"""Playing by mouse alone. Clicks go to the window, which finds what is under the pointer."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui import scenes
from tests.ui.board.test_layout import HALF_A_SCREEN, place, wholly_seen
from tests.ui.player import pause
from toros_qt.engine.round import Mode
from toros_qt.play.seats import Seat
from toros_qt.ui.widgets.clicks import DoubleClickGuard


@pytest.fixture
def guarded(qapp, launch):
    guard = DoubleClickGuard(qapp)
    yield launch()
    guard.deleteLater()


def click(player, spot):
    for step in (QTest.mousePress, QTest.mouseRelease):
        step(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot, delay=1)
    pause()


def middle(player, name):
    return place(player, player.button(name)).center()


def tap(player, *names):
    for name in names:
        player.click(name)


def test_the_analysis_board_is_filled_in_and_changed_on_its_keypad(player):
    player.press("Ctrl+8")
    tap(player, *"0124", "Erase", *"302", "Add")
    assert player.rows() == ["0123 | 2 cows | 1260"]
    player.press("Shift+Tab", "Ctrl+Home", "Return")
    tap(player, *"456710", "Change")
    assert player.rows() == ["4567 | 1 bull | 480"]


def test_the_analysis_keypad_hides_with_the_others(player):
    player.click("Show the keypad")
    player.press("Ctrl+8")
    assert "7" not in player.text().split("\n")
    player.click("Show the keypad")
    assert wholly_seen(player.button("7"))


def test_a_double_click_answers_one_guess_of_the_bot(guarded):
    player = guarded
    scenes.start_duel(player, Mode.REVERSE, None)
    player.wait_for("The bot tries")
    pause(40)
    spot = middle(player, "nothing")
    click(player, spot)
    player.wait_for("The bot tries")
    pause(40)
    assert place(player, player.button("nothing")).contains(spot)
    click(player, spot)
    assert len(player.seats[Seat.DUEL].bot.given) == 1


def test_both_halves_of_a_double_click_on_a_key_count(guarded):
    player = guarded
    spot = middle(player, "7")
    click(player, spot)
    click(player, spot)
    assert player.box.text() == "77"


def test_the_size_that_was_chosen_stays_in_sight(launch):
    player = launch(size=HALF_A_SCREEN)
    player.choose("Preferences")
    player.click("200%")
    pause(80)
    player.wait_for(lambda: wholly_seen(player.button("200%")))


def test_large_text_and_the_coach_leave_the_box_and_keypad_in_sight(launch):
    def in_sight():
        return wholly_seen(player.box) and wholly_seen(player.named("Keypad"))

    player = launch(size=(1366, 740))
    player.preferences.restyle("text_size", "200")
    player.press("Ctrl+2")
    scenes.call_the_coach(player)
    pause(80)
    player.window.resize(*HALF_A_SCREEN)
    pause()
    player.wait_for(in_sight)
    player.scroller.verticalScrollBar().setValue(0)
    player.click("New round")
    player.wait_for(in_sight)


@pytest.mark.parametrize("guess", ["0123", "7142"])
def test_two_people_see_every_key_in_the_smallest_window(launch, guess):
    player = launch(size=(600, 340), language="es")
    scenes.start_match(player, "María Guadalupe")
    player.guess(guess)
    pause(80)
    assert wholly_seen(player.label("Te toca"))
    assert wholly_seen(player.button("9"))


def test_the_menu_button_is_not_left_lit(player):
    button = player.button("Menu")
    button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)  # on X11, opening a menu leaves it set
    player.click("Menu")
    player.press("Esc")
    assert not button.underMouse()
