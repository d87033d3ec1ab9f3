"""Problems: a few guesses with their replies that exactly one code fits, and none to spare."""

from collections.abc import Iterable, Sequence
from functools import reduce
from random import Random
from typing import NamedTuple

from toros_qt.engine.code_sets import space_of
from toros_qt.engine.codes import Reply, random_code, unchecked_score
from toros_qt.engine.reasoner.hints import proof_of
from toros_qt.engine.reasoner.proof import explain
from toros_qt.engine.reasoner.steps import Fact, Step, Tier
from toros_qt.engine.rules import CLASSIC, Rules

LEVELS = (1, 2, 3, 4)
_TRIES = 400  # where a level exists at all, about one try in ten has it


class NoProblem(ValueError):
    pass


class Problem(NamedTuple):
    secret: str
    guesses: tuple[str, ...]
    level: int
    rules: Rules = CLASSIC

    @property
    def history(self) -> tuple[tuple[str, Reply], ...]:
        return tuple((guess, unchecked_score(self.secret, guess)) for guess in self.guesses)

    def solution(self, steps: Sequence[Step]) -> list[Step]:
        """Of the reasoner's steps, those that it takes to place every digit."""
        return proof_of(steps, (Fact(digit, at, True) for at, digit in enumerate(self.secret)))


def problem(
    level: int, seed: int, rules: Rules = CLASSIC, *, most_steps: int | None = None
) -> Problem:
    """Level 1 reads one reply at a time, 2 compares, 3 supposes once or twice, and 4 more often."""
    if level not in LEVELS:
        raise NoProblem(f"a problem's level is 1 to 4, not {level!r:.40}")
    rng = Random(f"{level} {seed}")
    for _ in range(_TRIES):
        made = _any_problem(rng, rules)._replace(level=level)
        steps = made.solution(explain(made.history, rules))
        if level_of(steps) == level and len(steps) <= (most_steps or len(steps)):
            return made
    raise NoProblem(f"these rules have no problem of level {level}")


def level_of(solution: Sequence[Step]) -> int | None:
    """None if it needs cases."""
    tiers = [step.tier for step in solution]
    if Tier.CASES in tiers:
        return None
    suppositions = tiers.count(Tier.SUPPOSITION)
    return 4 if suppositions > 2 else 3 if suppositions else 2 if Tier.COMPARISON in tiers else 1


def _any_problem(rng: Random, rules: Rules) -> Problem:
    space, secret = space_of(rules), random_code(rng, rules)

    def left(clues: Iterable[int]) -> int:
        return reduce(int.__and__, clues, space.codes).bit_count()

    clues: dict[str, int] = {}
    while left(clues.values()) > 1:
        if (guess := random_code(rng, rules)) != secret:
            clues[guess] = space.giving(guess, unchecked_score(secret, guess))
    for guess in rng.sample(list(clues), len(clues)):
        if left(clue for other, clue in clues.items() if other != guess) == 1:
            del clues[guess]
    return Problem(secret, tuple(clues), 0, rules)
