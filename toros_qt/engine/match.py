"""A game between two people at one computer. Its rounds are no part of the owner's figures."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from toros_qt.engine.deduction import check_guess
from toros_qt.engine.notes import Notes
from toros_qt.engine.round import Mode, OutOfTurn, Round
from toros_qt.engine.rules import CLASSIC, Rules

MAX_NAME = 20


class Side(NamedTuple):
    name: str
    hides: str  # the code that the other seeks
    guesses: tuple[str, ...] = ()
    notes: Notes = Notes()


class Match(NamedTuple):
    id: str
    series: str  # shared with its rematches
    touched: datetime
    first: Side  # who starts
    second: Side
    rules: Rules = CLASSIC
    closed: bool = False  # the players have left it, finished or not

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.first, self.second

    def round_of(self, side: int) -> Round:
        """That side's guesses, to show or review."""
        mine, secret = self.sides[side], self.sides[1 - side].hides
        id_ = f"{self.id} {side}"
        return Round(
            id_,
            Mode.CHALLENGE,
            secret,
            None,
            mine.guesses,
            mine.notes,
            guest=True,
            rules=self.rules,
        )

    @property
    def turn(self) -> int | None:
        """None once it is over. The second always gets to answer the first's guess."""
        if len(self.second.guesses) < len(self.first.guesses):
            return 1
        solved = self.round_of(0).solved or self.round_of(1).solved
        return None if solved or not self.round_of(0).attempts_left else 0

    @property
    def winner(self) -> int | None:
        solved = [self.round_of(side).solved for side in (0, 1)]
        return solved.index(True) if self.turn is None and sum(solved) == 1 else None

    def with_side(self, side: int, changed: Side) -> "Match":
        return self._replace(second=changed) if side else self._replace(first=changed)

    def after_guess(self, code: str) -> "Match":
        if self.turn is None:
            raise OutOfTurn("the match is over")
        mine, guess = (
            self.sides[self.turn],
            check_guess(self.round_of(self.turn).history, code, self.rules),
        )
        return self.with_side(self.turn, mine._replace(guesses=(*mine.guesses, guess)))

    def merged(self, other: "Match") -> "Match":
        further = max(
            self,
            other,
            key=lambda m: (
                m.turn is None,
                sum(len(s.guesses) for s in m.sides),
                m.first[:3],
                m.second[:3],
            ),
        )
        for side, (one, another) in enumerate(zip(self.sides, other.sides, strict=True)):
            notes = one.notes.merged(another.notes)
            further = further.with_side(side, further.sides[side]._replace(notes=notes))
        return further._replace(
            touched=max(self.touched, other.touched), closed=self.closed or other.closed
        )


def wins(series: Iterable[Match]) -> Counter[str | None]:
    """By name, and None for draws."""
    over = (match for match in series if match.turn is None)
    return Counter(None if m.winner is None else m.sides[m.winner].name for m in over)
