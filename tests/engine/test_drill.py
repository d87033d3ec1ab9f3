from datetime import date

import pytest

from toros_qt.engine.codes import score
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.drill import Drill
from toros_qt.engine.round import Mode, Round
from toros_qt.engine.rules import CLASSIC, PRESETS

TODAY = date(2027, 1, 2)
DRILL = Drill("id", "7142", ("1023", "2345", "4567"))


def test_a_drill_returns_after_longer_and_longer_waits_and_starts_again_on_a_miss():
    drill, waits = DRILL, []
    for passed in (True, True, False, True, True, True, True):
        earlier, drill = drill, drill.after(passed=passed, today=TODAY)
        waits.append(drill.due and (drill.due - TODAY).days)
        assert earlier.merged(drill) == drill.merged(earlier) == drill
    assert waits == [1, 3, 1, 3, 7, 21, None]


@pytest.mark.parametrize("rules", [CLASSIC, PRESETS["no_leading_zero"]])
def test_a_disguise_changes_the_codes_and_not_the_position(rules):
    plain = Round("", Mode.PRACTICE, DRILL.secret, None, DRILL.guesses)
    looks = [DRILL._replace(rules=rules, answers=n).disguised() for n in range(20)]
    assert len({look.guesses for look in looks} - {plain.guesses}) == 20
    for look in looks:
        assert [score(look.secret, g, rules) for g in look.guesses] == [
            r for _g, r in plain.history
        ]
        assert len(possible_codes(look.history, rules)) == len(possible_codes(plain.history, rules))
