import re
import sys

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel

from tests.ui import scenes
from tests.ui.painting import captions, unreadable
from tests.ui.player import SECRET, pause
from toros_qt import solver
from toros_qt.engine import score
from toros_qt.play.seats import Seat
from toros_qt.ui.widgets.charts import Chart

BROKEN_SOLVERS = [(sys.executable, "-c", "raise SystemExit(1)"), ("no-such-program",)]


def codes_on_screen(player):
    """Whether spelled out or not, and whatever punctuation follows."""
    spoken = (each.accessibleName() + each.accessibleDescription() for each in player.visible())
    shown = "\n".join((player.text(), *player.rows(), *spoken))
    return {code.replace(" ", "") for code in re.findall(r"(?=(\d(?: ?\d){3}))", shown)}


def test_the_review_grades_each_move_and_accounts_for_the_score(player):
    scenes.review(player)
    assert "Practice: solved in 6, with 85% accuracy\n" in player.text()
    assert "Saturday, January 2 · Classic" in player.text()
    assert [
        each.accessibleName()
        for each in player.visible(QLabel)
        if each.property("role") == "figure"
    ] == [
        "5.21 perfect play",
        "+ 0.91 your decisions",
        "− 0.12 good luck",
        "= 6 your guesses",
    ]
    assert player.rows() == [
        "0123 | 1 bull, 1 cow | 5040 → 720 | Opening",
        "2345 | 1 bull, 1 cow | 720 → 92 | Good | +0.08",
        "4567 | 2 cows | 92 → 28 | Costly | +0.40",
        "6189 | 1 bull | 28 → 7 | Could be better | +0.29",
        "2174 | 1 bull, 3 cows | 7 → 1 | Good | +0.14",
        "7142 | 4 bulls | 1 | Perfect move | 0",
    ]
    assert "Next time, try to predict the reply." in player.text()
    assert "Go over 2 moves" in player.text()


def test_the_better_move_is_kept_back_until_asked_for(player):
    scenes.review(player)
    assert "At worst, 4567 gets 1 cow, which leaves 44 of the 92 codes." in player.text()
    player.press("Down")
    player.wait_for("2 + 2 = 4")
    assert "Guess 4: you tried two digits already ruled out" in player.text()
    assert "8 and the 9 are not in" in player.named("What you could").accessibleName()
    assert "6025" not in codes_on_screen(player)
    player.press("Tab", "Space")
    assert "Better: 6025, which could also have been the code." in player.text()
    assert "6 0 2 5. 1 cow: 5" in player.named("Codes left by").accessibleName().replace(
        "nothing: 1; ", ""
    )
    player.press("Up")
    assert "Better:" not in player.text()
    player.press("Down", "Ctrl++")
    assert "Better: 6025" in player.text()


def test_a_better_second_move_comes_with_its_pattern(player):
    player.guess("0123", "1032", SECRET)
    player.press("Ctrl+R")
    player.wait_for("accuracy")
    player.named("Your moves").selectRow(1)
    player.click("Show a better guess")
    kept, moved = score("0123", re.search(r"Better: (\d{4})", player.text())[1])
    assert (kept, moved) == (1, 1)
    assert (
        "The idea: keep one digit of the first guess where it was. Move another. Add two new ones."
        in player.text()
    )


def test_the_way_to_the_only_code_left_is_kept_back_too(player):
    player.practise("7142")
    player.guess(*scenes.GAME[:5], "7124", "7142")
    player.press("Ctrl+R")
    player.wait_for("Guess 6: you could already have won")
    assert "What you could already know" not in player.text()
    player.click("Show how to find it")
    player.wait_for("The 7 goes first.")
    assert "What you could already know" in player.text()


def test_the_bots_games_show_their_replies(player):
    scenes.review_bots(player)
    games = player.named("How the bots play", Chart).accessibleName()
    assert games.count("0 1 2 3, 1 bull, 1 cow.") == games.count("7 1 4 2, 4 bulls.") == 3
    assert "One round is mostly luck." in player.text()
    player.press("Down")
    assert "Guess 4:" in player.text()


def test_playing_on_asks_before_losing_a_practice_round(player):
    player.practise("9876")
    player.guess("0123")
    player.press("Ctrl+1")
    player.guess("4578", "0912", SECRET)
    player.press("Ctrl+R")
    player.wait_for("accuracy")
    player.named("Your moves").selectRow(2)
    player.click("Play on from here")
    assert player.seats[Seat.PRACTICE].secret == "9876"
    player.click("New round")
    player.wait_for(lambda: [row[:4] for row in player.rows()] == ["4578", "0912"])
    assert (player.seats[Seat.PRACTICE].secret, player.seats[Seat.PRACTICE].helped) == (
        SECRET,
        True,
    )


