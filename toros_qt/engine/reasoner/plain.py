"""What follows from reading one reply at a time, with no comparing and no supposing."""

from toros_qt.engine.codes import History
from toros_qt.engine.reasoner.counts import counts_of_one
from toros_qt.engine.reasoner.knowledge import Knowledge
from toros_qt.engine.reasoner.steps import Fact
from toros_qt.engine.rules import Rules


def plain_facts(history: History, rules: Rules) -> tuple[Fact, ...]:
    known, before = Knowledge(rules), -1
    counts = [count for row in (*history, None) for count in counts_of_one(row, rules)]
    while before != (before := known.true | known.false):
        for count in counts:
            if finding := count.settle(known.true, known.false):
                known.learn(*finding[:2])
    return known.facts(before)
