"""The JSON file that carries rounds to another computer."""

import json
import os
from collections.abc import Iterable
from datetime import date, datetime
from enum import Enum
from pathlib import Path
from typing import Any, TypeVar

from toros_qt.engine.bot import Bot, Level
from toros_qt.engine.codes import DIGITS, check_reply
from toros_qt.engine.notes import Notes
from toros_qt.engine.round import Mode, Round
from toros_qt.engine.validity import Flaw, ImpossibleRound, check_round
from toros_qt.storage.store import RefusedRound

FORMAT = "toros-y-vacas"
VERSION = 1
MAX_MEGABYTES = 200
_HEAD = f'{{"format": "{FORMAT}", "version": {VERSION}, "rounds": ['

T = TypeVar("T")
Entry = dict[str, Any]
_FIELDS = frozenset(Round._fields)
_NO_NOTES = Notes()


class Cause(Enum):
    TOO_LARGE = "the file is too large"
    NOT_AN_EXPORT = "the file is not an export of this game"
    CUT_OFF = "the file is cut off or garbled"
    NEWER = "the file comes from a newer version"


class RefusedFile(ValueError):
    def __init__(self, cause: Cause, line: int = 0) -> None:
        super().__init__(cause.value)
        self.cause, self.line = cause, line


def write_export(rounds: Iterable[Round], path: Path) -> None:
    """One round a line. An earlier file at `path` stays until the new one is whole."""
    lines = ",\n".join(json.dumps(_to_entry(round_)) for round_ in rounds)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="ascii") as file:
            file.write(f"{_HEAD}\n{lines}\n]}}\n")
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def read_export(path: Path) -> list[Round]:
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
        case {"format": name, "version": 1, "rounds": list(entries)} if name == FORMAT:
            return [_checked(number, entry) for number, entry in enumerate(entries, 1)]
    raise RefusedFile(Cause.NOT_AN_EXPORT)


def _checked(number: int, entry: Entry) -> Round:
    try:
        return check_round(_from_entry(entry))
    except ImpossibleRound as error:
        raise RefusedRound(number, error.flaw) from None
    except (ValueError, TypeError, KeyError, AttributeError):
        raise RefusedRound(number, Flaw.MALFORMED) from None


def _to_entry(round_: Round) -> Entry:
    marks, bot = round_.notes.marks, round_.bot
    rows = range(0, len(marks), len(DIGITS))
    entry = {
        "id": round_.id,
        "mode": round_.mode,
        "secret": round_.secret,
        "day": round_.day and round_.day.isoformat(),
        "guesses": round_.guesses,
        "notes": None if round_.notes.empty else [marks[at : at + len(DIGITS)] for at in rows],
        "begun": round_.begun and round_.begun.isoformat(),
        "ended": round_.ended and round_.ended.isoformat(),
        "helped": round_.helped,
        "given_up": round_.given_up,
        "bot": bot
        and {
            "level": bot.level,
            "target": bot.target,
            "guesses": bot.guesses,
            "replies": bot.given,
        },
    }
    return {name: value for name, value in entry.items() if value}


def _from_entry(entry: Entry) -> Round:
    id_, day, notes, bot = entry["id"], entry.get("day"), entry.get("notes"), entry.get("bot")
    if not (id_.isascii() and id_.isprintable() and 0 < len(id_) <= 64):
        raise ValueError(id_)
    if not _FIELDS.issuperset(entry):  # a misspelt field would be read as absent
        raise ValueError(entry)
    return Round(
        id_,
        Mode(entry["mode"]),
        _typed(entry["secret"], str),
        None if day is None else date.fromisoformat(day),
        tuple(_typed(entry.get("guesses", []), list)),
        _NO_NOTES if notes is None else Notes("".join(notes)),
        _moment(entry.get("begun")),
        _moment(entry.get("ended")),
        _typed(entry.get("helped", False), bool),
        _typed(entry.get("given_up", False), bool),
        None if bot is None else _bot(bot),
    )


def _bot(entry: Entry) -> Bot:
    guesses = tuple(_typed(entry["guesses"], list))
    replies = tuple(map(check_reply, entry["replies"]))
    return Bot(Level(entry["level"]), entry["target"], guesses, replies)


def _moment(text: str | None) -> datetime | None:
    moment = None if text is None else datetime.fromisoformat(text)
    if moment and moment.tzinfo is None:
        raise ValueError(text)
    return moment


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value
