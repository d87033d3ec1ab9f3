"""Nothing on screen is hidden, stale or false."""

import sys
from datetime import timedelta

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTableView, QWidget

from tests.ui import scenes
from tests.ui.painting import captions, inked, unreadable
from tests.ui.player import NOON, SECRET, pause
from toros_qt import solver
from toros_qt.background.process import WORKER
from toros_qt.engine import challenge_code, daily_secret
from toros_qt.engine.bot import Bot, Level
from toros_qt.engine.round import Mode, Round
from toros_qt.ui.shell.request import Request
from toros_qt.ui.text import formats, verdicts
from toros_qt.ui.widgets.charts import Chart

KEYS = Qt.KeyboardModifier


def played(name, mode, guesses, secret="7142", moment=NOON, **fields):
    round_ = Round(name, mode, secret, **fields)
    for guess in guesses:
        round_ = round_.after_guess(guess, moment.astimezone())
    return round_


def daily(back, *, won=True):
    moment = NOON - timedelta(back)
    secret = daily_secret(moment.date())
    guesses = [secret if won else secret[::-1]]
    return played(f"day-{back}", Mode.DAILY, guesses, secret, moment, day=moment.date())


def bring(player, *rounds):
    player.store.merge(list(rounds))
    player.game.changed()


def enlarge(player):
    page = player.page
    player.window.resize(1600, 1100)
    player.wait_for(lambda: player.page is not page)


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("scene", ["playing", "won", "duel", "review", "retry", "past"])
def test_choosing_a_row_hides_nothing(player, scene, theme):
    player.preferences.restyle("theme", theme)
    pause()
    scenes.SCENES[scene](player)
    tables = player.visible(QTableView)
    assert tables
    for table in tables:
        row = QRect(0, table.rowViewportPosition(0), table.viewport().width(), table.rowHeight(0))
        QTest.mousePress(table.viewport(), Qt.MouseButton.LeftButton, pos=row.center())
        QTest.mouseRelease(table.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(-9, -9))
        assert 0 < inked(table.viewport(), row) < 0.3
        QTest.keyClick(table, Qt.Key.Key_Down, KEYS.ControlModifier)
        assert 0 < inked(table.viewport(), row) < 0.3


def test_a_repeated_guess_is_called_repeated(player):
    player.guess("1234", "5678", "5678", SECRET)
    player.press("Ctrl+R")
    player.wait_for("Move 3 cost the most.")
    assert "It repeated guess 2, so it told you nothing new." in player.text()
    assert "no mistake" not in player.text()


def test_a_guess_whose_reply_was_known_is_not_excused(qapp):
    formats.use_language("en")
    move = solver.review("4567", ["0123", "3210"]).moves[1]
    said = verdicts.explanation([("0123", (0, 0))], move, judged=True)
    assert "told you nothing new" in said
    assert "no mistake" not in said


@pytest.mark.parametrize("size", [(600, 480), (900, 480), (960, 640), (1900, 1050)])
def test_every_label_of_a_review_is_whole_and_apart(launch, size):
    player = launch(size=size)
    scenes.review(player)
    for row in range(len(scenes.GAME)):
        player.page.table.selectRow(row)
        pause()
        assert [fault for chart in player.visible(Chart) for fault in unreadable(chart)] == []
        if row == 0:
            assert {"1440", "1260", "1"} <= dict(captions(player.page.splits[0])).keys()


def test_only_all_is_a_hundred_percent_and_only_none_is_zero(player):
    wins = [played(f"win-{n}", Mode.PRACTICE, ["7142"]) for n in range(199)]
    bring(player, *wins, played("loss", Mode.PRACTICE, scenes.MISSES))
    player.press("Ctrl+5")
    player.click("Practice")
    assert "99%\nwon" in player.text()
    shown = [formats.percent(share) for share in (0, 0.001, 2 / 3, 0.999, 1, 1.15)]
    assert shown == ["0%", "1%", "67%", "99%", "100%", "115%"]


