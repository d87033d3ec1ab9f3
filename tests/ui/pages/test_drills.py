from datetime import timedelta

from tests.ui.scenes import mistakes
from toros_qt.ui.navigation import routes


def test_with_no_rounds_it_says_where_mistakes_come_from(player):
    player.window.host.train(routes.Drills())
    player.wait_for("No mistakes to go over yet")
    player.click("Play a round")
    assert player.button("Coach")


def test_a_sitting_and_the_next_day(player):
    mistakes(player)
    assert "It comes back tomorrow." in player.text()
    assert player.button("My mistakes (1)")
    player.click("Next")
    assert not player.button("Next").isEnabled()
    player.click("Show a better guess")
    player.wait_for("is the closest to yours")
    player.press("Return")
    player.wait_for("Your next session is tomorrow.")

    player.wait_until(player.now + timedelta(1))
    assert player.button("My mistakes (2)")
    asked = player.game.solving.drills.current
    player.game.solving.reviews.start(asked.played)
    player.wait_for(lambda: asked.move)
    player.guess(asked.move.best)
    player.wait_for("It comes back in 3 days.")
