"""A position: the clues so far, and the candidates that they leave."""

from typing import NamedTuple

from toros_qt.engine.codes import Contradiction, History, Reply, check_reply
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.solver.tables import Codes, Tables, tables_for


class AlreadyWon(ValueError):
    """Play that goes on after every digit was a bull."""


class Clue(NamedTuple):
    guess: int
    reply: Reply


class Position(NamedTuple):
    tables: Tables
    clues: tuple[Clue, ...]
    candidates: Codes

    @property
    def won(self) -> bool:
        return bool(self.clues) and self.clues[-1].reply.bulls == self.tables.rules.length

    def after(self, clue: Clue) -> "Position":
        self.check_not_won()
        fits = self.tables.earned(self.candidates, clue.guess) == self.tables.score_of[clue.reply]
        return Position(self.tables, (*self.clues, clue), self.candidates[fits])

    def check_not_won(self) -> None:
        if self.won:
            guess = self.tables.text(self.clues[-1].guess)
            raise AlreadyWon(f"the round was already won with {guess}")


def opening(tables: Tables) -> Position:
    return Position(tables, (), tables.codes)


def replay(history: History, rules: Rules = CLASSIC) -> Position:
    """Where a history leads. If it contradicts itself, no candidate is left."""
    position = opening(tables_for(rules))
    for guess, reply in history:
        position = position.after(Clue(position.tables.index(guess), check_reply(reply, rules)))
    return position


def replay_consistent(history: History, rules: Rules) -> Position:
    position = replay(history, rules)
    if not len(position.candidates):
        raise Contradiction("the replies contradict each other: no code earns them all")
    return position
