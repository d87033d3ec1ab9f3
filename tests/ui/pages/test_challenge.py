from datetime import timedelta
from threading import Thread

from tests.ui import scenes
from tests.ui.player import NOON, SECRET
from toros_qt.engine import challenge_code
from toros_qt.engine.round import Mode
from toros_qt.ui.shell.instance import Instance
from toros_qt.ui.shell.request import Request

MINE = "5071"


def test_a_guests_round_is_marked_and_not_counted(player):
    player.guess(SECRET)
    player.choose("Challenge a friend")
    player.guess("7142")
    assert f"Challenge {challenge_code('7142')} · guest" in player.text()
    player.guess(*scenes.GAME)
    assert "A guest's round" in player.text()
    player.press("Ctrl+4")
    assert sorted("| guest" in row for row in player.rows()) == [False, True]
    player.press("Ctrl+5")
    player.wait_for("100% in the last 30 days")


def test_a_finished_challenge_can_be_played_again(launch):
    code = challenge_code("7142")
    player = launch(challenge=code)
    player.guess("0123", "7142")
    player.enlarge()
    assert "played this challenge before" not in player.text()
    player = launch(challenge=code, now=NOON + timedelta(90))
    assert "You have played this challenge before (January 2)." in player.text()
    player.click("Play it again")
    assert player.rows() == []
    player.guess("7142")
    assert "You got it in 1 guess!" in player.text()
    player.press("Ctrl+4")
    assert [row.split(" | ")[2] for row in player.rows()] == ["Won in 1", "Won in 2"]


def test_a_second_launch_on_the_challenge_just_won_offers_it_again(launch):
    player = launch(challenge=challenge_code("7142"))
    player.guess("7142")
    player.window.answer(Request(challenge=challenge_code("7142")))
    assert "Play it again" in player.text()


def test_a_challenge_is_reachable_while_a_duel_is_open(player):
    scenes.start_duel(player, Mode.DUEL, "5071")
    assert "challenge" not in player.text()
    player.choose("Challenge a friend")
    player.guess("7142")
    player.press("Ctrl+1", "Ctrl+3")
    player.click("Continue the challenge")
    player.guess("7142")
    assert "You got it in 1 guess!" in player.text()
    player.press("Esc")
    assert "your code: 5071" in player.text()
    assert "challenge" not in player.text()


def test_a_challenge_left_before_its_first_guess_can_be_continued(launch):
    player = launch()
    player.choose("Challenge a friend")
    player.guess(MINE)
    player = launch()
    player.press("Ctrl+3")
    player.click("Continue the challenge")
    player.guess(MINE)
    assert "You got it in 1 guess!" in player.text()
    assert launch(challenge=challenge_code(MINE)).rows() == []  # that round was the guest's


def test_a_secret_is_masked_and_handed_to_a_friend(player):
    player.choose("Challenge a friend")
    player.type(MINE)
    assert not any(char.isdigit() for char in player.focus.displayText())
    player.press("Return")
    player.guess("5017", MINE)
    assert "record" not in player.text()
    player.press("Ctrl+Shift+C", "Esc")
    assert player.clipboard().startswith(f"Toros y vacas Challenge {challenge_code(MINE)} 2/10")
    assert "Saturday" in player.text()


def test_a_practice_round_is_sent_and_opened_as_a_whole_message(launch, tmp_path):
    player = launch()
    player.practise(MINE)
    player.guess(MINE)
    player.click("Copy as challenge")
    assert MINE not in player.clipboard()
    friend = launch(tmp_path / "friend")
    friend.choose("Open a challenge")
    friend.click("Paste")
    friend.click("Play")
    friend.guess(MINE)
    assert "You got it in 1 guess!" in friend.text()


def test_a_mistyped_challenge_is_refused_and_kept_for_correction(player):
    scenes.mistyped_challenge(player)
    assert "wrong or missing character" in player.text()
    assert player.focus.text() == "TYV-ABC-DEF"


def test_the_flag_opens_a_challenge_where_it_was_left(launch):
    launch(challenge=challenge_code(MINE).lower()).guess("5017")
    assert launch(challenge=challenge_code(MINE)).rows() == ["5017 | 2 bulls, 2 cows"]


def test_both_results_are_shown_and_a_challenge_can_be_sent_back(launch):
    player = launch(challenge="TYV-B4T-GJN (X/10)")
    assert "Your friend did not find this code." in player.text()
    player.guess("0123", "4071")
    assert "You: 2/10. Your friend: X/10. You win!" in player.text()
    player.click("Copy as challenge")
    assert player.clipboard().endswith("TYV-B4T-GJN (2/10)")
    player.click("Send one back")
    player.guess("4071")
    player.guess("4071")
    player.click("Copy as challenge")
    assert player.clipboard().endswith("TYV-B4T-GJN")  # a guest's


def test_a_second_launch_passes_on_the_senders_result(player, tmp_path):
    folder = tmp_path / "locked"
    first = Instance(folder)
    assert first.claim(Request())
    first.listen(player.window.answer, lambda: True)
    second = Thread(target=Instance(folder).claim, args=[Request(challenge="TYV-B4T-GJN (6/10)")])
    second.start()
    player.wait_for("Your friend found this code in 6 guesses.")
    second.join()
    first.release()
