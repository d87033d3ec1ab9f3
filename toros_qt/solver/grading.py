"""The review of a round: what each choice cost, and what each reply gave."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from toros_qt.engine.codes import win
from toros_qt.engine.known_values import PERFECT_MEANS
from toros_qt.engine.review import Move, Review, Split
from toros_qt.solver.estimates import MOST_PAIRS, contenders, usual_tenths
from toros_qt.solver.position import Position
from toros_qt.solver.search import Interrupted, Search
from toros_qt.solver.tables import sums_of_squares

_PESSIMISM = 0.035  # guesses by which estimates exceed the truth, on average
_HURRIED_PAIRS = 8_000_000


class _Grade(NamedTuple):
    """What is known of a position and of the guess made in it."""

    least_total: int
    best: int
    excess: int  # the total after the guess made, less the least total
    least_squares: int
    proven: bool
    nearest: int | None = None  # of all best guesses, to a guess that is proven not to be one


_WON = _Grade(least_total=0, best=0, excess=0, least_squares=0, proven=True)


def reviews(positions: Sequence[Position], search: Search) -> Iterator[Review]:
    """Ever more exact reviews of the round that went through `positions`."""
    guesses: list[int | None] = [*(clue.guess for clue in positions[-1].clues), None]
    grades = [_estimate(*turn, search) for turn in zip(positions, guesses, strict=True)]
    grades[0] = _opening(positions[0], grades[0])
    yield _assemble(positions, grades)

    with suppress(Interrupted):
        # Backwards: the small positions come first, and each one completes a move.
        for turn in reversed(range(len(grades))):
            if not grades[turn].proven and len(positions[turn].candidates) <= search.reach:
                grades[turn] = _prove(positions[turn], guesses[turn], grades[turn], search)
                yield _assemble(positions, grades)


def _opening(position: Position, estimate: _Grade) -> _Grade:
    """Where perfect play's mean is known and all openings are alike, nothing is left to prove."""
    tables, _, codes = position
    if tables.rules not in PERFECT_MEANS:
        return estimate
    total = round(PERFECT_MEANS[tables.rules] * len(codes))
    return estimate._replace(least_total=total, proven=tables.openings_alike)


def _estimate(position: Position, guess: int | None, search: Search) -> _Grade:
    if position.won:
        return _WON
    tables, _, candidates = position
    count, measure = len(candidates), partial(usual_tenths, tables)
    most_pairs = _HURRIED_PAIRS if search.stopped else MOST_PAIRS
    guesses, sizes = contenders(tables, candidates, measure, most_pairs=most_pairs)
    if guess is not None:
        guesses = np.append(guesses, guess)
        sizes = np.hstack([sizes, tables.group_sizes(candidates, guesses[-1:])])
    totals = count + (measure(sizes) + 5) // 10
    best = int(totals.argmin())
    excess = 0 if guess is None else int(totals[-1] - totals[best])
    if guess is not None and sizes[:, -1].max() == count:
        excess = count  # a guess that tells nothing is one guess more for every secret
    least_total = int(totals[best]) - int(_PESSIMISM * count)
    squares = int(sums_of_squares(sizes).min())
    return _Grade(least_total, int(guesses[best]), excess, squares, proven=False)


def _prove(position: Position, guess: int | None, estimate: _Grade, search: Search) -> _Grade:
    plan, proven = search.best_plan(position.candidates)
    if not (plan and proven):
        raise Interrupted
    excess = 0 if guess is None else search.total_after(position.candidates, guess) - plan.total
    nearest = None
    if guess is not None and excess:
        nearest = search.nearest_best(position.candidates, guess, plan.total)
    return _Grade(plan.total, plan.guess, excess, estimate.least_squares, True, nearest)


def _assemble(positions: Sequence[Position], grades: Sequence[_Grade]) -> Review:
    """The moves on both sides of a position use one value for it, so even estimates add up."""
    moves = []
    still_needed = perfect_mean = grades[0].least_total / len(positions[0].candidates)
    for (now, grade), (then, next_grade) in pairwise(zip(positions, grades, strict=True)):
        (guess, reply), count = then.clues[-1], len(now.candidates)
        played = _split(now, guess)
        best = _split(now, grade.best) if grade.excess else played
        still_needed = next_grade.least_total / len(then.candidates)
        moves.append(
            Move(
                guess=played.guess,
                reply=reply,
                before=count,
                after=0 if then.won else len(then.candidates),
                expected_left=played.expected_left,
                groups=played.groups,
                leaves_fewest=played.expected_left == grade.least_squares / count,
                loss=grade.excess / count,
                luck=(grade.least_total + grade.excess - count) / count - still_needed,
                best=best.guess,
                best_split=best,
                nearest_split=best if grade.nearest is None else _split(now, grade.nearest),
                exact=grade.proven and next_grade.proven,
            )
        )
    return Review(tuple(moves), still_needed, perfect_mean, grades[0].proven)


def _split(position: Position, guess: int) -> Split:
    tables, _, candidates = position
    groups = {reply: len(group) for reply, group in tables.partition(candidates, guess).items()}
    expected_left = sum(size * size for size in groups.values()) / len(candidates)
    if guess in candidates:
        groups[win(tables.rules)] = 1
    return Split(tables.text(guess), groups, expected_left)
