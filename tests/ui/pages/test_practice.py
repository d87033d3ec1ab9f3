import pytest
from PySide6.QtCore import QPoint

from tests.ui import scenes
from tests.ui.player import Player, pause
from tests.ui.scenes import GAME
from toros_qt.engine.notes import Cell, Mark, Notes
from toros_qt.play.seats import Seat
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.prose import Prose


@pytest.fixture
def coached(player):
    player.practise(GAME[-1])
    player.guess(*GAME[:3])
    scenes.call_the_coach(player)
    return player


def test_there_is_no_coach_in_a_daily_nor_unasked_in_practice(player):
    assert "Coach" not in player.text()
    player.practise(GAME[-1])
    player.guess(*GAME[:3])
    player.type("6189")
    player.click("Coach")
    player.click("Cancel")
    for word in ("possible codes", "If the code were", "with help"):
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
        "If the code were 6189, guess 1 would have got 1 bull, not 1 bull and 1 cow."
        in coached.text()
    )
    assert coached.button("Try").isEnabled()


def test_a_wrong_note_is_lit_in_the_libreta_and_a_mere_hunch_is_not(coached):
    coached.note("7")  # untrue of the secret, but the replies do not say so
    assert "is wrong" not in coached.text()
    coached.seats.pencils[Seat.PRACTICE].copy(Notes().marked({Cell("4", 0): Mark.SURE}))
    assert "Your note on the 4 is wrong." in coached.text()
    assert coached.button("Digit 4 in position 1").ring == "accent"
    assert coached.named("Your guesses").lit == (2,)
    coached.click("Correct it")
    assert not coached.button("Digit 4 in position 1: discarded").ring
    assert coached.named("Your guesses").lit == ()


def test_a_hint_is_followed_by_keyboard_into_the_notes(coached):
    coached.button("Hint").setFocus()
    coached.press("Space")
    assert "Look at guess 3." in coached.text()
    assert "no bulls" not in coached.text()
    assert coached.named("Your guesses").lit == (2,)
    coached.press("Space")
    assert "no bulls" in coached.text()
    coached.press("Space", "Space")
    assert coached.seats[Seat.PRACTICE].notes.at(Cell("5", 1)) is Mark.DISCARDED
    assert coached.focus.text() == "Hint"


def test_a_costly_move_is_taken_back_for_the_suggested_one(coached):
    assert "Guess 3: costly" in coached.text()
    coached.click("Take it back")
    assert [row.split(" | ")[-1] for row in coached.rows()] == ["720", "92"]
    coached.click("Suggest a guess")
    coached.wait_for("One of the best guesses is ")
    coached.guess(coached.label("One of the best guesses is ").text()[-5:-1])
    coached.wait_for("Guess 3: perfect")


def test_the_coach_stays_across_restarts_until_turned_off(launch):
    player = launch()
    player.press("Ctrl+2")
    scenes.call_the_coach(player)
    for present in (True, False):
        player.quit()
        player = Player(player.folder)
        player.press("Ctrl+2")
        assert ("Suggest a guess" in player.text()) == present
        player.click("Coach")
    player.quit()


@pytest.mark.parametrize("size", [(900, 480), (683, 740)])
def test_the_coach_moves_no_control_and_hides_no_latest_reply(launch, size):
    def places():
        pause(60)
        parts = player.box, player.named(_("Keypad"))
        return [(each.mapTo(player.window, QPoint()), each.size()) for each in parts]

    player = launch(size=size, language="es")
    player.practise("1234")
    before = places()
    scenes.coach_supposing(player)
    player.type("6189")
    assert places() == before
    history = player.named(_("Your guesses"))
    for row in (1, 2):
        assert 0 <= history.rowViewportPosition(row) <= history.viewport().height() - 30
    (hint,) = player.visible(Prose)
    assert hint.visibleRegion().contains(hint.rect().bottomLeft())
    player.press("PgUp", "PgUp")
    assert hint.visibleRegion().contains(QPoint())


def test_a_helped_round_is_marked_everywhere_and_sets_no_record(coached):
    coached.guess(GAME[-1])
    assert "Played with help, so it sets no record." in coached.text()
    coached.press("Ctrl+Shift+C", "Ctrl+4")
    assert coached.clipboard().startswith("Toros y vacas Practice (with help) 4/10\n")
    [listed] = coached.rows()
    assert listed.startswith("January 2 | Practice | Won in 4 | with help | ")
    coached.press("Ctrl+N")
    assert "5040 possible codes" in coached.text().replace(",", "")
