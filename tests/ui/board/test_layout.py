"""Where things sit on a board, and that they stay there."""

from datetime import timedelta

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QListView, QTableView

from tests.ui import scenes
from tests.ui.player import pause
from tests.ui.test_every_scene import cramped
from toros_qt.ui.text.language import _

HALF_A_SCREEN = 683, 740


def place(player, widget, area=None):
    area = area or widget.rect()
    return QRect(widget.mapTo(player.window, area.topLeft()), area.size())


def tiles(player, row):
    table = player.visible(QTableView)[0]
    return place(player, table.viewport(), table.visualRect(table.model().index(row, 1)))


def in_sight(player, area):
    table = player.visible(QTableView)[0]
    seen = table.visibleRegion().translated(table.mapTo(player.window, QPoint()))
    return seen.boundingRect().contains(area)


def wholly_seen(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


@pytest.mark.parametrize("size", [(960, 640), HALF_A_SCREEN, (900, 480)])
def test_no_message_reply_libreta_or_banner_moves_the_board(launch, size):
    def places():
        pause(40)
        parts = player.box, player.named(_("Keypad")), player.named(_("Digit {digit}", digit=0))
        return [tiles(player, 0), *(place(player, part) for part in parts)]

    player = launch(size=size, language="es")
    before = places()
    player.guess("0123")
    assert places() == before
    player.guess("0123")  # held back, with a long message
    assert places() == before
    player.click(_("Notebook"))
    assert places() == before
    player.wait_until(player.now + timedelta(1))
    assert wholly_seen(player.label(_("There is a new puzzle for today.")))
    assert places() == before


def test_in_half_a_screen_the_history_is_what_is_large(launch):
    player = launch(size=HALF_A_SCREEN)
    player.guess(*scenes.MISSES[:9])
    keypad = place(player, player.named("Keypad"))
    assert all(in_sight(player, tiles(player, row)) for row in range(10))
    assert tiles(player, 0).right() < keypad.left()
    assert tiles(player, 0).height() > keypad.height() / 2


def test_a_hint_is_under_the_rows_that_it_lights(launch):
    player = launch(size=HALF_A_SCREEN)
    scenes.coach(player)
    hint, last = player.label("Look at guess"), tiles(player, 3)
    assert wholly_seen(hint)
    assert 0 < place(player, hint).top() - last.bottom() < 3 * last.height()


@pytest.mark.parametrize("size", [(960, 640), (640, 480)])
def test_a_problems_rows_keep_their_size_and_its_solution_is_in_sight(launch, size):
    player = launch(size=size)
    scenes.problem(player)
    before = tiles(player, 0).size()
    player.click("See the solution")
    for _step in player.game.solving.problems.solution:
        player.wait_for(lambda: wholly_seen(player.label("Step ")))
        assert tiles(player, 0).size() == before
        player.click("Next step")


@pytest.mark.parametrize("scene", ["first_run", "coach", "duel_reply", "problem", "won"])
def test_the_smallest_window_is_wide_enough(launch, scene):
    player = launch(size=(600, 340), language="es")
    scenes.SCENES[scene](player)
    pause(40)
    assert not list(cramped(player))


def test_the_smallest_window_shows_the_latest_replies_beside_the_box(launch):
    player = launch()
    player.guess(*scenes.MISSES[:9])
    pause(40)
    player.window.resize(600, 340)
    pause()
    player.wait_for(lambda: all(in_sight(player, tiles(player, row)) for row in (6, 7, 8, 9)))
    assert wholly_seen(player.box)


def test_in_one_column_the_coach_does_not_part_the_replies_from_the_box(player):
    player.preferences.restyle("text_size", "200")
    pause()
    scenes.coach(player)
    player.press("Return")
    player.wait_for(lambda: in_sight(player, tiles(player, 3)) and wholly_seen(player.box))


def test_the_keys_reach_the_last_of_many_codes(player):
    player.practise("7142")
    player.guess("0123")
    scenes.call_the_coach(player)
    player.click("List")
    (codes,) = player.visible(QListView)
    last = codes.model().index(719)
    player.wait_for(lambda: codes.visualRect(last).isValid())
    codes.setFocus()
    player.press("End")
    assert codes.viewport().visibleRegion().contains(codes.visualRect(last).center())
    assert not list(cramped(player))
