"""The solver's process: jobs come pickled on standard input, and their values go back likewise."""

import os
import pickle
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from queue import SimpleQueue
from random import Random
from threading import Thread
from typing import Any, NoReturn

from toros_qt import solver
from toros_qt.engine.codes import History
from toros_qt.engine.review import Review

REVIEW_SECONDS = 4.0
GUESS_SECONDS = 2.0


def review(secret: str, guesses: Sequence[str]) -> Iterator[tuple[Review, bool]]:
    for step in solver.review_steps(secret, guesses, time_limit=REVIEW_SECONDS):
        yield step, False
    yield step, True


def bot_games(secret: str) -> Iterator[tuple[str, Sequence[str]]]:
    for strategy in ("minimax", "expected", "perfect"):
        yield strategy, solver.play_out(secret, strategy)


def next_guess(history: History, strategy: str, seed: int | None) -> Iterator[str]:
    rng = None if seed is None else Random(seed)
    yield solver.next_guess(history, strategy, rng=rng, time_limit=GUESS_SECONDS)


def warm_up() -> Iterable[object]:
    solver.next_guess([("0123", (1, 1))], "perfect")
    return ()


JOBS: dict[str, Callable[..., Iterable[object]]] = {
    job.__name__: job for job in (review, bot_games, next_guess, warm_up)
}


def serve() -> NoReturn:
    jobs: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_listen, args=(jobs,), daemon=True).start()
    while True:
        name, arguments = jobs.get()
        try:
            for value in JOBS[name](*arguments):
                _send(value)
            _send(None)
        except BrokenPipeError:  # the game has gone
            os._exit(0)
        except BaseException:
            try:
                _send(RuntimeError(traceback.format_exc()))  # for the game's log
            finally:
                os._exit(1)  # an ordinary exit would wait for the listener, which is blocked


def _send(value: object) -> None:
    pickle.dump(value, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _listen(jobs: SimpleQueue[Any]) -> None:
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)  # the game has gone, perhaps killed: do not outlive it
