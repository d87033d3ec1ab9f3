import pytest

from tests.end_to_end.today import NOTHING
from toros_qt import __version__


def test_version(start):
    game = start("--version")
    assert (game.exit_status(), game.output()) == (0, f"Toros y vacas {__version__}\n")


def test_no_display_gets_one_message(start):
    game = start(DISPLAY=None)
    assert game.exit_status() == 1
    [message] = game.output().splitlines()
    assert "no screen" in message and "DISPLAY" in message


@pytest.mark.parametrize(
    ("library", "package"),
    [("libEGL.so.1", "libegl1"), ("libxcb-icccm.so.4", "libxcb-icccm4")],
    ids=["needed to import Qt", "needed to open a window"],
)
def test_a_missing_library_gets_one_message_with_the_cure(start, tmp_path, library, package):
    (tmp_path / library).touch()  # found before the real one, and impossible to load
    game = start(LD_LIBRARY_PATH=str(tmp_path))
    assert game.exit_status() == 1
    problem, cure = game.output().splitlines()
    assert "missing" in problem
    assert cure.strip() == f"sudo apt install {package}"


def test_a_second_launch_hands_over_its_flags_and_exits(play, start):
    first = play()
    first.guess(NOTHING)
    first.wait_to_show("9 guesses left")

    second = start("--practice")
    assert (second.exit_status(), second.output()) == (0, "")
    first.wait_to_show("10 guesses left")
    first.press("ctrl+1")
    first.wait_to_show("9 guesses left")


def test_the_lock_of_a_crashed_game_blocks_nothing(play, start, tmp_path):
    data = f"--data-dir={tmp_path}"
    play(data).kill()
    assert (tmp_path / "running/lock").exists()

    game = play(data)
    assert start(data).exit_status() == 0, "the new window holds the lock"
    game.quit()
