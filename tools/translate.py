"""Brings each translation up to date with the source, and compiles it.

Run `python tools/translate.py`, fill in what it lists as missing, and run it again.
"""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parents[1]


def source_messages() -> Catalog:
    template = Catalog()
    for _file, _line, message, _comments, _context in extract_from_dir(ROOT / "toros_qt"):
        template.add(message)
    return template


def update(path: Path, template: Catalog) -> list[str]:
    """Returns the messages that have no translation."""
    with path.open("rb") as file:
        catalogue = read_po(file)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    for message in catalogue:
        message.flags.clear()
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True)
    with path.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalogue)
    return [str(m.id) for m in catalogue if not all(m.string if m.pluralizable else [m.string])]


if __name__ == "__main__":
    template = source_messages()
    paths = (ROOT / "toros_qt_resources" / "locale").glob("*/LC_MESSAGES/toros.po")
    missing = [message for path in paths for message in update(path, template)]
    print(*missing, sep="\n")
    sys.exit(bool(missing))
