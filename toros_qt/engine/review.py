"""What a review finds. The solver fills these values in; reading them needs no NumPy."""

from enum import Enum, auto
from typing import NamedTuple

from toros_qt.engine.codes import Reply

GOOD_BELOW = 0.15
IMPROVABLE_BELOW = 0.35


class Verdict(Enum):
    PERFECT = auto()
    GOOD = auto()
    IMPROVABLE = auto()
    COSTLY = auto()


class Split(NamedTuple):
    """How a guess divides the candidates: the size of each reply's group, empty ones left out."""

    guess: str
    groups: dict[Reply, int]
    expected_left: float


class Move(NamedTuple):
    guess: str
    reply: Reply
    before: int
    after: int  # 0 after a win
    expected_left: float
    groups: dict[Reply, int]
    leaves_fewest: bool  # no code has a lower `expected_left`
    loss: float  # guesses that the choice cost, against perfect play
    luck: float  # guesses that the reply saved, against the average reply
    best: str  # the guess itself, where it lost nothing
    best_split: Split
    nearest_split: Split  # of the best guess that is most like the one made
    exact: bool  # False while `loss`, `luck` or `best` is still an estimate

    @property
    def nearest_best(self) -> str:
        return self.nearest_split.guess

    @property
    def poor(self) -> bool:
        return self.loss >= GOOD_BELOW

    @property
    def verdict(self) -> Verdict:
        if self.loss == 0:
            return Verdict.PERFECT
        if self.loss < GOOD_BELOW:
            return Verdict.GOOD
        return Verdict.IMPROVABLE if self.loss < IMPROVABLE_BELOW else Verdict.COSTLY


class Review(NamedTuple):
    """For any round, guesses + `still_needed` = `perfect_mean` + `loss` - `luck`."""

    moves: tuple[Move, ...]
    still_needed: float  # by perfect play after the last move; 0 after a win
    perfect_mean: float  # guesses, under the rules of the round
    mean_exact: bool

    @property
    def loss(self) -> float:
        return sum(move.loss for move in self.moves)

    @property
    def luck(self) -> float:
        return sum(move.luck for move in self.moves)

    @property
    def accuracy(self) -> int:
        """Out of 100, which it is only if no move cost anything. Luck has no part in it."""
        return int(100 * (self.perfect_mean / (self.perfect_mean + self.loss)))

    @property
    def exact(self) -> bool:
        return self.mean_exact and all(move.exact for move in self.moves)
