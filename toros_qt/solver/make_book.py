"""Write the books with the search itself: `python -m toros_qt.solver.make_book`."""

import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from toros_qt.engine.rules import Rules
from toros_qt.solver.book import BOOKS_FOLDER, VOLUMES, Book, Plan, fingerprint, format_book
from toros_qt.solver.search import Search
from toros_qt.solver.symmetry import Shape
from toros_qt.solver.tables import Codes, tables_for

_SLOW_FROM = 300  # candidates, for finding every best third move


def large_positions(rules: Rules) -> list[Codes]:
    """One of each shape, smallest first, that any guesses can leave large enough for the book."""
    tables, smallest = tables_for(rules), VOLUMES[rules].smallest
    pending = [Shape(tables, tables.codes)]
    found = {fingerprint(pending[0].codes): pending[0].codes}
    while pending:
        shape = pending.pop()
        guesses = shape.distinct_guesses()
        largest = tables.group_sizes(shape.codes, guesses).max(axis=0)
        for guess in guesses[largest >= smallest].tolist():
            groups = tables.partition(shape.codes, guess).values()
            for child in (Shape(tables, group) for group in groups if len(group) >= smallest):
                if (name := fingerprint(child.codes)) not in found:
                    found[name] = child.codes
                    pending.append(child)
    return sorted(found.values(), key=len)


def best_plan(rules: Rules, codes: Codes) -> Plan:
    """Searched from nothing, so that no line of a book rests on another."""
    tables = tables_for(rules)
    *_, best = Search(tables, book=False).plans(Shape(tables, codes))
    return best


def make_book(rules: Rules, positions: list[Codes], cores: int | None = None) -> Book:
    book = {}
    with ProcessPoolExecutor(cores, get_context("spawn")) as pool:
        plans = pool.map(partial(best_plan, rules), positions)
        for codes, plan in zip(positions, plans, strict=True):
            book[fingerprint(codes)] = plan
            progress = f"{VOLUMES[rules].preset}: {len(book)} of {len(positions)} positions"
            print(f"\r{progress}", end="", file=sys.stderr)
    print(file=sys.stderr)
    return book


def early_moves(rules: Rules) -> str:
    """It rests on the book, which must be written first."""
    tables, lines = tables_for(rules), dict[str, str]()
    search, shapes = Search(tables), [Shape(tables, tables.codes)]
    for smallest in (VOLUMES[rules].smallest, _SLOW_FROM):
        groups = (
            group
            for shape in shapes
            for guess in shape.distinct_guesses().tolist()
            for group in tables.partition(shape.codes, guess).values()
            if smallest <= len(group) < len(shape.codes)
        )
        named = {fingerprint(each.codes): each for each in map(partial(Shape, tables), groups)}
        shapes = list(named.values())
        for name in named.keys() - lines.keys():
            shape, total = named[name], search.least_total(named[name].codes)
            best = search.best_among(shape.codes, shape.distinct_guesses(), total)
            lines[name] = " ".join(map(str, sorted(best)))
    return "".join(f"{name} {guesses}\n" for name, guesses in sorted(lines.items()))


def main() -> None:
    presets = {volume.preset: rules for rules, volume in VOLUMES.items()}
    parser = ArgumentParser(description="Solve every large position of the presets with a book.")
    parser.add_argument("folder", nargs="?", type=Path, default=Path(str(BOOKS_FOLDER)))
    parser.add_argument("--only", nargs="+", choices=presets, default=presets)
    parser.add_argument("--cores", type=int, help="by default all")
    flags = parser.parse_args()
    flags.folder.mkdir(parents=True, exist_ok=True)
    for rules in map(presets.__getitem__, flags.only):
        text = format_book(make_book(rules, large_positions(rules), flags.cores))
        (flags.folder / VOLUMES[rules].file_name).write_text(text, "ascii", newline="\n")
        early = flags.folder / VOLUMES[rules].early_moves_name
        early.write_text(early_moves(rules), "ascii", newline="\n")


if __name__ == "__main__":
    main()
