import pytest

from tests.ui.scenes import GAME


@pytest.fixture
def coached(player):
    player.practise(GAME[-1])
    player.guess(*GAME[:3])
    player.click("Coach")
    player.click("Call the coach")
    return player


def test_there_is_no_coach_in_a_daily_nor_unasked_in_practice(player):
    assert "Coach" not in player.text()
    player.practise(GAME[-1])
    player.guess(*GAME[:3])
    player.type("6189")
    player.click("Coach")
    player.click("Cancel")
    for word in ("possible codes", "cannot be the secret", "with help"):
        assert word not in player.text()


def test_the_coach_counts_and_lists_the_possible_codes(coached):
    assert "28 possible codes" in coached.text()
    coached.guess("6189")
    coached.click("List")
    model = coached.named("Possible codes").model()
    listed = [model.index(row).data() for row in range(model.rowCount())]
    assert (len(listed), "7142" in listed) == (7, True)
    coached.named("Possible codes").setFocus()
    coached.type("71")
    assert coached.rows()[-1] == "71"


def test_the_coach_says_why_a_guess_cannot_be_the_secret(coached):
    coached.type("6189")
    assert (
        "If 6189 were the secret, guess 1 would have got 1 bull, not 1 bull, 1 cow."
        in coached.text()
    )
    assert coached.button("Try").isEnabled()


def test_the_coach_checks_notes_against_the_replies_and_not_the_secret(coached):
    coached.press("Alt+8")
    coached.click("Check notes")
    assert "All your notes follow from the replies." in coached.text()
    coached.press("Alt+8", "Alt+7", "Alt+7")
    assert "contradict your marks on: 8. Possible, but not proven yet: 7." in coached.text()


def test_hints_go_from_a_fact_to_a_best_guess(coached):
    coached.click("Hint")
    assert "The 8 is not in the code." in coached.text()
    coached.click("Next hint")
    coached.wait_for("A best guess starts with")
    coached.click("Next hint")
    best = coached.label("A best guess is ").text().removeprefix("A best guess is ")
    coached.guess(best, GAME[-1])
    coached.press("Ctrl+R")
    coached.wait_for(lambda: "Perfect move | 0" in coached.rows()[3])


def test_a_helped_round_is_marked_everywhere_and_sets_no_record(coached):
    coached.guess(GAME[-1])
    assert "Played with help, so it sets no record." in coached.text()
    coached.press("Ctrl+Shift+C", "Ctrl+4")
    assert coached.clipboard().startswith("Toros y vacas Practice (with help) 4/10\n")
    assert coached.rows() == ["January 2 | Practice | Won in 4 | with help"]
    coached.press("Ctrl+N")
    assert "possible codes" not in coached.text()
