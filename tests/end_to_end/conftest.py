import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.end_to_end.desktop import Desktop
from tests.end_to_end.game import Game
from tests.end_to_end.orca import running_orca


@pytest.fixture
def desktop():
    if sys.platform != "linux":
        pytest.skip("needs a virtual X screen")
    # Sockets live here, and `tmp_path` can be too long for them.
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        desktop = Desktop(Path(home))
        try:
            desktop.open()
            yield desktop
        finally:
            desktop.close()


@pytest.fixture
def orca(desktop):
    with running_orca(desktop) as orca:
        yield orca


@pytest.fixture
def start(desktop):
    """`start(*flags, **environment)` runs the game, with its data in the desktop's home."""
    return lambda *flags, **environment: Game(desktop, flags, environment)


@pytest.fixture
def play(start):
    """As `start`, and waits until the window takes keys."""
    return lambda *flags, **environment: start(*flags, **environment).focus()
