"""Every version opens the files of every released format. They are never written again."""

import shutil
from datetime import date, datetime
from pathlib import Path

import pytest

from toros_qt.engine.analysis import Analysis
from toros_qt.engine.attempt import Attempt
from toros_qt.engine.bot import Bot, Level
from toros_qt.engine.codes import Reply
from toros_qt.engine.drill import Drill
from toros_qt.engine.match import Match, Side
from toros_qt.engine.notes import Cell, Notes
from toros_qt.engine.problems import Problem
from toros_qt.engine.round import Mode, Round
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.storage import exchange, migrations

FIXTURES = Path(__file__).parent / "fixtures"

BEGUN = datetime.fromisoformat("2027-01-02T23:59:00-03:00")
ENDED = datetime.fromisoformat("2027-01-03T08:31:05+05:30")
NOTES = Notes.of("xo........" + "..x......." + ".........." + ".........." + ".........o", ())
OPEN = {"begun": BEGUN}
OVER = {"begun": BEGUN, "ended": ENDED}


def daily(id_, day, secret, guesses, **fields):
    return Round(id_, Mode.DAILY, secret, date.fromisoformat(day), tuple(guesses.split()), **fields)


def other(id_, guesses, **fields):
    return Round(id_, Mode(id_.split("-")[0]), "4071", None, tuple(guesses.split()), **fields)


def bot(level, target, guesses, *replies):
    return Bot(Level(level), target, tuple(guesses.split()), replies)


ROUNDS = [
    daily("daily-won", "2027-01-02", "3106", "0145 2789 3106", notes=NOTES, **OVER),
    daily("daily-twin", "2027-01-02", "3106", "0123", **OPEN),
    daily("daily-late", "2027-01-01", "1897", "0123 1897", **OVER),
    daily("daily-lost", "2026-12-25", "9036", "0123 " * 10, **OVER),
    daily("daily-begun", "2027-03-28", "2987", "0123", **OPEN),
    daily("daily-noted", "2028-02-29", "8451", "", notes=NOTES),
    other("practice-won", "0123 4567 4071", **OVER),
    other("practice-helped", "4071", helped=True, **OVER),
    other("practice-lost", "9876 " * 10, **OVER),
    other("practice-given-up", "0123", given_up=True, **OVER),
    other("practice-begun", "0123 4567", notes=NOTES, **OPEN),
    other("challenge-won", "1074 4071", **OVER),
    other("challenge-begun", "1074", **OPEN),
    other("duel-new", "", bot=bot("easy", None, "")),
    other("duel-won", "0123 4071", bot=bot("easy", "9352", "0123 4567"), **OVER),
    other("duel-drawn", "4071", bot=bot("medium", None, "9352", (4, 0)), **OVER),
    other("duel-lost", "0123", bot=bot("perfect", "9352", "9352"), **OVER),
    other("duel-given-up", "0123", bot=bot("perfect", "9352", ""), given_up=True, **OVER),
    other("duel-bots-turn", "0123", bot=bot("medium", "9352", ""), **OPEN),
    other("duel-asking", "0123", bot=bot("medium", None, "0123"), **OPEN),
    other("duel-mixed-up", "0123 4567", bot=bot("easy", None, "0123 4567", (0, 0), (0, 1)), **OPEN),
    other("reverse-found", "", bot=bot("perfect", None, "0123 9352", (0, 2), (4, 0)), **OVER),
    other("reverse-begun", "", bot=bot("easy", "9352", "0123"), **OPEN),
]
TRAINING = [
    Attempt(
        "tried",
        Problem("1067", ("7560", "3105", "7582", "8710"), 1),
        ENDED,
        ("1076",),
        NOTES,
        hinted=True,
    ),
    Drill("due", "7142", ("0123", "2345", "4567"), CLASSIC, date(2027, 1, 5), 2, 3),
    Drill("learnt", "714", ("012", "021"), Rules(3), None, 5, 5),
]
PAPER = [
    Analysis("entered", ENDED, CLASSIC, (("0123", Reply(1, 1)), ("4567", Reply(0, 0))), 3),
    Match("met", "series", ENDED, Side("Ñ <b>", "4071", ("0123",), NOTES), Side("2", "9352")),
]
SINCE_2 = [
    other("challenge-rival", "0123", rival=6, **OPEN),
    other("practice-taken-back", "", helped=True, taken_back=2),
    Round(
        "five",
        Mode.PRACTICE,
        "00719",
        None,
        ("71900", "00719"),
        NOTES.cycled(Cell("9", 4)),
        rules=Rules(5, repeats=True, attempts=15),
        **OVER,
    ),
    Round(
        "three",
        Mode.REVERSE,
        "123",
        bot=bot("easy", None, "654", (0, 3)),
        rules=Rules(3, "123456", strict=True),
        **OPEN,
    ),
    other("challenge-guest", "0123", guest=True, played=ENDED, notes=NOTES.cleared(), **OPEN),
    other("reverse-corrected", "", bot=Bot(Level.EASY, None, ("0123",), ((0, 1),), 2), **OPEN),
]


def check(owner, version):
    rounds = [item for item in owner.store.all() if isinstance(item, Round)]
    paper = filter(None, [owner.store.latest_analysis(), *owner.store.latest_series()])
    assert list(paper) == PAPER * (version >= 2)
    assert owner.store.attempts() + owner.store.drills() == TRAINING * (version >= 2)
    assert sorted(rounds) == sorted(ROUNDS + SINCE_2 * (version >= 2))
    # Equal moments may differ in their zone, which decides whether a round is late.
    assert {r.begun.isoformat() for r in rounds if r.begun} == {"2027-01-02T23:59:00-03:00"}
    assert owner.seats.record.streak() == (1, False)
    assert owner.seats.record.tally(Mode.DAILY) == ({2: 1, 3: 1}, 1, 2)
    assert owner.seats.record.tally(Mode.PRACTICE) == ({1: 1, 3: 1}, 2, 3)
    outcomes = owner.seats.record.duel_outcomes()
    assert {(level.value, outcome.name): n for (level, outcome), n in outcomes.items()} == {
        ("easy", "WON"): 1,
        ("medium", "DRAWN"): 1,
        ("perfect", "LOST"): 2,
    }
    assert owner.notices == []


@pytest.mark.parametrize("version", range(1, migrations.latest() + 1))
def test_the_database_of_each_version_opens_whole(owners, tmp_path, version):
    shutil.copyfile(FIXTURES / f"rounds-{version}.sqlite", tmp_path / "rounds.sqlite")
    owner = owners(folder=tmp_path)
    check(owner, version)
    owner.restart()
    check(owner, version)


@pytest.mark.parametrize("version", range(1, exchange.VERSION + 1))
def test_the_export_of_each_version_imports_whole(owners, version):
    owner = owners()
    owner.store.merge(exchange.read_export(FIXTURES / f"export-{version}.json"))
    check(owner, version)
