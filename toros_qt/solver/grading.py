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
from toros_qt.solver.estimates import contenders, usual_tenths
from toros_qt.solver.position import Position
from toros_qt.solver.search import Interrupted, Search
from toros_qt.solver.tables import sums_of_squares


class _Grade(NamedTuple):
    """What is known of a position and of the guess made in it."""

    least_total: int
    best: int
    excess: int  # the total after the guess made, less the least total
    least_squares: int
    proven: bool


_WON = _Grade(least_total=0, best=0, excess=0, least_squares=0, proven=True)


def reviews(positions: Sequence[Position], search: Search) -> Iterator[Review]:
    """Ever more exact reviews of the round that went through `positions`."""
    guesses: list[int | None] = [*(clue.guess for clue in positions[-1].clues), None]
    grades = list(map(_estimate, positions, guesses))
    if positions[0].tables.openings_alike:
        grades[0] = grades[0]._replace(excess=0)
    if mean := PERFECT_MEANS.get(positions[0].tables.rules):
        total, alike = (
            round(mean * len(positions[0].candidates)),
            positions[0].tables.openings_alike,
        )
        grades[0] = grades[0]._replace(least_total=total, proven=alike)
    yield _assemble(positions, grades)

    with suppress(Interrupted):
        # Backwards: the small positions come first, and each one completes a move.
        for turn in reversed(range(len(grades))):
            if not grades[turn].proven and search.within_reach(positions[turn].candidates):
                grades[turn] = _prove(positions[turn], guesses[turn], grades[turn], search)
                yield _assemble(positions, grades)


def _estimate(position: Position, guess: int | None) -> _Grade:
    if position.won:
        return _WON
    tables, _, candidates = position
    guesses, sizes = contenders(tables, candidates, partial(usual_tenths, tables))
    if guess is not None:
        guesses = np.append(guesses, guess)
        sizes = np.hstack([sizes, tables.group_sizes(candidates, guesses[-1:])])
    totals = len(candidates) + (usual_tenths(tables, sizes) + 5) // 10
    best = int(totals.argmin())
    excess = 0 if guess is None else int(totals[-1] - totals[best])
    squares = int(sums_of_squares(sizes).min())
    return _Grade(int(totals[best]), int(guesses[best]), excess, squares, proven=False)


def _prove(position: Position, guess: int | None, estimate: _Grade, search: Search) -> _Grade:
    plan, proven = search.best_plan(position.candidates)
    if not (plan and proven):
        raise Interrupted
    excess = 0 if guess is None else search.total_after(position.candidates, guess) - plan.total
    return estimate._replace(least_total=plan.total, best=plan.guess, excess=excess, proven=True)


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
