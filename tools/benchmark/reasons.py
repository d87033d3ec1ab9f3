"""The reasoner's speed and reach: `python -m tools.benchmark reasons`."""

from collections.abc import Iterator
from statistics import mean, median, quantiles
from time import process_time

from tools.benchmark.solver import LARGEST, SEED, varied_games
from toros_qt.engine.codes import unchecked_score
from toros_qt.engine.reasoner.proof import MOST_READINGS, explain
from toros_qt.engine.reasoner.steps import Tier
from toros_qt.engine.rules import CLASSIC


def positions(games, rules):
    for secret, guesses in varied_games(games, SEED, rules):
        rows = [(guess, unchecked_score(secret, guess)) for guess in guesses if guess != secret]
        yield from (rows[: index + 1] for index in range(len(rows)))


def run() -> Iterator[tuple[str, str, str]]:
    """Rows of job, measurement and target."""
    for name, rules, games, targets in (
        ("Classic", CLASSIC, 200, ("95% under 20 ms", "95%", str(MOST_READINGS))),
        ("Five digits with repeats", LARGEST, 12, ("", "", "")),
    ):
        times, proofs = [], []
        for history in positions(games, rules):
            started = process_time()
            proofs.append(explain(history, rules))
            times.append(1000 * (process_time() - started))
        plain = mean(all(step.tier < Tier.CASES for step in steps) for steps in proofs)
        readings = [s.readings for steps in proofs for s in steps if s.tier is Tier.SUPPOSITION]
        spread = f"{median(times):.1f} / {quantiles(times, n=20)[-1]:.1f} / {max(times):.0f} ms"
        yield f"{name}, {len(times)} positions: median / 95% / slowest", spread, targets[0]
        yield f"{name}: proven without cases", f"{plain:.1%}", targets[1]
        yield f"{name}: most readings in a supposition", str(max(readings)), targets[2]
