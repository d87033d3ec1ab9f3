"""Each step follows from just what it cites, and nothing certain is left out."""

from functools import cache
from random import Random
from statistics import mean

import pytest

from tests.engine.test_rules import LENIENT
from toros_qt.engine.codes import all_codes, random_code, unchecked_score
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.notes import CELLS, Mark, Notes, cells
from toros_qt.engine.reasoner.hints import next_step, proof_of, refuted_notes
from toros_qt.engine.reasoner.proof import explain
from toros_qt.engine.reasoner.steps import Argument, Fact, Tier
from toros_qt.engine.rules import CLASSIC, Rules


def positions(rules, games, seed=0):
    """From players who guess possible codes always, at times, or never."""
    rng = Random(f"{rules.text} {seed}")
    for game in range(games):
        secret, history = random_code(rng, rules), []
        while len(history) < 9 and len(codes := possible_codes(history, rules)) > 1:
            guess = rng.choice(codes) if rng.random() < game % 3 / 2 else random_code(rng, rules)
            history.append((guess, unchecked_score(secret, guess)))
            yield tuple(history)


def holds(fact, code):
    return (fact.digit in (code if fact.position is None else code[fact.position])) == fact.holds


@cache
def fitting(rules, guess, reply):
    return frozenset(code for code in all_codes(rules) if unchecked_score(code, guess) == reply)


@cache
def holding(rules, fact):
    return frozenset(code for code in all_codes(rules) if holds(fact, code))


def check(step, history, rules, known):
    assert set(step.given) <= known
    cited = [fitting(rules, *history[index]) for index in step.replies]
    cited += [holding(rules, fact) for fact in step.given]
    codes = frozenset.intersection(*sorted(cited, key=len)) if cited else set(all_codes(rules))
    assert step.facts or not codes
    assert all(codes <= holding(rules, fact) for fact in step.facts)
    if step.argument is Argument.SUPPOSITION:
        inside = {*step.given, step.supposed}
        for inner in step.inner:
            assert set(inner.replies) <= set(step.replies)
            check(inner, history, rules, inside)
            inside |= set(inner.facts)
        assert not step.inner[-1].facts
    elif step.inner and step.inner[0].given:
        assert {"".join(fact.digit for fact in case.given) for case in step.inner} == codes


def check_all(history, rules):
    steps, known = explain(history, rules=rules), set()
    for step in steps:
        assert step.facts and known.isdisjoint(step.facts)
        check(step, history, rules, known)
        known |= set(step.facts)
    codes = frozenset.intersection(*(fitting(rules, *row) for row in history))
    facts = (Fact(*cell, truth) for cell in cells(rules) for truth in (True, False))
    assert known == {fact for fact in facts if codes <= holding(rules, fact)}
    return steps


def test_classic_positions_are_proven_soundly_wholly_and_mostly_without_cases():
    proofs = [check_all(history, CLASSIC) for history in positions(CLASSIC, 70)]
    assert mean(all(step.tier < Tier.CASES for step in steps) for steps in proofs) >= 0.95
    supposed = [step for steps in proofs for step in steps if step.tier is Tier.SUPPOSITION]
    assert 0 < max(step.readings for step in supposed) <= 7


@pytest.mark.parametrize(
    "rules",
    [r for r in LENIENT if r.length < 5 or len(r.digits) < 8 or not r.repeats],
    ids=lambda rules: rules.text,
)
def test_no_argument_is_false_under_any_rules(rules):
    for history in positions(rules, 1 if len(rules.digits) ** rules.length > 5_000 else 5):
        check_all(history, rules)
    fitting.cache_clear()
    holding.cache_clear()


def test_two_replies_with_no_digit_in_common_rule_the_others_out():
    steps = explain([("1234", (0, 1)), ("5678", (0, 3))])
    step = next(step for step in steps if Fact("9", None, False) in step.facts)
    assert (step.argument, step.replies, step.given, step.inner) == (
        Argument.TOGETHER_MET,
        (0, 1),
        (),
        (),
    )


def test_bad_input_is_refused_and_no_replies_prove_only_the_rules():
    assert explain([]) == []
    assert [step.facts for step in explain([], Rules(leading_zero=False))] == [(("0", 0, False),)]
    for history in ([("0123", (0, 0)), ("0123", (1, 0))], [("112", (0, 0))], [("0123", (3, 1))]):
        with pytest.raises(ValueError):
            explain(history)


def test_hints_lead_to_every_fact_and_never_build_on_a_wrong_note():
    for history in positions(CLASSIC, 12):
        steps = explain(history)
        truth = Notes().marked({fact.cell: fact.mark for step in steps for fact in step.facts})
        flipped = {Mark.SURE: Mark.DISCARDED, Mark.DISCARDED: Mark.SURE}
        notes = Notes().marked({c: flipped[truth.at(c)] for c in CELLS if truth.at(c) in flipped})
        assert len(refuted_notes(steps, notes)) == sum(len(step.facts) for step in steps)
        told = set()
        while step := next_step(steps, notes):
            assert step.argument is not Argument.OBVIOUS and set(step.given) <= told
            told |= set(step.facts)
            notes = notes.marked({fact.cell: fact.mark for fact in step.facts})
        for fact in (fact for step in steps for fact in step.facts):
            proof = proof_of(steps, [fact])
            assert all(
                set(s.given) <= {f for e in proof[:n] for f in e.facts} for n, s in enumerate(proof)
            )
            assert all(
                holds(fact, code)
                for code in frozenset.intersection(*(holding(CLASSIC, f) for f in proof[-1].facts))
            )
