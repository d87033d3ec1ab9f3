"""The one end-to-end test that needs no X screen, and so runs on every system's bundle."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.end_to_end.game import COMMAND
from tests.end_to_end.reviewed_round import FLAGS, GUESSES
from tests.end_to_end.waiting import PATIENCE

BUNDLE = COMMAND.parents[2 if COMMAND.parent.name == "MacOS" else 0]
BERTH = "toros_qt_resources/__init__.py"
WINE = ["wine"] if COMMAND.suffix == ".exe" and sys.platform != "win32" else []


@pytest.mark.skipif(not any(BUNDLE.rglob(BERTH)), reason="needs a bundle")
def test_a_bundle_plays_saves_copies_and_reviews_in_spanish(tmp_path):
    bundle = shutil.copytree(BUNDLE, tmp_path / "Toros y vacas ñ" / BUNDLE.name, symlinks=True)
    berth = next(bundle.rglob(BERTH))
    shutil.copy(Path(__file__).with_name("stowaway.py"), berth)
    orders = {"guesses": GUESSES, "last_words": "de precisión", "patience": PATIENCE}
    (tmp_path / "orders.json").write_text(json.dumps(orders))

    ended = subprocess.run(
        [*WINE, bundle / COMMAND.relative_to(BUNDLE), *FLAGS, "--lang=es", "--data-dir=data"],
        # Wine passes Qt's variables on only under its own prefix.
        env=os.environ | dict.fromkeys(("QT_QPA_PLATFORM", "WINEQT_QPA_PLATFORM"), "offscreen"),
        cwd=tmp_path,
        timeout=3 * PATIENCE,
        input=b"",  # under Wine, Python starts only if its streams are pipes or terminals
        capture_output=True,
    )

    assert ended.returncode == 0, ended.stderr
    seen = json.loads((tmp_path / "seen.json").read_bytes())
    assert "error" not in seen, f"{seen['error']}\n{ended.stderr.decode(errors='replace')}"
    assert "4/10\n🐂🐄\n🐂🐄\n🐄🐄\n🐂🐂🐂🐂" in seen["clipboard"]
    assert "44 de los 92 códigos" in seen["text"] and "5,21" in seen["text"]
    assert "≈" not in seen["text"]
    assert seen["stock_button"] == "Cancelar"
    assert "LESSER" in (berth.parent / "licences/Qt and PySide6.txt").read_text("utf-8")
    assert not (tmp_path / "data/errors.log").exists()
    with closing(sqlite3.connect(tmp_path / "data/rounds.sqlite")) as database:
        assert (" ".join(GUESSES),) in database.execute("SELECT guesses FROM rounds")
