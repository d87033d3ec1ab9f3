import pytest

from toros_qt.engine.analysis import corrections
from toros_qt.engine.codes import all_replies
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.transcript import Doubt, Unreadable, read_transcript

GAME = (("0123", (1, 1)), ("4567", (0, 2)), ("8901", (0, 0)))


@pytest.mark.parametrize(
    "text",
    [
        "0123 1 1\n4567 0 2\n8901 0 0",
        "0123 1T 1V\r\n4567 2v\r\n8901 NADA\r\n",
        "0123 1A1B\n4567 2B\n8901 0A0B",
        "0123 1B 1C\n4567 2C\n8901 0B",
        "Partida del 2 de enero de 2027\n\n1. 0123: 1 toro y 1 vaca\n"
        "2) 4567: 2 vacas\n3 - 8901: nada\n4.",
        "2027-01-02\nGuess 1: 0123 → one bull, one cow\nGuess 2: 4567 → no bulls and two cows\n"
        "#3 8901 nothing",
        "\ufeffN\tIntento\tToros\tVacas\n1\t0123\t1\t1\n2\t4567\t0\t2\n3\t8901\t0\t0\n\t\t\t",
        '"0123";1;1\n"4567";0;2\n"8901";0;0',
        "1,0123,1,1\n2,4567,0,2\n3,8901,0,0",
        "- ０１２３ 🐂🐄\n- 4567 🐄🐄\n- 8901 ➖",
        "0 1 2 3: 1-1\n4 5 6 7: T0 V2\n8 9 0 1: -",
        "| 0123 | 1 | 1 |\n| 4567 | 0 | 2 |\n| 8901 | 0 | 0 |",
        "Toros y vacas\n4 different digits from 0 to 9. 10 guesses.\n0123 1,1\n4567 0,2\n8901 0",
    ],
)
def test_a_game_reads_the_same_however_it_is_written(text):
    assert read_transcript(text) == GAME


@pytest.mark.parametrize(
    ("text", "doubt", "line"),
    [
        ("0123 1 1\n4567 2B", Doubt.LONE_B, 2),
        ("0123 1A1B\n\n2345 1B 1C\n4567 2B", Doubt.LONE_B, 4),
        ("0123 2", Doubt.BAD_REPLY, 1),
        ("0123 1 1\n4567", Doubt.BAD_REPLY, 2),
        ("0123 1 1 1", Doubt.BAD_REPLY, 1),
        ("0123 1T 2T", Doubt.BAD_REPLY, 1),
        ("0123 1 goat", Doubt.BAD_REPLY, 1),
        ("123\t1\t1", Doubt.LOST_ZERO, 1),
        ("0123 1 1\n4557 0 1", Doubt.BAD_CODE, 2),
        ("0123 1 1\n45 0 1", Doubt.BAD_CODE, 2),
        ("O123 1 1\n4567 0 1", Doubt.BAD_CODE, 1),
        ("0123 3 1", Doubt.IMPOSSIBLE_REPLY, 1),
        ("hello", Doubt.NO_ROWS, 0),
        ("0123 1 1\n" * 51, Doubt.TOO_MANY_ROWS, 0),
        (" " * 10_001, Doubt.TOO_LONG, 0),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_unclear_is_refused_with_its_line(text, doubt, line):
    with pytest.raises(Unreadable) as refusal:
        read_transcript(text)
    assert (refusal.value.doubt, refusal.value.line) == (doubt, line)


def test_the_corrections_are_all_the_single_changes_that_fit():
    history = [("0123", (0, 0)), ("4567", (0, 1)), ("0189", (1, 2))]
    tried = [(row, reply) for row in range(3) for reply in all_replies()]
    fitting = [
        (row, reply)
        for row, reply in tried
        if possible_codes([*history[:row], (history[row][0], reply), *history[row + 1 :]])
    ]
    assert corrections(history) == fitting != []


def test_a_word_for_the_win_is_all_bulls():
    assert read_transcript("4271 ¡Acerté!") == read_transcript("4271 won!") == (("4271", (4, 0)),)
