"""TOROS_KILLS sets how many times the game is killed."""

import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

from tests.owner import Owner


def test_every_guess_that_was_shown_survives_a_kill(tmp_path):
    rng, shown = Random(1), {}
    command = [sys.executable, "-m", "tests.storage.guesser", tmp_path]
    for _ in range(int(os.environ.get("TOROS_KILLS", 4))):
        root = Path(__file__).parents[2]
        with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as game:
            output = game.stdout.readline()
            time.sleep(rng.uniform(0, 0.1))
            ended_by_itself = game.poll() is not None
            game.kill()
            output += game.stdout.read()
        assert not ended_by_itself
        *whole_lines, _ = output.split("\n")
        shown |= {id_: tuple(guesses) for id_, *guesses in map(str.split, whole_lines)}

        owner = Owner(tmp_path)
        stored = {round_.id: round_.guesses for round_ in owner.store.all()}
        owner.quit()
        assert owner.notices == []
        assert {id_: stored[id_][: len(guesses)] for id_, guesses in shown.items()} == shown
        assert not list(tmp_path.glob("damaged*"))
