import os
import subprocess
import sys

from toros_qt.ui.shell.instance import Instance
from toros_qt.ui.shell.request import Request

SECOND_LAUNCH = """
import sys, pathlib
from toros_qt.ui.shell.instance import Instance, Request
sys.exit(Instance(pathlib.Path(sys.argv[1])).claim(Request()))
"""


def test_the_window_has_a_second_launchs_wayland_token_when_it_answers(
    qtbot, tmp_path, monkeypatch
):
    name, token = "XDG_ACTIVATION_TOKEN", "gnome-shell/Toros y vacas/812-3-host_TIME4071"
    monkeypatch.setenv(name, "")
    seen = []
    first = Instance(tmp_path)
    assert first.claim(Request())
    first.listen(lambda _request: seen.append(os.environ[name]), lambda: True)
    command = [sys.executable, "-c", SECOND_LAUNCH, tmp_path]
    with subprocess.Popen(command, env=os.environ | {name: token}) as second:
        qtbot.waitUntil(lambda: second.poll() is not None, timeout=30_000)
    first.release()
    assert (second.returncode, seen, list(tmp_path.iterdir())) == (0, [token], [])
