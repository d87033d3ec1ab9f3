"""Two people give their names, and hide their codes one after the other."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout, QLineEdit, QWidget

from toros_qt.engine.match import MAX_NAME
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.play.match import BadName, NameFault
from toros_qt.ui.board.entry import CodeEntry, keep_text
from toros_qt.ui.board.how_to_play import legend
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import AtMatch, NewMatch
from toros_qt.ui.pages.duel import previews
from toros_qt.ui.pages.rules.button import ruled_heading
from toros_qt.ui.text import words
from toros_qt.ui.text.language import _
from toros_qt.ui.text.matches import score_line
from toros_qt.ui.widgets.labels import label, say
from toros_qt.ui.widgets.layouts import add, card, column
from toros_qt.ui.widgets.scrolling import scroll_to
from toros_qt.ui.widgets.speech import announce


class MatchSetupPage(Page[NewMatch]):
    stacks_below = 47

    def __init__(self, host: Host, route: NewMatch) -> None:
        super().__init__(host, route)
        lobby = self._lobby = route.lobby
        lobby.use(self.basis())
        self.entry = CodeEntry(_("Your secret code"), _("Hide it"), lobby.rules)
        self.entry.box.setEchoMode(QLineEdit.EchoMode.Password)
        keep_text(self.entry.box, route.draft)
        self.entry.submitted.connect(self._hide)
        self._asked, self._advice, self._problem = label("", "heading"), label("", "quiet"), label()
        self._boxes: list[QLineEdit] = []
        if lobby.after:
            heading = self.heading(words.ruled(_("Rematch"), lobby.rules))
            starts = _("This time {name} starts.", name=lobby.names[0])
            players = column(label(score_line(self.game.matches), "heading"), label(starts))
        else:
            heading = ruled_heading(self, _("Two players"), "duel_rules")
            players = self._ask_names()
        fair = label(_("You both get the same number of turns, so a draw is possible."), "quiet")
        code = card(self._asked, self._advice, self.entry, legend(CLASSIC), 1)
        add(
            self.body,
            heading,
            (self.columns((card(players, fair, previews.race(), 1), 1), (code, 1)), 1),
        )

    def basis(self) -> Rules:
        after = self.route.lobby.after
        return after.rules if after else self.host.preferences.rules("duel_rules")

    def refresh(self) -> None:
        side = min(len(self._lobby.codes), 1)
        unnamed = _("First player"), _("Second player")
        names = [name or blank for name, blank in zip(self._lobby.names, unnamed, strict=True)]
        self._asked.setText(_("{name}, hide your code", name=names[side]))
        self.entry.box.setAccessibleName(self._asked.text())
        self._advice.setText(
            _("One code is hidden. Now look away, {name}.", name=names[0])
            if side
            else _("It stays hidden as you type. {name}, look away.", name=names[1])
        )

    def first_focus(self) -> QWidget:
        return next((box for box in self._boxes if not box.text()), self.entry.box)

    def show_focus(self) -> None:
        scroll_to(self.first_focus())

    def _ask_names(self) -> QBoxLayout:
        form = column(label(_("Your names"), "heading"))
        for side, title in enumerate((_("First player"), _("Second player"))):
            box = QLineEdit(self._lobby.typed[side], maxLength=MAX_NAME)
            box.setAccessibleName(title)
            box.textChanged.connect(partial(self._rename, side))
            box.returnPressed.connect(self._go_on)
            self._boxes.append(box)
            add(form, column(label(title, "strong"), box, gap=0.3))
        add(form, self._problem)
        return form

    def _rename(self, side: int, name: str) -> None:
        self._lobby.typed[side] = name
        self._problem.clear()
        self.refresh()

    def _go_on(self) -> None:
        self.first_focus().setFocus()
        self.show_focus()

    def _hide(self, code: str) -> None:
        try:
            begun = self.game.matches.hide(self._lobby, code)
        except BadName as error:
            why = {
                NameFault.MISSING: _("Each player needs a name."),
                NameFault.TOO_LONG: _("A name can have at most {n} characters.", n=MAX_NAME),
                NameFault.TAKEN: _("The two names must be different."),
            }
            self._boxes[error.side].setFocus()
            say(self._problem, why[error.fault], "bad")
            scroll_to(self._boxes[error.side])
            return
        self.entry.box.setText("")  # unlike `clear`, it leaves nothing to undo
        if begun:
            self.host.go(AtMatch(), instead=True)
        else:
            self.refresh()
            announce(self, self._advice.text())
