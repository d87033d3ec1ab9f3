"""Runs the solver in a process of its own, so that the window neither waits nor loads NumPy."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple

from toros_qt.engine.codes import History
from toros_qt.engine.review import Review

Action = Callable[[], None]
# A bundle's executable is the game itself.
WORKER = (sys.executable, *(() if hasattr(sys, "frozen") else ("-m", "toros_qt")), "--worker")


class _Job(NamedTuple):
    name: str
    arguments: tuple[object, ...]
    on_value: Callable[[Any], None]
    on_failure: Action


class Analyst:
    """Jobs run one after another. Their callbacks go through `post`, to the caller's thread."""

    def __init__(
        self, post: Callable[[Action], None], log: Callable[[Exception], object], on_working: Action
    ) -> None:
        """`log` hears once of each process that fails, and `on_working` of each job done."""
        self._post, self._log, self._on_working = post, log, on_working
        self.command: Sequence[str] = WORKER
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._last_words: SimpleQueue[str] = SimpleQueue()
        self._stops = 0
        self.process: subprocess.Popen[bytes] | None = None

    def review(
        self,
        secret: str,
        guesses: Sequence[str],
        on_step: Callable[[tuple[Review, bool]], None],
        on_failure: Action,
    ) -> None:
        """Each step is the review so far, and whether it is the last."""
        self._submit(_Job("review", (secret, guesses), on_step, on_failure))

    def bot_games(
        self, secret: str, on_game: Callable[[tuple[str, Sequence[str]]], None], on_failure: Action
    ) -> None:
        """Each game is a strategy and its guesses."""
        self._submit(_Job("bot_games", (secret,), on_game, on_failure))

    def next_guess(
        self,
        history: History,
        strategy: str,
        seed: int | None,
        on_guess: Callable[[str], None],
        on_failure: Action,
    ) -> None:
        self._submit(_Job("next_guess", (history, strategy, seed), on_guess, on_failure))

    def warm_up(self) -> None:
        self._submit(_Job("warm_up", (), print, lambda: None))

    def stop(self) -> None:
        """Ends the work at once. No callback of an earlier job runs after this."""
        self._stops += 1
        self._bury()  # first, or its ending at our word would be logged as a failure
        self._jobs.put(None)
        if self.process:
            self.process.kill()
            self.process = None

    def _submit(self, job: _Job) -> None:
        deliver = partial(self._deliver, self._stops)
        self._bury()
        if self.process is None:
            self._jobs.put(None)
            self._jobs = SimpleQueue()
            try:
                self.process = self._spawn()
            except OSError as error:
                self._log(error)
                deliver(job.on_failure)
                return
            talk = partial(self._converse, self.process, self._jobs, deliver)
            Thread(target=talk, daemon=True).start()
        self._jobs.put(job)

    def _bury(self) -> None:
        """Logs and forgets a process that has ended without being stopped."""
        if self.process and (status := self.process.poll()) is not None:
            error = ChildProcessError(f"The solver ended with status {status}")
            while not self._last_words.empty():
                error.add_note(self._last_words.get())
            self._log(error)
            self.process = None

    def _spawn(self) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            self.command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parents[1],  # `-m` imports from here first, not the player's folder
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # unused, and slow to start
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )

    def _deliver(self, stops: int, callback: Action) -> None:
        if stops == self._stops:
            self._post(lambda: callback() if stops == self._stops else None)

    def _converse(
        self,
        process: subprocess.Popen[bytes],
        jobs: SimpleQueue[_Job | None],
        deliver: Callable[[Action], None],
    ) -> None:
        assert process.stdin and process.stdout
        with suppress(OSError), process:
            while job := jobs.get():
                try:
                    pickle.dump((job.name, job.arguments), process.stdin)
                    process.stdin.flush()
                    while (value := pickle.load(process.stdout)) is not None:
                        if isinstance(value, Exception):
                            self._last_words.put(str(value))
                        else:
                            deliver(partial(job.on_value, value))
                    deliver(self._on_working)
                except (OSError, EOFError, pickle.UnpicklingError):
                    process.kill()
                    process.wait()
                    deliver(self._bury)
                    deliver(job.on_failure)
