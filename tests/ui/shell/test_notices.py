import sys

from tests.ui import scenes
from tests.ui.player import SECRET
from toros_qt.background.process import WORKER
from toros_qt.engine.round import Mode


def test_a_failed_solver_is_logged_and_its_notice_clears_once_it_works(player):
    solver = player.game.solving.solver
    solver.command = (sys.executable, "-c", "raise SystemExit(7)")
    scenes.start_duel(player, Mode.DUEL, "5071")
    player.guess("0123")
    player.wait_for("The solver has failed")
    assert "The solver ended" in (player.folder / "errors.log").read_text("utf-8")
    solver.command = WORKER
    player.guess("4567")
    player.wait_for(lambda: "The solver has failed" not in player.text())


def test_a_solver_killed_while_idle_is_logged_and_one_stopped_is_not(player):
    log = player.folder / "errors.log"
    scenes.duel(player)
    player.press("Ctrl+1", "Ctrl+3")
    assert not log.exists()
    player.game.solving.solver.process.kill()
    player.game.solving.solver.process.wait()
    player.guess("6189")
    scenes.wait_for_the_bot(player)
    assert log.read_text("utf-8").count("The solver ended") == 1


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
