import pytest

from tests.headless import HeadlessGame


@pytest.fixture
def open_game(tmp_path):
    """Closes the last game, and opens another, by default on the same data folder."""
    games = []

    def open_(folder=tmp_path / "data"):
        if games:
            games.pop().close()
        games.append(HeadlessGame(folder))
        return games[0]

    yield open_
    for game in games:
        game.close()


@pytest.fixture
def game(open_game):
    return open_game()
