"""The JSON file that carries rounds to another computer."""

import json
from collections.abc import Sequence
from enum import Enum
from itertools import islice
from pathlib import Path
from typing import Any

from toros_qt.engine.validity import Flaw, ImpossibleRound
from toros_qt.storage import files
from toros_qt.storage.entries import BadField, Entry, RefusedRound
from toros_qt.storage.json_pieces import Garbled, JsonPieces
from toros_qt.storage.kinds import KINDS, Item, Kind

FORMAT = "toros-y-vacas"
VERSION = 2
MAX_MEGABYTES = 200
_MAX_KEYS = 1000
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


def write_export(items: Sequence[Item], path: Path) -> None:
    """One item a line. An earlier file at `path` stays until the new one is whole."""
    text = _HEAD
    for kind in KINDS:
        lines = (json.dumps(kind.to_entry(r)) for r in items if isinstance(r, kind.type))
        text += f', "{kind.name}": [\n' + ",\n".join(lines) + "\n]"
    files.replace(path, f"{text}}}\n".encode("ascii"))


def read_export(path: Path) -> list[Any]:
    if path.stat().st_size > MAX_MEGABYTES * 1_000_000:
        raise RefusedFile(Cause.TOO_LARGE)
    with path.open("rb") as file:
        pieces = JsonPieces(file)
        try:
            return _read_document(pieces)
        except Garbled as error:
            opening = pieces.opening.strip()
            ours = f'"{FORMAT}"' in opening or _HEAD.startswith(opening)
            raise RefusedFile(Cause.CUT_OFF if ours else Cause.NOT_AN_EXPORT, error.line) from None


def _read_document(pieces: JsonPieces) -> list[Any]:
    """Only a sound item earns more reading, so anything else is refused within a window."""
    kinds = {kind.name: kind for kind in KINDS}
    head: dict[str, Any] = {}
    lists: dict[str, list[Any]] = {}
    refusal: RefusedRound | None = None
    try:
        for key in islice(pieces.keys(), _MAX_KEYS):
            if key in kinds and pieces.at_list():
                try:
                    lists[key] = _read_list(kinds[key], pieces)
                except RefusedRound as error:
                    refusal = refusal or error
                    pieces.skip_other_items()  # a foreign format or a newer version may follow
            else:
                head[key] = pieces.value()
                if key in kinds or head.get("format", FORMAT) != FORMAT:
                    raise RefusedFile(Cause.NOT_AN_EXPORT)
            match head:
                case {"format": _, "version": int(number)} if number > VERSION:
                    raise RefusedFile(Cause.NEWER)
        pieces.end()
    except Garbled:
        if refusal and "format" in head:
            raise refusal from None
        raise
    if "format" not in head or head.get("version") not in range(1, VERSION + 1):
        raise RefusedFile(Cause.NOT_AN_EXPORT)
    if refusal:
        raise refusal
    return [item for kind in KINDS for item in lists.get(kind.name, ())]


def _read_list(kind: Kind[Any], pieces: JsonPieces) -> list[Any]:
    items = []
    for number, entry in enumerate(pieces.items(), 1):
        items.append(_checked(kind, number, entry))
        pieces.read_ahead()
    return items


def _checked(kind: Kind[Any], number: int, entry: Entry) -> Any:
    try:
        return kind.from_entry(entry)
    except ImpossibleRound as error:
        raise RefusedRound(number, error.flaw) from None
    except BadField as error:
        raise RefusedRound(number, Flaw.MALFORMED, error) from None
    except (ValueError, TypeError, KeyError, AttributeError):
        raise RefusedRound(number, Flaw.MALFORMED) from None
