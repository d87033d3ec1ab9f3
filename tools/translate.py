"""Brings each translation up to date with the source, and compiles it.

Run `python tools/translate.py`, fill in what it lists as missing, and run it again.
"""

import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages.frontend import CommandLineInterface
from babel.messages.pofile import read_po

LOCALE = "toros_qt_resources/locale"


def pybabel(command: str, *paths: str) -> int:
    return CommandLineInterface().run(["pybabel", "-q", *command.split(), *paths]) or 0


with chdir(Path(__file__).parents[1]), TemporaryDirectory() as folder:
    template, each = f"{folder}/toros.pot", f"-D toros -d {LOCALE}"
    pybabel("extract toros_qt --no-location -c Translators: -o", template)
    pybabel(f"update {each} -N -w 100 --ignore-obsolete --ignore-pot-creation-date -i", template)
    faults = pybabel(f"compile {each} --use-fuzzy")
    for path in Path(LOCALE).glob("*/LC_MESSAGES/toros.po"):
        for entry in read_po(path.read_bytes().splitlines()):
            texts = entry.string if entry.pluralizable else [entry.string]
            if entry.id and (entry.fuzzy or not all(texts)):
                print(f"{path.parts[-3]}: {entry.id}")
                faults += 1
sys.exit(bool(faults))
