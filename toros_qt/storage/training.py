"""Attempts at problems, and drills. Each is the same plain fields as a row and as an entry."""

from datetime import UTC, date, datetime

from toros_qt.engine.attempt import Attempt
from toros_qt.engine.codes import check_code
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.drill import Drill
from toros_qt.engine.notes import CELLS, Notes
from toros_qt.engine.problems import LEVELS, Problem
from toros_qt.engine.rules import Rules
from toros_qt.engine.validity import Flaw, ImpossibleRound, check_side
from toros_qt.storage import entries
from toros_qt.storage.entries import Entry, Readers, read_fields

ATTEMPT_FIELDS: Readers = {
    "id": entries.read_id,
    "rules": Rules.from_text,
    "level": entries.read_count,
    "secret": str,
    "guesses": lambda text: tuple(str.split(text)),
    "answers": lambda text: tuple(str.split(text)),
    "notes": entries.read_marks,
    "note_laps": lambda text: tuple(entries.read_count(int(lap)) for lap in str.split(text)),
    "hinted": lambda flag: bool((0, 1).index(flag)),
    "given_up": lambda flag: bool((0, 1).index(flag)),
    "touched": lambda text: datetime.fromisoformat(text).astimezone(UTC),
}
DRILL_FIELDS: Readers = {
    **{name: ATTEMPT_FIELDS[name] for name in ("id", "secret", "guesses", "rules")},
    "due": lambda text: None if text is None else date.fromisoformat(text),
    "passes": entries.read_count,
    "answers": entries.read_count,
}


def from_attempt(attempt: Attempt) -> Entry:
    secret, guesses, level, rules = attempt.problem
    marks, laps = attempt.notes.cut(rules.length)
    return {
        "id": attempt.id,
        "rules": rules.text,
        "level": level,
        "secret": secret,
        "guesses": " ".join(guesses),
        "answers": " ".join(attempt.answers),
        "notes": marks,
        "note_laps": " ".join(map(str, laps)),
        "hinted": int(attempt.hinted),
        "given_up": int(attempt.given_up),
        "touched": attempt.touched.astimezone(UTC).isoformat(),
    }


def to_attempt(entry: Entry) -> Attempt:
    fields = read_fields(entry, ATTEMPT_FIELDS, tuple(ATTEMPT_FIELDS))
    made = Problem(*(fields.pop(name) for name in Problem._fields))
    notes = Notes.of(fields.pop("notes"), fields.pop("note_laps"))
    return Attempt(problem=made, notes=notes, **fields)


def checked_attempt(entry: Entry) -> Attempt:
    attempt = to_attempt(entry)
    made = attempt.problem
    for code in (made.secret, *made.guesses, *attempt.answers):
        check_code(code, made.rules)
    sound = (
        made.level in LEVELS
        and len(made.guesses) <= 30
        and len(attempt.notes.marks) == len(CELLS) >= len(attempt.notes.laps)
    )
    if not (sound and len(possible_codes(made.history, made.rules)) == 1):
        raise ImpossibleRound(Flaw.INCONSISTENT)
    return attempt


def from_drill(drill: Drill) -> Entry:
    due = drill.due and drill.due.isoformat()
    return drill._asdict() | {
        "guesses": " ".join(drill.guesses),
        "rules": drill.rules.text,
        "due": due,
    }


def to_drill(entry: Entry) -> Drill:
    return Drill(**read_fields(entry, DRILL_FIELDS, tuple(DRILL_FIELDS)))


def checked_drill(entry: Entry) -> Drill:
    drill = to_drill(entry)
    check_side(drill.secret, drill.guesses, drill.rules)
    if not drill.guesses:
        raise ImpossibleRound(Flaw.INCONSISTENT)
    return drill
