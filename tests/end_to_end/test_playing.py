import os

from tests.end_to_end.today import NOTHING, ONE_BULL_TWO_COWS, SECRET, TODAY
from toros_qt import __version__

WON_AT_ONCE = f"Toros y vacas {TODAY} 1/10\n🐂🐂🐂🐂"
SPAIN = {"LANG": "es_ES.UTF-8"}


def win_and_copy(game, desktop):
    game.guess(SECRET)
    game.wait_to_show("You got it")
    game.press("ctrl+shift+c")
    game.wait_for(desktop.clipboard, "the copy")


def test_a_round_survives_a_kill_and_its_result_outlives_the_game(play, desktop):
    game = play()
    game.guess(ONE_BULL_TWO_COWS)
    game.guess(NOTHING)
    game.wait_to_show(f"Guess 2: {' '.join(NOTHING)}, nothing.")
    game.kill()

    game = play()
    game.wait_to_show(f"Guess 1: {' '.join(ONE_BULL_TWO_COWS)}, 1 bull, 2 cows.")
    game.wait_to_show("8 guesses left")
    win_and_copy(game, desktop)
    game.quit()

    assert desktop.clipboard() == f"Toros y vacas {TODAY} 3/10\n🐂🐄🐄\n➖\n🐂🐂🐂🐂"
    assert (desktop.home / ".local/share/toros-y-vacas/rounds.sqlite").exists()
    assert game.output() == ""


def test_copying_needs_no_xclip(play, desktop, tmp_path):
    game = play(PATH=str(tmp_path))
    win_and_copy(game, desktop)
    assert desktop.clipboard() == WON_AT_ONCE
    game.quit()
    assert game.output() == ""


def test_a_stalled_xclip_freezes_nothing(play, desktop, tmp_path):
    record = tmp_path / "environment"
    xclip = tmp_path / "xclip"
    xclip.write_text(f"#!/bin/sh\nenv >{record}.tmp\nmv {record}.tmp {record}\nexec sleep 600\n")
    xclip.chmod(0o755)
    game = play(PATH=f"{tmp_path}:{os.environ['PATH']}")
    win_and_copy(game, desktop)
    game.wait_for(record.exists, "xclip to start")

    assert desktop.clipboard() == WON_AT_ONCE
    game.press("ctrl+2")
    game.wait_to_show("10 guesses left")
    game.quit()
    assert "LD_LIBRARY_PATH" not in record.read_text(), "a bundle's libraries are not for others"


def test_every_tab_opens_and_about_has_the_version(play, desktop):
    game = play()
    game.guess(SECRET)
    for keys, words in (
        ("ctrl+2", "10 guesses left"),
        ("ctrl+3", "Two players"),
        ("Return", "Race the bot"),
        ("ctrl+4", "All rounds"),
        ("ctrl+5", "current streak"),
        ("ctrl+6", "Chapters"),
        ("ctrl+comma", "Text size"),
    ):
        game.press(keys)
        game.wait_to_show(words)
    game.press("F10", "Up", "Up", "Return")
    game.wait_to_show(f"Toros y vacas {__version__}")
    game.wait_to_show("MIT License")
    game.quit()
    assert not list(desktop.home.rglob("errors.log"))


def test_a_spanish_system_gets_spanish(play):
    game = play(**SPAIN)
    game.guess(ONE_BULL_TWO_COWS)
    game.wait_to_show("1 toro, 2 vacas")
    game.wait_to_show("Probar")


def test_a_known_date_has_its_published_secret(play, desktop):
    library = desktop.output_of("faketime", "-m", "now", "printenv", "LD_PRELOAD").strip()
    game = play(LD_PRELOAD=library, FAKETIME="@2028-02-29 12:00:00", **SPAIN)
    game.wait_to_show("29 de febrero")
    game.guess("8451")
    game.wait_to_show("4 toros")
