"""A round as an entry of the export."""

from datetime import date, datetime
from typing import Any, TypeVar

from toros_qt.engine.bot import Bot, Level
from toros_qt.engine.codes import DIGITS, check_reply
from toros_qt.engine.notes import Notes
from toros_qt.engine.round import Mode, Round
from toros_qt.engine.validity import Flaw, check_round

T = TypeVar("T")
Entry = dict[str, Any]
_FIELDS = frozenset((*Round._fields, "note_laps"))
_NO_NOTES = Notes()


class RefusedRound(ValueError):
    def __init__(self, number: int, flaw: Flaw) -> None:
        super().__init__(f"round {number}: {flaw.value}")
        self.number, self.flaw = number, flaw


def to_entry(round_: Round) -> Entry:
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
            "corrections": bot.corrections,
        },
        "note_laps": round_.notes.laps,
        "guest": round_.guest,
        "played": round_.played and round_.played.isoformat(),
    }
    return {name: value for name, value in entry.items() if value}


def from_entry(entry: Entry) -> Round:
    id_, day, notes, bot = entry["id"], entry.get("day"), entry.get("notes"), entry.get("bot")
    if not (id_.isascii() and id_.isprintable() and 0 < len(id_) <= 64):
        raise ValueError(id_)
    if not _FIELDS.issuperset(entry):  # a misspelt field would be read as absent
        raise ValueError(entry)
    laps = tuple(map(_count, _typed(entry.get("note_laps", []), list)))
    round_ = Round(
        id_,
        Mode(entry["mode"]),
        _typed(entry["secret"], str),
        None if day is None else date.fromisoformat(day),
        tuple(_typed(entry.get("guesses", []), list)),
        Notes(_NO_NOTES.marks if notes is None else "".join(notes), laps if any(laps) else ()),
        _moment(entry.get("begun")),
        _moment(entry.get("ended")),
        _typed(entry.get("helped", False), bool),
        _typed(entry.get("given_up", False), bool),
        None if bot is None else _bot(bot),
        _typed(entry.get("guest", False), bool),
        _moment(entry.get("played")),
    )
    return check_round(round_)


def _bot(entry: Entry) -> Bot:
    guesses = tuple(_typed(entry["guesses"], list))
    replies = tuple(map(check_reply, entry["replies"]))
    corrections = _count(entry.get("corrections", 0))
    return Bot(Level(entry["level"]), entry["target"], guesses, replies, corrections)


def _count(value: object) -> int:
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
