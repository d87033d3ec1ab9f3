"""The game, put together from its parts."""

import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

from toros_qt import __version__
from toros_qt.background.process import Action, SolverProcess
from toros_qt.play.announcer import Announcer
from toros_qt.play.coach import Coach
from toros_qt.play.duel import Duel
from toros_qt.play.news import Fault, News, Saving, Topic
from toros_qt.play.reviews import Reviews
from toros_qt.play.seats import Clock, Seats
from toros_qt.play.transfers import Transfers
from toros_qt.storage.copies import NewerData
from toros_qt.storage.keeper import Event, Notice
from toros_qt.storage.review_cache import ReviewCache
from toros_qt.storage.store import Store

__all__ = ["Game", "NewerData"]


class Game:
    def __init__(
        self, folder: Path, clock: Clock, rng: Random, post: Callable[[Action], None]
    ) -> None:
        """Any thread may `post` an action, to run soon on this one. Raises `NewerData`."""
        self.folder, self.clock, self._post = folder, clock, post
        self.changed = Announcer()  # the rounds, the date, or what is asked about them
        self.progressed = Announcer()  # a review is further along
        self.news = News()
        self.store = Store(folder, lambda notice: post(partial(self._tell, notice)))
        self.solver = SolverProcess(post, self._log, partial(self.news.dismiss, Topic.SOLVER))
        self.seats = Seats(self.store, clock, rng, self.changed)
        self.record = self.seats.record
        self.duel = Duel(self.seats, self.solver, self.news, rng)
        self.coach = Coach(self.seats, self.solver, self.news)
        self.reviews = Reviews(self.solver, ReviewCache(folder), self.progressed)
        self.transfers = Transfers(self.store, post, self.news, self.changed)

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
        self.solver.close()
        self.transfers.wait()
        self.store.close()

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
