"""A round as a row of the database."""

from datetime import date, datetime
from typing import Any

from toros_qt.engine.bot import Bot, Level
from toros_qt.engine.codes import Reply
from toros_qt.engine.notes import Notes
from toros_qt.engine.round import Mode, Round
from toros_qt.engine.rules import Rules

Row = dict[str, Any]

STORED = (
    *("id", "mode", "secret", "day", "guesses", "notes", "begun", "ended", "helped", "given_up"),
    *("bot_level", "bot_target", "bot_guesses", "bot_replies", "bot_corrections"),
    *("note_laps", "guest", "played", "rules", "taken_back", "rival"),
)
# For queries to pick and group by. They are written from `Round`, and never read back.
DERIVED = ("listed_at", "waiting_since", "standing", "graded")
INDEXES = (
    "(listed_at) WHERE listed_at IS NOT NULL",
    "(mode, waiting_since) WHERE waiting_since IS NOT NULL",
    "(mode, standing)",
    "(day) WHERE day IS NOT NULL",
    "(standing, day) WHERE day IS NOT NULL",
)
_MODES = {mode.value: mode for mode in Mode}


def to_row(round_: Round) -> Row:
    bot, begun, played = round_.bot, round_.begun, round_.played or round_.begun
    marks, laps = round_.notes.cut(round_.rules.length)
    return {
        "id": round_.id,
        "mode": round_.mode.value,
        "secret": round_.secret,
        "day": round_.day and round_.day.isoformat(),
        "guesses": " ".join(round_.guesses),
        "notes": marks,
        "begun": begun and begun.isoformat(),
        "ended": round_.ended and round_.ended.isoformat(),
        "helped": int(round_.helped),
        "given_up": int(round_.given_up),
        "bot_level": bot and bot.level.value,
        "bot_target": bot and bot.target,
        "bot_guesses": bot and " ".join(bot.guesses),
        "bot_replies": bot and " ".join(f"{bulls}{cows}" for bulls, cows in bot.given),
        "bot_corrections": bot and bot.corrections,
        "note_laps": " ".join(map(str, laps)),
        "guest": int(round_.guest),
        "played": round_.played and round_.played.isoformat(),
        "rules": round_.rules.text,
        "taken_back": round_.taken_back,
        "rival": round_.rival,
        "listed_at": _seconds(begun) if begun and not round_.withdrawn else None,
        "waiting_since": None if round_.finished else _seconds(played),
        "standing": None if round_.withdrawn else _standing(round_),
        "graded": int(round_.graded),
    }


def from_row(row: Row) -> Round:
    day, begun, ended, played = row["day"], row["begun"], row["ended"], row["played"]
    return Round(
        row["id"],
        _MODES[row["mode"]],
        row["secret"],
        day and date.fromisoformat(day),
        tuple(row["guesses"].split()),
        Notes.of(row["notes"], tuple(map(int, row["note_laps"].split()))),
        begun and datetime.fromisoformat(begun),
        ended and datetime.fromisoformat(ended),
        bool(row["helped"]),
        bool(row["given_up"]),
        row["bot_level"] and _bot(row),
        bool(row["guest"]),
        played and datetime.fromisoformat(played),
        Rules.from_text(row["rules"]),
        row["taken_back"],
        row["rival"],
    )


def _bot(row: Row) -> Bot:
    given = tuple(Reply(*map(int, reply)) for reply in row["bot_replies"].split())
    guesses = tuple(row["bot_guesses"].split())
    return Bot(Level(row["bot_level"]), row["bot_target"], guesses, given, row["bot_corrections"])


def _seconds(moment: datetime | None) -> int:
    return int(moment.timestamp()) if moment else 0


def _standing(round_: Round) -> str:
    """Rounds that agree on this are alike to the statistics, which read only one of them."""
    traits = round_.finished, round_.solved, round_.late, round_.helped, round_.guest
    return "%d%d%d%d%d" % traits + f"{len(round_.guesses)} {round_.rules.text}"  # noqa: UP031
