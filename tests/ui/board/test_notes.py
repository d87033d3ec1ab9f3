import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from tests.ui import scenes
from tests.ui.player import SECRET, pause
from toros_qt.play.seats import Seat
from toros_qt.ui.board.history import HistoryTable
from toros_qt.ui.board.notes import NoteButton
from toros_qt.ui.navigation.commands import STRIKE_CELLS, STRIKE_DIGITS

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


def undo(player):
    player.press(QKeySequence(QKeySequence.StandardKey.Undo))


def redo(player):
    player.press(QKeySequence(QKeySequence.StandardKey.Redo))


def marks(player):
    """Such as `4@1x`, for a 4 discarded in the first position."""
    return {
        f"{each.text()}{'' if (at := each.cell.position) is None else f'@{at + 1}'}{each.mark}"
        for each in player.visible(NoteButton)
        if each.mark != "."
    }


def click_digit(player, row, position, button=LEFT, table=0):
    history = player.visible(HistoryTable)[table]
    QTest.mouseClick(history.viewport(), button, pos=history.tile(row, position).center().toPoint())
    pause()


@pytest.fixture
def noting(player):
    player.preferences["animations"] = "off"
    player.guess("4578", "0912")
    player.click("Notebook")
    return player


def test_undo_passes_the_guess_box_and_outlives_a_restyle(player, announced):
    player.type("12")
    player.note("45")
    player.click("Clear all notes")
    player.preferences.restyle("theme", "dark")
    pause()
    undo(player)
    assert (marks(player), player.box.text()) == ({"4x", "5x"}, "12")
    assert announced[-1] == "Undone. Digit 4: discarded. Digit 5: discarded."
    player.click("Undo a note")
    assert marks(player) == {"4x"}
    redo(player)
    assert marks(player) == {"4x", "5x"}
    player.click("Redo a note")
    assert (marks(player), player.box.text()) == (set(), "12")


@pytest.mark.parametrize("scene", ["duel", "match", "problem", "retry", "mistakes"])
def test_every_board_marks_its_history_clears_and_undoes(player, scene):
    player.preferences["libreta"] = "open"
    scenes.SCENES[scene](player)
    before, tables = marks(player), player.visible(HistoryTable)
    for table in range(len(tables)):  # only one is the player's own
        click_digit(player, 0, 1, RIGHT, table)
    (made,) = marks(player) - before
    assert made.endswith("@2o")
    player.click("Clear all notes")
    assert not marks(player)
    undo(player)
    undo(player)
    assert marks(player) == before


def test_two_people_undo_only_their_own_notes(player):
    scenes.start_match(player)
    player.note("4")
    player.guess("0123")
    undo(player)
    player.guess("0123")
    assert marks(player) == {"4x"}
    undo(player)
    assert not marks(player)


def test_the_coachs_note_is_one_step(player):
    scenes.coach(player)
    player.click("Note it")
    assert len(marks(player)) == 4
    undo(player)
    assert not marks(player)


def test_clicks_in_the_history_mark_that_position_and_leave_the_caret(noting):
    click_digit(noting, 1, 2)
    click_digit(noting, 0, 0, RIGHT)
    assert (marks(noting), noting.focus) == ({"1@3x", "4@1o"}, noting.box)
    assert noting.button("Digit 4 in position 2: blank, ruled out")
    click_digit(noting, 1, 2)
    click_digit(noting, 0, 0, RIGHT)
    click_digit(noting, 2, 0)  # no guess yet
    QTest.mouseClick(noting.button("Digit 6: blank"), RIGHT)
    assert marks(noting) == {"1@3o", "6o"}


def test_each_kind_of_note_and_the_pointer_look_different_in_the_history(noting):
    (history,) = noting.visible(HistoryTable)
    looks = [history.grab().toImage()]
    for name in ("Digit 4: ", "Digit 4 in position 1"):
        for _step in range(3):
            noting.click(name)
            looks.append(history.grab().toImage())
    spot = history.viewport().mapTo(noting.window, history.tile(0, 0).center().toPoint())
    QTest.mouseMove(noting.window.windowHandle(), spot)
    looks.append(history.grab().toImage())
    assert [looks.index(look) for look in looks] == [0, 1, 2, 0, 4, 5, 0, 7]


@pytest.mark.parametrize(
    ("item", "struck"), [(1, {"4x", "5x", "7x", "8x"}), (2, {"4@1x", "5@2x", "7@3x", "8@4x"})]
)
def test_a_rows_menu_strikes_it_in_one_step(noting, item, struck):
    (history,) = noting.visible(HistoryTable)
    QTest.mouseClick(history.viewport(), LEFT, pos=QPoint(8, history.rowHeight(0) // 2))
    noting.press(*["Down"] * item, "Return")
    assert marks(noting) == struck
    undo(noting)
    assert not marks(noting)


def test_the_history_is_marked_by_keyboard_and_says_so(noting, announced):
    noting.named("Your guesses").setFocus(Qt.FocusReason.TabFocusReason)
    noting.press("Right", "Space", "Right", "Shift+Space")
    assert announced[-4:] == [
        "Digit 9 in position 2: blank",
        "Digit 9 in position 2: discarded",
        "Digit 1 in position 3: blank",
        "Digit 1 in position 3: sure",
    ]
    noting.press(STRIKE_CELLS, "Up", STRIKE_DIGITS)
    assert marks(noting) == {"0@1x", "9@2x", "1@3x", "2@4x", "4x", "5x", "7x", "8x"}
    assert announced[-1] == "The digits of 4 5 7 8 are noted as not in the code."


def test_a_finished_round_takes_no_notes(noting):
    noting.guess(SECRET)
    click_digit(noting, 0, 0)
    assert noting.seats[Seat.TODAY].notes.empty


def test_neither_the_notebook_nor_a_first_note_moves_anything_above(player):
    def places():
        parts = (player.box, *map(player.button, ("9", "Notebook", "Digit 0: ", "Digit 9: ")))
        return [(part.mapTo(player.window, QPoint()), part.size()) for part in parts]

    before = places()
    player.click("Notebook")
    player.note("3")
    assert places() == before
