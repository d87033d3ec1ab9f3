"""A round played alone, and its shared text."""

import pytest

from tests.owner import NOON, TODAY, wrong_codes
from toros_qt.engine.codes import InvalidCode
from toros_qt.engine.daily import DAY
from toros_qt.engine.round import Mode, Outcome, OutOfTurn, Round
from toros_qt.engine.share import share_text

DAILY = Round("id", Mode.DAILY, "3106", TODAY)
PRACTICE = Round("id", Mode.PRACTICE, "3106")
MISSES = wrong_codes("3106")


def played(round_, *guesses, now=NOON):
    for guess in guesses:
        round_ = round_.after_guess(guess, now)
    return round_


@pytest.mark.parametrize(
    ("guesses", "outcome"),
    [
        (["3106"], Outcome.WON),
        ([*MISSES[:9], "3106"], Outcome.WON),
        (MISSES, Outcome.LOST),
        (["0123"] * 10, Outcome.LOST),
    ],
)
def test_a_round_ends_with_four_bulls_or_ten_guesses(guesses, outcome):
    assert played(DAILY, *guesses[:-1]).outcome is None
    round_ = played(DAILY, *guesses)
    assert round_.outcome is outcome
    with pytest.raises(OutOfTurn):
        played(round_, "3106")


def test_only_a_code_can_be_guessed():
    with pytest.raises(InvalidCode):
        played(DAILY, "3100")


def test_practice_can_be_given_up_and_a_daily_cannot():
    assert played(PRACTICE, "0123").after_giving_up(NOON).outcome is Outcome.LOST
    for round_ in (played(DAILY, "0123"), played(PRACTICE, "3106")):
        with pytest.raises(OutOfTurn):
            round_.after_giving_up(NOON)


def test_a_daily_is_shared_without_its_digits():
    round_ = played(DAILY, "0145", "2789", "3106")
    assert share_text(round_, "Daily") == "Toros y vacas 2027-01-02 3/10\n🐂🐄\n➖\n🐂🐂🐂🐂"


def test_a_loss_is_shared_as_x_and_a_win_at_the_last_guess_is_not():
    title, *rows = share_text(played(DAILY, *["6013"] * 10)).splitlines()
    assert (title, rows) == ("Toros y vacas 2027-01-02 X/10", ["🐄🐄🐄🐄"] * 10)
    assert " 10/10\n" in share_text(played(DAILY, *MISSES[:9], "3106"))


def test_a_late_day_says_so_and_other_modes_give_their_label():
    late = played(DAILY, "3106", now=NOON + DAY)
    assert share_text(late).startswith("Toros y vacas 2027-01-02 1/10 (late)\n")
    assert share_text(played(PRACTICE, "3106"), "Práctica").startswith(
        "Toros y vacas Práctica 1/10\n"
    )
