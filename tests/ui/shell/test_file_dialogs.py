"""Export and import, with all that a player may do around them."""

import json
import shutil
from contextlib import suppress
from pathlib import Path
from threading import Event

import pytest

from tests.ui.player import SECRET, pause
from tests.ui.scenes import duel, with_a_past
from toros_qt.play import transfers
from toros_qt.storage.exchange import read_export
from toros_qt.ui.shell.request import Request


def transfer(player, command, path):
    player.pick_file(command, path)
    player.wait_for(lambda: "One moment" not in player.text())
    pause()


@pytest.fixture
def won(launch, tmp_path):
    """The export of a round that the player has begun here, and won on another computer."""
    player = launch()
    player.guess("0123")
    player.quit()
    other = launch(shutil.copytree(player.folder, tmp_path / "other"))
    other.guess(SECRET)
    transfer(other, "Export", tmp_path / "won.json")
    return tmp_path / "won.json"


@pytest.fixture
def slow(monkeypatch):
    """`slow(name)` holds up that step of a transfer, until the event that it returns is set."""
    done = Event()

    def hold(name):
        step = getattr(transfers, name)
        monkeypatch.setattr(transfers, name, lambda *args: done.wait(30) and step(*args))
        return done

    yield hold
    done.set()


@pytest.mark.parametrize(
    ("typed", "written"),
    [("copia 4.1", "copia 4.1.json"), ("copia", "copia.json"), ("COPIA.JSON", "COPIA.JSON")],
)
def test_an_export_always_ends_in_json(player, tmp_path, typed, written):
    player.guess("0123")
    transfer(player, "Export", tmp_path / typed)
    assert [path.name for path in tmp_path.iterdir() if path.is_file()] == [written]


def test_a_file_that_the_dialog_did_not_ask_about_is_not_replaced_unasked(player, tmp_path):
    player.guess("0123")
    old = tmp_path / "copia.json"
    old.write_text("precious")
    transfer(player, "Export", tmp_path / "copia")
    assert f"{old} already exists." in player.text()
    player.click("Cancel")
    assert old.read_text() == "precious"
    transfer(player, "Export", tmp_path / "copia")
    player.click("Replace")
    player.wait_for("1 round exported")
    assert read_export(old)[0].guesses == ("0123",)


def link(path, target):
    with suppress(OSError):  # Windows asks for a privilege; Wine only pretends
        path.symlink_to(target)
    if not path.is_symlink():
        pytest.skip("no symbolic link can be made here")
    return path


@pytest.mark.parametrize("way", ["directly", "linked folder", "link", "hard link", "backup"])
def test_an_export_onto_a_file_of_the_game_is_refused(launch, tmp_path, way):
    launch().guess(SECRET)
    player = launch()
    own = chosen = player.folder / "rounds.sqlite"
    if way == "backup":
        own = chosen = next((player.folder / "backups").glob("*.sqlite"))
    elif way == "hard link":
        (chosen := tmp_path / "copia.json").hardlink_to(own)
    elif way == "link":
        chosen = link(tmp_path / "copia.json", own)
    elif way == "linked folder":
        chosen = link(tmp_path / "link", player.folder) / own.name
    transfer(player, "Export", chosen)
    assert "is one of the game's own files" in player.text()
    assert own.read_bytes().startswith(b"SQLite")


def test_closing_during_an_import_finishes_it_first(won, launch, slow):
    player, done = launch(), slow("read_export")
    player.pick_file("Import", won)
    player.window.close()
    assert "The game will close when it has finished" in player.text()
    done.set()
    player.wait_for(player.window.isHidden)
    assert "You got it in 2 guesses!" in launch().text()


@pytest.mark.parametrize("outcome", ["written", "failed", "launched again"])
def test_closing_during_an_export_waits_and_stays_if_needed(player, slow, tmp_path, outcome):
    player.guess("0123")
    done, path = slow("write_export"), tmp_path / "copia.json"
    player.pick_file("Export", path)
    player.window.close()
    if outcome == "failed":
        path.mkdir()
    elif outcome == "launched again":
        player.window.answer(Request())
    done.set()
    player.wait_for(lambda: not player.game.transfers.busy)
    assert player.window.isHidden() == (outcome == "written")
    if outcome == "failed":
        assert "Could not write" in player.text()
    else:
        assert len(read_export(path)) == 1


def test_a_guess_after_a_resize_cannot_undo_a_win_being_imported(won, launch, slow, monkeypatch):
    player, done = launch(), slow("read_export")
    save = player.store.save

    def save_just_after_the_import(round_):
        done.set()
        player.game.transfers.wait()
        return save(round_)

    player.pick_file("Import", won)
    player.enlarge()
    monkeypatch.setattr(player.store, "save", save_just_after_the_import)
    player.guess("4578")
    player.wait_for("Import finished")
    assert "You got it in 2 guesses!" in player.text()
    assert "You got it in 2 guesses!" in launch().text()


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ('"secret"', '"secert"', "has an unknown field: “secert”."),
        ('"level"', '"<b>nivel"', "has an unknown field: “bot.<b>nivel”."),
        ('"mode": "duel", ', "", "lacks the field “mode”."),
        ('"replies": [], ', "", "lacks the field “bot.replies”."),
        ('"begun": "', '"begun": "x', "has a wrong value in the field “begun”."),
        ('"level": "', '"level": "x', "has a wrong value in the field “bot.level”."),
    ],
)
def test_a_bad_field_is_named_with_its_round(player, tmp_path, right, wrong, said):
    document = json.loads(
        (Path(__file__).parents[2] / "storage/fixtures/export-1.json").read_text()
    )
    duel = next(entry for entry in document["rounds"] if entry["id"] == "duel-won")
    document["rounds"][6] = json.loads(json.dumps(duel, sort_keys=True).replace(right, wrong))
    (tmp_path / "edited.json").write_text(json.dumps(document))
    transfer(player, "Import", tmp_path / "edited.json")
    assert f"Nothing was imported. Round 7 of the file {said}" in player.text()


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
    assert "Nothing was imported. The file was not exported by Toros y vacas." in player.text()
    player.click("Close")
    assert "Nothing was imported" not in player.text()
