"""Bots, exact values and the review of a round. Every result is a plain Python value.

A history is a sequence of `(guess, (bulls, cows))`. A `time_limit` is in seconds from the call,
and `cancel` is an event that stops the search once it is set.
No result depends on `rules.attempts`.
"""

from collections.abc import Iterable, Iterator
from random import Random

from toros_qt.engine.codes import DoesNotFit, History, all_codes, check_code, score
from toros_qt.engine.review import Review
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.solver.book import Plan
from toros_qt.solver.grading import reviews
from toros_qt.solver.position import AlreadyWon, Clue, Position, opening, replay, replay_consistent
from toros_qt.solver.search import Search, Signal
from toros_qt.solver.strategies import (
    UnknownStrategy,
    expected,
    hasty_total,
    play_all,
    strategy_named,
)
from toros_qt.solver.tables import tables_for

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

_PLAY_OUT_PAIRS = 5040**2  # of a candidate and a code; more would keep a stopped search waiting


def candidates(history: History, *, rules: Rules = CLASSIC) -> list[str]:
    """The codes still possible, sorted. There are none if the history contradicts itself."""
    codes = all_codes(rules)
    return [codes[index] for index in replay(history, rules).candidates.tolist()]


def next_guess(
    history: History,
    strategy: str = "perfect",
    *,
    rules: Rules = CLASSIC,
    rng: Random | None = None,
    time_limit: float | None = None,
    cancel: Signal | None = None,
) -> str:
    """What "easy", "medium", "minimax", "expected" or "perfect" plays next."""
    choose = strategy_named(
        strategy, Search(tables_for(rules), time_limit=time_limit, cancel=cancel)
    )
    position = replay_consistent(history, rules)
    position.check_not_won()
    return position.tables.text(choose(position, rng))


def play_out(
    secret: str,
    strategy: str,
    *,
    rules: Rules = CLASSIC,
    rng: Random | None = None,
    cancel: Signal | None = None,
) -> tuple[str, ...]:
    """The guesses with which a strategy finds `secret`, however many they are."""
    tables = tables_for(rules)
    choose = strategy_named(strategy, Search(tables, cancel=cancel))
    position = opening(tables)
    while not position.won:
        position = _play(position, secret, tables.text(choose(position, rng)))
    return tuple(tables.text(clue.guess) for clue in position.clues)


def distribution(
    strategy: str, *, rules: Rules = CLASSIC, rng: Random | None = None
) -> dict[int, int]:
    """How many secrets a strategy finds in 1, 2... guesses, by playing them all."""
    tables = tables_for(rules)
    found = play_all(strategy_named(strategy, Search(tables)), opening(tables), rng)
    return dict(sorted(found.items()))


def optimal_total(history: History, book: bool = True, *, rules: Rules = CLASSIC) -> int:
    """The fewest further guesses, summed over the candidates. It is 0 after a win."""
    position = replay_consistent(history, rules)
    return (
        0 if position.won else Search(tables_for(rules), book=book).least_total(position.candidates)
    )


def solve(
    history: History,
    book: bool = True,
    *,
    rules: Rules = CLASSIC,
    rng: Random | None = None,
    time_limit: float | None = None,
    cancel: Signal | None = None,
) -> tuple[str, int, bool]:
    """A best guess, its total, and whether that is proven to be the least.

    A search that is stopped gives its best so far, with a total that some strategy does achieve.
    """
    search = Search(tables_for(rules), book=book, time_limit=time_limit, cancel=cancel)
    position = replay_consistent(history, rules)
    position.check_not_won()
    plan, proven = search.best_plan(position.candidates, rng)
    if plan is None:  # stopped before the first guess was solved
        guess = expected(position, None)
        if len(position.candidates) * len(position.tables.codes) > _PLAY_OUT_PAIRS:
            plan = Plan(guess, hasty_total(position, guess))
        else:
            found = play_all(expected, position)
            plan = Plan(guess, sum(guesses * secrets for guesses, secrets in found.items()))
    return position.tables.text(plan.guess), plan.total, proven


def review_steps(
    secret: str,
    guesses: Iterable[str],
    *,
    rules: Rules = CLASSIC,
    time_limit: float | None = None,
    cancel: Signal | None = None,
) -> Iterator[Review]:
    """A review with estimates at once, then a better one each time that a position is solved."""
    search = Search(tables_for(rules), time_limit=time_limit, cancel=cancel)
    check_code(secret, rules)
    positions = [opening(tables_for(rules))]
    for guess in guesses:
        positions.append(_play(positions[-1], secret, guess))
    return reviews(positions, search)


def review(
    secret: str,
    guesses: Iterable[str],
    *,
    rules: Rules = CLASSIC,
    time_limit: float | None = None,
    cancel: Signal | None = None,
) -> Review:
    """What each move of a won, lost or unfinished round cost. `exact` says what is proven."""
    *_, last = review_steps(secret, guesses, rules=rules, time_limit=time_limit, cancel=cancel)
    return last


def _play(position: Position, secret: str, guess: str) -> Position:
    rules, index = position.tables.rules, position.tables.index(guess)
    after = position.after(Clue(index, score(secret, guess, rules)))
    if rules.strict and index not in position.candidates:
        raise DoesNotFit(f"{guess} does not fit the earlier replies, and the rules are strict")
    return after
