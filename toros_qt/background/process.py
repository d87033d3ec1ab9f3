"""The game's end of the solver's process, which starts with the first job and then stays."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple

from toros_qt.background.jobs import Job, V

Action = Callable[[], object]
# A bundle's executable is the game itself.
WORKER = (sys.executable, *(() if hasattr(sys, "frozen") else ("-m", "toros_qt")), "--worker")


class Handle(NamedTuple):
    cancel: Action  # no callback of the job runs after this


class SolverProcess:
    """Jobs run one after another. All callbacks go through `post`, to the caller's thread."""

    def __init__(
        self, post: Callable[[Action], None], log: Callable[[Exception], object], on_done: Action
    ) -> None:
        self._post, self._log, self._on_done = post, log, on_done
        self.command: Sequence[str] = WORKER
        self.process: subprocess.Popen[bytes] | None = None
        self._numbers = count()
        self._waiting: dict[int, tuple[Callable[[Any], object], Action]] = {}
        self._outbox: SimpleQueue[object] = SimpleQueue()

    def submit(self, job: Job[V], on_value: Callable[[V], object], on_failure: Action) -> Handle:
        if self.process and self.process.poll() is not None:
            self._ended(self.process)
        number = next(self._numbers)
        self._waiting[number] = on_value, on_failure
        try:
            self.process = self.process or self._spawn()
            self._outbox.put((number, job))
        except OSError as error:
            self._post(partial(self._receive, number, error))
        return Handle(partial(self._cancel, number))

    def close(self) -> None:
        self._waiting.clear()
        process, self.process = self.process, None
        if process:
            process.kill()
        self._outbox.put(None)

    def _cancel(self, number: int) -> None:
        if self._waiting.pop(number, None):
            self._outbox.put((number, None))

    def _spawn(self) -> subprocess.Popen[bytes]:
        process = subprocess.Popen(
            self.command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parents[2],  # `-m` imports from here first, not the player's folder
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # unused, and slow to start
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._outbox = SimpleQueue()
        Thread(target=_write, args=(process, self._outbox), daemon=True).start()
        Thread(target=self._read, args=(process,), daemon=True).start()
        return process

    def _read(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout
        with suppress(OSError, EOFError, pickle.UnpicklingError), process.stdout:
            while True:
                self._post(partial(self._receive, *pickle.load(process.stdout)))
        process.kill()
        process.wait()
        if process is self.process:
            self._post(partial(self._ended, process))

    def _receive(self, number: int, value: object) -> None:
        if number not in self._waiting:
            return
        if isinstance(value, Exception):
            self._log(value)
            self._waiting.pop(number)[1]()
        elif value is None:
            del self._waiting[number]
            self._on_done()
        else:
            self._waiting[number][0](value)

    def _ended(self, process: subprocess.Popen[bytes]) -> None:
        if process is self.process:
            self._log(ChildProcessError(f"The solver ended with status {process.returncode}"))
            failed = list(self._waiting.values())
            self.close()
            for _on_value, on_failure in failed:
                on_failure()


def _write(process: subprocess.Popen[bytes], outbox: SimpleQueue[object]) -> None:
    """In a thread, since a process that is starting or stuck does not read."""
    assert process.stdin
    with suppress(OSError), process.stdin:
        while message := outbox.get():
            pickle.dump(message, process.stdin)
            process.stdin.flush()
