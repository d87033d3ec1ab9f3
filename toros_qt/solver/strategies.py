"""Ways to choose a guess. With an `rng` each varies its play; without one it never does."""

from collections import Counter
from collections.abc import Callable
from functools import partial, reduce
from random import Random

import numpy as np
from numpy.typing import NDArray

from toros_qt.solver.partitions import ALL_CODES, Codes, group_sizes, partition, sums_of_squares
from toros_qt.solver.position import Clue, Position
from toros_qt.solver.search import Search

Strategy = Callable[[Position, Random | None], int]

# The chance of overlooking each older clue, tuned for means of about 8 and 6.5 guesses.
_CARELESSNESS = {"easy": 0.64, "medium": 0.37}


class UnknownStrategy(ValueError):
    pass


def strategy_named(name: str, search: Search) -> Strategy:
    strategies: dict[str, Strategy] = {
        **{level: partial(careless, chance) for level, chance in _CARELESSNESS.items()},
        "minimax": minimax,
        "expected": expected,
        "perfect": partial(perfect, search),
    }
    if name not in tuple(strategies):
        raise UnknownStrategy(f"no strategy is called {name!r:.40}; try {', '.join(strategies)}")
    return strategies[name]


def minimax(position: Position, rng: Random | None) -> int:
    """The candidate whose largest group is smallest; then the one that leaves fewest on average."""
    guesses = position.candidates
    if not _any_candidate_will_do(position):
        sizes = group_sizes(position.candidates, guesses)
        tied = _least(sizes.max(axis=0))
        guesses = guesses[tied[_least(sums_of_squares(sizes[:, tied]))]]
    return _pick(guesses, rng)


def expected(position: Position, rng: Random | None) -> int:
    """The code, possible or not, that leaves the fewest candidates on average."""
    if _any_candidate_will_do(position):
        return _pick(position.candidates, rng)
    return _pick(_least(sums_of_squares(group_sizes(position.candidates))), rng)


def perfect(search: Search, position: Position, rng: Random | None) -> int:
    """A guess with the least total, or the best found when the search is stopped."""
    if len(position.candidates) <= 2:
        return _pick(position.candidates, rng)
    plan, _ = search.best_plan(position.candidates, rng)
    return plan.guess if plan else expected(position, rng)


def careless(chance: float, position: Position, rng: Random | None) -> int:
    """Any untried code that fits the latest clue, and those older ones that come to mind."""
    rng = rng or Random(str([(guess, *reply) for guess, reply in position.clues]))
    heeded = [clue for clue in position.clues[:-1] if rng.random() >= chance]
    fitting = reduce(Position.after, [*heeded, *position.clues[-1:]], Position()).candidates
    for clue in position.clues:
        fitting = fitting[fitting != clue.guess]
    return _pick(fitting, rng)


def play_all(strategy: Strategy, start: Position, rng: Random | None = None) -> Counter[int]:
    """How many candidates take 1, 2... more guesses. Secrets share moves until they part ways."""
    found: Counter[int] = Counter()
    pending = [start]
    while pending:
        clues, candidates = position = pending.pop()
        guess = strategy(position, rng)
        if guess in candidates:
            found[len(clues) + 1 - len(start.clues)] += 1
        for reply, group in partition(candidates, guess).items():
            pending.append(Position((*clues, Clue(guess, reply)), group))
    return found


def _any_candidate_will_do(position: Position) -> bool:
    """All openings are alike, and so are two last candidates."""
    return not 2 < len(position.candidates) < len(ALL_CODES)


def _least(values: NDArray[np.integer]) -> Codes:
    return np.flatnonzero(values == values.min())


def _pick(guesses: Codes, rng: Random | None) -> int:
    return int(guesses[rng.randrange(len(guesses)) if rng else 0])
