"""The JSON file that carries rounds to another computer."""

import json
from collections.abc import Sequence
from enum import Enum
from pathlib import Path
from typing import Any

from toros_qt.engine.validity import Flaw, ImpossibleRound
from toros_qt.storage import files
from toros_qt.storage.entries import Entry, RefusedRound
from toros_qt.storage.kinds import KINDS, Kind, Record

FORMAT = "toros-y-vacas"
VERSION = 2
MAX_MEGABYTES = 200
_HEAD = f'{{"format": "{FORMAT}", "version": {VERSION}'


class Cause(Enum):
    TOO_LARGE = "the file is too large"
    NOT_AN_EXPORT = "the file is not an export of this game"
    CUT_OFF = "the file is cut off or garbled"
    NEWER = "the file comes from a newer version"


class RefusedFile(ValueError):
    def __init__(self, cause: Cause, line: int = 0) -> None:
        super().__init__(cause.value)
        self.cause, self.line = cause, line


def write_export(records: Sequence[Record], path: Path) -> None:
    """One record a line. An earlier file at `path` stays until the new one is whole."""
    text = _HEAD
    for kind in KINDS:
        lines = (json.dumps(kind.to_entry(r)) for r in records if isinstance(r, kind.type))
        text += f', "{kind.name}": [\n' + ",\n".join(lines) + "\n]"
    files.replace(path, f"{text}}}\n".encode("ascii"))


def read_export(path: Path) -> list[Any]:
    if path.stat().st_size > MAX_MEGABYTES * 1_000_000:
        raise RefusedFile(Cause.TOO_LARGE)
    try:
        # A hook in Python lets other threads, the window's among them, run during a long parse.
        document = json.loads(path.read_bytes(), object_hook=lambda entry: entry)
    except json.JSONDecodeError as error:
        ours = FORMAT in error.doc or _HEAD.startswith(error.doc.strip())
        raise RefusedFile(Cause.CUT_OFF if ours else Cause.NOT_AN_EXPORT, error.lineno) from None
    except (ValueError, RecursionError):
        raise RefusedFile(Cause.NOT_AN_EXPORT) from None
    match document:
        case {"format": name, "version": int(number)} if name == FORMAT and number > VERSION:
            raise RefusedFile(Cause.NEWER)
        case {"format": name, "version": 1 | 2, "rounds": list()} if name == FORMAT:
            return [
                _checked(kind, number, entry)
                for kind in KINDS
                for number, entry in enumerate(document.get(kind.name, ()), 1)
            ]
    raise RefusedFile(Cause.NOT_AN_EXPORT)


def _checked(kind: Kind[Any], number: int, entry: Entry) -> Any:
    try:
        return kind.from_entry(entry)
    except ImpossibleRound as error:
        raise RefusedRound(number, error.flaw) from None
    except (ValueError, TypeError, KeyError, AttributeError):
        raise RefusedRound(number, Flaw.MALFORMED) from None
