"""The solver's speed and memory: `python -m tools.benchmark proofs solver rules` (Linux).

Each job runs in a fresh process. The solver is imported inside the jobs, so that its import and
its tables are part of what is timed.
"""

import json
import os
import resource
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from threading import Event
from time import perf_counter, process_time

from toros_qt.engine.codes import all_codes, random_code, score, unchecked_score
from toros_qt.engine.known_values import DISTRIBUTIONS, PERFECT_TOTAL
from toros_qt.engine.rules import CLASSIC, PRESETS, Rules

GAMES = 200
SEED = 2027
SLOWEST_REPLY = [("0123", (0, 1))]
GAMES_PER_RULES = 20
LARGEST = Rules(length=5, repeats=True, attempts=12)
BOOKED = list(PRESETS)[:5]

# Rules, their least total, and how many times as fast as mmstrat the proof should be.
PROOFS = {
    "4 of 0-9": (CLASSIC, PERFECT_TOTAL, 20),
    "4 of 1-7 with repeats": (Rules(digits="1234567", repeats=True), 11228, 11.5),
    "3 of 0-9 with repeats": (Rules(length=3, repeats=True), 5242, 6.5),
    "4 of 1-9": (PRESETS["no_zero"], 14914, 3.2),
    "4 of 1-6 with repeats": (PRESETS["one_to_six"], 5625, 0.5),
    "3 of 0-9": (PRESETS["three"], 3575, 0.35),
}


def varied_games(count, seed, rules=CLASSIC):
    """Secrets with their guesses: in turn a sensible player, a careless one, and one who loses."""
    rng = Random(seed)
    for game in range(count):
        care = 1 if rules.strict else (1, 0.5, 0)[game % 3]
        secret, guesses, fitting = random_code(rng, rules), [], all_codes(rules)
        while len(guesses) < rules.attempts and secret not in guesses:
            if rng.random() < care:
                guess = rng.choice(fitting)
            elif guesses and rng.random() < 0.5:
                guess = _reshuffled(rng, guesses[-1])
                if guess[0] == "0" and not rules.leading_zero:
                    continue
            else:
                guess = random_code(rng, rules)
            guesses.append(guess)
            reply = score(secret, guess, rules)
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


def call_solver(rules, function, *arguments):
    from toros_qt import solver

    return getattr(solver, function)(*arguments, rules=Rules(*rules))


def reviewed(rules, secret, guesses):
    """Whether it ends exact, and how far the first estimates of its exact moves were off."""
    from toros_qt.background.jobs import review

    first, *_, last = (step for step, _ in review(secret, guesses, Rules(*rules), Event()))
    errors = [
        (abs(rough.loss - move.loss), abs(rough.luck - move.luck))
        for rough, move in zip(first.moves, last.moves, strict=True)
        if move.exact and not rough.exact and move.before >= 30
    ]
    return {"exact": last.exact, "moves": [move.exact for move in last.moves], "errors": errors}


def cold_guesses(rules, strategy, histories):
    """Each guess in a process of its own, forked here so that NumPy is imported only once."""
    from multiprocessing import get_context

    jobs = [("call_solver", rules, "next_guess", history, strategy) for history in histories]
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


def _reviews(games, rules=CLASSIC):
    runs = [_fresh("reviewed", rules, *game) for game in games]
    exact = sum(run["result"]["exact"] for run in runs)
    return runs, f"{exact} of {len(runs)} exact, {_spread(runs, 'wall')}"


def _histories(games):
    return [
        [(guess, unchecked_score(secret, guess)) for guess in guesses[:turn]]
        for secret, guesses in games
        for turn in range(len(guesses))
    ]


