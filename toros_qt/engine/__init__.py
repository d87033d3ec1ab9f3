"""The rules of the game, in the standard library alone."""

from toros_qt.engine.challenge import challenge_code, challenge_secret, read_challenge
from toros_qt.engine.codes import Reply, score
from toros_qt.engine.daily import daily_secret
from toros_qt.engine.problems import problem
from toros_qt.engine.reasoner.proof import explain
from toros_qt.engine.rules import Rules

__all__ = [
    "Reply",
    "Rules",
    "challenge_code",
    "challenge_secret",
    "daily_secret",
    "explain",
    "problem",
    "read_challenge",
    "score",
]
