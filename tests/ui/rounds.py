"""Rounds made to order."""

from datetime import timedelta

from tests.ui.player import NOON
from toros_qt.engine import daily_secret
from toros_qt.engine.round import Mode, Round


def played(name, mode, guesses, secret="7142", moment=NOON, **fields):
    round_ = Round(name, mode, secret, **fields)
    for guess in guesses:
        round_ = round_.after_guess(guess, moment.astimezone())
    return round_


def daily(back, *, won=True):
    moment = NOON - timedelta(back)
    secret = daily_secret(moment.date())
    guesses = [secret if won else secret[::-1]]
    return played(f"day-{back}", Mode.DAILY, guesses, secret, moment, day=moment.date())
