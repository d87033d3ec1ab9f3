"""News about the game itself, as values: the window puts them in words."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from toros_qt.play.announcer import Announcer
from toros_qt.storage.copies import Recovery

__all__ = ["Fault", "News", "Recovery", "Saving", "SolverFailed", "Topic"]


class Topic(Enum):
    SAVING = auto()
    RECOVERY = auto()
    SOLVER = auto()
    TRANSFER = auto()
    FAULT = auto()


class Saving(NamedTuple):
    folder: Path
    failing: bool


class SolverFailed(Enum):
    BOT = auto()
    HINT = auto()


class Fault(NamedTuple):
    error: str
    log: Path


class News:
    def __init__(self) -> None:
        self.items: dict[Topic, object] = {}
        self.changed = Announcer()

    def tell(self, topic: Topic, item: object) -> None:
        """It replaces any earlier news on that topic."""
        self.items[topic] = item
        self.changed()

    def dismiss(self, topic: Topic) -> None:
        if self.items.pop(topic, None) is not None:
            self.changed()
