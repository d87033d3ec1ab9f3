import pytest

from toros_qt import solver
from toros_qt.engine.round import Mode, Round
from toros_qt.ui.text import formats
from toros_qt.ui.text.lessons import lesson


@pytest.mark.parametrize(
    ("guesses", "said"),
    [
        (("0123",), "too few to judge"),
        (("0123", "2345"), "You only needed a few more."),
        (("0123", "4503", "7026", "3728", "7142"), "Perfectly played"),
        (("0123", "2345", "2345", "7142"), "a guess only helps once"),
    ],
)
def test_a_round_ends_in_one_lesson_or_in_praise(qapp, guesses, said):
    formats.use_language("en")
    round_ = Round("round", Mode.PRACTICE, "7142", guesses=guesses)
    assert said in lesson(round_, solver.review("7142", guesses))
