"""Choosing other rules, and playing under them."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QListView

from tests.ui import scenes
from tests.ui.player import SECRET, pause
from tests.ui.scenes import pick_rules, practise_under
from toros_qt.engine.bot import Bot, Level
from toros_qt.engine.challenge import challenge_code
from toros_qt.engine.codes import all_replies
from toros_qt.engine.round import Mode, Round
from toros_qt.engine.rules import CLASSIC, PRESETS, Rules
from toros_qt.play.seats import Seat
from toros_qt.ui.shell.request import Request
from toros_qt.ui.text.rule_names import rules_name

FIVE = PRESETS["five"]


def keys(player, grid):
    return "".join(each.text() for each in player.named(grid).findChildren(QAbstractButton))


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_a_preset_is_picked_played_and_remembered(launch, rules):
    player = launch()
    player.press("Ctrl+2")
    pick_rules(player, rules_name(rules))
    assert sorted(keys(player, "Keypad")) == list(keys(player, "Notes")) == list(rules.digits)
    secret = player.seats[Seat.PRACTICE].secret
    player.guess(secret)
    assert player.rows() == [f"{secret} | {rules.length} bulls"]
    assert player.named("Your guesses").model().rowCount() == rules.attempts
    player = launch()
    player.guess(SECRET)
    assert "You got it in 1 guess!" in player.text()  # the daily is classic still
    player.press("Ctrl+2")
    assert player.button("Rules").text() == rules_name(rules)
    assert f"{rules.attempts} guesses left" in player.text()


def test_the_list_works_by_keyboard(player):
    player.press("Ctrl+2")
    player.button("Rules: Classic").setFocus()
    player.press("Space", "Down", "Esc")
    assert (player.front, player.focus.text()) == (player.window, "Classic")
    player.press("Return", "Down")
    assert player.focus.accessibleDescription().startswith("3 different digits")
    player.press("Return")
    player.wait_for("Three different digits.")
    assert player.focus is player.box


def test_changing_the_rules_over_guesses_asks_first(launch):
    player = launch()
    player.practise("7142")
    player.guess("0123")
    pick_rules(player, "Classic")
    assert len(player.rows()) == 1
    pick_rules(player, "Five digits")
    player.click("Cancel")
    assert (len(player.rows()), player.button("Rules").text()) == (1, "Classic")
    assert player.preferences.rules("practice_rules") == CLASSIC
    pick_rules(player, "Five digits")
    player.click("New round")
    assert "The last round's code was 7142." in player.text()
    player.press("Ctrl+N")
    player.type("123456")
    assert player.rows() == ["12345"]


def test_custom_rules_survive_a_change_of_look_and_a_restart(launch):
    player = launch()
    scenes.custom_rules(player)
    assert "It may start with 0" in player.text()
    player.click("1\N{EN DASH}7")
    assert "It may start with 0" not in player.text()
    player.click("Yes")
    player.named("Guesses allowed", QComboBox).setFocus()
    player.press("End")
    player.enlarge()
    assert "Custom · 16,807 possible codes" in player.text()
    player.click("Use these rules")
    player.type("77777")
    assert player.button("Try").isEnabled()
    player = launch()
    assert player.seats[Seat.PRACTICE].rules == Rules(5, "1234567", repeats=True, attempts=15)


def test_custom_rules_can_be_left_unused(player):
    scenes.custom_rules(player)
    player.press("Esc")
    assert player.button("Rules").text() == "Classic"


@pytest.mark.parametrize("stored", ["9 0123456789 0 1 0 10", "four", "4 123 0 1 0 x"])
def test_damaged_preferences_give_the_classic_game(launch, tmp_path, stored):
    (tmp_path / "preferences.ini").write_text(f"[General]\npractice_rules={stored}\n")
    assert launch(tmp_path, practice=True).button("Rules").text() == "Classic"


@pytest.mark.parametrize(
    ("preset", "secret", "typed", "message"),
    [
        ("three", "714", "12", "A code needs three digits."),
        ("five", "71420", "12341", "The five digits must all be different."),
        ("one_to_six", "1122", "17", "Only the digits from 1 to 6 are in play."),
        ("no_zero", "7142", "1230", "Only the digits from 1 to 9 are in play."),
        ("no_leading_zero", "7142", "0123", "The first digit cannot be 0."),
    ],
)
def test_each_refusal_names_its_cause_and_spends_nothing(player, preset, secret, typed, message):
    practise_under(player, PRESETS[preset], secret)
    player.guess(typed)
    assert message in player.text()
    assert (player.box.text(), player.seats[Seat.PRACTICE].guesses) == (typed, ())


def test_strict_rules_say_which_reply_a_guess_breaks(player):
    scenes.strict_refusal(player)
    assert (
        "If the code were 4567, guess 1 would have got no bulls or cows, not 1 bull and 1 cow."
        in player.text()
    )
    assert "6 guesses left" in player.text()
    player.press("Ctrl+A")
    player.guess("4152")
    assert "5 guesses left" in player.text()


def test_notes_have_the_digits_and_places_of_the_rules(player):
    practise_under(player, Rules(length=5, digits="123456"), "12345")
    player.note("07")
    assert player.seats[Seat.PRACTICE].notes.empty
    player.note("6")
    player.click("Notebook")
    player.click("Digit 2 in position 5")
    assert player.button("Digit 6: discarded") and player.button("Digit 2 in position 5: discarded")


def test_the_first_explanation_follows_the_rules(player):
    scenes.first_run_with_repeats(player)
    assert "Five digits, which may repeat. Only from 1 to 7." in player.label("Find the").text()
    example = player.named("Example").accessibleName()
    assert example.endswith("4 2 6 1 3, the guess 1 6 6 3 4 gets 1 bull, 3 cows.")


def test_the_coach_lists_the_largest_game(player):
    practise_under(player, Rules(length=5, repeats=True), "11223")
    for name in ("Coach", "Call the coach", "List"):
        player.click(name)
    model = player.named("Possible codes", QListView).model()
    assert (model.rowCount(), model.index(99_999).data()) == (100_000, "99999")
    player.guess("11224")
    assert (model.rowCount(), model.index(0).data()) == (45, "01224")


def test_a_duel_is_set_up_and_played_under_its_rules(player):
    scenes.duel_setup(player)
    player.type("7890")
    assert "on average" in player.text()
    pick_rules(player, "From 1 to 6")
    assert (player.box.text(), "on average" in player.text()) == ("", False)
    player.guess("1122")
    assert "Bot · 1296 possible codes" in player.text()
    player.guess("6666")
    scenes.wait_for_the_bot(player)
    assert set(player.rows(1)[0][:4]) <= set("123456")


def test_five_digit_replies_are_given_and_corrected(player):
    scenes.five_digit_reply(player)
    player.click("5 bulls")
    assert "Five bulls end the round." in player.text()
    player.click("Cancel")
    player.click("Correct a reply")
    assert player.named("Reply to").count() == 20
    player.box.setFocus()
    player.guess("01234")
    assert "01234 gets 5 bulls, not 5 cows." in player.text()


def test_the_arrows_reach_every_reply_where_few_can_occur(player):
    rules = Rules(length=5, digits="123456")
    bot = Bot(Level.EASY, None, ("12345",))
    player.seats.open_round(Round("few", Mode.REVERSE, "12345", bot=bot, rules=rules))
    player.press("Ctrl+3", "Down")
    reached = set()
    for key in ("Right", "Left", "Down") * 6:
        player.press(key)
        reached.add(player.focus.accessibleName())
    assert len(reached) == len(all_replies(rules)) == 10


def test_a_challenge_is_sent_opened_and_replayed_with_its_rules(launch, tmp_path):
    player = launch()
    scenes.new_challenge_five(player)
    player.click("Copy challenge")
    assert challenge_code("50718", FIVE) in player.clipboard()
    player.guess("", "50718")
    assert "You got it in 1 guess!" in player.text()
    friend = launch(tmp_path / "friend")
    friend.choose("Open a challenge")
    friend.click("Paste")
    friend.click("Play")
    friend.guess("50718")
    friend = launch(tmp_path / "friend", challenge=challenge_code("50718", FIVE))
    friend.click("Play it again")
    friend.guess("50781")
    assert friend.rows() == ["50781 | 3 bulls, 2 cows"]
    friend.window.answer(Request(challenge=challenge_code("507", PRESETS["three"])))
    pause()
    friend.guess("570")
    assert friend.rows() == ["570 | 1 bull, 2 cows"]


def test_an_import_that_brings_other_rules_to_the_seat_changes_the_board(player):
    player.press("Ctrl+2")
    begun = player.now.astimezone()
    player.bring(
        Round("other", Mode.PRACTICE, "71420", guesses=("01234",), begun=begun, rules=FIVE)
    )
    player.guess("71420")
    assert "You got it in 2 guesses!" in player.text()


def test_going_over_moves_keeps_to_the_rules(player):
    practise_under(player, Rules(length=3, digits="123456"), "456")
    player.guess("123", "132", "456")
    player.press("Ctrl+R")
    player.wait_for("accuracy")
    player.click("Go over 1 move")
    player.guess("457")
    assert "Only the digits from 1 to 6 are in play." in player.text()
    player.press("Backspace")
    player.guess("6")
    player.wait_for("Perfect! There was no better guess than 456")


@pytest.mark.parametrize("scene", [scenes.coach, scenes.five_digits])
def test_the_coachs_list_cuts_no_code_short(player, scene):
    scene(player)
    player.game.solving.coach.list_codes(True)
    pause(20)
    view = player.named("Possible codes", QListView)
    codes = [view.model().index(row) for row in range(view.model().rowCount())]
    assert codes
    for code in codes:
        assert view.visualRect(code).width() > view.fontMetrics().horizontalAdvance(code.data()) + 4
