"""A change of size, theme or language loses nothing on screen."""

import pytest
from PySide6.QtWidgets import QComboBox, QLabel, QRadioButton

from tests.ui import scenes
from tests.ui.player import pause
from toros_qt.engine.notes import Cell, Mark
from toros_qt.play.seats import Seat
from toros_qt.ui.text.language import _


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ((), "Look at guess 3."),
        (("Suggest a guess",), "One of the best guesses is"),
    ],
)
def test_the_coachs_advice_survives_a_larger_window(player, asked, said):
    scenes.coach(player)
    for name in asked:
        player.click(name)
    player.enlarge()
    player.wait_for(said)
    assert "Guess 3: costly" in player.text()


def test_the_move_under_review_and_its_second_try_survive_a_redraw(player):
    scenes.review(player)
    player.press("Down")
    player.enlarge()
    player.wait_for("accuracy")
    assert "Guess 4: you tried two digits" in player.text()
    player.click("Go over 2 moves")
    player.guess("0123")
    player.wait_for("You already tried this")
    player.press("Ctrl+-")
    assert "You already tried this" in player.text()
    player.click("Next")
    assert "You already tried" not in player.text()


def test_a_question_outlasts_a_change_of_look(player):
    player.practise("9876")
    player.guess("0123")
    player.press("Ctrl+N")
    player.preferences.restyle("theme", "dark")
    player.press("Tab", "Space")
    assert player.rows() == []


@pytest.fixture(params=["window size", "text size", "theme", "language"])
def restyle(request, player):
    def change():
        before = player.button("Menu")
        if request.param == "window size":
            player.enlarge()
        elif request.param == "text size":
            player.press("Ctrl+-")
        else:
            player.preferences.restyle(request.param, "dark" if request.param == "theme" else "es")
        player.wait_for(lambda: before not in player.visible())
        pause(60)

    return change


def chosen(player):
    return [each.text() for each in player.visible(QRadioButton) if each.isChecked()]


@pytest.mark.parametrize(
    "scene",
    [
        "first_run",
        "coach",
        "duel_setup",
        "duel",
        "contradiction",
        "retry",
        "new_challenge",
        "mistyped_challenge",
    ],
)
def test_typed_text_stays_in_its_box(player, restyle, scene):
    scenes.SCENES[scene](player)
    player.box.setFocus()
    player.press("Ctrl+A", "Del")
    player.type("98")
    restyle()
    assert player.box.text() == "98"
    player.type("7")
    assert player.box.text() == "987"


def test_typed_text_stays_on_a_page_that_is_out_of_sight(player, restyle):
    player.type("12")
    scenes.duel_setup(player)
    player.type("34")
    player.press("Ctrl+,")
    restyle()
    for keys, text in ((["Ctrl+1"], "12"), (["Ctrl+3", "Return"], "34")):
        player.press(*keys)
        assert player.box.text() == text


def test_a_half_typed_reply_can_be_finished(player, restyle):
    scenes.duel_reply(player)
    player.type("2")
    restyle()
    assert "2 …" in player.text()
    player.guess("1")
    assert player.seats[Seat.DUEL].bot.given == ((2, 1),)


def test_corrections_stay_with_what_was_found(player, restyle):
    def replies():
        return [each.currentIndex() for each in player.visible(QComboBox)]

    scenes.contradiction(player)
    checked = replies()
    player.named("Reply to 0 1 2 3").setFocus()
    player.press("Down")
    changed = replies()
    restyle()
    assert checked != changed == replies()
    assert any("4567" in each.text() for each in player.visible(QLabel))  # reply 2 was wrong


def test_a_hint_stays_and_leads_to_the_next(player, restyle):
    scenes.coach(player)
    restyle()
    player.click(_("Note it"))
    assert player.seats[Seat.PRACTICE].notes.at(Cell("4", 0)) is Mark.DISCARDED
    player.click(_("Hint"))
    assert player.button(_("Why?"))


def test_the_list_of_codes_stays_open(player, restyle):
    scenes.coach_codes(player)
    restyle()
    assert player.named(_("Possible codes")).model().rowCount() == 28


@pytest.mark.parametrize(("keys", "move"), [((), 3), (("Down",), 4), (("Up", "Up"), 1)])
def test_the_selected_move_stays(player, restyle, keys, move):
    scenes.review(player)
    player.press(*keys)
    restyle()
    assert _("Guess {turn}", turn=move) in player.text()
    assert player.named(_("Your moves")).currentIndex().row() == move - 1


def test_the_tab_of_the_statistics_stays(player, restyle):
    player.press("Ctrl+5")
    player.click("Duels")
    restyle()
    assert chosen(player) == [_("Duels")]


def test_the_chapter_of_the_guide_stays(player, restyle):
    player.press("F1")
    player.click("The usual traps")
    restyle()
    assert chosen(player) == [_("The usual traps")]
    assert player.label(_("The usual traps"))


def test_past_rounds_stay_scrolled(player, restyle):
    scenes.past(player)
    table = player.named("All rounds")
    table.verticalScrollBar().setValue(table.rowHeight(0) * 12)
    restyle()
    player.wait_for(lambda: player.named(_("All rounds")).rowAt(0) == 12)


def test_the_round_selected_in_the_past_stays(player, restyle):
    scenes.past(player)
    player.press(*["Tab"] * 3, "Down", "Down")
    row = player.focus.currentIndex().row()
    restyle()
    assert player.named(_("All rounds")).currentIndex().row() == row > 0


def test_the_licence_on_show_stays(player, restyle):
    player.choose("About")
    first = player.named("Licence text").toPlainText()
    player.named("Licences").setFocus()
    player.press("Home")
    other = player.named("Licence text").toPlainText()
    restyle()
    assert first != other == player.named(_("Licence text")).toPlainText()


def test_a_notice_stays_until_it_is_closed(player, restyle):
    scenes.fault(player)
    restyle()
    assert "ValueError('an example')" in player.text()
    player.click(_("Close"))
    assert "an example" not in player.text()


def test_a_notice_changes_language(player):
    scenes.fault(player)
    player.preferences.restyle("language", "es")
    player.wait_for("Cerrar")
    assert "ValueError('an example')" in player.text()
    assert "Something went wrong" not in player.text()


def test_the_focus_stays_where_it_was(player):
    scenes.past(player)
    player.press(*["Tab"] * 3, "Down", "Ctrl++")
    assert player.focus.accessibleName() == "All rounds"
