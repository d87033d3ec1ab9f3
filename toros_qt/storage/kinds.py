"""The kinds of item in the record. One listed here is saved, backed up, recovered and exported."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from toros_qt.engine import merging
from toros_qt.engine.analysis import Analysis
from toros_qt.engine.attempt import Attempt
from toros_qt.engine.drill import Drill
from toros_qt.engine.match import Match
from toros_qt.engine.round import Round
from toros_qt.storage import entries, paper, rows, training


class Item(Protocol):
    @property
    def id(self) -> str: ...


R = TypeVar("R", bound=Item)


class Kind(NamedTuple, Generic[R]):
    name: str  # of its table, and of its list in an export
    type: type[R]
    columns: tuple[str, ...]  # the first is "id"
    indexes: tuple[str, ...]
    to_row: Callable[[R], rows.Row]
    from_row: Callable[[rows.Row], R]
    to_entry: Callable[[R], entries.Entry]
    from_entry: Callable[[entries.Entry], R]
    merged: Callable[[R, R], R]  # the same in any order, and never behind either copy
    identity: Callable[[R], object]  # what two copies must share
    exported: str = "1"  # the rows to export, in SQL
    counted: str = "0"  # the rows that the player knows as rounds


ROUNDS = Kind(
    "rounds",
    Round,
    rows.STORED + rows.DERIVED,
    rows.INDEXES,
    rows.to_row,
    rows.from_row,
    entries.to_entry,
    entries.from_entry,
    merging.merged,
    merging.puzzle,
    exported="standing IS NOT NULL",
    counted="listed_at IS NOT NULL",
)
ATTEMPTS = Kind(
    "problems",
    Attempt,
    tuple(training.ATTEMPT_FIELDS),
    ("(touched)",),
    training.from_attempt,
    training.to_attempt,
    training.from_attempt,
    training.checked_attempt,
    Attempt.merged,
    lambda attempt: attempt.problem,
)
DRILLS = Kind(
    "drills",
    Drill,
    tuple(training.DRILL_FIELDS),
    (),
    training.from_drill,
    training.to_drill,
    training.from_drill,
    training.checked_drill,
    Drill.merged,
    lambda drill: drill[:4],
)
ANALYSES = Kind(
    "analyses",
    Analysis,
    tuple(paper.ANALYSIS_FIELDS),
    (),
    paper.from_analysis,
    paper.to_analysis,
    paper.from_analysis,
    paper.to_analysis,
    Analysis.merged,
    lambda _analysis: None,
)
MATCHES = Kind(
    "matches",
    Match,
    tuple(paper.MATCH_FIELDS),
    (),
    paper.from_match,
    paper.to_match,
    paper.from_match,
    paper.to_match,
    Match.merged,
    lambda match: (match.first[:2], match.second[:2], match.rules),
)
KINDS: list[Kind[Any]] = [ROUNDS, ATTEMPTS, DRILLS, ANALYSES, MATCHES]


def kind_of(item: Item) -> Kind[Any]:
    return next(kind for kind in KINDS if isinstance(item, kind.type))
