import re
import sys

import pytest
from PySide6.QtWidgets import QLabel

from tests.ui import scenes
from tests.ui.painting import captions, unreadable
from tests.ui.player import SECRET, pause
from toros_qt import solver
from toros_qt.ui.widgets.charts import Chart

BROKEN_SOLVERS = [(sys.executable, "-c", "raise SystemExit(1)"), ("no-such-program",)]


def codes_on_screen(player):
    """Whether spelled out or not, and whatever punctuation follows."""
    shown = "\n".join((player.text(), *player.rows()))
    return {code.replace(" ", "") for code in re.findall(r"(?=(\d(?: ?\d){3}))", shown)}


def test_the_review_grades_each_move_and_accounts_for_the_score(player):
    scenes.review(player)
    assert "You solved it in 6 guesses. Move 3 cost the most." in player.text()
    assert [name for each in player.visible(QLabel) if (name := each.accessibleName())] == [
        "5.21 perfect play, on average",
        "+ 0.91 from your decisions",
        "− 0.12 from good luck",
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
    assert player.named("Codes still possible").accessibleName().endswith("5040, 720, 92, 28, 7, 1")
    assert re.findall(r"(?m), in \d guesses: .*(\d{4})$", player.text()) == ["7142"] * 3


def test_the_selected_move_is_explained(player):
    scenes.review(player)
    for said in (
        "Of 92 possible codes, 4567 leaves 31.5 on average.",
        "0367, a best move, leaves 13.3 and saves 0.40 guesses on average.",
        "guess 1 would have got nothing, not 1 bull, 1 cow. That is no mistake in itself",
    ):
        assert said in player.text()
    assert "2 cows, 28" in player.named("How 4567 splits").accessibleName()
    player.press("Down", "Down")
    assert "Still possible: " in player.text()
    assert "could not be the secret" not in player.text()


def test_a_move_that_leaves_the_fewest_gets_its_mark(player):
    second = solver.next_guess([("0123", (1, 2))], "expected")
    player.guess("0123", second, SECRET)
    player.press("Ctrl+R")
    player.wait_for("Best split")
    assert [row.endswith("best split") for row in player.rows()[:2]] == [False, True]


def test_a_lost_round_and_a_lucky_one_read_sensibly(player):
    scenes.review_lost(player)
    assert "Not found in 10 guesses." in player.text()
    assert "= 11.00\nyour 10, and 1.00 more to finish" in player.text()
    player.practise("9876")
    player.guess("9876")
    player.press("Ctrl+R")
    player.wait_for("You solved it in 1 guess.")
    assert "− 4.21\nfrom good luck" in player.text()
    assert "Go over my moves" not in player.text()


def test_a_second_review_is_of_the_second_round(player):
    scenes.review(player)
    player.choose("Challenge a friend")
    player.guess("9876", "9876")
    player.press("Ctrl+R")
    player.wait_for("You solved it in 1 guess.")


def test_one_solver_serves_every_page_and_ends_with_the_game(player):
    scenes.lost(player)
    player.press("Ctrl+R")
    process = player.game.solving.solver.process
    player.press("Esc")
    scenes.duel(player)
    scenes.coach(player)
    player.click("Next hint")
    player.wait_for("A best guess starts with")
    player.press("Ctrl+5")
    player.wait_for("extra guesses")
    assert (player.game.solving.solver.process, process.poll()) == (process, None)
    player.quit()
    assert process.wait(10) != 0


def test_a_review_left_early_is_finished_on_coming_back(player):
    scenes.practice_won(player)
    player.press("Ctrl+R", "Esc", "Ctrl+R")
    player.wait_for("Move 3 cost the most.")
    player.wait_for("Perfect,")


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
    player.wait_for("Move 3 cost the most.")
    assert "It repeated guess 2, so it told you nothing new." in player.text()
    assert "no mistake" not in player.text()


@pytest.mark.parametrize("size", [(600, 480), (900, 480), (960, 640), (1900, 1050)])
def test_every_label_of_a_review_is_whole_and_apart(launch, size):
    player = launch(size=size)
    scenes.review(player)
    for row in range(len(scenes.GAME)):
        player.named("Your moves").selectRow(row)
        pause()
        assert [fault for chart in player.visible(Chart) for fault in unreadable(chart)] == []
        if row == 0:
            assert {"1440", "1260", "1"} <= dict(captions(player.named("How 0123 splits"))).keys()
