from datetime import timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from tests.ui import scenes
from tests.ui.player import NOON, SECRET, pause
from tests.ui.rounds import daily, played
from tests.ui.scenes import GAME
from toros_qt.engine.attempt import Attempt
from toros_qt.engine.problems import problem
from toros_qt.engine.round import Mode
from toros_qt.engine.rules import Rules
from toros_qt.play.seats import Seat
from toros_qt.ui.navigation.routes import Drills
from toros_qt.ui.pages.statistics.calendar import Calendar
from toros_qt.ui.text import formats
from toros_qt.ui.widgets.charts import Trend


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
    assert player.named("Guesses per win: Easy, 7.9; Medium, 6.5; Perfect, 5.21; You, 6.00")
    player.bring(*practice(1, GAME, 4))
    assert "Won in 6: 5, perfect play 1.8" in player.named("Guesses per round").accessibleName()


def test_a_newcomer_is_shown_no_row_of_zeros(player):
    player.press("Ctrl+5")
    assert player.named("Guesses per win: Easy") and len(player.visible(Calendar)[0].cells) == 15
    player.press("Ctrl+1")
    player.guess(*scenes.MISSES)
    player.press("Ctrl+5")
    assert "1\nround played" in player.text()
    assert not {"0", "0%", "–"} & set(player.text().splitlines())


def test_accuracy_fills_in_and_is_remembered(launch):
    player = launch()
    player.practise(GAME[-1])
    player.guess(*GAME)
    for remembered in (False, True):
        player = launch()
        player.press("Ctrl+5")
        player.click("Practice")
        assert "Reviewing your rounds: 0 of 1" in player.text()
        player.wait_for("85% in the last 30 days. A comparison needs 5 rounds")
        assert (player.game.solving.solver.process is None) == remembered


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
    player.wait_for("100% in the last 30 days.")
    player.click("Practice")
    assert "Finish a round without help" in player.text() and not player.visible(Trend)
    player.bring(played("own", Mode.PRACTICE, scenes.GAME))
    player.wait_for("85% in the last 30 days.")
    player.enlarge()
    player.wait_for("85% in the last 30 days.")


def test_a_review_just_read_is_in_the_statistics_at_once(player):
    scenes.review(player)
    player.game.solving.solver.close()
    player.game.solving.solver.command = ("no-such-program",)
    player.press("Ctrl+5")
    player.click("Practice")
    player.wait_for("85% in the last 30 days.")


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


def practice(back, guesses, count):
    moment = NOON - timedelta(back)
    return [played(f"{back}-{n}", Mode.PRACTICE, guesses, GAME[-1], moment) for n in range(count)]


def open_practice(player, *rounds):
    player.bring(*rounds)
    player.press("Ctrl+5")
    player.click("Practice")


@pytest.mark.parametrize(
    ("now", "before", "count", "answer"),
    [
        (GAME[-1:], GAME, 5, "You are improving: 100% in the last 30 days, up from 85%"),
        (GAME, GAME[-1:], 5, "You have slipped: 85% in the last 30 days, down from 100%"),
        (GAME[-1:], GAME, 4, "100% in the last 30 days. A comparison needs 5 rounds"),
    ],
)
def test_the_last_30_days_are_set_against_the_30_before(player, now, before, count, answer):
    open_practice(player, *practice(29, now, count), *practice(30, before, 5))
    pause(40)
    chart = player.visible(Trend)[0]
    place = chart.mapTo(player.front, chart.rect().topLeft()), chart.size()
    player.wait_for(answer)
    pause(40)
    assert place == (chart.mapTo(player.front, chart.rect().topLeft()), chart.size())
    assert f"{count} in the last 30 days, 5 in the 30 before." in player.text()
    assert "At most" not in player.text()


def test_a_busy_month_does_not_crowd_out_the_one_before_and_the_cap_is_told(player):
    open_practice(player, *practice(0, GAME[-1:], 70), *practice(59, GAME[-1:], 5))
    player.wait_for("No clear change: 100% in the last 30 days, and 100% in the 30 before.")
    assert "70 in the last 30 days, 5 in the 30 before. At most 40 are reviewed" in player.text()
    assert player.visible(Trend)[0].accessibleName().count("%") == 45


def test_the_commonest_mistake_can_be_practised(player):
    open_practice(player, *practice(0, ["0123", "0123", "0123", GAME[-1]], 2))
    player.wait_for("Repeating a guess\n4 times in the rounds reviewed (2).")
    player.click("Practise this")
    assert isinstance(player.window.host.trail[-1], Drills)


def test_problems_solved_are_counted_by_level(player):
    made, now = problem(2, 1), NOON.astimezone()
    player.game.store.save(Attempt("solved", made, now, (made.secret,)))
    player.game.store.save(Attempt("left", made, now, given_up=True))
    player.press("Ctrl+5")
    assert (
        "Easy, 0; Medium, 1; Hard, 0; Expert, 0" in player.named("Problems solved").accessibleName()
    )


def test_the_calendar_starts_with_the_player_and_its_days_open_their_rounds(player):
    player.bring(daily(20), daily(1))
    player.press("Ctrl+5")
    calendar, first = player.visible(Calendar)[0], NOON.date() - timedelta(20)
    assert min(calendar.cells) == first
    for day in (first + timedelta(1), first):  # too old to begin, then played
        assert Seat.OPENED not in player.game.seats
        spot = calendar.cells[day].center().toPoint()
        QTest.mouseClick(calendar, Qt.MouseButton.LeftButton, pos=spot)
    assert player.game.seats[Seat.OPENED].day == first and not player.visible(Calendar)
    player.press("Escape", "Right", "Return")
    assert isinstance(player.focus, Calendar)
    player.press("Down", "Return")
    assert player.game.seats[Seat.OPENED].day == first + timedelta(8)
