import subprocess
import sys
from pathlib import Path
from random import Random

from tests.owner import NOON
from toros_qt.play.game import Game
from toros_qt.play.news import Topic

EVERYTHING = """
import sys
from contextlib import closing
from pathlib import Path
from tests.headless import HeadlessGame
from tests.play import test_coach, test_duel, test_study, test_transfers

for story in (
    test_duel.test_a_whole_duel_with_a_code_in_the_head_and_a_correction,
    test_coach.test_a_coached_round,
    test_study.test_a_review_and_a_retry,
    test_transfers.test_an_export_and_an_import,
):
    with closing(HeadlessGame(Path(sys.argv[1], story.__name__, "data"))) as game:
        story(game)
print(*sys.modules)
"""


def test_the_whole_game_is_played_without_loading_qt_or_numpy(tmp_path):
    command, root = [sys.executable, "-c", EVERYTHING, tmp_path], Path(__file__).parents[2]
    loaded = set(subprocess.check_output(command, cwd=root, text=True, timeout=120).split())
    assert "toros_qt.play.game" in loaded
    assert not loaded & {"PySide6", "numpy", "toros_qt.solver", "toros_qt.ui"}


def test_news_that_comes_after_closing_is_dropped(tmp_path):
    posted = []
    game = Game(tmp_path, lambda: NOON, Random(1), posted.append)
    game.report_fault(ValueError("in time"))
    posted.pop()()
    game.report_fault(ValueError("too late"))
    game.close()
    posted.pop()()
    assert "in time" in game.news.items[Topic.FAULT].error
