import pytest

from toros_qt.engine.codes import all_codes
from toros_qt.engine.deduction import misfits, possible_codes
from toros_qt.engine.problems import LEVELS, problem
from toros_qt.engine.reasoner.proof import explain
from toros_qt.engine.reasoner.steps import Tier
from toros_qt.engine.rules import CLASSIC, PRESETS, Rules


@pytest.mark.parametrize("rules", [CLASSIC, Rules(3), PRESETS["one_to_six"]], ids=lambda r: r.text)
@pytest.mark.parametrize("level", LEVELS)
def test_a_problem_has_one_answer_no_spare_row_and_its_level(rules, level):
    for seed in range(3):
        made = problem(level, seed, rules=rules)
        history = made.history
        assert [code for code in all_codes(rules) if not misfits(history, code)] == [made.secret]
        for row in range(len(history)):
            assert len(possible_codes(history[:row] + history[row + 1 :], rules)) > 1
        tiers = [step.tier for step in made.solution(explain(history, rules))]
        assert max(tiers) == min(level, Tier.SUPPOSITION)
        assert (tiers.count(Tier.SUPPOSITION) > 2) == (level == 4)
    assert made == problem(level, seed, rules) != problem(level, seed + 1, rules)


def test_a_level_that_does_not_exist_is_refused():
    with pytest.raises(ValueError, match="1 to 4"):
        problem(5, 1)
    with pytest.raises(ValueError, match="no problem of level 1"):
        problem(1, 1, Rules(3, "123456"), most_steps=1)
