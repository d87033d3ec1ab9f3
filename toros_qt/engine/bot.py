"""The bot's side of a duel."""

from enum import StrEnum
from typing import NamedTuple

from toros_qt.engine.codes import Reply, unchecked_score
from toros_qt.engine.deduction import misfits


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    PERFECT = "perfect"


class Bot(NamedTuple):
    level: Level
    target: str | None = None  # the player's secret; None while it stays in their head
    guesses: tuple[str, ...] = ()
    given: tuple[Reply, ...] = ()  # the player's replies, where there is no target to score
    corrections: int = 0  # how often the player has changed earlier replies

    @property
    def history(self) -> tuple[tuple[str, Reply], ...]:
        """The guesses that have a reply."""
        if self.target:
            return tuple((guess, unchecked_score(self.target, guess)) for guess in self.guesses)
        return tuple(zip(self.guesses, self.given, strict=False))

    @property
    def awaits_reply(self) -> bool:
        return len(self.history) < len(self.guesses)

    @property
    def found(self) -> bool:
        history = self.history
        return bool(history) and not misfits(history, history[-1][0])
