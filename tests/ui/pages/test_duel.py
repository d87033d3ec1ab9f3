import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton

from tests.ui import scenes
from tests.ui.scenes import wait_for_the_bot
from toros_qt.engine import score
from toros_qt.engine.round import Turn
from toros_qt.play.seats import Seat

MINE = "5071"


def duel(player):
    return player.seats[Seat.DUEL]


def set_up(player, *choices):
    scenes.duel_setup(player)
    for choice in choices:
        player.click(choice)


def reply(player, bulls, cows):
    player.guess(f"{bulls}{cows}")
    if bulls == 4:
        player.click("Yes, it is")
    wait_for_the_bot(player)


@pytest.mark.parametrize("level", ["Easy", "Medium", "Perfect"])
def test_the_bot_gets_its_turn_and_the_outcome_is_counted(player, level):
    set_up(player, level)
    player.guess(MINE)
    player.guess(duel(player).secret)
    player.wait_for("You beat the bot!")
    assert len(player.rows(0)) == len(player.rows(1)) == 1
    player.press("Ctrl+Shift+C", "Ctrl+R")
    assert player.clipboard().startswith(f"Toros y vacas Duel ({level.lower()}) · win 1/10")
    player.wait_for("solved in 1,")
    player.press("Ctrl+5")
    player.click("Duels")
    assert f"{level}\nlevel\n1\nduel won\n0\nduels drawn\n0\nduels lost" in player.text()


def test_finding_it_in_the_same_turn_is_a_draw(player):
    set_up(player, "In my head", "Start")
    player.guess(duel(player).secret)
    wait_for_the_bot(player)
    reply(player, 4, 0)
    assert "It's a draw" in player.text()


def test_a_duel_is_resumed_even_in_the_middle_of_the_bots_turn(launch):
    player = launch()
    scenes.duel(player)
    boards = player.rows(0), player.rows(1)
    player.seats.guess(Seat.DUEL, "9012")
    player = launch()
    player.press("Ctrl+3")
    wait_for_the_bot(player)
    assert (player.rows(0)[:3], player.rows(1)[:3]) == boards
    assert len(player.rows(1)) == 4


def test_the_bot_finds_a_code_kept_in_the_head_and_shows_what_it_has_left(player):
    set_up(player, "The bot guesses", "Perfect", "In my head", "Start")
    wait_for_the_bot(player)
    assert "5040 possible codes" in player.text()
    while duel(player).turn is Turn.REPLY:
        reply(player, *score(MINE, duel(player).bot.guesses[-1]))
    assert player.rows()[-1] == f"{MINE} | 4 bulls | 1"
    assert f"The bot found it in {len(player.rows())} guesses" in player.text()


@pytest.mark.parametrize("slip", ["", "31", "4", "4567", "0123", "5612"])
def test_a_slip_or_a_reply_that_cannot_occur_is_never_given(player, slip):
    scenes.duel_reply(player)
    assert len(player.named("Replies").findChildren(QAbstractButton)) == 14
    player.guess(slip)
    assert (duel(player).bot.given, player.front) == ((), player.window)
    player.press("1", "Backspace", "2", "1", "Return")
    assert duel(player).bot.given == ((2, 1),)


def test_four_bulls_are_confirmed_and_any_other_reply_can_be_corrected(player):
    set_up(player, "The bot guesses", "In my head", "Start")
    wait_for_the_bot(player)
    player.click("4 bulls")
    player.click("Cancel")
    player.click("2 cows")
    wait_for_the_bot(player)
    guesses = duel(player).bot.guesses
    player.click("Correct a reply")
    player.press("Up")
    player.press("Ctrl++")
    player.click("Continue with these replies")
    assert (duel(player).bot.guesses, duel(player).bot.given) == (guesses, ((0, 1),))
    assert "The bot tries" in player.text()


def test_enter_starts_a_duel_after_a_click_and_the_secret_survives_a_new_look(player):
    set_up(player)
    player.type(MINE)
    player.press("Ctrl++")
    player.click("Easy")
    player.press("Return")
    assert f"Duel (easy) · your code: {MINE}" in player.text()


