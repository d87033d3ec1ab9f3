"""Practice: as many rounds as the player likes, and a coach on request."""

from toros_qt.ui import dialogs, words
from toros_qt.ui.context import Context, Place
from toros_qt.ui.i18n import _
from toros_qt.ui.pages.board import BoardPage
from toros_qt.ui.pages.coach import Coach
from toros_qt.ui.widgets.basic import Button, add, announce


class PracticePage(BoardPage):
    def __init__(self, context: Context, place: Place) -> None:
        super().__init__(context, place)
        self.coach = Coach(context)
        self.controls.insertWidget(self.controls.indexOf(self.legend), self.coach)
        self._coach_button = Button(_("Coach"), self._toggle_coach, "small")
        self._coach_button.setCheckable(True)
        self._new_button = Button(_("New round"), self.new_round, "small")
        add(self.title_row, self._coach_button, self._new_button)

    def new_round(self) -> None:
        if self.round.finished or not self.round.guesses:
            self._start()
            return
        text = _("This round will count as lost, and you will see its secret.")
        dialogs.confirm(self, _("Start a new round?"), text, _("New round"), self._start)

    def onward(self) -> Button:
        return Button(_("New round"), self.new_round)

    def remark(self, code: str) -> str:
        said = super().remark(code)
        if not said and self._coaching and (reason := words.ruled_out(self.round.history, code)):
            return _("It cannot be the secret. {reason}", reason=reason)
        return said

    def news(self) -> None:
        if self.round.begun:
            self.context.abandoned = None
        secret = self.context.abandoned
        self.banner.say(_("The last round's secret was {code}.", code=secret) if secret else "")

    def enter(self) -> None:
        self.coach.forget()
        super().enter()

    def refresh(self) -> None:
        super().refresh()
        self._coach_button.setChecked(self._coaching)
        for button in (self._coach_button, self._new_button):
            button.setHidden(self.round.finished)
        self.legend.setHidden(self._coaching)
        self.coach.setVisible(self._coaching)
        if self._coaching:
            self.coach.show_round(self.round.id, self.round.history, self.round.notes)

    @property
    def _coaching(self) -> bool:
        return (
            self.round.helped
            and self.context.uncoached != self.round.id
            and not self.round.finished
        )

    def _start(self) -> None:
        self.context.abandoned = (
            self.round.secret if self.round.guesses and not self.round.finished else None
        )
        self.play.new_practice()
        self.context.changed.emit()
        self.first_focus().setFocus()
        announce(self, self.banner.text.text() or self.attempts.text())

    def _toggle_coach(self) -> None:
        if self.round.helped:
            self.context.uncoached = self.round.id if self._coaching else None
        else:
            text = _(
                "The coach counts the possible codes, checks your notes and gives hints. "
                "This round will be marked as played with help, and will set no record."
            )
            dialogs.confirm(self, _("Call the coach?"), text, _("Call the coach"), self._call_coach)
        self.refresh()

    def _call_coach(self) -> None:
        self.play.accept_help()
        self.refresh()
