"""Exports and imports. They run one after another, off the caller's thread, and end as news."""

import gc
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from itertools import product
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from toros_qt.engine.round import Round
from toros_qt.play.announcer import Announcer, Post
from toros_qt.play.news import News, Topic
from toros_qt.storage.entries import Mistake, RefusedRound
from toros_qt.storage.exchange import MAX_MEGABYTES, Cause, RefusedFile, read_export, write_export
from toros_qt.storage.store import Merged, Store

__all__ = [
    "MAX_MEGABYTES",
    "Cause",
    "Exported",
    "FileError",
    "Merged",
    "Mistake",
    "OwnFile",
    "RefusedFile",
    "RefusedRound",
    "Transfers",
    "Wait",
]
_OWN_FILES = ("*.sqlite*", "*.ini", "*.cache", "*.tmp", "errors.log", "backups", "backups/*")


class Wait(Enum):
    WORKING = auto()
    CLOSING = auto()  # as soon as the work is done


class Exported(NamedTuple):
    rounds: int
    path: Path


class OwnFile(NamedTuple):
    path: Path


class FileError(Exception):
    def __init__(self, path: Path, cause: OSError, *, writing: bool) -> None:
        self.path, self.cause, self.writing = path, cause.strerror, writing


class Transfers:
    def __init__(self, store: Store, post: Post, news: News, changed: Announcer) -> None:
        self._store, self._post, self._news, self._changed = store, post, news, changed
        self._threads: list[Thread] = []
        self.afterwards: Callable[[], object] | None = None  # once all are done, unless one fails

    @property
    def busy(self) -> bool:
        return bool(self._threads)

    def export_path(self, chosen: Path) -> Path | None:
        """Where an export under that name goes. None, with the news of why, if it may not."""
        path = chosen if chosen.suffix.lower() == ".json" else Path(f"{chosen}.json")
        own = (own for pattern in _OWN_FILES for own in self._store.folder.glob(pattern))
        for one, other in product(own, (chosen, path)):
            with suppress(OSError):
                if one.samefile(other):
                    self._news.tell(Topic.TRANSFER, OwnFile(chosen))
                    return None
        return path

    def export(self, path: Path) -> None:
        def work() -> Exported:
            rounds = self._store.all()
            write_export(rounds, path)
            return Exported(sum(isinstance(each, Round) for each in rounds), path)

        self._start(work, path, writing=True)

    def import_(self, path: Path) -> None:
        self._start(lambda: self._store.merge(read_export(path)), path, writing=False)

    def close_afterwards(self, close: Callable[[], object]) -> None:
        self.afterwards = close
        self._news.tell(Topic.TRANSFER, Wait.CLOSING)

    def wait(self) -> None:
        for thread in self._threads:
            thread.join()

    def _start(self, work: Callable[[], object], path: Path, *, writing: bool) -> None:
        earlier = self._threads[:]

        def run() -> None:
            for thread in earlier:
                thread.join()
            gc.disable()  # each pass over years of rounds would stall the window, and find nothing
            outcome: object = None
            try:
                outcome = work()
            except (RefusedFile, RefusedRound) as error:
                outcome = error.with_traceback(None)
            except OSError as error:
                outcome = FileError(path, error, writing=writing)
            finally:
                gc.enable()
                self._post(partial(self._end, outcome))

        self._news.tell(Topic.TRANSFER, Wait.WORKING)
        self._threads.append(Thread(target=run, name="transfer"))
        self._threads[-1].start()

    def _end(self, outcome: object) -> None:
        self._threads.pop(0)
        self._news.tell(Topic.TRANSFER, outcome) if outcome else self._news.dismiss(Topic.TRANSFER)
        self._changed()
        if not isinstance(outcome, Exported | Merged):
            self.afterwards = None  # the player must get to read why
        if self.afterwards and not self.busy:
            close, self.afterwards = self.afterwards, None
            close()
