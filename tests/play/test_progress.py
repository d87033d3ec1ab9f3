import pytest

from toros_qt.play.progress import Change, change


@pytest.mark.parametrize(
    ("now", "before", "verdict"),
    [
        ([90, 92, 88, 91, 89], [80, 82, 78, 81, 79], Change.BETTER),
        ([80, 82, 78, 81, 79], [90, 92, 88, 91, 89], Change.WORSE),
        ([100, 60, 95, 70, 100], [95, 60, 90, 65, 90], Change.UNCLEAR),
        ([90] * 39 + [91], [90] * 40, Change.UNCLEAR),
        ([100] * 40, [50] * 4, Change.TOO_FEW),
    ],
)
def test_only_a_difference_beyond_chance_is_called_a_change(now, before, verdict):
    assert change(now, before) is verdict
