"""What the solver's process can be asked. A job yields its values, and heeds `stop`."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, TypeVar

from toros_qt.engine.codes import History
from toros_qt.engine.problems import Problem, problem
from toros_qt.engine.reasoner.proof import explain
from toros_qt.engine.reasoner.steps import Step
from toros_qt.engine.review import Review
from toros_qt.engine.rules import Rules


class _OnFirstUse:
    def __getattr__(self, name: str) -> object:
        return getattr(import_module("toros_qt.solver"), name)


if TYPE_CHECKING:
    from toros_qt import solver
else:
    solver = _OnFirstUse()  # the window names these jobs, and must not load NumPy to do so

V = TypeVar("V")
Job = Callable[[threading.Event], Iterable[V]]  # one of these, with all but `stop` given
REVIEW_SECONDS = 4.0
GUESS_SECONDS = 2.0


def review(
    secret: str, guesses: Sequence[str], rules: Rules, stop: threading.Event
) -> Iterator[tuple[Review, bool]]:
    """Each value is the review so far, and whether it is the last."""
    steps = solver.review_steps(
        secret, guesses, rules=rules, time_limit=REVIEW_SECONDS, cancel=stop
    )
    for step in steps:
        yield step, False
    yield step, True


def reasons(history: History, rules: Rules, stop: threading.Event) -> Iterator[list[Step]]:
    yield explain(history, rules)


def new_problem(
    level: int, seed: int, rules: Rules, most_steps: int | None, stop: threading.Event
) -> Iterator[Problem]:
    yield problem(level, seed, rules, most_steps=most_steps)


def bot_games(
    secret: str, rules: Rules, stop: threading.Event
) -> Iterator[tuple[str, Sequence[str]]]:
    for strategy in ("minimax", "expected", "perfect"):
        yield strategy, solver.play_out(secret, strategy, rules=rules, cancel=stop)


def next_guess(
    history: History, strategy: str, seed: int | None, rules: Rules, stop: threading.Event
) -> Iterator[str]:
    rng = None if seed is None else Random(seed)
    yield solver.next_guess(
        history, strategy, rules=rules, rng=rng, time_limit=GUESS_SECONDS, cancel=stop
    )
