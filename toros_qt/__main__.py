"""The `toros` command."""

import argparse
import gc
import sys
from pathlib import Path
from typing import NoReturn

from toros_qt import __version__
from toros_qt.ui.shell.failure import complain
from toros_qt.ui.shell.launch import launch
from toros_qt.ui.shell.request import Request
from toros_qt.ui.system.catalogues import LANGUAGES


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(f"{self.format_usage()}{self.prog}: error: {message}")
        sys.exit(2)


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = Parser(prog="toros", description="Toros y vacas: Bulls and Cows.")
    parser.add_argument("--version", action="version", version=f"Toros y vacas {__version__}")
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--practice", action="store_true", help="open on a practice round")
    start.add_argument("--challenge", metavar="KEY", nargs="+", help="play a friend's challenge")
    parser.add_argument("--lang", choices=LANGUAGES, help="the language, for this run")
    parser.add_argument("--data-dir", metavar="DIR", type=Path, help="keep the player's data here")
    parser.add_argument("--worker", action="store_true", help=argparse.SUPPRESS)
    return parser.parse_args(arguments)


def main() -> int:
    gc.disable()  # start-up makes no garbage; `app` turns it on again
    flags = parse(sys.argv[1:])
    if flags.worker:
        from toros_qt.background.worker import serve

        gc.enable()
        serve()
    challenge = flags.challenge and " ".join(flags.challenge)
    return launch(Request(flags.practice, challenge, flags.lang), flags.data_dir)


if __name__ == "__main__":
    sys.exit(main())
