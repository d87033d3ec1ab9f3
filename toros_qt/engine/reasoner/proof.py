"""The search for steps: always the simplest that there is."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby, product
from typing import NamedTuple

from toros_qt.engine.codes import Contradiction, History, check_code, check_reply
from toros_qt.engine.deduction import certainties, possible_codes
from toros_qt.engine.notes import Cell, Mark, cells
from toros_qt.engine.reasoner.counts import BIT, Count, Finding, bits, counts_of, each_bit
from toros_qt.engine.reasoner.knowledge import Knowledge
from toros_qt.engine.reasoner.steps import Argument, Fact, Step
from toros_qt.engine.rules import CLASSIC, DIGITS, Rules

Facts = tuple[Fact, ...]
MOST_READINGS = 7  # a longer supposition is harder to follow than cases
FEW_CODES = 8  # to lay side by side
_IDLE = 6  # as much as three more lines that each read a reply
_MOST_LINES = 12  # of suppositions inside another, with their steps
_NESTED_TRIES = 150  # and then a person would not find one either


def explain(history: History, rules: Rules = CLASSIC) -> list[Step]:
    """Steps, in order, that together prove every fact that the replies make certain."""
    history = tuple((check_code(g, rules), check_reply(reply, rules)) for g, reply in history)
    if not possible_codes(history, rules):
        raise Contradiction("the replies contradict each other: no code earns them all")
    marks = certainties(history, rules)
    certain = bits(marks), bits(cell for cell in marks if marks[cell] is Mark.SURE)
    known, counts, steps = Knowledge(rules), counts_of(history, rules), []
    while unproven := certain[0] & ~(known.true | known.false):
        counts = [count for count in counts if count.cells & ~(known.true | known.false)]
        step = (
            _direct(known, counts)
            or _shortest_supposition(known, counts, unproven, certain[1])
            or _cases(history, known, counts, unproven, certain[1])
        )
        true, false = (bits(f.cell for f in step.facts if f.holds is v) for v in (True, False))
        steps.append(step)
        obvious = known.learn(true, false)
        if obvious:
            steps.append(
                Step(
                    Argument.OBVIOUS, known.facts(obvious), (), known.facts(known.sources(obvious))
                )
            )
        known.shorten(false)
    return steps


class _Link(NamedTuple):
    """A step under a supposition, before it is known to be needed."""

    by: Count | Step  # a step, if it is a supposition itself
    cells: int
    given: int
    counted: int = 0


def _direct(known: Knowledge, counts: list[Count]) -> Step | None:
    for _size, alike in groupby(counts, lambda count: len(count.replies)):
        found = [(c, f) for c in alike if (f := c.settle(known.true, known.false))]
        if found:
            count, (true, false, given) = min(found, key=lambda each: _effort(known, each[1]))
            facts = known.facts(true | false)
            facts = tuple(fact._replace(holds=bool(BIT[fact.cell] & true)) for fact in facts)
            return _step(count, facts, known.facts(known.sources(given)), known.facts(given))
    return None


def _step(count: Count, facts: Facts, given: Facts, counted: Facts) -> Step:
    return Step(count.argument, facts, count.replies, given, (), count.subject, counted)


def _effort(known: Knowledge, finding: Finding) -> tuple[bool, int]:
    """Closing places comes last: the digits may be about to go out anyway."""
    true, false, given = finding
    return not (true or false & _DIGITS), known.sources(given).bit_count()


_DIGITS = bits(map(Cell, DIGITS))


def _shortest_supposition(
    known: Knowledge, counts: list[Count], unproven: int, true: int
) -> Step | None:
    single = [count for count in counts if len(count.replies) < 2]
    for usable in (single, counts):
        tries = (_suppose(known, usable, bit, not bit & true) for bit in each_bit(unproven))
        short = (step for step in tries if step and step.readings <= MOST_READINGS)
        if best := min(short, key=partial(_cost, known, single), default=None):
            return best
    return None


def _length(step: Step) -> tuple[int, int]:
    return step.readings + len(step.inner), len(step.given)


def _cost(before: Knowledge, counts: list[Count], step: Step) -> tuple[int, int]:
    """Ruling out one place is seldom worth a supposition, unless something follows from it."""
    (length, given), [fact] = _length(step), step.facts
    if fact.position is None or fact.holds:
        return length, given
    bit = BIT[fact.cell]
    follows = any(c.cells & bit and c.settle(before.true, before.false | bit) for c in counts)
    return length + (1 if follows else _IDLE), given


def _suppose(
    before: Knowledge,
    counts: list[Count],
    bit: int,
    holds: bool,
    tries: Iterator[int] | None = None,
) -> Step | None:
    """The step that refutes it, if the counts do. With `tries`, it may suppose further."""
    known = Knowledge(before.rules, before)
    known.learn(bit * holds, bit * (not holds))
    links: list[_Link] = []
    while True:
        # In waves, and a dead end before any further finding, which keeps the chain short.
        found = [(c, f) for c in counts if (f := c.settle(known.true, known.false))]
        ends = [_Link(c, 0, known.sources(f[2]), f[2]) for c, f in found if not (f[0] or f[1])]
        if ends:
            return min((_refutation(known, bit, [*links, end]) for end in ends), key=_length)
        for count, _finding in found:
            if (finding := count.settle(known.true, known.false)) and (finding[0] or finding[1]):
                links.append(
                    _Link(count, finding[0] | finding[1], known.sources(finding[2]), finding[2])
                )
                known.learn(*finding[:2])
        if not found:
            step = tries and _any_supposition(known, counts, tries)
            if not step:
                return None
            cell = BIT[step.facts[0].cell]
            links.append(_Link(step, cell, bits(fact.cell for fact in step.given)))
            known.learn(*((cell, 0) if step.facts[0].holds else (0, cell)))


def _any_supposition(known: Knowledge, counts: list[Count], tries: Iterator[int]) -> Step | None:
    unknown = each_bit(bits(cells(known.rules)) & ~(known.true | known.false))
    attempts = zip(product(unknown, (True, False)), tries, strict=False)
    return next(filter(None, (_suppose(known, counts, *guess) for guess, _ in attempts)), None)


def _refutation(known: Knowledge, bit: int, links: list[_Link]) -> Step:
    """Of the links, only those that the dead end needs."""
    inner: list[Step] = []
    needed = 0
    for count, concluded, given, counted in reversed(links):
        if concluded & needed or not inner:
            facts = known.facts(concluded & needed)
            if not isinstance(count, Step):
                count = _step(count, facts, known.facts(given), known.facts(counted))
            inner.insert(0, count)
            needed = needed & ~concluded | given
    [supposed] = known.facts(bit)
    replies = tuple(sorted({reply for step in inner for reply in step.replies}))
    refuted = supposed._replace(holds=not supposed.holds)
    return Step(Argument.SUPPOSITION, (refuted,), replies, known.facts(needed & ~bit), tuple(inner))


def _cases(
    history: History, known: Knowledge, counts: list[Count], unproven: int, true: int
) -> Step:
    codes = possible_codes(history, known.rules)
    if len(codes) > FEW_CODES:
        single, tries = [c for c in counts if len(c.replies) < 2], iter(range(_NESTED_TRIES))
        for bit in each_bit(unproven):
            step = _suppose(known, single, bit, not bit & true, tries)
            if step and sum(1 + len(each.inner) for each in step.inner) <= _MOST_LINES:
                return step
    facts = tuple(f._replace(holds=bool(BIT[f.cell] & true)) for f in known.facts(unproven))
    replies = tuple(range(len(history)))
    if len(codes) > FEW_CODES:
        return Step(Argument.CASES, facts, replies, (), (Step(Argument.CASE, facts, replies),))
    spelled = (tuple(Fact(d, place, True) for place, d in enumerate(code)) for code in codes)
    return Step(
        Argument.CASES,
        facts,
        replies,
        (),
        tuple(Step(Argument.CASE, facts, (), s) for s in spelled),
    )
