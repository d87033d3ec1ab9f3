import os
from functools import partial

import pytest

from tests.headless import Loop
from toros_qt.background import jobs
from toros_qt.background.process import SolverProcess
from toros_qt.engine.rules import CLASSIC


def process_id(stop):
    yield os.getpid()


def until_stopped(stop):
    yield "begun"
    stop.wait()
    yield "too late"


class Client:
    def __init__(self):
        self.loop, self.values, self.errors = Loop(), [], []
        self.solver = SolverProcess(self.loop.put, self.errors.append, lambda: None)

    def submit(self, job):
        return self.solver.submit(job, self.values.append, partial(self.values.append, "failed"))

    def wait_for(self, count):
        self.loop.wait_for(lambda: len(self.values) >= count)
        return self.values


@pytest.fixture
def client():
    client = Client()
    yield client
    client.solver.close()


def test_the_process_starts_with_the_first_job_and_stays(client):
    assert client.solver.process is None
    for count in (1, 2):
        client.submit(process_id)
        client.wait_for(count)
    assert client.values[0] == client.values[1] != os.getpid()


def test_a_handle_cancels_its_job_running_or_queued_and_the_next_one_runs(client):
    client.submit(process_id)
    running, queued = client.submit(until_stopped), client.submit(until_stopped)
    client.submit(process_id)
    first, _begun = client.wait_for(2)
    queued.cancel()
    running.cancel()
    assert client.wait_for(3) == [first, "begun", first]
    assert client.errors == []


def test_values_already_on_their_way_are_dropped_with_their_job(client):
    handle = client.submit(process_id)
    on_its_way = client.loop.get(timeout=30)
    handle.cancel()
    on_its_way()
    assert client.values == []


def test_an_error_in_a_job_is_logged_with_its_traceback_and_spares_the_process(client):
    client.submit(process_id)
    client.submit(partial(jobs.bot_games, "1111", CLASSIC))
    client.submit(process_id)
    first, *rest = client.wait_for(3)
    assert rest == ["failed", first]
    assert ["in bot_games" in str(error) for error in client.errors] == [True]


def test_a_killed_process_fails_all_its_jobs_and_is_replaced(client):
    client.submit(until_stopped)
    client.submit(process_id)
    client.wait_for(1)
    client.solver.process.kill()
    assert client.wait_for(3) == ["begun", "failed", "failed"]
    client.submit(until_stopped)
    assert client.wait_for(4)[-1] == "begun"
    assert ["The solver ended" in str(error) for error in client.errors] == [True]
