import os
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest

from tests.end_to_end.reviewed_round import FLAGS
from tests.end_to_end.today import NOTHING, ONE_BULL_TWO_COWS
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

    game = play(data)
    assert start(data).exit_status() == 0, "the new window holds the lock"
    game.quit()


def test_leftovers_and_junk_block_nothing(play, start, tmp_path):
    (tmp_path / "running/lock").mkdir(parents=True)  # not even root can remove it as a file
    (tmp_path / "running/1.request").mkdir()
    (tmp_path / "launch_1_practice__es.request").touch()
    (tmp_path / "launch_2_practice__es.request").mkdir()
    game = play(f"--data-dir={tmp_path}")
    game.guess(NOTHING)
    game.wait_to_show("9 guesses left")
    (tmp_path / "launch_3__TYV-junk_.request").touch()
    assert start(f"--data-dir={tmp_path}", *FLAGS).exit_status() == 0
    game.wait_to_show("10 guesses left")
    assert not (tmp_path / "errors.log").exists()


def fill_disk(game, *, full):
    import resource

    room = 0 if full else resource.RLIM_INFINITY
    resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))


def test_a_game_launched_on_a_full_disk_is_still_the_only_window(start):
    first = start()
    fill_disk(first, full=True)
    first.focus().guess(NOTHING)
    first.wait_to_show("cannot save")
    fill_disk(first, full=False)
    assert start("--practice").exit_status() == 0
    first.wait_to_show("10 guesses left")


def test_the_window_follows_a_folder_that_is_replaced(play, start, tmp_path):
    data = tmp_path / "data"
    first = play(f"--data-dir={data}")
    data.rename(tmp_path / "old")
    data.mkdir()
    first.guess(NOTHING)
    first.wait_to_show("9 guesses left")
    assert start(f"--data-dir={data}", "--practice").exit_status() == 0
    first.wait_to_show("10 guesses left")


def test_a_launch_made_while_the_first_is_quitting_opens(play, start, tmp_path):
    first = play(f"--data-dir={tmp_path}")
    first.process.send_signal(signal.SIGSTOP)
    second = start(f"--data-dir={tmp_path}", "--lang=es")
    second.wait_for(lambda: list(tmp_path.glob("*.request")), "its request")
    first.kill()
    second.wait_to_show("Probar")
    assert not list(tmp_path.glob("*.request"))


def test_a_launch_that_gets_no_answer_says_so(play, start):
    first = play()
    first.process.send_signal(signal.SIGSTOP)
    try:
        second = start()
        second.wait_for(lambda: "it does not answer" in second.output(), "the reason")
    finally:
        first.kill()
    second.focus().wait_to_show("The game is already open")
    second.press("space")
    assert second.exit_status() == 1


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_signal_saves_what_a_full_disk_held_back_even_under_a_dialog(play, tmp_path, name):
    game = play(f"--data-dir={tmp_path}")
    fill_disk(game, full=True)
    game.guess(NOTHING)
    game.guess(ONE_BULL_TWO_COWS)
    game.wait_to_show("8 guesses left")
    game.press("ctrl+q")
    game.wait_to_show("Quit without saving?")
    fill_disk(game, full=False)
    game.process.send_signal(signal.Signals[name])
    assert game.exit_status() == 0, game.output()
    with closing(sqlite3.connect(tmp_path / "rounds.sqlite")) as database:
        saved = database.execute("SELECT guesses FROM rounds WHERE mode = 'daily'").fetchall()
    assert saved == [(f"{NOTHING} {ONE_BULL_TWO_COWS}",)]


@pytest.mark.parametrize("spelling", ["utf-8", "latin-1"])
def test_a_latin_1_system_plays_in_a_home_with_an_accent(play, start, desktop, tmp_path, spelling):
    locale = "es_ES.ISO-8859-1"
    subprocess.run(["localedef", "-i", "es_ES", "-f", "ISO-8859-1", tmp_path / locale], check=True)
    home = tmp_path / "homes" / os.fsdecode("año".encode(spelling))
    home.mkdir(parents=True)
    system = {"HOME": str(home), "LANG": locale, "LOCPATH": str(tmp_path)}
    game = play(XDG_CACHE_HOME=str(tmp_path), XDG_CONFIG_HOME=str(tmp_path), **system)
    game.guess(NOTHING)
    game.press("ctrl+plus", "F10", *["Down"] * 4, "Return")
    search = ("xdotool", "search", "--onlyvisible", "--name", "Exportar")
    chooser = game.wait_for(lambda: desktop.output_of(*search).split(), "the dialog")[0]
    desktop.output_of("xdotool", "windowfocus", "--sync", chooser)
    game.press("ctrl+a", *"copia", "Return")
    game.wait_for((home / "copia.json").exists, "the export")
    assert start("--lang=en", **system).exit_status() == 0
    game.wait_to_show("9 guesses left")

    data = home / ".local/share/toros-y-vacas"
    assert "text_size=115" in (data / "preferences.ini").read_text()
    assert (data / "rounds.sqlite").exists() and not (data / "errors.log").exists()
    assert list(home.parent.iterdir()) == [home]