def test_a_best_streak_never_falls(player):
    bring(player, daily(4), daily(3), daily(2), daily(1, won=False), daily(0))
    player.press("Ctrl+5")
    assert "3\nbest streak" in player.text()
    player.wait_until(NOON + timedelta(1))
    assert "3\nbest streak" in player.text()


def test_no_streak_is_not_pending(player):
    bring(player, daily(1, won=False))
    assert "Streak: 0\n" in player.text()
    assert "Your streak depends" not in player.text()


def test_a_day_won_late_looks_late(player):
    bring(player, daily(2))
    player.press("Ctrl+4")
    player.click("Friday, January 1")
    player.guess("1897")
    player.press("Esc")
    late = player.button("Friday, January 1: Late win")
    on_time = player.button("Thursday, December 31, 2026: Won in 1")
    grounds = {QWidget.grab(day).toImage().pixel(8, 20) for day in (late, on_time)}
    assert len(grounds) == 2


def test_a_guests_round_is_marked_and_not_counted(player):
    player.guess(SECRET)
    player.choose("Challenge a friend")
    player.guess("7142")
    assert f"Challenge {challenge_code('7142')} · guest" in player.text()
    player.guess(*scenes.GAME)
    assert "A guest's round" in player.text()
    player.press("Ctrl+4")
    assert sorted(row.endswith("| guest") for row in player.rows()) == [False, True]
    player.press("Ctrl+5")
    player.wait_for("0.00 extra guesses in your last round.")


def test_each_tab_charts_its_own_unhelped_rounds(player):
    bring(player, daily(1), played("helped", Mode.PRACTICE, scenes.MISSES, helped=True))
    player.press("Ctrl+5")
    player.wait_for("0.00 extra guesses in your last round.")
    player.click("Practice")
    assert "extra guesses" not in player.text()
    bring(player, played("own", Mode.PRACTICE, scenes.GAME))
    player.wait_for("0.91 extra guesses in your last round.")
    enlarge(player)
    player.wait_for("0.91 extra guesses in your last round.")


def test_a_cost_cut_short_is_worked_out_again(launch):
    def look():
        player = launch()
        player.press("Ctrl+5")
        player.click("Practice")
        asked = player.game.solver.process is not None
        player.wait_for("extra guesses")
        assert "0.91 extra guesses" in player.text()
        player.quit()
        return asked

    player = launch()
    bring(player, played("own", Mode.PRACTICE, scenes.GAME))
    assert (look(), look()) == (True, False)
    cache = player.folder / "costs.ini"
    whole = cache.read_bytes().rstrip()
    for length in (len(whole) - 1, whole.index(b"=") + 3, whole.index(b"=") - 3, 3):
        cache.write_bytes(whole[:length])
        assert (look(), look()) == (True, False)


def test_a_finished_challenge_can_be_played_again(launch):
    code = challenge_code("7142")
    player = launch(challenge=code)
    player.guess("0123", "7142")
    enlarge(player)
    assert "played this challenge before" not in player.text()
    player = launch(challenge=code, now=NOON + timedelta(90))
    assert "You have played this challenge before (January 2)." in player.text()
    player.click("Play it again")
    assert player.rows() == []
    player.guess("7142")
    assert "You got it in 1 guess!" in player.text()
    player.press("Ctrl+4")
    assert [row.split(" | ")[2] for row in player.rows()] == ["Won in 1", "Won in 2"]


def test_a_second_launch_on_the_challenge_just_won_offers_it_again(launch):
    player = launch(challenge=challenge_code("7142"))
    player.guess("7142")
    player.window.answer(Request(challenge=challenge_code("7142")))
    assert "Play it again" in player.text()


