"""Key presses as they reach the window from the system."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QInputMethodQueryEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.ui.pages.test_guide import open_exercise
from tests.ui.player import pause
from tests.ui.scenes import SCENES
from toros_qt.engine.reasoner.steps import Tier
from toros_qt.play.seats import Seat
from toros_qt.ui.system.conventions import SYSTEM
from toros_qt.ui.widgets.keyboard import Keyboard

Held = Qt.KeyboardModifier
FIRST_PLACE = {"win32": 2, "darwin": 18}.get(SYSTEM, 10)  # 1 to 4 are in order everywhere


@pytest.fixture
def window(player, qapp):
    keyboard = Keyboard(qapp)
    keyboard.watch(player.window.windowHandle())
    yield player.window.windowHandle()
    keyboard.deleteLater()


def press(window, digit, own, held=Held.NoModifier):
    place = FIRST_PLACE + digit - 1
    event = QKeyEvent(QEvent.Type.KeyPress, ord(own.upper()), held, place, place, 0, own)
    QApplication.sendEvent(window, event)
    pause()


def test_a_held_enter_is_one_press_even_if_its_repeats_are_not_flagged(player, window):
    def hold_enter(*moments):
        for down, up in pairwise(moments):
            for kind, moment in ((QEvent.Type.KeyPress, down), (QEvent.Type.KeyRelease, up)):
                event = QKeyEvent(kind, Qt.Key.Key_Return, Held.NoModifier, "\r")
                event.setTimestamp(moment)
                QApplication.sendEvent(window, event)
        pause()

    player.type("8901")
    hold_enter(1000, 1600, 1640)
    assert "needs four digits" not in player.text()
    player.type("8901")
    hold_enter(3000, 3600, 3640)
    assert len(player.seats[Seat.TODAY].guesses) == 1
    hold_enter(3700, 3750)
    assert len(player.seats[Seat.TODAY].guesses) == 2


def test_enter_works_again_and_again_when_keys_carry_no_time(player, window):
    for code in ("0123", "4567"):
        player.type(code)
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            QApplication.sendEvent(window, QKeyEvent(kind, Qt.Key.Key_Return, Held.NoModifier))
    assert len(player.seats[Seat.TODAY].guesses) == 2


def test_a_french_row_gives_a_reply_to_the_bot(player, window):
    SCENES["duel_reply"](player)
    player.press("Backspace", "Backspace")
    press(window, 1, "&")
    press(window, 2, "é")
    assert player.focus.accessibleName() == "1 bull, 2 cows"


def test_a_czech_row_fills_the_analysis_board(player, window):
    player.press("Ctrl+8")
    for digit in (1, 2, 3, 4, 1, 2):
        press(window, digit, "+ěšč"[digit - 1])
    assert [box.text() for box in player.visible(QLineEdit)] == ["1234", "1", "2"]


def test_a_french_row_answers_an_exercise(player, window):
    open_exercise(player, Tier.COMPARISON)
    press(window, 4, "'")
    assert "That's it." in player.text()


def test_shift_belongs_to_a_digit_shortcut_before_it_reaches_a_character(player, window):
    before, fired = player.text_height(), []
    shortcut = QShortcut(QKeySequence("Ctrl+Shift+2"), player.window)
    shortcut.activated.connect(lambda: fired.append(True))
    press(window, 2, "2", Held.ControlModifier | Held.ShiftModifier)
    assert fired == [True]
    press(window, 1, "+", Held.ControlModifier | Held.ShiftModifier)  # the Swiss plus
    assert player.text_height() > before


def test_a_windows_alt_code_types_nothing_in_the_guess_box(player, window):
    def keyless(text):
        QTest.sendKeyEvent(QTest.KeyAction.Click, window, Qt.Key(0), text, Held.NoModifier)

    for key in (Qt.Key.Key_4, Qt.Key.Key_9):
        QTest.keyClick(window, key, Held.AltModifier | Held.KeypadModifier)
    keyless("1")
    assert player.box.text() == ""
    keyless("7")  # as from dictation
    assert player.box.text() == "7"


@pytest.mark.parametrize(
    "scene", ["playing", "new_challenge", "mistyped_challenge", "analysis", "problem"]
)
def test_an_input_method_is_offered_no_code(player, scene):
    SCENES[scene](player)
    assert {takes_input_method(box) for box in player.visible(QLineEdit)} == {False}


def test_an_input_method_is_offered_the_names(player):
    player.choose("Two players")
    assert [*map(takes_input_method, player.visible(QLineEdit))] == [True, True, False]


def takes_input_method(box):
    query = QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled)
    QApplication.sendEvent(box, query)
    return query.value(Qt.InputMethodQuery.ImEnabled)
