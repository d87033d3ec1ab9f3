import pytest

from toros_qt.engine import score
from toros_qt.engine.deduction import possible_codes
from toros_qt.ui.board.how_to_play import Example
from toros_qt.ui.pages.guide.chapters import WORKED_GUESSES, WORKED_SECRET
from toros_qt.ui.widgets.charts import Chart

FIGURES = {
    "The rules": ["There are 5040 such codes", "1 5 7 4 gets 1 bull, 2 cows"],
    "A worked round": ["720 possible codes, and the second 92", "28 codes", "7 codes"],
    "The opening": ["931 codes", "nothing, 360; 1 cow, 1440", "0, 216; 1, 170 – 183; 2, 167 – 204"],
    "Finding the digits": ["only 360 codes. Four cows leave just 9."],
    "Finding their order": ["24 orders", "0, 9; 1, 8; 2, 6; 3, 0; 4, 1"],
    "The usual traps": ["2016 codes contain it, and 504 start", "can need 9 guesses"],
    "Scores and bots": ["averages 5.21 and never needs more than 7", "averages 5.32", "for 5.27"],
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


def test_the_worked_rounds_reasoning_holds():
    history = [(guess, score(WORKED_SECRET, guess)) for guess in WORKED_GUESSES]
    assert sum(history[0][1]) == sum(history[2][1]) == 2
    assert not {"8", "9"} & set("".join(possible_codes(history[:3])))
    assert sum(history[4][1]) == 4
    assert list(possible_codes(history[:5])) == [WORKED_SECRET]
