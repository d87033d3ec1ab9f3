"""The bot's turns, and the player's part in scoring them."""

from functools import partial
from random import Random

from toros_qt.background import jobs
from toros_qt.background.process import Handle, SolverProcess
from toros_qt.engine.bot import Bot
from toros_qt.engine.codes import History, Reply, score
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.round import Turn
from toros_qt.engine.rules import Rules
from toros_qt.play.draft import Draft
from toros_qt.play.news import News, SolverFailed, Topic
from toros_qt.play.seats import Seat, Seats


class Correction:
    """The player's replies while they are being changed."""

    def __init__(self, history: History, rules: Rules) -> None:
        self.history, self.rules = history, rules
        self.replies = [Reply(*reply) for _guess, reply in history]
        self.draft = Draft()  # of the player's code
        self.checked: str | None = None  # the code that the replies were last checked against
        self.refused = False  # no code fits the replies that were last sent


class Duel:
    def __init__(self, seats: Seats, solver: SolverProcess, news: News, rng: Random) -> None:
        self._seats, self._solver, self._news, self._rng = seats, solver, news, rng
        self._attended = False
        self._position: tuple[str, Bot | None, Turn] | None = None  # that the rest is about
        self._thinking: Handle | None = None
        self.correction: Correction | None = None
        self.draft = Draft()  # of a reply
        seats.changed.listen(self._follow, first=True)

    def attend(self) -> None:
        """The player has come to the duel. Until then a stored one does not start the solver."""
        self._attended = True
        self._follow()

    def reply(self, reply: Reply) -> None:
        self._seats.set_replies([*self._bot.given, reply])

    def correct(self) -> None:
        """The bot waits meanwhile, or it would spend a guess on a wrong reply."""
        if self._thinking:
            self._thinking.cancel()
        self.correction = Correction(self._bot.history, self._rules)
        self._seats.changed()

    def cancel_correction(self) -> None:
        self._position = None  # the bot takes up what it was doing
        self._seats.changed()

    def check_against(self, secret: str) -> None:
        """Puts right each reply that `secret` would not give."""
        assert self.correction
        self.correction.replies = [
            score(secret, guess, self._rules) for guess, _ in self.correction.history
        ]
        self.correction.checked, self.correction.refused = secret, False
        self._seats.changed()

    def correction_fits(self) -> bool:
        assert self.correction
        replies = self.correction.replies
        self.correction.refused = not possible_codes(
            tuple(zip(self._bot.guesses, replies, strict=False)), self._rules
        )
        self._seats.changed()
        return not self.correction.refused

    def send_correction(self) -> None:
        assert self.correction
        replies, self.correction = self.correction.replies, None
        self._position = None  # the bot thinks again even if no reply has changed
        self._seats.set_replies(replies)

    @property
    def _rules(self) -> Rules:
        return self._seats[Seat.DUEL].rules

    @property
    def _bot(self) -> Bot:
        bot = self._seats[Seat.DUEL].bot
        assert bot
        return bot

    def _follow(self) -> None:
        round_ = self._seats[Seat.DUEL] if self._attended and Seat.DUEL in self._seats else None
        position = (round_.id, round_.bot, round_.turn) if round_ else None
        if position == self._position:
            return
        if round_ and round_.turn is Turn.PLAYER and not round_.moved:  # time to load its tables
            warm_up = partial(jobs.next_guess, (), "perfect", None, round_.rules)
            self._solver.submit(warm_up, lambda _guess: None, lambda: None)
        if self._thinking:
            self._thinking.cancel()
        self._position, self._thinking, self.correction, self.draft = position, None, None, Draft()
        if round_ and round_.turn is Turn.CORRECTION:
            self.correction = Correction(self._bot.history, self._rules)
        elif round_ and round_.turn is Turn.BOT:
            bot, seed = self._bot, self._rng.getrandbits(32)
            job = partial(jobs.next_guess, bot.history, bot.level.value, seed, self._rules)
            self._thinking = self._solver.submit(job, self._guess, self._guess_without_solver)

    def _guess(self, code: str) -> None:
        self._thinking = None  # it is done, and the news of that clears an earlier failure's
        asked = self._position
        self._follow()  # another copy of the round may have come meanwhile
        if self._position == asked:
            self._seats.bot_guess(code)

    def _guess_without_solver(self) -> None:
        self._news.tell(Topic.SOLVER, SolverFailed.BOT)
        self._guess(self._rng.choice(possible_codes(self._bot.history, self._rules)))
