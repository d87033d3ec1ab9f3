"""A duel, or the bot guessing alone: the board, with the bot's side added."""

from PySide6.QtWidgets import QBoxLayout, QWidget

from toros_qt.engine.bot import Bot
from toros_qt.engine.codes import WIN, Reply
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.round import Mode, Round, Turn
from toros_qt.play import Seat
from toros_qt.ui import dialogs, words
from toros_qt.ui.context import Context, Place
from toros_qt.ui.i18n import _
from toros_qt.ui.pages.board import BoardPage
from toros_qt.ui.widgets.basic import (
    Button,
    add,
    announce,
    column,
    discard,
    label,
    panel,
    soon,
)
from toros_qt.ui.widgets.history import HistoryTable
from toros_qt.ui.widgets.replies import Corrections, ReplyPicker


class DuelPage(BoardPage):
    def __init__(self, context: Context, place: Place) -> None:
        alone = context.play[Seat[place.name]].mode is Mode.REVERSE
        self.compact = not alone
        self.stacks_below = 58 if alone else 62
        self.bot_history = HistoryTable(_("The bot's guesses"), compact=not alone, counting=alone)
        self.bot_caption = label("", "strong")
        self.question: ReplyPicker | Corrections | None = None
        self._asked: tuple[str, Bot] | None = None  # the state that `question` or the solver has
        super().__init__(context, place)
        self._quit = Button("", self._give_up, "small")
        add(self.title_row, self._quit)

    @property
    def bot(self) -> Bot:
        assert self.round.bot
        return self.round.bot

    def boards(self) -> QBoxLayout:
        mine = label(_("You"), "strong")
        self._mine = panel(column(mine, (self.history_card, 1), gap=0.3))
        bots = panel(column(self.bot_history, margin=0.4), "card")
        self.bot_caption.setWordWrap(False)
        its = column(self.bot_caption, (bots, 1), gap=0.3)
        return self.columns((self._mine, 1), (its, 1), below=40, last_on_top=True)

    def onward(self) -> Button | None:
        return Button(_("New duel"), self._leave) if self.seat is Seat.DUEL else None

    def news(self) -> None:
        if self.seat is Seat.DUEL and (challenge := self.play.waiting_challenge()):
            self.banner.say(
                _("A challenge is waiting."),
                _("Continue the challenge"),
                lambda: self.context.sit(self.play.open_round(challenge)),
            )
        else:
            super().news()

    def enter(self) -> None:
        self._asked = None
        if not self.round.finished:
            self.context.analyst.warm_up()
        super().enter()

    def refresh(self) -> None:
        super().refresh()
        round_, bot = self.round, self.bot
        self._mine.setHidden(round_.mode is Mode.REVERSE)
        waiting = bot.guesses[-1] if bot.awaits_reply and not round_.finished else None
        self.bot_history.show_moves(bot.history, waiting)
        left = words.possible(len(possible_codes(bot.history)))
        self.bot_caption.setText(_("Bot") if bot.found else f"{_('Bot')} · {left}")
        self._quit.setText(_("Give up") if round_.guesses or bot.given else _("Cancel"))
        self._quit.setHidden(round_.finished)
        if bot.target:
            self.title.setText(
                _("{game} · your code: {code}", game=words.kind(round_), code=bot.target)
            )
        if self._asked != (round_.id, bot) or round_.finished:
            self._ask(round_, bot)
        alone = round_.mode is Mode.REVERSE
        self.controls_panel.setHidden(round_.finished or alone or self.question is not None)

    def first_focus(self) -> QWidget:
        return self.question.first_focus if self.question else super().first_focus()

    def _ask(self, round_: Round, bot: Bot) -> None:
        """Puts the turn to whoever has it: the solver, or the player as scorer."""
        old, self.question = self.question, None
        self._asked = None if round_.turn is Turn.PLAYER else (round_.id, bot)
        if round_.turn is Turn.BOT:
            self.context.analyst.next_guess(
                bot.history,
                bot.level.value,
                self.play.rng.getrandbits(32),
                lambda guess: self._bot_guesses(round_, guess),
                lambda: self._guess_without_solver(round_),
            )
        elif round_.turn is Turn.REPLY and not (self.context.correcting and bot.given):
            self.question = ReplyPicker(bot.history, bot.guesses[-1], self._correct)
        elif round_.turn in (Turn.REPLY, Turn.CORRECTION):
            self.question = Corrections(bot.history)
        if self.question:
            self.question.replied.connect(self._reply)
            self.side.insertWidget(0, self.question)
            self.question.show()
            soon(self, self.show_focus)
            announce(self, self.question.summary)
        elif not round_.finished and round_.mode is Mode.DUEL:
            self.controls_panel.show()
        if (old or self.question) and self.isVisible():
            self.first_focus().setFocus()
        if old:
            discard(old)

    def _bot_guesses(self, asked: Round, guess: str) -> None:
        if (self.round.id, self.bot, self.round.turn) != (asked.id, asked.bot, Turn.BOT):
            return
        self.play.bot_guess(guess)
        if self.bot.target:
            moves = self.bot.history
            self.moved(f"{_('Bot')}. {words.move(len(moves) - 1, *moves[-1])}", self.bot_history)
        else:
            self.context.changed.emit()

    def _guess_without_solver(self, asked: Round) -> None:
        self.context.told.emit(
            "solver", _("The solver has failed, so the bot picks any possible code.")
        )
        if codes := possible_codes(self.bot.history):
            self._bot_guesses(asked, self.play.rng.choice(codes))

    def _correct(self) -> None:
        self.context.correcting, self._asked = True, None
        self.refresh()

    def _reply(self, replies: list[Reply]) -> None:
        def reply() -> None:
            self.context.correcting, self._asked = False, None
            self.play.set_replies(replies)
            self.moved("", self.bot_history)

        if WIN in replies:  # the one reply that could not be corrected afterwards
            title = _("Is {code} your code?", code=self.bot.guesses[replies.index(WIN)])
            dialogs.confirm(self, title, _("Four bulls end the round."), _("Yes, it is"), reply)
        else:
            reply()

    def _give_up(self) -> None:
        def give_up() -> None:
            self.play.give_up(self.seat)
            self.context.changed.emit()

        if self.round.guesses or self.bot.given:
            alone = self.round.mode is Mode.REVERSE
            text = (
                _("The bot will stop guessing.") if alone else _("This round will count as lost.")
            )
            dialogs.confirm(self, _("Give up?"), text, _("Give up"), give_up)
        else:
            self._leave()

    def _leave(self) -> None:
        self.play.leave_duel()
        self.context.go(Place.DUEL)
