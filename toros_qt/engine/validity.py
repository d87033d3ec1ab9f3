"""Whether a round that comes from outside could really have been played."""

from enum import Enum
from functools import cache

from toros_qt.engine.bot import Bot
from toros_qt.engine.codes import WIN, NotFourDigits, RepeatedDigit, all_codes, check_code
from toros_qt.engine.daily import daily_secret
from toros_qt.engine.round import MAX_GUESSES, Mode, Round, Turn


class Flaw(Enum):
    MALFORMED = "a field is missing or malformed"
    NOT_A_CODE = "a code is not four digits"
    REPEATED_DIGIT = "a code repeats a digit"
    PLAY_AFTER_WIN = "play goes on after a win"
    TOO_MANY_GUESSES = "it has too many guesses"
    WRONG_SECRET = "the secret is not that date's"
    INCONSISTENT = "its fields contradict each other"
    ID_TAKEN = "its id belongs to another round"


class ImpossibleRound(ValueError):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw.value)
        self.flaw = flaw


def check_round(round_: Round) -> Round:
    """The order of its times is not checked: a clock that was changed makes any order possible."""
    _check_side(round_.secret, round_.guesses)
    daily = round_.mode is Mode.DAILY
    _require(daily == (round_.day is not None))
    if round_.day and round_.secret != daily_secret(round_.day):
        raise ImpossibleRound(Flaw.WRONG_SECRET)
    _require((round_.mode in (Mode.DUEL, Mode.REVERSE)) == (round_.bot is not None))
    if round_.bot:
        _check_bot(round_, round_.bot)
    _require(not round_.helped or round_.mode is Mode.PRACTICE)
    _require(not round_.guest or round_.mode is Mode.CHALLENGE)
    _require(not (round_.played and round_.finished))
    if round_.given_up:
        _require(not daily and round_._replace(given_up=False).turn is not Turn.OVER)
    _require(round_.finished == (round_.turn is Turn.OVER))
    moved = round_.guesses or round_.given_up or (round_.bot and round_.bot.guesses)
    _require(bool(moved) == (round_.begun is not None))
    return round_


def _check_bot(round_: Round, bot: Bot) -> None:
    _check_side(bot.target, bot.guesses)
    if WIN in bot.given[: len(bot.guesses) - 1]:
        raise ImpossibleRound(Flaw.PLAY_AFTER_WIN)
    _require(len(bot.guesses) - len(bot.given) in (0, 1) if bot.target is None else not bot.given)
    if round_.mode is Mode.REVERSE:
        _require(not round_.guesses)
    else:
        lead = len(round_.guesses) - len(bot.guesses)
        # Only correcting an early reply to four bulls, which drops later guesses, widens the lead.
        _require(lead in (0, 1) if bot.target else lead >= 0)


def _check_side(secret: str | None, guesses: tuple[str, ...]) -> None:
    codes = guesses if secret is None else (secret, *guesses)
    try:
        if not _codes().issuperset(codes):  # far quicker, over the many rounds of an import
            for code in codes:
                check_code(code)
    except (NotFourDigits, TypeError):
        raise ImpossibleRound(Flaw.NOT_A_CODE) from None
    except RepeatedDigit:
        raise ImpossibleRound(Flaw.REPEATED_DIGIT) from None
    if secret in guesses[:-1]:
        raise ImpossibleRound(Flaw.PLAY_AFTER_WIN)
    if len(guesses) > MAX_GUESSES:
        raise ImpossibleRound(Flaw.TOO_MANY_GUESSES)


@cache
def _codes() -> frozenset[str]:
    return frozenset(all_codes())


def _require(condition: bool) -> None:
    if not condition:
        raise ImpossibleRound(Flaw.INCONSISTENT)
