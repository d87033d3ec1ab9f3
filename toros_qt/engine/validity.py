"""Whether a round that comes from outside could really have been played."""

from enum import Enum
from functools import lru_cache
from itertools import combinations

from toros_qt.engine.bot import Bot
from toros_qt.engine.codes import (
    InvalidCode,
    RepeatedDigit,
    all_replies,
    check_code,
    unchecked_score,
    win,
)
from toros_qt.engine.daily import daily_secret
from toros_qt.engine.round import Mode, Round, Turn
from toros_qt.engine.rules import CLASSIC, Rules


class Flaw(Enum):
    MALFORMED = "a field is missing or malformed"
    NOT_A_CODE = "a code is not one that its rules allow"
    REPEATED_DIGIT = "a code repeats a digit"
    PLAY_AFTER_WIN = "play goes on after a win"
    TOO_MANY_GUESSES = "it has too many guesses"
    WRONG_SECRET = "the secret is not that date's"
    NOT_STRICT = "a guess does not fit the replies before it, as its rules require"
    INCONSISTENT = "its fields contradict each other"
    ID_TAKEN = "its id belongs to another round"


class ImpossibleRound(ValueError):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw.value)
        self.flaw = flaw


def check_round(round_: Round) -> Round:
    """The order of its times is not checked: a clock that was changed makes any order possible."""
    rules = round_.rules
    check_side(round_.secret, round_.guesses, rules)
    daily = round_.mode is Mode.DAILY
    _require(daily == (round_.day is not None) and (rules == CLASSIC or not daily))
    if round_.day and round_.secret != daily_secret(round_.day):
        raise ImpossibleRound(Flaw.WRONG_SECRET)
    _require((round_.mode in (Mode.DUEL, Mode.REVERSE)) == (round_.bot is not None))
    if round_.bot:
        _check_bot(round_, round_.bot)
    _require(not round_.helped or round_.mode is Mode.PRACTICE)
    _require(round_.helped or not round_.taken_back)
    _require(round_.rival <= (rules.attempts + 1) * (round_.mode is Mode.CHALLENGE))
    _require(not round_.guest or round_.mode is Mode.CHALLENGE)
    _require(not (round_.played and round_.finished))
    if round_.given_up:
        _require(not daily and round_._replace(given_up=False).turn is not Turn.OVER)
    _require(round_.finished == (round_.turn is Turn.OVER))
    moved = round_.guesses or round_.given_up or (round_.bot and round_.bot.guesses)
    _require(bool(moved) == (round_.begun is not None))
    return round_


def _check_bot(round_: Round, bot: Bot) -> None:
    check_side(bot.target, bot.guesses, round_.rules)
    if not set(all_replies(round_.rules)).issuperset(bot.given):
        raise ImpossibleRound(Flaw.MALFORMED)
    if win(round_.rules) in bot.given[: len(bot.guesses) - 1]:
        raise ImpossibleRound(Flaw.PLAY_AFTER_WIN)
    _require(len(bot.guesses) - len(bot.given) in (0, 1) if bot.target is None else not bot.given)
    if round_.mode is Mode.REVERSE:
        _require(not round_.guesses)
    else:
        lead = len(round_.guesses) - len(bot.guesses)
        # Only going on after the bot's win, or correcting a reply to a win, widens the lead.
        _require(lead in (0, 1) if bot.target and not bot.found else lead >= 0)


def check_side(secret: str | None, guesses: tuple[str, ...], rules: Rules) -> None:
    try:
        for code in guesses if secret is None else (secret, *guesses):
            _check_code(code, rules)
    except RepeatedDigit:
        raise ImpossibleRound(Flaw.REPEATED_DIGIT) from None
    except (InvalidCode, TypeError):
        raise ImpossibleRound(Flaw.NOT_A_CODE) from None
    if secret in guesses[:-1]:
        raise ImpossibleRound(Flaw.PLAY_AFTER_WIN)
    if len(guesses) > rules.attempts:
        raise ImpossibleRound(Flaw.TOO_MANY_GUESSES)
    if rules.strict and secret:
        for earlier, later in combinations(guesses, 2):
            if unchecked_score(later, earlier) != unchecked_score(secret, earlier):
                raise ImpossibleRound(Flaw.NOT_STRICT)


_check_code = lru_cache(maxsize=8192)(check_code)  # an import meets the same codes over and over


def _require(condition: bool) -> None:
    if not condition:
        raise ImpossibleRound(Flaw.INCONSISTENT)
