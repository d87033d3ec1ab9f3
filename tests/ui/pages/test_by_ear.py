"""What the pages say to a screen reader as things happen."""

import sys

import pytest
from PySide6.QtGui import QAccessible

from tests.ui.listening import screen_reader, told
from tests.ui.scenes import SCENES, start_match
from toros_qt.ui.text.markup import spoken, strong, tiled


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        (f"{tiled('407')} leaves 360 codes.", "4 0 7 leaves 360 codes."),
        ("Challenge TYV-B4T-GJN · guest", "Challenge T Y V, B 4 T, G J N, guest"),
        (f"{strong('Step 1 of 7')}\n{tiled('2564')} got", "Step 1 of 7.\n2 5 6 4 got"),
    ],
)
def test_codes_are_spelled_and_counts_are_not(text, heard):
    assert spoken(text) == heard


def test_tab_reads_a_set_up_in_order_with_no_caption_twice(player):
    SCENES["duel_setup"](player)
    heard = []
    with screen_reader():
        for _stop in range(7):
            player.press("Shift+Tab")
            heard.insert(0, " ".join(told(player.focus).split()[:4]))
    assert heard == [
        "Race the bot Kind",
        "You each hide a",
        "Medium Level",
        "It sometimes overlooks a",
        "Guesses that the bot",
        "Type it in Your",
        "The game replies to",
    ]


def test_an_arrow_that_leads_to_another_page_leaves_the_focus_in_its_box(player):
    SCENES["problem"](player)
    player.button("Problems").setFocus()
    player.press("Left")
    assert told(player.focus).startswith("Your guess")


def test_a_correction_says_which_reply_it_is_and_what_it_becomes(player, announced):
    SCENES["contradiction"](player)
    player.press("Shift+Tab")
    assert player.focus.accessibleName() == "Reply to 0 1 8 9"
    if sys.platform == "linux":  # where Orca goes by the caption
        interface = QAccessible.queryAccessibleInterface(player.focus)
        ((caption, _relation),) = interface.relations(QAccessible.RelationFlag.Label)
        assert caption.text(QAccessible.Text.Name) == "Reply to 0 1 8 9"
    announced.clear()
    player.press("Down")
    assert announced == (["3 cows"] if sys.platform == "linux" else [])


def test_a_hint_says_only_what_it_adds(player, announced):
    SCENES["coach"](player)
    start = announced.index("Look at guess 3.")
    assert announced[start + 1 : start + 3] == [
        "4 5 6 7 got no bulls.",
        "The 4, 5, 6, and 7 do not go where 4 5 6 7 has them.",
    ]
    player.click("Note it")
    assert "Noted." in announced


def test_a_problem_is_read_out_each_time_that_it_is_opened(player, announced):
    SCENES["problem"](player)
    player.press("Ctrl+1", "Ctrl+7")
    first, second = (said for said in announced if said.startswith("Only one code"))
    assert first == second
    assert "Guess 2: " in first


def test_the_analysis_board_reads_a_row_back_before_what_follows(player, announced):
    player.press("Ctrl+8")
    announced.clear()
    player.guess("012302")
    player.wait_for("One of the best guesses")
    assert announced[:2] == ["Guess 1: 0 1 2 3, 2 cows.", "1260 possible codes"]


def test_a_match_says_whose_turn_it_is_and_spells_its_ending(player, announced):
    start_match(player)
    assert "Your turn, Ana" in announced
    player.guess("0123", "5071")
    assert announced[-1] == (
        "Luis wins!\nAna: Did not find 7 1 4 2.\nLuis: Found 5 0 7 1 in 1 guess."
    )


def test_the_review_explains_the_move_that_is_chosen(player, announced):
    SCENES["practice_won"](player)
    player.press("Ctrl+R")
    player.wait_for("your decisions")
    announced.clear()
    player.press("Down")
    (said,) = announced
    assert said.startswith("Guess 4: you tried two digits already ruled out.")
    announced.clear()
    player.press("Down")
    (said,) = announced
    assert said.startswith("At worst")  # its row has said "Good"


def test_a_verdict_on_a_problem_is_not_said_again_with_the_next(player, announced):
    SCENES["problem"](player)
    player.guess("0123")
    assert [each for each in announced if "code were 0 1 2 3" in each]
    announced.clear()
    player.guess("4567")
    assert [each[:24] for each in announced if " were " in each] == ["If the code were 4 5 6 7"]


def test_coming_back_to_a_round_says_how_it_stands(player, announced):
    player.guess("0123")
    player.press("Ctrl+6")
    announced.clear()
    player.press("Ctrl+1")
    assert {"Guess 1: 0 1 2 3, 1 bull, 2 cows.", "9 guesses left"} <= set(announced)
