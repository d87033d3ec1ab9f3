"""Picking from a proof the steps that bear on a player's notes, or on one fact."""

from collections.abc import Iterable, Sequence

from toros_qt.engine.notes import Mark, Notes
from toros_qt.engine.reasoner.counts import bits
from toros_qt.engine.reasoner.knowledge import Knowledge
from toros_qt.engine.reasoner.steps import Argument, Fact, Step
from toros_qt.engine.rules import CLASSIC, Rules


def next_step(steps: Sequence[Step], notes: Notes, rules: Rules = CLASSIC) -> Step | None:
    """The simplest that tells something new. A note that the proof lacks counts for nothing."""
    noted = [fact for step in steps for fact in step.facts if notes.at(fact.cell) is fact.mark]
    known = Knowledge(rules)
    known.learn(*(bits(f.cell for f in noted if f.holds is truth) for truth in (True, False)))
    for step in steps:
        if bits(fact.cell for fact in step.facts) & ~(known.true | known.false):
            return step
    return None


def refuted_notes(steps: Sequence[Step], notes: Notes) -> list[Fact]:
    """What is true of each cell whose mark says the opposite."""
    facts = (fact for step in steps for fact in step.facts)
    return [fact for fact in facts if notes.at(fact.cell) not in (Mark.BLANK, fact.mark)]


def step_for(steps: Sequence[Step], fact: Fact) -> Step:
    """The one that proves `fact`, or proves what makes it obvious."""
    index = next(index for index, step in enumerate(steps) if fact in step.facts)
    return steps[index - (steps[index].argument is Argument.OBVIOUS)]


def proof_of(steps: Sequence[Step], facts: Iterable[Fact]) -> list[Step]:
    """Only the steps that lead to `facts`, in order, and none that is obvious."""
    needed, proof = {step_for(steps, fact) for fact in facts}, list[Step]()
    for step in reversed(steps):
        if step in needed:
            proof.insert(0, step)
            needed |= {step_for(steps, fact) for fact in step.given}
    return proof
