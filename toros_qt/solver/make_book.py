"""Write the book with the search itself: `python -m toros_qt.solver.make_book`."""

import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from importlib.resources import files
from multiprocessing import get_context
from pathlib import Path

from toros_qt.solver.book import BOOK_FILE, BOOK_FROM, Book, Plan, fingerprint, format_book
from toros_qt.solver.partitions import ALL_CODES, Codes, group_sizes, partition
from toros_qt.solver.search import Search
from toros_qt.solver.symmetry import Shape


def large_positions(start: Codes = ALL_CODES) -> list[Codes]:
    """One of each shape, smallest first, that any guesses can leave with `BOOK_FROM` or more."""
    pending = [Shape(start)]
    found = {fingerprint(pending[0].codes): pending[0].codes}
    while pending:
        shape = pending.pop()
        guesses = shape.distinct_guesses()
        largest = group_sizes(shape.codes, guesses).max(axis=0)
        for guess in guesses[largest >= BOOK_FROM].tolist():
            groups = partition(shape.codes, guess).values()
            for child in (Shape(group) for group in groups if len(group) >= BOOK_FROM):
                if (name := fingerprint(child.codes)) not in found:
                    found[name] = child.codes
                    pending.append(child)
    return sorted(found.values(), key=len)


def best_plan(codes: Codes) -> Plan:
    """Searched from nothing, so that no line of the book rests on another."""
    *_, best = Search(book=False).plans(Shape(codes))
    return best


def make_book(positions: list[Codes]) -> Book:
    book = {}
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for codes, plan in zip(positions, pool.map(best_plan, positions), strict=True):
            book[fingerprint(codes)] = plan
            print(f"\r{len(book)} of {len(positions)} positions", end="", file=sys.stderr)
    print(file=sys.stderr)
    return book


def main() -> None:
    shipped = Path(str(files("toros_qt_resources"))) / BOOK_FILE
    parser = ArgumentParser(description="Solve every large position, on all cores.")
    parser.add_argument("output", nargs="?", type=Path, default=shipped)
    output = parser.parse_args().output
    output.write_text(format_book(make_book(large_positions())), "ascii", newline="\n")


if __name__ == "__main__":
    main()
