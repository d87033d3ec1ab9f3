from datetime import timedelta

from PySide6.QtWidgets import QComboBox

from tests.ui import scenes
from tests.ui.player import NOON, SECRET
from tests.ui.rounds import daily, played
from tests.ui.scenes import GAME
from toros_qt.engine.round import Mode
from toros_qt.engine.rules import Rules
from toros_qt.ui.pages.statistics.calendar import Calendar
from toros_qt.ui.text import formats
from toros_qt.ui.widgets.charts import Bars


def test_statistics_keep_daily_and_practice_apart(player):
    player.guess("0123", SECRET)
    player.practise(GAME[-1])
    player.guess(*GAME)
    player.press("Ctrl+5")
    daily = "1\nround played\n100%\nwon\n1\ncurrent streak\n1\nbest streak\n2\nrecord\n2.00\n"
    assert daily in player.text()
    assert "January 2027, Unplayed 1, Won 1" in player.visible(Calendar)[0].accessibleName()
    player.click("Practice")
    assert "1\nround played\n100%\nwon\n6\nrecord\n6.00\n" in player.text()
    assert "Won in 6: 1, perfect play 0.4" in player.visible(Bars)[0].accessibleName()


def test_the_cost_of_decisions_fills_in_and_is_remembered(launch):
    player = launch()
    player.practise(GAME[-1])
    player.guess(*GAME)
    for remembered in (False, True):
        player = launch()
        player.press("Ctrl+5")
        player.click("Practice")
        assert ("Reviewing your rounds: 0 of 1" in player.text()) != remembered
        player.wait_for("0.91 extra guesses in your last round. Without luck, that makes 6.12.")


def test_only_all_is_a_hundred_percent_and_only_none_is_zero(player):
    wins = [played(f"win-{n}", Mode.PRACTICE, ["7142"]) for n in range(199)]
    player.bring(*wins, played("loss", Mode.PRACTICE, scenes.MISSES))
    player.press("Ctrl+5")
    player.click("Practice")
    assert "99%\nwon" in player.text()
    shown = [formats.percent(share) for share in (0, 0.001, 2 / 3, 0.999, 1, 1.15)]
    assert shown == ["0%", "1%", "67%", "99%", "100%", "115%"]


def test_a_best_streak_never_falls(player):
    player.bring(daily(4), daily(3), daily(2), daily(1, won=False), daily(0))
    player.press("Ctrl+5")
    assert "3\nbest streak" in player.text()
    player.wait_until(NOON + timedelta(1))
    assert "3\nbest streak" in player.text()


def test_each_tab_charts_its_own_unhelped_rounds(player):
    player.bring(daily(1), played("helped", Mode.PRACTICE, scenes.MISSES, helped=True))
    player.press("Ctrl+5")
    player.wait_for("0.00 extra guesses in your last round.")
    player.click("Practice")
    assert "extra guesses" not in player.text()
    player.bring(played("own", Mode.PRACTICE, scenes.GAME))
    player.wait_for("0.91 extra guesses in your last round.")
    player.enlarge()
    player.wait_for("0.91 extra guesses in your last round.")


def test_a_review_just_read_is_in_the_statistics_at_once(player):
    scenes.review(player)
    player.game.solving.solver.close()
    player.game.solving.solver.command = ("no-such-program",)
    player.press("Ctrl+5")
    player.click("Practice")
    assert "0.91 extra guesses in your last round." in player.text()


def test_each_set_of_rules_has_its_own_figures_and_classic_alone_needs_no_list(player):
    player.bring(played("classic", Mode.PRACTICE, ["0123", "4567", "7142"]))
    player.press("Ctrl+5")
    player.click("Practice")
    assert "3\nrecord" in player.text() and not player.visible(QComboBox)
    player.bring(played("three", Mode.PRACTICE, ["012", "714"], "714", rules=Rules(3)))
    assert "1\nround played" in player.text()
    choice = player.named("Rules")
    choice.setFocus()
    player.press("Home" if choice.currentIndex() else "End")
    records = {"Classic": 3, "Three digits": 2}
    assert f"{records[choice.currentText()]}\nrecord" in player.text()
    player.press("Home" if choice.currentIndex() else "End")
    assert f"{records[choice.currentText()]}\nrecord" in player.text()
