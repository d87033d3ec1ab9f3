"""A round whose review is known: see the first game in tests/solver/games.json."""

from toros_qt.engine import challenge_code

FLAGS = ("--challenge", challenge_code("7142"))
GUESSES = ("0123", "2345", "4567", "7142")
