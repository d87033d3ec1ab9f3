"""A position: the clues so far, and the candidates that they leave."""

from bisect import bisect_left
from typing import NamedTuple

from toros_qt.engine.codes import (
    Contradiction,
    History,
    Reply,
    all_codes,
    check_code,
    check_reply,
    win,
)
from toros_qt.solver.partitions import ALL_CODES, SCORE_OF, Codes, scores


class AlreadyWon(ValueError):
    """Play that goes on after four bulls."""


class Clue(NamedTuple):
    guess: int
    reply: Reply


class Position(NamedTuple):
    clues: tuple[Clue, ...] = ()
    candidates: Codes = ALL_CODES

    @property
    def won(self) -> bool:
        return bool(self.clues) and self.clues[-1].reply == win()

    def after(self, clue: Clue) -> "Position":
        self.check_not_won()
        fits = scores(clue.guess).take(self.candidates) == SCORE_OF[clue.reply]
        return Position((*self.clues, clue), self.candidates[fits])

    def check_not_won(self) -> None:
        if self.won:
            raise AlreadyWon(f"the round was already won with {all_codes()[self.clues[-1].guess]}")


def index_of(code: str) -> int:
    return bisect_left(all_codes(), check_code(code))


def replay(history: History) -> Position:
    """Where a history leads. If it contradicts itself, no candidate is left."""
    position = Position()
    for guess, reply in history:
        position = position.after(Clue(index_of(guess), check_reply(reply)))
    return position


def replay_consistent(history: History) -> Position:
    position = replay(history)
    if not len(position.candidates):
        raise Contradiction("the replies contradict each other: no code earns them all")
    return position
