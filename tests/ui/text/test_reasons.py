import re
from functools import cache

import pytest

from tests.engine.test_reasoner import positions
from toros_qt.engine.reasoner.proof import explain
from toros_qt.engine.reasoner.steps import Argument, Fact
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.ui.text import formats, markup, reasons

GAMES = {
    CLASSIC: 40,
    Rules(3, leading_zero=False): 6,
    Rules(5): 3,
    Rules(digits="123456", repeats=True): 15,
}


@pytest.fixture(autouse=True)
def english(qapp):
    formats.use_language("en")
    yield
    formats.use_language("en")


@cache
def seeded_steps():
    return [
        (step, history, rules)
        for rules, games in GAMES.items()
        for history in positions(rules, games)
        for step in explain(history, rules)
    ]


def told(history, fact, rules=CLASSIC):
    step = next(step for step in explain(history, rules) if Fact(*fact) in step.facts)
    return markup.plain(reasons.whole(step, history, rules))


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_kind_of_step_is_told_in_whole_sentences(language):
    formats.use_language(language)
    assert {step.argument for step, *_ in seeded_steps()} == {*Argument} - {Argument.CASE}
    for step, history, rules in seeded_steps():
        parts = reasons.argument(step, history, rules), reasons.conclusion(step, history)
        for line in markup.plain("\n".join([reasons.where(step), *parts])).split("\n"):
            assert re.fullmatch(r"[A-Z0-9].*\.", line)
            assert not re.search(r"[{}]|None|False|  | [.,:]|\. [a-z]|\b0 (bull|cow)", line)
            if language == "es":
                assert not re.search(r"\b(the|got|is|(a|de) el|1 toros|1 vacas)\b", line.lower())


def test_replies_with_no_digit_in_common_are_added_up():
    history, nine_is_out = [("1234", (0, 1)), ("5678", (0, 3))], ("9", None, False)
    assert told(history, nine_is_out) == (
        "1234 and 5678 share no digit, and their bulls and cows come to 1 + 3 = 4. "
        "That is all four digits of the code. The 0 and the 9 are not in the code."
    )
    formats.use_language("es")
    assert told(history, nine_is_out) == (
        "1234 y 5678 no comparten cifras, y en total aciertan 1 + 3 = 4. "
        "Ya están las cuatro cifras del código. El 0 y el 9 no están."
    )


def test_a_swap_is_told_in_the_direction_that_gains():
    assert told([("1235", (1, 1)), ("1234", (0, 1))], ("4", None, False)).startswith(
        "From 1234 to 1235, swapping the 4 for the 5 takes bulls plus cows from 1 to 2."
    )


def test_a_dead_end_says_why_each_digit_fails():
    lines = told([("3274", (1, 2)), ("8357", (1, 1))], ("8", 3, False)).split("\n")
    assert lines[0] == "Suppose the 8 goes fourth."
    assert lines[-2:] == [
        "But 3274 got 1 bull and 2 cows. The 2 is a bull there. "
        "The 3 and the 7 have no other position free. Too few digits are left for 2 cows.",
        "The 8 does not go fourth.",
    ]


def test_a_digit_that_a_guess_repeats_is_named_with_its_positions():
    assert told([("1123", (0, 1))], ("1", 0, False), Rules(repeats=True)) == (
        "1123 got no bulls. The 1 is ruled out of the first and second positions. "
        "The 2 does not go third. The 3 does not go fourth."
    )
