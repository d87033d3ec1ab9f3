import pytest
from PySide6.QtWidgets import QApplication

from tests.ui.player import ON_A_MAC
from toros_qt.engine.codes import Reply
from toros_qt.engine.rules import CLASSIC, PRESETS, Rules
from toros_qt.engine.transcript import read_game
from toros_qt.ui.board.history import HistoryTable
from toros_qt.ui.text.transcripts import transcript


def paste(player, text):
    QApplication.clipboard().setText(text)
    player.press("Ctrl+V")


def test_rows_are_typed_corrected_changed_and_removed(player):
    player.press("Ctrl+8")
    player.guess("012300")
    assert "360 possible codes" in player.text()
    player.guess("456700")
    player.wait_for("Any one of these corrections")
    player.click("Guess 2 got 2 cows")
    assert player.rows() == ["0123 | nothing | 360", "4567 | 2 cows | 84"]
    player.press("Shift+Tab", "Ctrl+Home", "Return")
    player.guess("012301")
    assert player.rows()[0] == "0123 | 1 cow | 1440"
    player.press("Shift+Tab", "Ctrl+Home", "Backspace" if ON_A_MAC else "Del")
    assert player.rows() == ["4567 | 2 cows | 1260"]


def test_a_pasted_game_is_reviewed_and_a_doubt_changes_nothing(player):
    player.press("Ctrl+8")
    paste(player, "Mi partida\n1. 0123: 2 vacas\n2. 7214 4A0B")
    rows = player.rows()
    paste(player, "0123 1 1\n4567 1B")
    assert "Line 2: B may be bulls" in player.text()
    assert player.rows() == rows == ["0123 | 2 cows | 1260", "7214 | 4 bulls | 1"]
    player.press("Ctrl+R")
    player.wait_for("your decisions")
    player.game.solving.analysis.clear()
    player.click("Analyse")
    assert player.rows() == rows


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_copy_pastes_back_under_its_rules(launch, language):
    player = launch(language=language)
    for rules in (*PRESETS.values(), Rules(5, "1234567", True, True, True, 15)):
        rows = (("12345"[: rules.length], Reply(1, 2)),)
        for present in (CLASSIC, PRESETS["five"]):
            assert read_game(transcript(rows, rules), present) == (rows, rules)
    player.preferences["problem_digits"] = "3"
    player.press("Ctrl+7")
    problems = player.game.solving.problems
    player.wait_for(lambda: problems.attempt)
    player.press("Ctrl+Shift+C", "Ctrl+8", "Ctrl+V")
    assert list(player.game.solving.analysis.codes) == [problems.attempt.problem.secret]


def test_escape_stays_on_the_board(player):
    player.press("Ctrl+8")
    before = player.text()
    player.press("Esc")
    assert player.text() == before


def test_a_contradiction_that_no_one_correction_mends_lights_its_rows(player):
    player.press("Ctrl+8")
    paste(player, "0123 1 1\n4567 1 0\n4567 0 1\n8901 1 0\n8901 0 1")
    player.wait_for("No single correction")
    assert player.named("Analysis board", HistoryTable).lit == (1, 2)


def test_what_is_certain_is_drawn_and_told(player):
    player.press("Ctrl+8")
    player.guess("012300")
    player.wait_for("Why: step 1")
    assert "360 possible codes. The 0, 1, 2" in player.named("What is certain: ").accessibleName()
