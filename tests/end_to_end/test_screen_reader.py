"""The game, played knowing only what the real Orca says.

It is all one test, because Orca is slow to start and only one can run at a time.
"""

import re
from itertools import permutations

from tests.end_to_end.today import NOTHING
from toros_qt.engine import score

CODE = r"\d \d \d \d"


def count(animal, reply):
    return sum(map(int, re.findall(rf"(\d) {animal}", reply)))


def learn_the_rules(orca):
    orca.hear("Your guess")
    orca.hear("How to play.+a bull for each right digit in the right position.+the code is 4 0 7 1")
    orca.move_to("Example: if the code is 4 0 7 1", "shift+Tab")
    orca.move_to("Find the secret code in ten guesses", "shift+Tab")
    orca.move_to("Your guess")


def slip(orca):
    orca.hear("must all be different", "1", "1")
    orca.hear("Digit 5: discarded", "BackSpace", "BackSpace", "alt+5")
    orca.said_once("must all be different")


def take_notes(orca):
    orca.move_to("Notebook")
    orca.hear("checked", "space")
    orca.move_to("Digit 0: blank")
    orca.hear("Digit 0: discarded", "space")
    orca.move_to("Digit 0 in position 1: blank")
    orca.hear("Digit 0 in position 2: blank", "Down")
    orca.hear("Digit 0 in position 2: discarded", "space")


def mark_the_history(orca):
    orca.move_to("Guess 1: ", "shift+Tab")
    orca.hear("Left and Right pick a digit")
    orca.hear(f"Digit {NOTHING[1]} in position 2: blank", "Right")
    orca.hear("position 2: sure", "shift+space")
    orca.hear("Undone.+position 2: blank", "ctrl+z")


def win_the_daily(orca):
    """Returns the sentence of each row."""
    possible, rows = ["".join(code) for code in permutations("0123456789", 4)], []
    guess = NOTHING  # so that there is more than one row
    while True:
        row = orca.hear(rf"Guess {len(rows) + 1}: {' '.join(guess)}, ([^.]+)\.", *guess, "Return")
        rows.append(row[0])
        reply = count("bull", row[1]), count("cow", row[1])
        if reply == (4, 0):
            assert f"{row[0]} You got it in {len(rows)} guesses!" in row.string
            return rows
        assert f"{row[0]} {10 - len(rows)} guess" in row.string
        if len(rows) == 1:
            mark_the_history(orca)
        possible = [code for code in possible if score(code, guess) == reply]
        guess = possible[0]


def read_the_round(orca, rows):
    orca.hear("Copied", "Return")
    orca.said_once("You got it")
    orca.move_to("This round's lesson", "shift+Tab")
    assert orca.move_to(r"Guess \d+: .+", "shift+Tab")[0] == rows[-1]
    for row in reversed(rows[:-1]):
        assert orca.hear(".+", "Up")[0] == row
    orca.said_once("Digit 0: discarded", "position 2: discarded", "Copied")


def read_the_pages(orca):
    orca.hear(rf"Guess \d+: {CODE}, .+[Pp]ossible code", "ctrl+r")
    orca.hear(r"solved in \d+, with \d+% accuracy")
    orca.hear("notification Statistics", "ctrl+5")
    orca.move_to("1 current streak")
    orca.hear("notification Guide", "ctrl+6")
    orca.move_to("A bull is a right digit")


def follow_a_hint(orca):
    orca.hear("notification Practice", "ctrl+2")
    orca.move_to("Coach", "shift+Tab")
    orca.hear("Cancel", "space")
    orca.said_once("Call the coach?", "The coach gives hints")
    orca.hear("Call the coach", "Tab")
    orca.hear("Coach", "Return")
    orca.hear("Guess 1: 0 1 2 3", *"0123", "Return")
    orca.move_to("Hint", "shift+Tab")
    orca.hear("Look at guess 1|Nothing more is certain", "space")


def duel(orca):
    orca.hear("Play the bot", "ctrl+3")
    orca.hear("Your secret code", "Return")
    orca.hear("Your guess", *"9876", "Return")
    orca.hear(rf"Guess 1: 0 1 2 3, .+ Bot\. Guess 1: {CODE}, ", *"0123", "Return")
    orca.move_to("Give up", "shift+Tab")
    orca.hear("Cancel", "space")
    orca.hear("Give up", "Tab")
    orca.hear(rf"You gave up this round\. Secret code: {CODE}", "Return")


def test_the_game_is_played_by_ear(orca, start):
    game = start(QT_LINUX_ACCESSIBILITY_ALWAYS_ON=None)
    learn_the_rules(orca)
    slip(orca)
    take_notes(orca)
    read_the_round(orca, win_the_daily(orca))
    read_the_pages(orca)
    follow_a_hint(orca)
    duel(orca)
    game.quit()

    start(QT_LINUX_ACCESSIBILITY_ALWAYS_ON=None)
    orca.hear(f"You got it in .+ Secret code: {CODE}")
