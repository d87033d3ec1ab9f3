from tests.ui.player import SECRET
from tests.ui.scenes import GAME, duel, with_a_past
from tests.ui.test_transfer import transfer
from toros_qt.ui.pages.statistics.calendar import Calendar
from toros_qt.ui.widgets.charts import Bars


def test_with_no_rounds_the_pages_say_what_to_do(player):
    player.press("Ctrl+4")
    assert "Every round that you play will be here" in player.text()
    player.press("Ctrl+5")
    player.click("Play today's puzzle")
    assert "10 guesses left" in player.text()


def test_the_last_days_show_how_each_stands_and_open_in_one_click(player):
    with_a_past(player)
    player.press("Ctrl+4")
    player.click("Sunday, December 20, 2026: Unplayed")
    player.guess("0123")
    player.press("Esc")
    assert player.button("Sunday, December 20, 2026: In progress")
    assert player.button("Friday, January 1: Won in 5")
    player.click("Saturday, December 19, 2026: Lost")
    assert "Out of guesses" in player.text()


def test_any_old_round_opens_again_to_be_copied(player):
    with_a_past(player)
    player.press("Ctrl+4", "Tab", "Ctrl+End", "Return", "Ctrl+Shift+C")
    assert player.clipboard().startswith("Toros y vacas 2026-11-24 ")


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


def test_rounds_move_to_another_computer_with_their_streak(launch, tmp_path):
    player = launch()
    with_a_past(player)
    player.guess(SECRET)
    transfer(player, "Export", tmp_path / "mis rondas")
    assert "37 rounds exported to" in player.text()
    player = launch(tmp_path / "new laptop")
    transfer(player, "Import", tmp_path / "mis rondas.json")
    assert "Added: 37. " in player.text()
    assert "Streak: 13" in player.text()
    assert "You got it in 1 guess!" in player.text()
    transfer(player, "Import", tmp_path / "mis rondas.json")
    assert "Added: 0. " in player.text()


def test_rounds_under_way_arrive_on_their_pages(launch, tmp_path):
    player = launch()
    duel(player)
    player.practise("9876")
    player.guess("0123")
    transfer(player, "Export", tmp_path / "rounds.json")
    player = launch(tmp_path / "new laptop")
    player.press("Ctrl+3")
    transfer(player, "Import", tmp_path / "rounds.json")
    assert len(player.rows(1)) == 3
    player.press("Ctrl+2")
    player.type("4")
    assert player.rows() == ["0123 | nothing", "4"]


def test_a_wrong_file_is_refused_with_its_cause(player, tmp_path):
    (tmp_path / "list.json").write_text("<b>milk</b>, eggs")
    transfer(player, "Import", tmp_path / "list.json")
    assert "Nothing was imported. The file is not an export of Toros y vacas." in player.text()
    player.click("Close")
    assert "Nothing was imported" not in player.text()


def test_a_damaged_database_is_restored_and_the_player_told(launch):
    player = launch()
    player.guess(SECRET)
    player.quit()
    (player.folder / "rounds.sqlite").write_bytes(b"rubbish" * 1000)
    player = launch()
    assert "were damaged. 1 round has been recovered." in player.text()
    assert "Streak: 1" in player.text()


def test_a_folder_that_cannot_be_written_is_told_once_and_filled_later(launch, tmp_path):
    blocker = tmp_path / "disk"
    blocker.write_text("a file, where a folder should be")
    player = launch(blocker / "data")
    player.guess("0123", "4578")
    assert player.text().count("The game cannot save") == 1
    player.press("Ctrl+Q")
    assert "Quit without saving?" in player.text()
    player.click("Cancel")
    blocker.unlink()
    player.wait_until(player.now)
    player.wait_for("Saving works again")
    assert "The game cannot save" not in player.text()
    assert len(launch(blocker / "data").rows()) == 2


def test_a_fault_is_logged_and_shown_as_plain_text_and_the_round_goes_on(player):
    player.guess("0123")
    player.game.report_fault(KeyError("<h1>boom"))
    player.wait_for("Something went wrong (KeyError('<h1>boom'))")
    assert "KeyError: '<h1>boom'" in (player.folder / "errors.log").read_text("utf-8")
    player.guess(SECRET)
    assert "You got it in 2 guesses!" in player.text()
