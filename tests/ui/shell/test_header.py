from datetime import timedelta

import pytest
from PySide6.QtWidgets import QTabBar

from tests.ui.player import SECRET
from tests.ui.scenes import with_a_past


def lit(player):
    (tabs,) = player.visible(QTabBar)
    return None if tabs.property("aside") else tabs.tabText(tabs.currentIndex())


def test_a_challenge_lights_duel_and_goes_back_to_where_it_was_asked_for(player):
    player.press("Ctrl+5")
    player.choose("Challenge a friend")
    assert lit(player) == "Duel"
    player.guess("5071")
    assert lit(player) == "Duel"
    player.guess("5071")
    player.press("Ctrl+R")
    assert lit(player) == "Duel"
    player.press("Ctrl+,")
    assert lit(player) is None
    player.press("Esc", "Esc", "Esc")
    assert lit(player) == "Statistics"


def test_a_day_and_its_review_light_the_days_own_tab(player):
    player.guess(SECRET)
    player.press("Ctrl+R")
    assert lit(player) == "Today"
    secret = player.seats[seat := player.seats.open_day(player.seats.today - timedelta(3))].secret
    player.host.sit(seat)
    assert lit(player) == "Past rounds"
    player.guess(secret)
    player.press("Ctrl+R")
    assert lit(player) == "Past rounds"


def test_a_shortcut_takes_the_focus_from_the_tabs_to_the_page(player):
    (tabs,) = player.visible(QTabBar)
    tabs.setFocus()
    player.press("Right")
    assert player.focus is tabs
    player.press("Ctrl+2")
    assert player.focus is player.box


@pytest.mark.parametrize("language", ["en", "es"])
def test_half_a_laptops_screen_keeps_the_tabs_beside_a_streak(launch, language):
    player = launch(size=(683, 740), language=language)
    assert player.window.header.streak.isHidden()
    with_a_past(player, days=13)
    assert player.window.header.streak.isVisible()
    assert player.visible(QTabBar)
