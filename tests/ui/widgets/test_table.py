import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QTableView

from tests.ui import scenes
from tests.ui.painting import inked
from tests.ui.player import pause


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("scene", ["playing", "won", "duel", "review", "retry", "past"])
def test_choosing_a_row_hides_nothing(player, scene, theme):
    player.preferences.restyle("theme", theme)
    pause()
    scenes.SCENES[scene](player)
    tables = player.visible(QTableView)
    assert tables
    for table in tables:
        row = QRect(0, table.rowViewportPosition(0), table.viewport().width(), table.rowHeight(0))
        QTest.mousePress(table.viewport(), Qt.MouseButton.LeftButton, pos=row.center())
        QTest.mouseRelease(table.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(-9, -9))
        assert 0 < inked(table.viewport(), row) < 0.3
        QTest.keyClick(table, Qt.Key.Key_Down, Qt.KeyboardModifier.ControlModifier)
        assert 0 < inked(table.viewport(), row) < 0.3


def test_the_keyboard_enters_the_history_at_the_latest_guess_and_reads_whole_rows(player):
    player.guess("0123", "4567")
    player.press("Shift+Tab")
    table, spoken = player.focus, Qt.ItemDataRole.AccessibleTextRole
    assert table.currentIndex().data(spoken) == "Guess 2: 4 5 6 7, 1 cow."
    player.press("Right", "Up")
    cells = (table.currentIndex().siblingAtColumn(n).data(spoken) for n in range(3))
    assert list(cells) == ["Guess 1: 0 1 2 3, 1 bull, 2 cows.", " ", " "]
    assert table.currentIndex().column() == 0


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_highlighted_item_of_a_dropped_list_can_be_read(player, theme):
    player.preferences.restyle("theme", theme)
    pause()
    player.choose("About")
    (dropdown,) = player.visible(QComboBox)
    dropdown.showPopup()
    pause()
    view = dropdown.view()
    words = view.visualRect(view.currentIndex())
    words.setWidth(100)
    assert 0.6 < inked(view.viewport(), words) < 0.99
