import pytest

from tests.ui import scenes


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ((), "The 8 is not in the code."),
        (("Next hint",), "A best guess starts with"),
        (("Check notes",), "You have no notes to check yet."),
    ],
)
def test_the_coachs_advice_survives_a_larger_window(player, asked, said):
    scenes.coach(player)
    for name in asked:
        player.click(name)
    player.enlarge()
    player.wait_for(said)
    assert player.page._coach.list.isVisible()


def test_the_move_under_review_and_its_second_try_survive_a_redraw(player):
    scenes.review(player)
    player.press("Down")
    player.enlarge()
    player.wait_for("Perfect,")
    assert "Move 4: 6189" in player.text()
    player.click("Go over my moves")
    player.guess("0123")
    player.wait_for("It repeated guess 1")
    player.press("Ctrl+-")
    assert "It repeated guess 1" in player.text()
    player.click("Next")
    assert "It repeated" not in player.text()


def test_a_question_outlasts_a_change_of_look(player):
    player.practise("9876")
    player.guess("0123")
    player.press("Ctrl+N")
    player.preferences.restyle("theme", "dark")
    player.press("Tab", "Space")
    assert player.rows() == []
