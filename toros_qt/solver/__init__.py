"""Bots, exact values and the review of a round. Every result is a plain Python value.

A history is a sequence of `(guess, (bulls, cows))`. A `time_limit` is in seconds from the call,
and `cancel` is an event that stops the search once it is set.
"""

from collections.abc import Iterable, Iterator
from random import Random

from toros_qt.engine.codes import History, all_codes, check_code, score
from toros_qt.engine.review import Review
from toros_qt.solver.book import Plan
from toros_qt.solver.grading import reviews
from toros_qt.solver.position import AlreadyWon, Clue, Position, index_of, replay, replay_consistent
from toros_qt.solver.search import Search, Signal
from toros_qt.solver.strategies import UnknownStrategy, expected, play_all, strategy_named

__all__ = [
    "AlreadyWon",
    "UnknownStrategy",
    "candidates",
    "distribution",
    "next_guess",
    "optimal_total",
    "play_out",
    "review",
    "review_steps",
    "solve",
]


def candidates(history: History) -> list[str]:
    """The codes still possible, sorted. There are none if the history contradicts itself."""
    codes = all_codes()
    return [codes[index] for index in replay(history).candidates.tolist()]


def next_guess(
    history: History,
    strategy: str = "perfect",
    *,
    rng: Random | None = None,
    time_limit: float | None = None,
    cancel: Signal | None = None,
) -> str:
    """What "easy", "medium", "minimax", "expected" or "perfect" plays next."""
    choose = strategy_named(strategy, Search(time_limit=time_limit, cancel=cancel))
    position = replay_consistent(history)
    position.check_not_won()
    return all_codes()[choose(position, rng)]


def play_out(secret: str, strategy: str, *, rng: Random | None = None) -> tuple[str, ...]:
    """The guesses with which a strategy finds `secret`, however many they are."""
    choose = strategy_named(strategy, Search())
    position = Position()
    while not position.won:
        position = position.after(_clue(secret, all_codes()[choose(position, rng)]))
    return tuple(all_codes()[clue.guess] for clue in position.clues)


def distribution(strategy: str, *, rng: Random | None = None) -> dict[int, int]:
    """How many of the 5040 secrets a strategy finds in 1, 2... guesses, by playing them all."""
    return dict(sorted(play_all(strategy_named(strategy, Search()), Position(), rng).items()))


def optimal_total(history: History, book: bool = True) -> int:
    """The fewest further guesses, summed over the candidates. It is 0 after a win."""
    position = replay_consistent(history)
    return 0 if position.won else Search(book=book).least_total(position.candidates)


def solve(
    history: History,
    book: bool = True,
    *,
    rng: Random | None = None,
    time_limit: float | None = None,
    cancel: Signal | None = None,
) -> tuple[str, int, bool]:
    """A best guess, its total, and whether that is proven to be the least.

    A search that is stopped gives its best so far, with a total that some strategy does achieve.
    """
    search = Search(book=book, time_limit=time_limit, cancel=cancel)
    position = replay_consistent(history)
    position.check_not_won()
    plan, proven = search.best_plan(position.candidates, rng)
    if plan is None:  # stopped before the first guess was solved
        total = sum(guesses * secrets for guesses, secrets in play_all(expected, position).items())
        plan = Plan(expected(position, None), total)
    return all_codes()[plan.guess], plan.total, proven


def review_steps(
    secret: str,
    guesses: Iterable[str],
    *,
    time_limit: float | None = None,
    cancel: Signal | None = None,
) -> Iterator[Review]:
    """A review with estimates at once, then a better one each time that a position is solved."""
    search = Search(time_limit=time_limit, cancel=cancel)
    check_code(secret)
    positions = [Position()]
    for guess in guesses:
        positions.append(positions[-1].after(_clue(secret, guess)))
    return reviews(positions, search)


def review(
    secret: str,
    guesses: Iterable[str],
    *,
    time_limit: float | None = None,
    cancel: Signal | None = None,
) -> Review:
    """What each move of a won, lost or unfinished round cost. It is exact unless stopped."""
    *_, last = review_steps(secret, guesses, time_limit=time_limit, cancel=cancel)
    return last


def _clue(secret: str, guess: str) -> Clue:
    return Clue(index_of(guess), score(secret, guess))
