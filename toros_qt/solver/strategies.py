"""Ways to choose a guess. With an `rng` each varies its play; without one it never does."""

from collections import Counter
from collections.abc import Callable
from functools import partial, reduce
from random import Random

import numpy as np
from numpy.typing import NDArray

from toros_qt.engine.reasoner.plain import plain_facts
from toros_qt.solver.estimates import contenders, usual_tenths
from toros_qt.solver.position import Clue, Position, opening
from toros_qt.solver.search import Search
from toros_qt.solver.tables import Codes, sums_of_squares

Strategy = Callable[[Position, Random | None], int]

# The chance of overlooking each older clue, tuned for means of about 8 and 6.5 guesses.
_CARELESSNESS = {"easy": 1, "medium": 0.57}
_EFFORT_PER_MOVE = 1e9  # about 0.15 s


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
        guesses, sizes = contenders(
            position.tables, guesses, sums_of_squares, rng, possible_only=True
        )
        tied = _least(sizes.max(axis=0))
        guesses = guesses[tied[_least(sums_of_squares(sizes[:, tied]))]]
    return _pick(guesses, rng)


def expected(position: Position, rng: Random | None) -> int:
    """The code, possible or not, that leaves the fewest candidates on average."""
    if _any_candidate_will_do(position):
        return _pick(position.candidates, rng)
    tables, _, candidates = position
    if len(candidates) <= len(tables.misses) + 1:
        # Nothing beats a candidate that tells all the others apart.
        merit = np.bitwise_count(np.bitwise_or.reduce(tables.reply_bits.among(candidates)))
        if len(apart := candidates[merit > len(candidates)]):
            return _pick(apart, rng)
    guesses, sizes = contenders(tables, candidates, sums_of_squares, rng)
    return _pick(guesses[_least(sums_of_squares(sizes))], rng)


def perfect(search: Search, position: Position, rng: Random | None) -> int:
    """A guess with the least total, or else the best found or estimated in the time allowed."""
    if len(position.candidates) <= 2:
        return _pick(position.candidates, rng)
    tables, _, candidates = position
    if not search.has_book:
        search = search.rationed(_EFFORT_PER_MOVE)
    if len(candidates) <= search.reach and (plan := search.best_plan(candidates, rng)[0]):
        return plan.guess
    if search.stopped:
        return expected(position, rng)
    measure = partial(usual_tenths, tables)
    guesses, sizes = contenders(tables, candidates, measure, rng)
    return _pick(guesses[_least(measure(sizes))], rng)


def careless(chance: float, position: Position, rng: Random | None) -> int:
    """Any untried code that fits what is plain, the latest clue, and some of the older ones."""
    rng = rng or Random(str([(guess, *reply) for guess, reply in position.clues]))
    if position.tables.rules.strict:
        return _pick(position.candidates, rng)
    heeded = [clue for clue in position.clues[:-1] if rng.random() >= chance]
    fitting = reduce(
        Position.after, [*heeded, *position.clues[-1:]], opening(position.tables)
    ).candidates
    tables = position.tables
    history = [(tables.text(guess), reply) for guess, reply in position.clues]
    facts = plain_facts(history, tables.rules)
    placed = np.ones((tables.rules.length, len(tables.rules.digits)), bool)
    for digit, place, holds in facts:
        if place is not None and not holds:
            placed[place, tables.rules.digits.index(digit)] = False
    digits = tables.digits.take(fitting, axis=1)
    kept = np.take_along_axis(placed, digits, axis=1).all(axis=0)
    for digit, place, holds in facts:
        if place is None and holds:
            kept &= (digits == tables.rules.digits.index(digit)).any(axis=0)
    fitting = fitting[kept]
    for clue in position.clues:
        fitting = fitting[fitting != clue.guess]
    return _pick(fitting, rng)


def play_all(strategy: Strategy, start: Position, rng: Random | None = None) -> Counter[int]:
    """How many candidates take 1, 2... more guesses. Secrets share moves until they part ways."""
    found: Counter[int] = Counter()
    pending = [start]
    while pending:
        tables, clues, candidates = position = pending.pop()
        guess = strategy(position, rng)
        if guess in candidates.tolist():
            found[len(clues) + 1 - len(start.clues)] += 1
            if len(candidates) == 1:
                continue
        for reply, group in tables.partition(candidates, guess).items():
            pending.append(Position(tables, (*clues, Clue(guess, reply)), group))
    return found


def hasty_total(position: Position, guess: int) -> int:
    """The total of `guess` and then always the lowest candidate, playing all games at once."""
    tables, _, secrets = position
    guesses, total = np.full(len(secrets), guess), 0
    while len(secrets):
        total += len(secrets)
        secrets, guesses = secrets[secrets != guesses], guesses[secrets != guesses]
        clues = 32 * guesses + tables.paired_scores(secrets, guesses)
        _, lowest, group = np.unique(clues, return_index=True, return_inverse=True)
        guesses = secrets[lowest][group]
    return total


def _any_candidate_will_do(position: Position) -> bool:
    """Two last candidates are alike, and under most rules so are all openings."""
    tables, clues, candidates = position
    return len(candidates) <= 2 or (tables.openings_alike and not clues)


def _least(values: NDArray[np.integer]) -> Codes:
    return np.flatnonzero(values == values.min())


def _pick(guesses: Codes, rng: Random | None) -> int:
    return int(guesses.item(rng.randrange(len(guesses)) if rng else 0))
