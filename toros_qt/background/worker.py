"""Inside the solver's process: jobs come pickled on standard input, and values go back likewise."""

import os
import pickle
import sys
import threading
import traceback
from collections import defaultdict
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO, NoReturn

from toros_qt.background.jobs import Job

_Queued = tuple[int, Job[object]]


def serve() -> NoReturn:
    """Sends each value with its job's number, and then None, or the error that ended the job."""
    queue: SimpleQueue[_Queued] = SimpleQueue()
    stops: defaultdict[int, threading.Event] = defaultdict(threading.Event)
    Thread(target=_listen, args=(_take_input(), queue, stops), daemon=True).start()
    while True:
        number, job = queue.get()
        stop, failure = stops[number], None
        try:
            for value in () if stop.is_set() else job(stop):
                if stop.is_set():
                    break
                _send(number, value)
        except Exception:
            failure = RuntimeError(traceback.format_exc())
        del stops[number]
        _send(number, failure)


def _take_input() -> BinaryIO:
    """On Windows, NumPy examines standard input as it loads, and would wait for its reader."""
    source = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    return source


def _send(number: int, value: object) -> None:
    try:
        pickle.dump((number, value), sys.stdout.buffer)
        sys.stdout.buffer.flush()
    except OSError:  # the game has gone
        os._exit(0)


def _listen(
    source: BinaryIO, queue: SimpleQueue[_Queued], stops: defaultdict[int, threading.Event]
) -> None:
    """A number that comes without a job cancels it."""
    try:
        while True:
            number, job = pickle.load(source)
            queue.put((number, job)) if job else stops[number].set()
    finally:
        os._exit(0)  # the game has gone, perhaps killed: do not outlive it
