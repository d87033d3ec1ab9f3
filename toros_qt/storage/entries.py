"""A round as an entry of the export."""

from collections.abc import Callable
from datetime import date, datetime
from enum import Enum
from typing import Any, TypeVar

from toros_qt.engine.bot import Bot, Level
from toros_qt.engine.codes import Reply
from toros_qt.engine.notes import Mark, Notes
from toros_qt.engine.round import Mode, Round
from toros_qt.engine.rules import CLASSIC, DIGITS, Rules
from toros_qt.engine.validity import Flaw, check_round

T = TypeVar("T")
Entry = dict[str, Any]
Readers = dict[str, Callable[[Any], object]]
_MARKS = "".join(Mark)


class Mistake(Enum):
    UNKNOWN = "unknown"
    MISSING = "missing"
    MALFORMED = "malformed"


class BadField(ValueError):
    def __init__(self, name: str, mistake: Mistake) -> None:
        super().__init__(f"{name} is {mistake.value}")
        self.name, self.mistake = name, mistake


class RefusedRound(ValueError):
    def __init__(self, number: int, flaw: Flaw, field: BadField | None = None) -> None:
        super().__init__(f"round {number}: {field or flaw.value}")
        self.number, self.flaw, self.field = number, flaw, field


def to_entry(round_: Round) -> Entry:
    (marks, laps), bot = round_.notes.cut(round_.rules.length), round_.bot
    rows = range(0, len(marks), len(DIGITS))
    entry = {
        "id": round_.id,
        "mode": round_.mode,
        "secret": round_.secret,
        "day": round_.day and round_.day.isoformat(),
        "guesses": round_.guesses,
        "notes": [marks[at : at + len(DIGITS)] for at in rows],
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
            "corrections": bot.corrections,
        },
        "note_laps": laps,
        "rules": round_.rules != CLASSIC and round_.rules._asdict(),
        "guest": round_.guest,
        "rival": round_.rival,
        "taken_back": round_.taken_back,
        "played": round_.played and round_.played.isoformat(),
    }
    return {name: value for name, value in entry.items() if value}


def from_entry(entry: Entry) -> Round:
    fields = read_fields(entry, _ROUND_FIELDS, ("id", "mode", "secret"))
    marks, laps = fields.pop("notes", ""), fields.pop("note_laps", ())
    sizes = 0, len(DIGITS) * (fields.get("rules", CLASSIC).length + 1)
    if len(marks) not in sizes or len(laps) not in sizes:
        raise BadField("note_laps" if len(marks) in sizes else "notes", Mistake.MALFORMED)
    return check_round(Round(**fields, notes=Notes.of(marks, laps)))


def read_fields(entry: Entry, readers: Readers, required: tuple[str, ...]) -> dict[str, Any]:
    """Each field through its reader. A misspelt one is refused, or it would be read as absent."""
    fields = {}
    for name, value in _typed(entry, dict).items():
        if name not in readers:
            raise BadField(name, Mistake.UNKNOWN)
        try:
            fields[name] = readers[name](value)
        except BadField as inner:
            raise BadField(f"{name}.{inner.name}", inner.mistake) from None
        except (ValueError, TypeError):
            raise BadField(name, Mistake.MALFORMED) from None
    for name in required:
        if name not in fields:
            raise BadField(name, Mistake.MISSING)
    return fields


def read_id(value: object) -> str:
    text = _typed(value, str)
    if not (text.isascii() and text.isprintable() and 0 < len(text) <= 64):
        raise ValueError(text)
    return text


def _codes(value: object) -> tuple[str, ...]:
    return tuple(_typed(value, list))


def _flag(value: object) -> bool:
    return _typed(value, bool)


def read_marks(rows: list[str] | None) -> str:
    marks = "" if rows is None else "".join(rows)
    if marks.strip(_MARKS):
        raise ValueError(rows)
    return marks


def _rules(entry: Entry) -> Rules:
    def reader(name: str) -> Callable[[Any], object]:
        return lambda value: CLASSIC.but(**{name: value}) and value

    return Rules(**read_fields(entry, {name: reader(name) for name in Rules._fields}, ()))


def _reply(pair: object) -> Reply:
    return Reply(*map(read_count, _typed(pair, list)))


def _bot(entry: Entry | None) -> Bot | None:
    if entry is None:
        return None
    fields = read_fields(entry, _BOT_FIELDS, ("level", "target", "guesses", "replies"))
    return Bot(given=fields.pop("replies"), **fields)


def read_count(value: object) -> int:
    if type(value) is not int or not 0 <= value < 2**31:
        raise ValueError(value)
    return value


def _moment(text: str | None) -> datetime | None:
    moment = None if text is None else datetime.fromisoformat(text)
    if moment and moment.tzinfo is None:
        raise ValueError(text)
    return moment


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value


_ROUND_FIELDS: Readers = {
    "id": read_id,
    "mode": Mode,
    "secret": lambda value: _typed(value, str),
    "day": lambda text: None if text is None else date.fromisoformat(text),
    "guesses": _codes,
    "notes": read_marks,
    "note_laps": lambda laps: tuple(map(read_count, _typed(laps, list))),
    "rules": _rules,
    "begun": _moment,
    "ended": _moment,
    "played": _moment,
    "helped": _flag,
    "given_up": _flag,
    "guest": _flag,
    "rival": read_count,
    "taken_back": read_count,
    "bot": _bot,
}
_BOT_FIELDS: Readers = {
    "level": Level,
    "target": lambda value: None if value is None else _typed(value, str),
    "guesses": _codes,
    "replies": lambda replies: tuple(map(_reply, replies)),
    "corrections": read_count,
}
