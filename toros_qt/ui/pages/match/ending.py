"""How a match has ended, and what the two can do next."""

from functools import partial

from toros_qt.play.match import Lobby
from toros_qt.ui.board.narrowing import narrowing
from toros_qt.ui.board.panel import Panel
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.routes import NewMatch, SideReview
from toros_qt.ui.text import markup, words
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.text.markup import tiled
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import add, column


class MatchEnding(Panel):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._host, match = host, host.game.matches.latest
        self.match, winner = match, match.winner
        if winner is None:
            headline, tone = _("It's a draw"), ""
        else:
            headline, tone = _("{name} wins!", name=match.sides[winner].name), "good"
        self.first_focus = Button(_("Rematch"), self._rematch, "primary")
        layout = column(label(headline, "title", tone=tone), self.first_focus, margin=1, gap=0.9)
        told = []
        for side, player in enumerate(match.sides):
            round_ = match.round_of(side)
            result = (
                ngettext(
                    "Found {code} in {n} guess.",
                    "Found {code} in {n} guesses.",
                    len(round_.guesses),
                    code=tiled(round_.secret),
                )
                if round_.solved
                else _("Did not find {code}.", code=tiled(round_.secret))
            )
            name = _("Move review: {name}", name=player.name)
            review = Button(_("Move review"), partial(self.review, side), name=name)
            add(layout, column(label(player.name, "strong"), label(result), review, gap=0.3))
            if round_.history:
                title = words.labelled(player.name, _("Codes left after each guess"))
                add(layout, (narrowing(round_.history, round_.rules, title), 1))
            told.append(words.labelled(player.name, result))
        self.setLayout(layout)
        self.summary = markup.spoken("\n".join((headline, *told)))

    def review(self, side: int) -> None:
        game = self._host.game
        study = game.solving.study(game.matches.to_review(side))
        self._host.go(SideReview(study, self.match.sides[side].name))

    def _rematch(self) -> None:
        self._host.go(NewMatch(Lobby(self.match.rules, self.match)))
