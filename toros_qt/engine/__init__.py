"""The rules of the game, in the standard library alone."""

from toros_qt.engine.challenge import challenge_code, challenge_secret
from toros_qt.engine.codes import Reply, score
from toros_qt.engine.daily import daily_secret

__all__ = ["Reply", "challenge_code", "challenge_secret", "daily_secret", "score"]
