import pytest

from toros_qt.engine.reasoner.steps import Tier
from toros_qt.ui.board.history import HistoryTable
from toros_qt.ui.board.how_to_play import Example
from toros_qt.ui.pages.guide.examples import EXERCISES
from toros_qt.ui.text import markup, reasons
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.charts import Chart

FIGURES = {
    "The rules": ["There are 5040 such codes", "1 5 7 4 gets 1 bull, 2 cows"],
    "The opening": ["931 codes", "nothing, 360; 1 cow, 1440"],
    "Step 5: Cases": ["8205", "8694", "8736"],
    "A round, step by step": ["leave only 1483, 1493, 1863", "That leaves 1483"],
    "The usual traps": ["2016 codes contain it, and 504 start", "may need 9 guesses"],
    "Review and coach": [
        "averages 5.21 and never needs more than 7",
        "averages 5.32",
        "averages 5.27",
    ],
    "Days and streaks": ["the last 14 days"],
    "Where it comes from": ["at least 26,274 guesses"],
}


@pytest.mark.parametrize("chapter", FIGURES)
def test_a_chapter_gives_the_known_figures(player, chapter):
    player.press("F1")
    player.click(chapter)
    pictures = player.visible(Chart) + player.visible(Example)
    said = " ".join([player.text(), *(each.accessibleName() for each in pictures)])
    assert [figure for figure in FIGURES[chapter] if figure not in said] == []


def open_exercise(player, tier):
    player.press("F1", *["Down"] * (3 + tier))


def argument(tier):
    exercise = EXERCISES[tier]
    return markup.plain(reasons.whole(exercise.proof()[-1], exercise.board.history))


@pytest.mark.parametrize(("tier", "right"), list(zip(Tier, "23438", strict=True)))
def test_an_exercise_says_why_each_answer_is_right_or_wrong(player, tier, right):
    open_exercise(player, tier)
    assert argument(tier) not in player.text()
    for digit in EXERCISES[tier].choices:
        player.click(f"Digit {digit}")
        said = player.text()
        assert ("That's it." in said) == (argument(tier) in said) == (digit == right)
        assert ("fits every reply, and it has" in said) == (digit != right)
        assert bool(player.named("Exercise", HistoryTable).lit) == (digit == right)


def test_an_exercise_is_answered_by_keyboard(player):
    open_exercise(player, Tier.COMPARISON)
    player.press("5")
    assert "fits every reply, and it has no 5." in player.text()
    player.press("Tab", "Tab", "Right", "Right", "Return")
    assert "That's it." in player.text()


def test_an_answer_outlasts_another_chapter_and_a_change_of_look(player):
    open_exercise(player, Tier.SUPPOSITION)
    player.press("3", "Down")
    assert "That's it." not in player.text()
    player.press("Up")
    player.preferences.restyle("language", "es")
    player.wait_for(lambda: _("Guide") != "Guide" and argument(Tier.SUPPOSITION) in player.text())
    assert "3 ✓" in player.text()
