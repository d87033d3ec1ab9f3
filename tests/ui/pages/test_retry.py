from tests.ui import scenes


def test_only_poor_moves_are_gone_over_worst_first_and_nothing_is_stored(player):
    scenes.retry(player)
    stored = player.store.all()
    assert "Go over my moves: 1 of 2\n" in player.text()
    assert "Guess 3 was 4567, which cost you 0.40 guesses." in player.text()
    assert player.rows() == ["0123 | 1 bull, 1 cow", "2345 | 1 bull, 1 cow"]
    assert "0367" not in player.text()
    player.guess("4567")
    player.wait_for("4567 would cost you 0.40 guesses. Try another guess.")
    player.guess("0367")
    player.wait_for("Perfect! There was no better guess than 0367.")
    player.click("Next")
    assert "6025" not in player.text()
    player.click("Show a better guess")
    assert "6025 is the closest to yours" in player.text()
    player.click("Finish")
    assert "Moves improved: 1 of 2\nGuess 3: you found 0367, which beats 4567." in player.text()
    assert "Guess 4: 6025 was better than 6189." in player.text()
    player.click("Back to the review")
    assert player.store.all() == stored


def test_a_move_is_gone_over_with_notes_and_hints_that_outlive_a_new_look(player):
    scenes.retry(player)
    player.click("Next")
    player.note("8")
    player.click("Hint")
    player.wait_for("Look at")
    player.press("Ctrl++")
    assert "Look at" in player.text()
    assert player.button("Digit 8").accessibleName() == "Digit 8: discarded"
