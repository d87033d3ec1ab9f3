import time

PATIENCE = 60  # seconds; only a failing test waits this long


def wait_for(condition, describe):
    """Returns the first true value of `condition()`. `describe()` explains a time-out."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Timed out waiting for {describe()}"
        time.sleep(0.05)
    return value
