from contextlib import closing

from tests.headless import GUESSES, HeadlessGame, watch
from toros_qt.play.news import Topic
from toros_qt.play.seats import Seat
from toros_qt.play.transfers import Exported, Wait
from toros_qt.storage.exchange import RefusedFile
from toros_qt.storage.store import Merged


def watch_news(game):
    return watch(game.news.changed, lambda: game.news.items.get(Topic.TRANSFER))


def finish(game):
    game.wait_for(lambda: not game.transfers.busy)


def test_an_export_and_an_import(game):
    path = game.transfers.export_path(game.folder.parent / "rounds")
    game.seats.send(Seat.TODAY, game.seats[Seat.TODAY].secret)
    game.practise(GUESSES[:2])
    told = watch_news(game)
    game.transfers.export(path)
    finish(game)
    assert told == [Wait.WORKING, Exported(2, path)]

    with closing(HeadlessGame(game.folder.parent / "other")) as other:
        told = watch_news(other)
        shown = watch(
            other.changed, lambda: (other.record.streak().days, other.seats[Seat.PRACTICE].guesses)
        )
        for _again in range(2):
            other.transfers.import_(path)
            finish(other)
        assert told == [Wait.WORKING, Merged(2, 0, 0), Wait.WORKING, Merged(0, 0, 2)]
        assert shown[-1] == (1, GUESSES[:2])
        assert sorted(other.store.all()) == sorted(game.store.all())


def test_a_refused_import_is_news_and_calls_off_the_closing(game, tmp_path):
    (tmp_path / "list.json").write_text("milk, eggs")
    told, closed = watch_news(game), []
    game.transfers.import_(tmp_path / "list.json")
    game.transfers.close_afterwards(lambda: closed.append(True))
    finish(game)
    assert told[:-1] == [Wait.WORKING, Wait.CLOSING]
    assert isinstance(told[-1], RefusedFile)
    assert (closed, game.store.all()) == ([], [])