@pytest.mark.parametrize("by_key", [False, True])
def test_a_correction_lights_its_row_and_can_be_cancelled(player, by_key):
    scenes.duel_reply(player)
    player.guess("00")
    player.guess("4567")
    scenes.wait_for_the_bot(player)
    before, table = player.seats[Seat.DUEL], player.named("The bot's guesses")
    player.click("Correct a reply")
    player.press("Down", "Tab")
    assert table.lit == (0,)
    player.press("Esc") if by_key else player.click("Cancel")
    assert (player.seats[Seat.DUEL], table.lit) == (before, ())
    assert "How many bulls and cows?" in player.text()


def test_contradictory_replies_are_found_and_corrected(player):
    set_up(player, "The bot guesses", "Perfect", "In my head", "Start")
    wait_for_the_bot(player)
    while duel(player).turn is Turn.REPLY:
        reply(player, 0, 0)
    assert "Those replies contradict each other" in player.text()
    player.click("Continue with these replies")
    assert "No code fits all these replies." in player.text()
    guesses = duel(player).bot.guesses
    player.guess(MINE)
    for number, guess in enumerate(guesses, 1):
        assert (f"Reply {number} was wrong" in player.text()) == (score(MINE, guess) != (0, 0))
    player.click("Continue with these replies")
    wait_for_the_bot(player)
    assert duel(player).bot.given == tuple(score(MINE, guess) for guess in guesses)
    assert "The bot tries" in player.text()


def test_giving_up_asks_and_loses_but_cancelling_leaves_no_trace(player):
    set_up(player, "The bot guesses", "In my head", "Start")
    wait_for_the_bot(player)
    player.click("Cancel")
    assert player.store.all() == []
    scenes.duel(player)
    player.click("Give up")
    player.click("Give up")
    assert "You gave up this round" in player.text()
    player.click("New duel")
    assert "Against the bot" in player.text()


def test_a_lost_duel_keeps_its_code_until_the_player_finds_it(player):
    scenes.duel_lost(player)
    player.press("Ctrl+R")
    player.host.sit(player.seats.open_round(duel(player)))  # as the list of rounds does
    assert "Secret code" not in player.text()
    player.click("Keep looking")
    player.enlarge()
    player.guess(duel(player).secret)
    assert "The bot wins\nYou found its code in 2 guesses." in player.text()


@pytest.mark.parametrize("before", [[], ["Keep looking"]])
def test_the_code_of_a_lost_duel_is_shown_on_request(player, before):
    scenes.duel_lost(player)
    for button in (*before, "Show the code"):
        player.click(button)
    assert f"{' '.join(duel(player).secret)}\nSecret code" in player.text()


def test_a_reply_is_corrected_on_the_players_turn_and_the_last_try_is_told(player):
    scenes.duel_reply(player)
    assert "Cows\nBulls" in player.text()
    reply(player, 0, 2)
    player.click("Correct a reply")
    player.press("Up")
    player.click("Continue with these replies")
    assert duel(player).bot.given == ((0, 1),)
    player.guess(duel(player).secret)
    wait_for_the_bot(player)
    assert "You found it! The bot has one last guess to draw." in player.text()


@pytest.mark.parametrize("size", [(960, 640), (600, 740)])
def test_no_choice_of_the_set_up_moves_a_button(launch, size):
    player = launch(size=size)
    set_up(player)

    def places():
        names = "Start", "In my head", "Easy"
        return [player.button(name).mapTo(player.scroller.widget(), QPoint()) for name in names]

    before = places()
    for choice in ("In my head", "The bot guesses", "Perfect"):
        player.click(choice)
        assert places() == before


def test_results_take_the_place_of_the_examples_and_can_be_opened(player):
    scenes.duel_over(player)
    player.seats.leave_duel()
    player.press("Ctrl+3")
    assert "the bot needs" not in player.text()
    assert player.rows() == ["Duel (perfect) | January 2"]
    player.press("Tab", "Return")
    assert "You beat the bot!" in player.text()
