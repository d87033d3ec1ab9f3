"""With the keyboard alone: where the keys lead, and that what they bring is in sight."""

from datetime import timedelta

import pytest

from tests.ui import scenes
from tests.ui.board.test_layout import wholly_seen
from tests.ui.player import pause
from toros_qt.ui.board.hint_view import HintView
from toros_qt.ui.widgets.choice import Dropdown


@pytest.fixture
def zoomed(launch):
    player = launch(size=(1366, 700))
    player.preferences.restyle("text_size", "200")
    pause()
    return player


def push(player, name):
    pause(60)  # the page has scrolled to where it opens
    player.button(name).setFocus()
    player.press("Return")


def test_a_reply_to_the_bot_is_typed_in_sight(zoomed):
    scenes.duel_reply(zoomed)
    zoomed.wait_for(lambda: wholly_seen(zoomed.label("Choose a reply")))
    zoomed.type("31")
    zoomed.wait_for(lambda: wholly_seen(zoomed.label("“31” is not")))
    zoomed.press("Backspace")
    zoomed.type("0")
    zoomed.wait_for(lambda: wholly_seen(zoomed.button("3 bulls")))


def coached(player):
    player.practise("7142")
    player.guess("0123", "5689")
    scenes.call_the_coach(player)


@pytest.mark.parametrize("scene", [scenes.problem, coached])
def test_a_hint_comes_into_sight(zoomed, scene):
    scene(zoomed)
    push(zoomed, "Hint")
    zoomed.wait_for("Why?")
    push(zoomed, "Why?")
    zoomed.wait_for(lambda: wholly_seen(*zoomed.visible(HintView)))


def test_a_better_guess_comes_into_sight(zoomed):
    scenes.review(zoomed)
    zoomed.press("Down")
    push(zoomed, "Show a better guess")
    zoomed.wait_for(lambda: wholly_seen(zoomed.label("Better:")))


def test_the_undo_key_brings_back_a_row_of_the_analysis_board(player):
    player.press("Ctrl+8")
    player.guess("012302", "234502")
    rows = player.rows()
    player.click("Clear the board")
    assert player.rows() != rows
    player.press("Ctrl+Z")
    assert player.rows() == rows


def test_the_arrows_go_to_my_mistakes_and_back(player):
    scenes.problem(player)
    player.button("Easy").setFocus()
    player.press(*["Right"] * 4)
    assert player.focus.text() == player.window.page.title.text() == "My mistakes"
    player.press("Left")
    assert player.focus.text() == "Expert"


def test_the_arrows_go_through_the_days_from_week_to_week(player):
    player.press("Ctrl+4")
    player.button("Today, ").setFocus()
    player.press("End", *["Left"] * 9)
    assert player.focus.day == player.now.date() - timedelta(9)
    player.press("Home", *["Right"] * 14)
    assert player.focus.day == player.now.date()


def test_the_arrows_cross_between_the_notes_and_the_notebook(player):
    if not player.button("Notebook").isChecked():
        player.click("Notebook")
    player.button("Digit 0:").setFocus()
    player.press("Right", "Down")
    assert player.focus.accessibleName().startswith("Digit 1 in position 1")
    player.press("Right", "Up")
    assert player.focus.accessibleName().startswith("Digit 2:")


def test_enter_opens_a_list(player):
    scenes.custom_rules(player)
    box = player.named("Guesses allowed", Dropdown)
    box.setFocus()
    player.press("Return")
    assert box.view().isVisible()
    box.hidePopup()


def test_a_good_second_try_leads_to_next(player):
    scenes.retry(player)
    player.guess("0367")
    player.wait_for(lambda: player.focus is player.button("Next"))
