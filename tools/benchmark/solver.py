"""The solver's speed and memory: `python -m tools.benchmark.solver` (Linux).

Each job runs in a fresh process. The solver is imported inside the jobs, so that its import and
its tables are part of what is timed.
"""

import json
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from time import perf_counter, process_time

from toros_qt.engine.codes import all_codes, random_code, score, unchecked_score
from toros_qt.engine.known_values import DISTRIBUTIONS, PERFECT_TOTAL

GAMES = 200
SEED = 2027
SLOWEST_REPLY = [("0123", (0, 1))]


def varied_games(count, seed):
    """Secrets with their guesses: in turn a sensible player, a careless one, and one who loses."""
    rng = Random(seed)
    for game in range(count):
        care = (1, 0.5, 0)[game % 3]
        secret, guesses, fitting = random_code(rng), [], all_codes()
        while len(guesses) < 10 and secret not in guesses:
            if rng.random() < care:
                guess = rng.choice(fitting)
            elif guesses and rng.random() < 0.5:
                guess = _reshuffled(rng, guesses[-1])
            else:
                guess = random_code(rng)
            guesses.append(guess)
            reply = score(secret, guess)
            fitting = [code for code in fitting if unchecked_score(code, guess) == reply]
        yield secret, guesses


def reshuffled_games(count, seed):
    """Ten orders of the same four digits, none of which wins."""
    rng = Random(seed)
    for _ in range(count):
        secret, digits = rng.sample(all_codes(), 2)
        guesses = (_reshuffled(rng, digits) for _ in range(10))
        yield secret, [guess for guess in guesses if guess != secret]


def _reshuffled(rng, code):
    return "".join(rng.sample(code, len(code)))


# The plain method: the whole reply table by broadcasting, and one histogram per position.


def _plain_table():
    import numpy as np

    digits = np.array([list(map(int, code)) for code in all_codes()], np.uint8)
    table = np.zeros((len(digits), len(digits)), np.uint8)
    for one in range(4):
        for other in range(4):
            table += (digits[:, None, one] == digits[:, other]) * np.uint8(5 if one == other else 1)
    return table


def _plain_choice(table, candidates):
    import numpy as np

    cells = table[:, candidates] + 21 * np.arange(len(table))[:, None]
    sizes = np.bincount(cells.ravel(), minlength=21 * len(table)).reshape(-1, 21)
    return int((sizes[:, :20] ** 2).sum(axis=1).argmin())


def plain_guess():
    table = _plain_table()
    return all_codes()[_plain_choice(table, (table[0] == 1).nonzero()[0])]


def plain_distribution():
    import numpy as np

    table, found = _plain_table(), Counter()
    pending = [(np.arange(len(table)), 1)]
    while pending:
        candidates, turn = pending.pop()
        obvious = turn == 1 or len(candidates) <= 2
        replies = table[candidates[0] if obvious else _plain_choice(table, candidates), candidates]
        found[turn] += int((replies == 20).sum())
        pending += [(candidates[replies == r], turn + 1) for r in set(replies.tolist()) - {20}]
    return found


def call_solver(function, *arguments):
    from toros_qt import solver

    return getattr(solver, function)(*arguments)


def exact_review(secret, guesses):
    from toros_qt.solver import review

    return review(secret, guesses, time_limit=4).exact


def cold_guesses(strategy, histories):
    """Each guess in a process of its own, forked here so that NumPy is imported only once."""
    from multiprocessing import get_context

    jobs = [("call_solver", "next_guess", history, strategy) for history in histories]
    with get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        return pool.starmap(measure, jobs, chunksize=1)


def measure(job, *arguments):
    import numpy  # noqa: F401  (its import is not timed)

    start = process_time()
    result = globals()[job](*arguments)
    cpu = process_time() - start
    peak_kib = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    return {"result": result, "cpu": cpu, "mib": int(peak_kib) / 1024}


def _fresh(*job, expect=None):
    program = (
        "import json, sys; from tools.benchmark.solver import measure;"
        "print(json.dumps(measure(*json.load(sys.stdin))))"
    )
    start = perf_counter()
    output = subprocess.check_output(
        [sys.executable, "-c", program],
        input=json.dumps(job).encode(),
        cwd=Path(__file__).parents[2],
        # Idle BLAS threads spin for a moment after the import, and would count as CPU time.
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
    )
    measured = json.loads(output) | {"wall": perf_counter() - start}
    if expect is not None and measured["result"] != json.loads(json.dumps(expect)):
        raise AssertionError(f"{job} gave {measured['result']}, not {expect}")
    return measured


def _spread(runs, clock):
    times = sorted(run[clock] for run in runs)
    return f"95% within {times[len(times) * 95 // 100]:.3f} s, slowest {times[-1]:.3f} s"


def _against(ours, plain):
    ratio = plain["cpu"] / ours["cpu"]
    return f"{ours['cpu']:.3f} s; plain method {plain['cpu']:.3f} s, {ratio:.1f} times as long"


def _reviews(games):
    runs = [_fresh("exact_review", *game) for game in games]
    exact = sum(run["result"] for run in runs)
    return runs, f"{exact} of {len(runs)} exact, {_spread(runs, 'wall')}"


def run() -> Iterator[tuple[str, str, str]]:
    """Rows of job, measurement and target."""
    proof = _fresh("call_solver", "optimal_total", [], False, expect=PERFECT_TOTAL)
    yield f"Prove {PERFECT_TOTAL} from nothing", f"{proof['cpu']:.1f} s", "25 s"
    yield "Memory in the proof", f"{proof['mib']:.0f} MiB", "1024 MiB"

    ours = _fresh("call_solver", "distribution", "expected", expect=DISTRIBUTIONS["expected"])
    plain = _fresh("plain_distribution", expect=DISTRIBUTIONS["expected"])
    yield 'distribution("expected")', _against(ours, plain), "0.45 s"

    plain = _fresh("plain_guess")
    ours = _fresh("call_solver", "next_guess", SLOWEST_REPLY, "expected", expect=plain["result"])
    yield "The expected guess after 0123, 1 cow", _against(ours, plain), "0.05 s"

    games = list(varied_games(GAMES, SEED))
    histories = [
        [(guess, score(secret, guess)) for guess in guesses[:turn]]
        for secret, guesses in games
        for turn in range(len(guesses))
    ]
    perfect = _fresh("cold_guesses", "perfect", histories)["result"]
    job = f"The perfect guess, {len(histories)} positions of {GAMES} games"
    yield job, _spread(perfect, "cpu"), "95% within 0.3 s"
    easy = _fresh("cold_guesses", "easy", histories[:GAMES])["result"]
    yield f"The easy guess, {len(easy)} positions", _spread(easy, "cpu"), "0.3 s"

    varied, measured = _reviews(games)
    yield "review(), with process start", measured, "95% exact within 1 s"
    reshuffled, measured = _reviews(reshuffled_games(40, SEED))
    yield "review() of ten reshuffles, with process start", measured, "5 s"

    peak = max(run["mib"] for run in perfect + varied + reshuffled)
    yield "Memory in play", f"{peak:.0f} MiB", "250 MiB"


if __name__ == "__main__":
    for job, measured, target in run():
        print(f"{job}: {measured} (target: {target})", flush=True)
