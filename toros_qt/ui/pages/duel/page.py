"""A duel, or the bot guessing alone: the board, with the bot's side added."""

from collections.abc import Callable
from functools import partial

from toros_qt.engine.bot import Bot
from toros_qt.engine.codes import Reply, win
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.round import Mode, Round, Turn
from toros_qt.play.duel import Correction
from toros_qt.play.seats import Seat
from toros_qt.ui.board.board import TWO_TABLES
from toros_qt.ui.board.ending import GoingOn
from toros_qt.ui.board.history import HistoryTable
from toros_qt.ui.board.panel import Panel
from toros_qt.ui.board.replies import Corrections, ReplyPicker
from toros_qt.ui.board.seated import SeatedBoard, SeatPage
from toros_qt.ui.navigation.commands import Command
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.routes import AtSeat, BotDuel
from toros_qt.ui.text import words
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.dialogs import confirm
from toros_qt.ui.widgets.folding import Folding
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import add, column, panel, row
from toros_qt.ui.widgets.scrolling import soon


class DuelPage(SeatPage):
    def __init__(self, host: Host, route: AtSeat) -> None:
        super().__init__(host, route)
        self._live = route.seat is Seat.DUEL
        alone = self._alone = self.game.seats[route.seat].mode is Mode.REVERSE
        self.board = SeatedBoard(self, onward=self._onward, compact=not alone)
        self._bots = HistoryTable(_("The bot's guesses"), self.board.round.rules, compact=not alone)
        self._bots.count_codes(alone)
        self._caption = label("", "strong", wrap=False)
        self._question: Panel | None = None
        self._asked: object = None  # what the question is about
        self._quit = Button("", self._give_up, "small")
        self._correct = Button(
            _("Correct a reply"), lambda: self.game.solving.duel.correct(), "small"
        )
        # The title and these buttons need the width of both columns.
        tools = row(self._correct, self._quit, gap=0.3)
        add(self.body, Folding((self.board.title_row, 1), tools))
        self.board.title_row = row()
        mine = panel(column(label(_("You"), "strong"), (self.board.history_card, 1), gap=0.3))
        its = column(self._caption, (panel(column(self._bots, margin=0.4), "card"), 1), gap=0.3)
        self.board.lay_out(
            self.columns((mine, 1), (its, 1), below=TWO_TABLES, last_on_top=True), narrow=not alone
        )
        mine.setHidden(alone)

    def enter(self) -> None:
        if not self.board.round.finished:
            self.game.solving.duel.attend()
        super().enter()

    def refresh(self) -> None:
        round_, seats = self.board.round, self.game.seats
        bot = round_.bot
        assert bot
        withheld = seats.withholds(round_)
        if round_.solved and not (round_.finished or bot.target):  # with a target it takes no time
            self.board.banner.say(_("You found it! The bot has one last guess to draw."))
        elif withheld and seats.going_on == round_.id:
            self.board.banner.say(_("The bot has won. You can still find its code."))
        elif challenge := self._live and seats.waiting_challenge():
            resume = partial(self._open, challenge)
            self.board.banner.say(_("A challenge is waiting."), _("Continue the challenge"), resume)
        else:
            self.board.banner.say("")
        left = len(possible_codes(bot.history, round_.rules))
        caption = ngettext("Bot · {n} possible code", "Bot · {n} possible codes", left)
        self._caption.setText(_("Bot") if bot.found else caption)
        quit_ = _("Give up") if round_.moved else _("Cancel")
        leave = _("Show the code") if withheld else _("New duel")
        self._quit.setText(leave if round_.finished else quit_)
        self._ask(round_, bot)
        self.board.refresh(self._question, controls=not self._alone)
        offered = isinstance(self._question, GoingOn)
        self._quit.setHidden(offered or (round_.finished and not self._live))
        self._correct.setHidden(round_.finished or bool(bot.target))
        self._correct.setEnabled(bool(bot.given) and not isinstance(self._question, Corrections))
        if isinstance(self._question, Corrections):
            self._question.refresh()
        else:
            self._bots.light(())
        waiting = bot.guesses[-1] if bot.awaits_reply and not round_.finished else None
        if self._bots.show_moves(bot.history, waiting, None, round_.id):
            move = words.move(len(bot.history) - 1, *bot.history[-1])
            self.board.tell_reply(
                words.sentences(_("Bot."), move) if bot.target else "", self._bots
            )

    def obey(self, command: Command) -> None:
        question = self._question
        if (
            command is Command.BACK
            and isinstance(question, Corrections)
            and question.cancel.isVisible()
        ):
            question.cancel.click()
        else:
            super().obey(command)

    def _ask(self, round_: Round, bot: Bot) -> None:
        """Puts to the player whatever must be answered before their next guess."""
        duel, seats = self.game.solving.duel, self.game.seats
        asked: object = None
        if not round_.finished:
            asked = duel.correction or (duel.draft if round_.turn is Turn.REPLY else None)
        elif seats.withholds(round_) and seats.going_on != round_.id:
            asked = GoingOn
        if asked is not self._asked:
            self._asked, self._question = asked, None
            if isinstance(asked, Correction):
                self._question = Corrections(
                    asked, duel.check_against, self._send_correction, duel.cancel_correction
                )
                self._question.concerns.connect(self._bots.light)
            elif asked is GoingOn:
                self._question = GoingOn(seats)
            elif asked:
                self._question = ReplyPicker(bot.guesses[-1], round_.rules, duel.draft, self._reply)
            if self._question:
                soon(self, self.show_focus)

    def _reply(self, reply: Reply) -> None:
        bot = self.board.round.bot
        assert bot
        self._confirm([*bot.given, reply], partial(self.game.solving.duel.reply, reply))

    def _send_correction(self) -> None:
        duel = self.game.solving.duel
        if duel.correction and duel.correction_fits():
            self._confirm(duel.correction.replies, duel.send_correction)

    def _confirm(self, replies: list[Reply], send: Callable[[], None]) -> None:
        bot, rules = self.board.round.bot, self.board.round.rules
        assert bot
        if win(rules) in replies:  # the one reply that could not be corrected afterwards
            title = _(
                "Is {code} your code?", code=words.spelled(bot.guesses[replies.index(win(rules))])
            )
            text = {
                3: _("Three bulls end the round."),
                4: _("Four bulls end the round."),
                5: _("Five bulls end the round."),
            }[rules.length]
            confirm(self, title, text, _("Yes, it is"), send)
        else:
            send()

    def _give_up(self) -> None:
        seats = self.game.seats
        if seats.withholds(self.board.round):
            seats.reveal()
            return
        if self.board.round.finished or not self.board.round.moved:
            seats.leave_duel()
            return
        text = (
            _("The bot will stop guessing.") if self._alone else _("This round will count as lost.")
        )
        confirm(self, _("Give up?"), text, _("Give up"), partial(seats.give_up, self.route.seat))

    def _onward(self) -> Button | None:
        return Button(_("Rematch"), self._rematch) if self._live else None

    def _rematch(self) -> None:
        round_, seats = self.board.round, self.game.seats
        assert round_.bot
        if round_.bot.target:  # the player has a new code to type first
            seats.leave_duel()
            self.host.go(BotDuel(self.route.draft))
        else:
            seats.start_duel(round_.mode, round_.bot.level, None, round_.rules)

    def _open(self, challenge: Round) -> None:
        self.host.sit(self.game.seats.open_round(challenge))
