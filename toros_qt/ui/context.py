"""What the window and its pages share, and what outlives them when the window is redrawn."""

import traceback
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from toros_qt import __version__
from toros_qt.engine.round import Mode, Round
from toros_qt.play import Clock, Play, Seat
from toros_qt.storage.keeper import Event, Notice
from toros_qt.storage.store import Store
from toros_qt.ui.clipboard import Clipboard
from toros_qt.ui.i18n import _
from toros_qt.ui.preferences import Name, Preferences

if TYPE_CHECKING:
    from toros_qt.analysis import Analyst
    from toros_qt.engine.review import Move, Review
    from toros_qt.ui.pages.coach import Advice


class Place(Enum):
    TODAY = auto()
    PRACTICE = auto()
    DUEL = auto()
    PAST = auto()
    STATISTICS = auto()
    GUIDE = auto()
    # The rest have no tab, and lead back to where the player came from.
    OPENED = auto()
    REVIEW = auto()
    RETRY = auto()
    NEW_CHALLENGE = auto()
    OPEN_CHALLENGE = auto()
    PREFERENCES = auto()
    SHORTCUTS = auto()
    ABOUT = auto()


TABS = tuple(Place)[:6]


class Context(QObject):
    changed = Signal()  # the rounds or the date
    restyled = Signal()
    navigated = Signal(object)  # a Place, or None to go back
    told = Signal(str, str)  # a topic, and news that replaces any earlier on it
    _posted = Signal(object)

    def __init__(self, folder: Path, clock: Clock, rng: Random) -> None:
        super().__init__()
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)
        store = Store(folder, lambda notice: self.post(lambda: self._tell_notice(notice)))
        self.folder = folder
        self.play = Play(store, clock, rng)
        self.preferences = Preferences(folder)
        self.forced_language: str | None = None
        self.clipboard = Clipboard()
        self.drafts: dict[object, str] = {}  # half-typed guesses
        self.reviewed: Round | None = None
        self.findings: Review | None = None  # of the reviewed round
        self.examined: int | None = None  # which of its moves is selected
        self.retried = 0  # how many of its costly moves have been gone over
        self.second_try: Move | str | None = None  # at the next one: graded, or the best, as shown
        self.advice: dict[str, Advice] = {}  # the coach's, by the id of its round
        self.just_played: str | None = None  # the id of the round last guessed in, until reopened
        self.charted = Mode.DAILY  # the tab of the statistics
        self.uncoached: str | None = None  # the id of the round whose coach was sent away
        self.abandoned: str | None = None  # the secret of the practice round just given up
        self.correcting = False  # whether the player has asked to correct a duel's replies
        self.chapter = 0  # of the guide

    @property
    def language(self) -> str:
        return self.forced_language or self.preferences["language"]

    @cached_property
    def analyst(self) -> "Analyst":
        from toros_qt.analysis import Analyst

        return Analyst(self.post, self._log, lambda: self.told.emit("solver", ""))

    def stop_analyst(self) -> None:
        if "analyst" in vars(self):
            self.analyst.stop()

    def post(self, action: Callable[[], None]) -> None:
        """Runs `action` soon on the window's thread. Any thread may call this."""
        self._posted.emit(action)

    def go(self, place: Place | None) -> None:
        if place is Place.OPENED:
            self.just_played = None
        self.navigated.emit(place)

    def sit(self, seat: Seat) -> None:
        self.go(Place[seat.name])

    def review(self, round_: Round) -> None:
        self.reviewed, self.examined = round_, None
        self.go(Place.REVIEW)

    def prefer(self, name: Name, value: str) -> None:
        self.preferences[name] = value
        if name == "language":
            self.forced_language = None
        self.restyled.emit()

    def follow_date(self) -> bool:
        changed = self.play.roll_over()
        if changed:
            self.changed.emit()
        return changed

    def report_fault(self, error: BaseException | None) -> None:
        log = self._log(error)
        message = _(
            "Something went wrong ({error}). Your round is safe. The details are in {path}",
            error=repr(error)[:120],
            path=log,
        )
        self.post(lambda: self.told.emit("fault", message))

    def close(self) -> None:
        self.stop_analyst()
        self.play.store.close()
        self.preferences.save()
        self.clipboard.finish()

    def _log(self, error: BaseException | None) -> Path:
        log = self.folder / "errors.log"
        with suppress(OSError), log.open("a", encoding="utf-8") as file:
            print(self.play.clock(), __version__, file=file)
            traceback.print_exception(error, file=file)
        return log

    def _run(self, action: Callable[[], None]) -> None:
        action()

    def _tell_notice(self, notice: Notice) -> None:
        from toros_qt.ui import storage_news

        if not isinstance(notice, Event):
            self.told.emit("damage", storage_news.recovered(notice))
        elif notice is not Event.CHANGED:
            failing = notice is Event.CANNOT_WRITE
            self.told.emit("writing", storage_news.writing(self.folder, failing=failing))
        self.changed.emit()
