from datetime import timedelta

import pytest
from PySide6.QtWidgets import QApplication

from tests.ui import scenes
from tests.ui.player import NOON, SECRET
from tests.ui.rounds import played
from tests.ui.scenes import MISSES
from toros_qt.engine.bot import Bot, Level
from toros_qt.engine.round import Mode
from toros_qt.play.seats import Seat


def test_the_first_run_explains_the_rules_until_the_first_guess(player):
    assert "How to play" in player.text()
    player.guess("0123")
    assert "How to play" not in player.text()
    player.press("Ctrl+2")
    assert "How to play" not in player.text()


def test_each_mode_keeps_its_own_board(player):
    player.guess("0123")
    player.type("45")
    player.practise("9876")
    player.guess("6789")
    player.press("Ctrl+1")
    assert player.rows() == ["0123 | 1 bull, 2 cows", "45"]
    player.press("Ctrl+2")
    assert player.rows() == ["6789 | 4 cows"]


def test_a_note_cycles_by_click_and_by_key(player):
    states = []
    for act in (lambda: player.click("Digit 7"), lambda: player.note("7")) * 2:
        act()
        states.append(player.button("Digit 7").accessibleName().removeprefix("Digit 7: "))
    assert states == ["discarded", "sure", "blank", "discarded"]
    assert player.box.text() == ""


def test_the_notebook_unfolds_dims_a_discarded_column_and_clears(player):
    with pytest.raises(AssertionError):
        player.button("Digit 4 in position 2")
    for name in ("Notebook", "Digit 4 in position 2", "Digit 5"):
        player.click(name)
    assert player.button("Digit 4 in position 2: discarded")
    assert player.button("Digit 5 in position 3: blank").dimmed
    player.click("Clear all notes")
    assert player.button("Digit 4 in position 2: blank")
    assert not player.button("Digit 5 in position 3").dimmed


def test_the_history_echoes_a_note(player):
    player.preferences["animations"] = "off"
    player.guess("4578")
    plain = player.named("Your guesses").grab().toImage()
    player.note("9")
    assert player.named("Your guesses").grab().toImage() == plain
    player.note("4")
    assert player.named("Your guesses").grab().toImage() != plain


def test_guesses_and_notes_are_there_after_a_restart(launch):
    player = launch()
    player.guess("0123")
    player.click("Digit 2")
    player.practise("9876")
    player.guess("6789")
    player = launch()
    assert player.rows() == ["0123 | 1 bull, 2 cows"]
    assert player.button("Digit 2: discarded")
    assert launch(practice=True).rows() == ["6789 | 4 cows"]


def test_a_win_shows_the_outcome_and_copies_the_result(player):
    player.guess("0123", "4578", SECRET)
    for said in (
        "You got it in 3 guesses!",
        "A very good result.",
        "1\nday in a row\n3\nyour record",
        "Next puzzle in 12 h 0 min.",
        "Streak: 1",
    ):
        assert said in player.text()
    assert len(player.rows()) == 3
    player.click("Copy result")
    assert player.clipboard() == "Toros y vacas 2027-01-02 3/10\n🐂🐄🐄\n➖\n🐂🐂🐂🐂"
    assert "Copied" in player.text()


def test_the_result_can_be_selected_and_copied_as_text(player):
    player.guess("4578", SECRET)
    player.press("Tab", "Tab", "Tab", "Return", "Ctrl+A", "Ctrl+C")
    assert player.clipboard() == "Toros y vacas 2027-01-02 2/10\n➖\n🐂🐂🐂🐂"


@pytest.mark.parametrize(
    ("misses", "band"), [(5, "A very good result."), (6, "A solid result."), (7, "room to improve")]
)
def test_score_bands(player, misses, band):
    player.guess(*MISSES[:misses], SECRET)
    assert band in player.text()


def test_a_loss_reveals_the_secret_and_takes_no_more_guesses(player):
    player.guess(*MISSES)
    assert "Out of guesses\n3 1 0 6" in player.text()
    player.type(SECRET)
    player.press("Ctrl+Shift+C")
    assert player.clipboard().startswith("Toros y vacas 2027-01-02 X/10\n")
    assert len(player.rows()) == 10


def test_nothing_is_copied_or_reviewed_before_the_end(player):
    QApplication.clipboard().setText("before")
    player.guess("0123")
    player.press("Ctrl+Shift+C", "Ctrl+R")
    assert player.clipboard() == "before"
    assert "9 guesses left" in player.text()


def test_a_new_practice_round_over_guesses_asks_shows_the_secret_and_loses(player):
    player.practise("9876")
    player.guess("0123")
    player.press("Ctrl+N")
    player.click("Cancel")
    assert player.rows() == ["0123 | nothing"]
    player.press("Ctrl+N")
    player.click("New round")
    assert player.rows() == []
    assert "The last round's code was 9876." in player.text()
    player.press("Ctrl+4")
    (listed,) = player.rows()
    assert "Given up" in listed


def test_a_new_practice_round_over_none_does_not_ask(player):
    player.practise("9876")
    player.press("Ctrl+N")
    assert player.front is player.window
    assert player.seats[Seat.PRACTICE].secret != "9876"


def test_an_old_unfinished_round_does_not_take_the_board(launch):
    player, long_ago = launch(), NOON - timedelta(90)
    player.practise("7142")
    player.guess("0123")
    scenes.start_duel(player, Mode.DUEL, "5071")
    player.guess("4567")
    player.bring(
        played("old practice", Mode.PRACTICE, ["9876"], moment=long_ago),
        played("old duel", Mode.DUEL, ["9876"], moment=long_ago, bot=Bot(Level.EASY, "1234")),
    )
    player = launch()
    player.press("Ctrl+2")
    assert player.rows() == ["0123 | 1 bull, 1 cow"]
    player.press("Ctrl+3")
    assert "your code: 5071" in player.text()
