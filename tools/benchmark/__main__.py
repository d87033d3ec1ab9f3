"""Times everything that a player or a caller can do, and prints Markdown tables (Linux)."""

import argparse
from pathlib import Path

from tools.benchmark import bundle, reasons, solver, window

BUNDLE = Path(__file__).parents[2] / "dist" / "toros" / "toros"


def main():
    sections = {
        "source": lambda: window.run_source(flags.only),
        "bundle": lambda: window.run([BUNDLE], flags.only),
        "sizes": bundle.run,
        "solver": solver.run,
        "rules": solver.run_rules,
        "reasons": reasons.run,
        "proofs": lambda: solver.run_proofs(flags.mmstrat),
    }
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"by default all: {', '.join(sections)}")
    parser.add_argument(
        "--only",
        nargs="+",
        help="start, playing, pages, problems, analysis, history, duels, reviews",
    )
    parser.add_argument(
        "--mmstrat",
        type=Path,
        help="widmaN/mastermind-strategy's binary, to time beside the proofs",
    )
    flags = parser.parse_args()
    wanted = flags.sections or sections
    if {"bundle", "sizes"} & {*wanted} and not BUNDLE.exists():
        parser.error("build the bundle first: python packaging/build.py")
    if flags.mmstrat and not flags.mmstrat.is_file():
        parser.error(f"there is no program at {flags.mmstrat}")
    for name in wanted:
        print(f"\n## {name}\n\n| Job | Measured | Target |\n|---|---|---|")
        for row in sections[name]():
            print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
