"""A whole round, played knowing only what AT-SPI reports."""

import re
from itertools import permutations

from toros_qt.engine import score

SENTENCE = re.compile(r"Guess (\d+): (\d) (\d) (\d) (\d), ([^.]+)\.")


def count(animal, reply):
    return sum(map(int, re.findall(rf"(\d) {animal}", reply)))


def focused(game):
    """Qt always counts the current tab among them."""
    return [each.name for each in game.controls() if "focused" in each.states]


def hear(game, wanted):
    def heard():
        return next((said for said in game.announcements() if wanted in said), None)

    return game.wait_for(heard, f"the announcement {wanted!r}")


def test_a_round_is_won_by_ear(play):
    game = play("--practice")
    assert "Your guess" in focused(game)
    game.guess("11")
    hear(game, "The four digits must all be different.")
    game.press("BackSpace", "BackSpace", "alt+5")
    hear(game, "Digit 5: discarded")
    assert "Digit 5: discarded" in game.text()

    possible = ["".join(code) for code in permutations("0123456789", 4)]
    sentences = []
    for number in range(1, 11):
        guess = possible[0]
        game.guess(guess)
        said = hear(game, f"Guess {number}:")
        sentence = SENTENCE.match(said)
        sentences.append(sentence[0])
        assert "".join(sentence.group(2, 3, 4, 5)) == guess
        reply = count("bull", sentence[6]), count("cow", sentence[6])
        if reply == (4, 0):
            break
        possible = [code for code in possible if score(code, guess) == reply]

    assert f"You got it in {number} guess" in said
    game.wait_for(lambda: "New round" in focused(game), "the focus on the button")
    assert set(sentences) <= {each.name for each in game.controls() if each.role == "table cell"}
    assert [each for each in game.controls() if "button" in each.role and not each.name] == []
    game.press("ctrl+shift+c")
    hear(game, "Copied")
