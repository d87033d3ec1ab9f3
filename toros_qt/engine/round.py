"""A round of any mode: an immutable value, from which each move makes the next."""

import os
from collections.abc import Sequence
from datetime import date, datetime
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Self

from toros_qt.engine.bot import Bot
from toros_qt.engine.codes import Reply, check_reply, unchecked_score, win
from toros_qt.engine.deduction import check_guess, possible_codes
from toros_qt.engine.notes import Notes
from toros_qt.engine.rules import CLASSIC, Rules

SOLID_SCORE = 7  # fewer guesses are very good, and more leave room to improve


class Mode(StrEnum):
    DAILY = "daily"
    PRACTICE = "practice"
    CHALLENGE = "challenge"
    DUEL = "duel"
    REVERSE = "reverse"  # only the bot guesses


class Turn(Enum):
    PLAYER = auto()
    BOT = auto()
    REPLY = auto()  # the player must score the bot's guess
    CORRECTION = auto()  # the player's replies contradict each other
    OVER = auto()


class Outcome(Enum):
    WON = auto()
    DRAWN = auto()
    LOST = auto()


class OutOfTurn(ValueError):
    pass


def new_id() -> str:
    return os.urandom(16).hex()


class Round(NamedTuple):
    id: str
    mode: Mode
    secret: str
    day: date | None = None  # a daily's date
    guesses: tuple[str, ...] = ()
    notes: Notes = Notes()
    begun: datetime | None = None  # the first guess, in the local time of that moment
    ended: datetime | None = None
    helped: bool = False
    given_up: bool = False
    bot: Bot | None = None
    guest: bool = False  # played on this computer by someone else
    played: datetime | None = None  # when an unfinished round was last touched
    rules: Rules = CLASSIC
    taken_back: int = 0  # how many guesses have been
    rival: int = 0  # the guesses that a challenge's sender took, or one too many if they lost

    @property
    def history(self) -> tuple[tuple[str, Reply], ...]:
        return tuple((guess, unchecked_score(self.secret, guess)) for guess in self.guesses)

    @property
    def solved(self) -> bool:
        return self.secret in self.guesses

    @property
    def finished(self) -> bool:
        return self.ended is not None

    @property
    def untouched(self) -> bool:
        return self.begun is None and self.notes.empty

    @property
    def moved(self) -> bool:
        """Whether the player has made a guess or given a reply."""
        return bool(self.guesses or (self.bot and self.bot.given))

    @property
    def withdrawn(self) -> bool:
        """Given up before any move. It is no round, and is kept so that no copy brings it back."""
        return self.given_up and not self.moved

    @property
    def graded(self) -> bool:
        """Whether its moves tell of the owner's skill."""
        return bool(self.finished and self.guesses) and not (
            self.given_up or self.helped or self.guest
        )

    @property
    def attempts_left(self) -> int:
        return self.rules.attempts - len(self.guesses)

    @property
    def late(self) -> bool:
        return self.begun is not None and self.late_on(self.begun.date())

    def late_on(self, today: date) -> bool:
        """Whether the round is late or, if not yet begun, would be when begun `today`."""
        return self.day is not None and (self.begun.date() if self.begun else today) > self.day

    @property
    def turn(self) -> Turn:
        if self.given_up:
            return Turn.OVER
        done = self.solved or not self.attempts_left
        bot = self.bot
        if bot is None:
            return Turn.OVER if done else Turn.PLAYER
        if bot.found:
            return Turn.OVER
        if bot.given and not possible_codes(bot.history, self.rules):
            return Turn.CORRECTION
        if bot.awaits_reply:
            return Turn.REPLY
        if self.mode is Mode.REVERSE:
            return Turn.BOT if len(bot.guesses) < self.rules.attempts else Turn.OVER
        # The player goes first, so the bot always gets its answering turn.
        if len(bot.guesses) < len(self.guesses):
            return Turn.BOT
        return Turn.OVER if done else Turn.PLAYER

    @property
    def outcome(self) -> Outcome | None:
        if not self.finished:
            return None
        if self.given_up:
            return Outcome.LOST
        if self.bot is None:
            return Outcome.WON if self.solved else Outcome.LOST
        if self.bot.found:
            level = self.solved and len(self.guesses) == len(self.bot.guesses)
            return Outcome.DRAWN if level else Outcome.LOST
        return Outcome.WON if self.solved or self.mode is Mode.REVERSE else Outcome.DRAWN

    @property
    def may_go_on(self) -> bool:
        """The bot has won, and the player may still look for their code. The result stands."""
        beaten = self.mode is Mode.DUEL and self.bot and self.bot.found and not self.given_up
        return bool(beaten and self.attempts_left and not self.solved)

    def after_guess(self, guess: str, now: datetime) -> Self:
        if not self.may_go_on:
            self._expect(Turn.PLAYER)
        guess = check_guess(self.history if self.rules.strict else (), guess, self.rules)
        return self._replace(guesses=(*self.guesses, guess))._stamped(now)

    def after_bot_guess(self, guess: str, now: datetime) -> Self:
        self._expect(Turn.BOT)
        assert self.bot
        guess = check_guess(self.bot.history, guess, self.rules)
        bot = self.bot._replace(guesses=(*self.bot.guesses, guess))
        return self._replace(bot=bot)._stamped(now)

    def after_replies(self, replies: Sequence[tuple[int, int]], now: datetime) -> Self:
        """Sets the reply to each of the bot's guesses, or corrects those given so far."""
        self._expect(Turn.REPLY, Turn.CORRECTION, Turn.PLAYER, Turn.BOT)
        if not (self.bot and self.bot.guesses) or self.bot.target:
            raise OutOfTurn("there is no reply for the player to give")
        given = tuple(check_reply(reply, self.rules) for reply in replies)
        if len(given) not in (len(self.bot.guesses), len(self.bot.given)):
            raise OutOfTurn("each of the bot's guesses takes one reply")
        kept = given.index(win(self.rules)) + 1 if win(self.rules) in given else None
        corrections = self.bot.corrections + (given[: len(self.bot.given)] != self.bot.given)
        bot = self.bot._replace(
            guesses=self.bot.guesses[:kept], given=given[:kept], corrections=corrections
        )
        return self._replace(bot=bot)._stamped(now)

    def after_taking_back(self) -> Self:
        if self.finished or not (self.helped and self.guesses):
            raise OutOfTurn("only a helped round under way can take a guess back")
        guesses, begun = self.guesses[:-1], self.begun if self.guesses[1:] else None
        return self._replace(guesses=guesses, begun=begun, taken_back=self.taken_back + 1)

    def after_giving_up(self, now: datetime) -> Self:
        if self.finished or self.mode is Mode.DAILY:
            raise OutOfTurn("this round cannot be given up")
        return self._replace(given_up=True)._stamped(now)

    def _expect(self, *turns: Turn) -> None:
        if self.turn not in turns:
            raise OutOfTurn(f"the turn is {self.turn.name}")

    def _stamped(self, now: datetime) -> Self:
        stamped = self._replace(begun=self.begun or now)
        return (
            stamped._replace(ended=self.ended or now, played=None)
            if self.turn is Turn.OVER
            else stamped
        )
