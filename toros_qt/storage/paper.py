"""Analyses and matches. Each is the same plain fields as a row and as an entry."""

from datetime import UTC

from toros_qt.engine.analysis import Analysis
from toros_qt.engine.codes import Reply, check_code, check_reply
from toros_qt.engine.match import MAX_NAME, Match, Side
from toros_qt.engine.notes import CELLS, Notes
from toros_qt.engine.transcript import MAX_ROWS
from toros_qt.engine.validity import Flaw, ImpossibleRound, check_side
from toros_qt.storage import entries, training
from toros_qt.storage.entries import Entry, Readers, read_fields

_SHARED = training.ATTEMPT_FIELDS
ANALYSIS_FIELDS: Readers = {
    **{name: _SHARED[name] for name in ("id", "touched", "rules", "guesses")},
    "replies": lambda text: tuple(Reply(*map(int, pair)) for pair in str.split(text)),
    "edits": entries.read_count,
}
_SIDE_FIELDS: Readers = {
    "name": lambda text: str.encode(text).decode(),
    "hides": str,
    **{name: _SHARED[name] for name in ("guesses", "notes", "note_laps")},
}
_SIDES = ("first", "second")
MATCH_FIELDS: Readers = {
    **{name: _SHARED[name] for name in ("id", "touched", "rules")},
    "series": entries.read_id,
    "closed": _SHARED["given_up"],
    **{f"{side}_{name}": read for side in _SIDES for name, read in _SIDE_FIELDS.items()},
}


def from_analysis(analysis: Analysis) -> Entry:
    return {
        **_common(analysis),
        "guesses": " ".join(guess for guess, _reply in analysis.rows),
        "replies": " ".join(f"{bulls}{cows}" for _guess, (bulls, cows) in analysis.rows),
        "edits": analysis.edits,
    }


def to_analysis(entry: Entry) -> Analysis:
    fields = read_fields(entry, ANALYSIS_FIELDS, tuple(ANALYSIS_FIELDS))
    rows = tuple(zip(fields.pop("guesses"), fields.pop("replies"), strict=True))
    for guess, reply in rows:
        check_code(guess, fields["rules"])
        check_reply(reply, fields["rules"])
    if len(rows) > MAX_ROWS:
        raise ImpossibleRound(Flaw.TOO_MANY_GUESSES)
    return Analysis(rows=rows, **fields)


def from_match(match: Match) -> Entry:
    entry = {**_common(match), "series": match.series, "closed": int(match.closed)}
    for which, (name, hides, guesses, notes) in zip(_SIDES, match.sides, strict=True):
        marks, laps = notes.cut(match.rules.length)
        values = name, hides, " ".join(guesses), marks, " ".join(map(str, laps))
        entry |= {f"{which}_{field}": v for field, v in zip(_SIDE_FIELDS, values, strict=True)}
    return entry


def to_match(entry: Entry) -> Match:
    fields = read_fields(entry, MATCH_FIELDS, tuple(MATCH_FIELDS))
    for which in _SIDES:
        name, hides, guesses, marks, laps = (fields.pop(f"{which}_{f}") for f in _SIDE_FIELDS)
        if not 0 < len(name) <= MAX_NAME or max(len(marks), len(laps)) > len(CELLS):
            raise ImpossibleRound(Flaw.MALFORMED)
        fields[which] = Side(name, hides, guesses, Notes.of(marks, laps))
    match = Match(**fields)
    for side in (0, 1):
        check_side(match.round_of(side).secret, match.sides[side].guesses, match.rules)
    if len(match.first.guesses) - len(match.second.guesses) not in (0, 1):
        raise ImpossibleRound(Flaw.INCONSISTENT)
    return match


def _common(item: Analysis | Match) -> Entry:
    touched = item.touched.astimezone(UTC).isoformat()
    return {"id": item.id, "touched": touched, "rules": item.rules.text}