def test_an_old_unfinished_round_does_not_take_the_board(launch):
    player, long_ago = launch(), NOON - timedelta(90)
    player.practise("7142")
    player.guess("0123")
    scenes.start_duel(player, Mode.DUEL, "5071")
    player.guess("4567")
    bring(
        player,
        played("old practice", Mode.PRACTICE, ["9876"], moment=long_ago),
        played("old duel", Mode.DUEL, ["9876"], moment=long_ago, bot=Bot(Level.EASY, "1234")),
    )
    player = launch()
    player.press("Ctrl+2")
    assert player.rows() == ["0123 | 1 bull, 1 cow"]
    player.press("Ctrl+3")
    assert "your code: 5071" in player.text()


def test_a_challenge_is_reachable_while_a_duel_is_open(player):
    scenes.start_duel(player, Mode.DUEL, "5071")
    assert "challenge" not in player.text()
    player.choose("Challenge a friend")
    player.guess("7142")
    player.press("Ctrl+1", "Ctrl+3")
    player.click("Continue the challenge")
    player.guess("7142")
    assert "You got it in 1 guess!" in player.text()
    player.press("Esc")
    assert "your code: 5071" in player.text()
    assert "challenge" not in player.text()


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ((), "The 8 is not in the code."),
        (("Next hint",), "A best guess starts with"),
        (("Check notes",), "You have no notes to check yet."),
    ],
)
def test_the_coachs_advice_survives_a_larger_window(player, asked, said):
    scenes.coach(player)
    for name in asked:
        player.click(name)
    enlarge(player)
    player.wait_for(said)
    assert player.page._coach.list.isVisible()


def test_the_move_under_review_and_its_second_try_survive_a_redraw(player):
    scenes.review(player)
    player.press("Down")
    enlarge(player)
    player.wait_for("Perfect,")
    assert "Move 4: 6189" in player.text()
    player.click("Go over my moves")
    player.guess("0123")
    player.wait_for("It repeated guess 1")
    player.press("Ctrl+-")
    assert "It repeated guess 1" in player.text()
    player.click("Next")
    assert "It repeated" not in player.text()


def test_a_failed_solver_is_logged_and_its_notice_clears_once_it_works(player):
    analyst = player.game.solver
    analyst.command = (sys.executable, "-c", "raise SystemExit(7)")
    scenes.start_duel(player, Mode.DUEL, "5071")
    player.guess("0123")
    player.wait_for("The solver has failed")
    assert "The solver ended" in (player.folder / "errors.log").read_text("utf-8")
    analyst.command = WORKER
    player.guess("4567")
    player.wait_for(lambda: "The solver has failed" not in player.text())


def test_a_solver_killed_while_idle_is_logged_and_one_stopped_is_not(player):
    log = player.folder / "errors.log"
    scenes.duel(player)
    player.press("Ctrl+1", "Ctrl+3")
    assert not log.exists()
    player.game.solver.process.kill()
    player.game.solver.process.wait()
    player.guess("6189")
    scenes.wait_for_the_bot(player)
    assert log.read_text("utf-8").count("The solver ended") == 1


def test_an_error_inside_the_solver_is_logged_with_its_traceback(player):
    failures = []
    player.game.solver.bot_games("1111", print, lambda: failures.append(True))
    player.wait_for(lambda: failures)
    assert "in bot_games" in (player.folder / "errors.log").read_text("utf-8")


@pytest.mark.parametrize("held", [KEYS.ControlModifier, KEYS.MetaModifier, KEYS.AltModifier])
@pytest.mark.parametrize("scene", ["first_run", "new_challenge", "duel_reply"])
def test_a_digit_with_a_modifier_types_nothing(player, scene, held):
    scenes.SCENES[scene](player)
    box = player.page.board.entry.box
    box.clear()
    for _stop in range(8):
        player.send(Qt.Key.Key_9, "9", held)  # X11 gives the text too
        assert (box.text(), "No reply is" in player.text()) == ("", False)
        player.press("Shift+Tab")


def test_a_digit_that_needs_shift_or_the_keypad_is_typed(player):
    player.send(Qt.Key.Key_9, "9", KEYS.ShiftModifier)
    player.send(Qt.Key.Key_1, "1", KEYS.KeypadModifier)
    assert player.rows() == ["91"]