def test_an_estimated_grade_says_so(player):
    scenes.review_five_digits(player)
    assert "≈ This grade is an estimate" in player.text()
    assert "5 different digits from 0 to 9." in player.text()


def test_a_move_that_leaves_the_fewest_gets_its_mark(player):
    second = solver.next_guess([("0123", (1, 2))], "expected")
    player.guess("0123", second, SECRET)
    player.press("Ctrl+R")
    player.wait_for("accuracy")
    player.named("Your moves").selectRow(1)
    assert "The guess that rules out the most codes" in player.text()
    assert [row.endswith("rules out the most codes") for row in player.rows()[:2]] == [False, True]


def test_a_lost_round_and_a_lucky_one_read_sensibly(player):
    scenes.review_lost(player)
    assert "Saturday, January 2: not solved, with 47% accuracy" in player.text()
    assert "= 11.00\n10 played and 1 more needed" in player.text()
    player.practise("9876")
    player.guess("9876")
    player.press("Ctrl+R")
    player.wait_for("solved in 1, with 100% accuracy")
    assert "− 4.21\ngood luck" in player.text()
    assert "pure luck" in player.text()
    assert "Go over" not in player.text()


def test_a_second_review_is_of_the_second_round(player):
    scenes.review(player)
    player.choose("Challenge a friend")
    player.guess("9876", "9876")
    player.press("Ctrl+R")
    player.wait_for("solved in 1, with 100% accuracy")


def test_one_solver_serves_every_page_and_ends_with_the_game(player):
    scenes.lost(player)
    player.press("Ctrl+R")
    process = player.game.solving.solver.process
    player.press("Esc")
    scenes.duel(player)
    scenes.coach(player)
    player.click("Suggest a guess")
    player.wait_for("One of the best guesses is")
    player.press("Ctrl+5")
    player.wait_for("% in the last 30 days")
    assert (player.game.solving.solver.process, process.poll()) == (process, None)
    player.quit()
    assert process.wait(10) != 0


def test_a_review_left_early_is_finished_on_coming_back(player):
    scenes.practice_won(player)
    player.press("Ctrl+R", "Esc", "Ctrl+R")
    player.wait_for("85% accuracy")
    player.click("How the bots play")
    player.wait_for(lambda: "Perfect:" in player.named("How the bots play").accessibleName())


@pytest.mark.parametrize("command", BROKEN_SOLVERS)
def test_the_game_goes_on_if_the_solver_fails(player, command):
    player.game.solving.solver.command = command
    player.guess(SECRET)
    for page in ("Ctrl+R", "Ctrl+5"):
        player.press(page)
        player.wait_for("The solver has failed.")
    scenes.duel(player)
    assert len(player.rows(1)) == 3
    assert "Error" in (player.folder / "errors.log").read_text("utf-8")


def test_a_repeated_guess_is_called_repeated(player):
    player.guess("1234", "5678", "5678", SECRET)
    player.press("Ctrl+R")
    player.wait_for("Guess 3: you had already tried it")
    assert "It repeated guess 2, so it told you nothing new." in player.text()
    assert "good test" not in player.text()


@pytest.mark.parametrize("size", [(600, 480), (900, 480), (960, 640), (1900, 1050)])
def test_every_label_of_a_review_is_whole_and_apart(launch, size):
    player = launch(size=size)
    scenes.review(player)
    for row in range(len(scenes.GAME)):
        player.named("Your moves").selectRow(row)
        if "Show a better guess" in player.text():
            player.click("Show a better guess")
        pause()
        assert [fault for chart in player.visible(Chart) for fault in unreadable(chart)] == []
        if row == 0:
            assert {"1440", "1260", "1"} <= dict(captions(player.named("Codes left by"))).keys()


def test_in_one_column_a_row_and_its_explanation_are_both_in_sight(launch):
    player = launch(size=(683, 560))
    scenes.review_lost(player)
    table = player.named("Your moves")
    for key, row in (("Ctrl+End", 9), ("Ctrl+Home", 0), ("Down", 1)):
        player.press(key)
        pause(60)
        assert (
            table.viewport().visibleRegion().contains(QPoint(5, table.rowViewportPosition(row) + 5))
        )
        assert not player.label(f"Guess {row + 1}").visibleRegion().isEmpty()


def test_large_text_tells_under_the_table_what_its_columns_have_no_room_for(launch):
    player = launch(size=(683, 740))
    player.preferences.restyle("text_size", "200")
    pause()
    scenes.review(player)
    assert "Codes: 92 → 28" in player.text()
