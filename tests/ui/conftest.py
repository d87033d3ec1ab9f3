import pytest

from tests.ui.player import Player
from toros_qt.ui.system import desktop
from toros_qt.ui.widgets import speech


@pytest.fixture(scope="session")
def qapp_args():
    return ["toros", "-style", "fusion"]


@pytest.fixture(autouse=True)
def plain_desktop(monkeypatch):
    """Whatever this machine's own asks for: hosted runners have animations off."""
    monkeypatch.setattr(desktop, "_ask", desktop.Wishes)


@pytest.fixture
def launch(qtbot, tmp_path):
    """Starts the game, or starts it again, on one data folder."""
    players = []

    def start(folder=tmp_path / "mis datos, año 2027", **options):
        for player in players:
            player.quit()
        players.append(Player(folder, **options))
        return players[-1]

    yield start
    for player in players:
        player.quit()


@pytest.fixture
def player(launch):
    return launch()


@pytest.fixture
def announced(monkeypatch):
    """All that is given to a screen reader to say."""
    said = []
    monkeypatch.setattr(
        speech._Herald, "gather", lambda _self, _widget, text, *_: said.append(text)
    )
    return said
