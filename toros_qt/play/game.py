"""The game, put together from its parts."""

import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from toros_qt import __version__
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.play.announcer import Announcer, Post
from toros_qt.play.news import Fault, News, Saving, Topic
from toros_qt.play.seats import Clock, Seats
from toros_qt.storage.copies import NewerData
from toros_qt.storage.keeper import Event, Notice
from toros_qt.storage.store import Store

if TYPE_CHECKING:
    from toros_qt.play.match import Matches
    from toros_qt.play.solving import Solving
    from toros_qt.play.transfers import Transfers

__all__ = ["Game", "NewerData"]


class Game:
    def __init__(
        self, folder: Path, clock: Clock, rng: Random, post: Post, rules: Rules = CLASSIC
    ) -> None:
        """Raises `NewerData`."""
        self.folder, self.clock, self._send, self._open = folder, clock, post, True
        self.changed = Announcer()  # the rounds, the date, or what is asked about them
        self.progressed = Announcer()  # a review is further along
        self.news = News()
        self.store = Store(folder, lambda notice: self._post(partial(self._tell, notice)))
        self.seats = Seats(self.store, clock, rng, self.changed, rules)
        self.record = self.seats.record

    @cached_property
    def solving(self) -> "Solving":
        from toros_qt.play.solving import Solving

        return Solving(self.store, self.seats, self.news, self.progressed, self._post, self._log)

    @cached_property
    def transfers(self) -> "Transfers":
        from toros_qt.play.transfers import Transfers

        return Transfers(self.store, self._post, self.news, self.changed)

    @cached_property
    def matches(self) -> "Matches":
        from toros_qt.play.match import Matches

        return Matches(self.store, self.seats.now, self.changed)

    def tick(self) -> None:
        """Catches up with the calendar and with the data folder."""
        self.seats.roll_over()
        self.store.look()

    def save(self) -> bool:
        """Returns whether everything is on the disk."""
        return self.store.flush()

    def report_fault(self, error: BaseException | None) -> None:
        fault = Fault(repr(error)[:120], self._log(error))
        self._post(partial(self.news.tell, Topic.FAULT, fault))

    def close(self) -> None:
        self._open = False
        self.solving.solver.close()
        self.solving.reasoner.close()
        self.transfers.wait()
        self.store.close()

    def _post(self, action: Callable[[], object]) -> None:
        """What is still on its way when the game closes would start the solver again."""
        self._send(lambda: self._open and action())

    def _log(self, error: BaseException | None) -> Path:
        log = self.folder / "errors.log"
        with suppress(OSError), log.open("a", encoding="utf-8", errors="replace") as file:
            print(self.clock(), __version__, file=file)
            traceback.print_exception(error, file=file)
        return log

    def _tell(self, notice: Notice) -> None:
        if not isinstance(notice, Event):
            self.news.tell(Topic.RECOVERY, notice)
        elif notice is not Event.CHANGED:
            self.news.tell(Topic.SAVING, Saving(self.folder, notice is Event.CANNOT_WRITE))
        self.changed()
