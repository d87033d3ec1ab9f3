from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from tests.ui import scenes
from toros_qt.engine.round import Mode


def test_a_match_is_played_reviewed_and_played_again(player):
    scenes.start_match(player, "<b>Ana</b>", "L&{n}")
    assert player.label("Your turn, <b>Ana</b>").textFormat() == Qt.TextFormat.PlainText
    player.note("9")
    assert player.button("Digit 9").accessibleName().endswith("discarded")
    player.guess("7142")
    assert player.button("Digit 9").accessibleName().endswith("blank")
    assert "one last guess to draw" in player.text()
    player.guess("8963")
    assert (player.rows(0), player.rows(1)) == (["7142 | 4 bulls"], ["8963 | nothing"])
    assert "<b>Ana</b> wins!" in player.text()
    player.click("Move review: L&{n}")
    assert player.label("L&{n}")
    assert "Secret code: 5071." in player.text()
    player.press("Esc", "Return")
    assert "This time L&{n} starts." in player.text()
    player.guess("1234", "5678")
    assert "L&{n} 0 \N{EN DASH} 1 <b>Ana</b>" in player.text()
    assert "Your turn, L&{n}" in player.text()


def test_codes_are_masked_and_names_must_differ(player):
    player.choose("Two players")
    player.guess("Ana", "ana", "5071")
    assert "The two names must be different." in player.text()
    player.guess("is", "")
    player.preferences.restyle("theme", "dark")
    player.press("Ctrl+Z")
    assert "anais, hide your code" in player.text()
    assert player.focus.text() == ""
    player.type("71")
    assert not any("71" in box.displayText() for box in player.visible(QLineEdit))


def test_a_match_is_resumed_even_beside_a_duel_and_can_be_ended(launch):
    scenes.match(launch())
    player = launch()
    player.press("Ctrl+3", "Return")
    assert "Your turn, Luis" in player.text()
    scenes.start_duel(player, Mode.DUEL, "5071")
    assert "your code: 5071" in player.text()
    player.choose("Two players")
    assert len(player.rows(0)) == 2
    player.seats.leave_duel()
    player.click("End the match")
    player.click("End the match")
    assert "Start a match" in player.text()