def _beside(ours, mmstrat, rules, strategy, total):
    """Our time, and that of widmaN/mastermind-strategy on the same job if its path is given."""
    measured = f"{ours['cpu']:.3f} s, {ours['mib']:.0f} MiB"
    if not mmstrat:
        return measured
    game = f"p{rules.length}c{len(rules.digits)}{'r' if rules.repeats else 'n'}"
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [mmstrat.absolute(), "-r", game, "-s", strategy, "-q", "-S"]
    summary = subprocess.check_output(command, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if total and not summary.startswith(f"{total}:"):
        raise AssertionError(f"mmstrat gave {summary!r} for {game}, not {total}")
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return f"{measured}; mmstrat {cpu:.3f} s, {cpu / ours['cpu']:.2f} times as long"


def run_proofs(mmstrat: Path | None) -> Iterator[tuple[str, str, str]]:
    for name, (rules, total, ratio) in PROOFS.items():
        ours = _fresh("call_solver", rules, "optimal_total", [], False, expect=total)
        yield f"Prove {name}", _beside(ours, mmstrat, rules, "optimal", total), f"{ratio} times"
    found = DISTRIBUTIONS["expected"]
    ours = _fresh("call_solver", CLASSIC, "distribution", "expected", expect=found)
    yield "expected plays all 5040", _beside(ours, mmstrat, CLASSIC, "minavg", None), "0.32 times"
    for name, total in (("strict", 26688), ("no_leading_zero", 23283)):  # mmstrat has neither
        ours = _fresh("call_solver", PRESETS[name], "optimal_total", [], False, expect=total)
        yield f"Prove {name}", f"{ours['cpu']:.1f} s, {ours['mib']:.0f} MiB", ""


def run_rules() -> Iterator[tuple[str, str, str]]:
    for name, rules in (PRESETS | {"largest": LARGEST}).items():
        games = list(varied_games(GAMES_PER_RULES, SEED + 1, rules))
        histories = _histories(games)[:60]
        bots = _fresh("cold_guesses", rules, "perfect", histories)["result"]
        target = "1 s" if rules == LARGEST else "0.5 s"
        yield f"{name}: the perfect guess", _spread(bots, "cpu"), target

        runs, measured = _reviews(games, rules)
        moves = [exact for run in runs for exact in run["result"]["moves"]]
        measured += f"; {sum(moves) / len(moves):.0%} of moves exact"
        yield f"{name}: review()", measured, "95% within 1 s" if name in BOOKED else "5 s"

        errors = [error for run in runs for error in run["result"]["errors"]]
        strays = (
            f"{what} {sum(off) / len(off):.3f}, at most {max(off):.2f}"
            for what, off in zip(("loss", "luck"), zip(*errors, strict=True), strict=True)
        )
        yield f"{name}: error of {len(errors)} estimates", "; ".join(strays), ""
        yield f"{name}: memory", f"{max(run['mib'] for run in bots + runs):.0f} MiB", "400 MiB"


def run() -> Iterator[tuple[str, str, str]]:
    """Rows of job, measurement and target, for the classic game."""
    found = DISTRIBUTIONS["expected"]
    ours = _fresh("call_solver", CLASSIC, "distribution", "expected", expect=found)
    plain = _fresh("plain_distribution", expect=found)
    yield 'distribution("expected")', _against(ours, plain), "0.45 s"

    plain = _fresh("plain_guess")
    ours = _fresh(
        "call_solver", CLASSIC, "next_guess", SLOWEST_REPLY, "expected", expect=plain["result"]
    )
    yield "The expected guess after 0123, 1 cow", _against(ours, plain), "0.05 s"

    games = list(varied_games(GAMES, SEED))
    histories = _histories(games)
    perfect = _fresh("cold_guesses", CLASSIC, "perfect", histories)["result"]
    job = f"The perfect guess, {len(histories)} positions of {GAMES} games"
    yield job, _spread(perfect, "cpu"), "95% within 0.3 s"
    easy = _fresh("cold_guesses", CLASSIC, "easy", histories[:GAMES])["result"]
    yield f"The easy guess, {len(easy)} positions", _spread(easy, "cpu"), "0.3 s"

    varied, measured = _reviews(games)
    yield "review(), with process start", measured, "95% exact within 1 s"
    reshuffled, measured = _reviews(reshuffled_games(40, SEED))
    yield "review() of ten reshuffles, with process start", measured, "5 s"

    peak = max(run["mib"] for run in perfect + varied + reshuffled)
    yield "Memory in play", f"{peak:.0f} MiB", "250 MiB"
