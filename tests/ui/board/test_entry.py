import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.ui import scenes
from tests.ui.painting import captions
from tests.ui.player import SECRET, pause


def typed(player):
    return player.box.text()


def test_the_game_opens_on_today_ready_to_type(player):
    assert player.front is player.window
    assert player.focus is player.box
    assert "Saturday, January 2" in player.text()
    assert "10 guesses left" in player.text()


@pytest.mark.parametrize(
    ("keys", "shown"),
    [("1a-. +²2", "12"), ("12345", "1234"), ("１２３４", "1234"), ("١٢٣٤", "1234")],
)
def test_only_four_digits_appear(player, keys, shown):
    player.type(keys)
    assert typed(player) == shown
    assert player.rows() == [shown]


@pytest.mark.parametrize("text", ["1 2 3 4", "12-34", " 1234\n", "12345", "１２３４", "١٢٣٤"])
def test_a_paste_gives_its_digits(player, text):
    QApplication.clipboard().setText(text)
    player.press("Ctrl+V")
    assert typed(player) == "1234"
    assert "10 guesses left" in player.text()


def test_a_repeated_digit_is_explained_and_cannot_be_sent(player):
    player.guess("1231")
    assert "The four digits must all be different." in player.text()
    assert not player.button("Try").isEnabled()
    assert (typed(player), "10 guesses left" in player.text()) == ("1231", True)


def test_enter_on_a_short_guess_spends_nothing(player):
    player.guess("123")
    assert "A code needs four digits." in player.text()
    assert (typed(player), "10 guesses left" in player.text()) == ("123", True)


def test_a_guess_already_tried_takes_a_second_separate_enter(player, announced):
    player.guess("0123")
    player.type("0123")
    assert "You already tried this (guess 1)." in player.text()
    player.press("Return")
    player.send(Qt.Key.Key_Return, "\r", repeat=True)
    assert "9 guesses left" in player.text()
    assert announced[-1] == "Already tried. Send it again to use a guess."
    player.press("Backspace", "3", "Return")  # typed anew, it is held anew
    assert "9 guesses left" in player.text()
    player.press("Return")
    assert player.rows() == ["0123 | 1 bull, 2 cows"] * 2


def test_a_double_click_does_not_spend_a_guess_already_tried(player):
    player.guess("0123")
    player.type("0123")
    button = player.button("Try")
    spot = button.mapTo(player.window, button.rect().center())
    QTest.mouseDClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    assert "Send it again" in player.text()
    player.click("Try")
    assert "8 guesses left" in player.text()


def test_a_match_holds_back_a_repeated_guess_too(player):
    scenes.start_match(player)
    player.guess("0123", "0123")
    player.type("0123")
    player.press("Return")
    assert "Your turn, Ana" in player.text()
    player.press("Return")
    assert "Your turn, Luis" in player.text()


def test_the_last_attempt_says_so(player, announced):
    player.guess(*scenes.MISSES[:8])
    assert "Last one" not in dict(captions(player.named("Your guesses")))
    player.guess(scenes.MISSES[8])
    assert "Last guess!" in player.text()
    assert "Last guess!" in announced
    assert "Last one" in dict(captions(player.named("Your guesses")))


def test_a_discarded_key_is_dimmed_and_still_types(player):
    plain = player.button("7").grab().toImage()
    player.note("7")
    assert player.button("7: discarded").grab().toImage() != plain
    player.click("7: discarded")
    assert typed(player) == "7"


def test_the_keypad_stays_hidden_on_every_board_until_it_is_asked_for(launch):
    def keypads():
        return [each for each in player.visible() if each.accessibleName() == "Keypad"]

    player = launch()
    player.press("Ctrl+2", "Ctrl+1")
    player.click("Show the keypad")
    player.press("Ctrl+2")
    assert not keypads()
    player = launch()
    assert not keypads()
    player.click("Show the keypad")
    assert keypads()


def test_a_held_enter_sends_one_guess_and_fires_no_button(player):
    QApplication.clipboard().setText("before")
    player.guess("0123")
    player.type("4567")
    player.send(Qt.Key.Key_Return, "\r", repeat=True)
    assert "9 guesses left" in player.text()
    player.press("Ctrl+A")
    player.guess(SECRET)
    for _ in range(20):
        player.send(Qt.Key.Key_Return, "\r", repeat=True)
        pause()
    assert "You got it in 2 guesses!" in player.text()
    assert player.clipboard() == "before"


def test_the_numeric_keypad_works_like_the_main_keys(player):
    for digit in "4578":
        player.send(Qt.Key(ord(digit)), digit, Qt.KeyboardModifier.KeypadModifier)
    player.send(Qt.Key.Key_Enter, "\r", Qt.KeyboardModifier.KeypadModifier)
    assert player.rows() == ["4578 | nothing"]


def test_a_round_can_be_played_by_mouse_alone(player):
    for name in ("3", "9", "Erase", "1", "0", "6", "Try"):
        player.click(name)
    assert "You got it in 1 guess!" in player.text()


def test_a_digit_lands_in_the_box_after_a_click(player):
    player.click("Digit 7")
    player.type("1")
    player.click("2")
    player.type("3")
    assert typed(player) == "123"


def test_a_digit_lands_in_the_box_wherever_the_focus_is(player):
    for _ in range(10):
        player.box.clear()
        player.press(*["Tab"] * (_ + 1))
        player.type("7")
        assert (typed(player), player.focus) == ("7", player.box)


@pytest.mark.parametrize(
    "held",
    [
        Qt.KeyboardModifier.ControlModifier,
        Qt.KeyboardModifier.MetaModifier,
        Qt.KeyboardModifier.AltModifier,
    ],
)
@pytest.mark.parametrize("scene", ["first_run", "new_challenge", "duel_reply"])
def test_a_digit_with_a_modifier_types_nothing(player, scene, held):
    scenes.SCENES[scene](player)
    (box,) = player.window.findChildren(QLineEdit)[-1:]  # hidden while a reply is asked for
    box.clear()
    for _stop in range(8):
        player.send(Qt.Key.Key_9, "9", held)  # X11 gives the text too
        assert (box.text(), "is not a possible reply" in player.text()) == ("", False)
        player.press("Shift+Tab")


def test_a_digit_that_needs_shift_or_the_keypad_is_typed(player):
    player.send(Qt.Key.Key_9, "9", Qt.KeyboardModifier.ShiftModifier)
    player.send(Qt.Key.Key_1, "1", Qt.KeyboardModifier.KeypadModifier)
    assert player.rows() == ["91"]
