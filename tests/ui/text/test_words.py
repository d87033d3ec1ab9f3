from tests.ui.rounds import played
from toros_qt.engine.round import Mode
from toros_qt.engine.rules import CLASSIC, PRESETS, Rules
from toros_qt.ui.text import formats, words


def test_a_shared_result_names_its_rules_unless_they_are_classic(qapp):
    formats.use_language("en")
    texts = [
        words.shared(played("", Mode.PRACTICE, ["1234"], "1234", rules=rules))
        for rules in (CLASSIC, PRESETS["strict"], Rules(repeats=True, leading_zero=False))
    ]
    assert texts == [
        "Toros y vacas Practice 1/10\n🐂🐂🐂🐂",
        "Toros y vacas Practice · Strict 1/7\n🐂🐂🐂🐂",
        "Toros y vacas Practice · Custom 1/10\n🐂🐂🐂🐂\n"
        "4 digits from 0 to 9, which may repeat. The first is never 0. 10 guesses.",
    ]
