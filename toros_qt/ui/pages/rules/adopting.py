"""Putting chosen rules into effect."""

from collections.abc import Callable
from typing import Any

from toros_qt.engine.rules import Rules
from toros_qt.play.seats import Seat
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import Route
from toros_qt.ui.system.preferences import RulesUse
from toros_qt.ui.text import words
from toros_qt.ui.text.language import _
from toros_qt.ui.text.rule_names import rules_line, rules_name
from toros_qt.ui.widgets.dialogs import confirm
from toros_qt.ui.widgets.speech import announce


def ask_to_abandon(page: Page[Any], then: Callable[[], None]) -> None:
    """Asks first, if a new practice round would lose the present one."""
    round_ = page.game.seats[Seat.PRACTICE]
    if round_.finished or not round_.moved:
        then()
    else:
        text = _("This round will count as lost, and you will see its code.")
        confirm(page, _("Start a new round?"), text, _("New round"), then)


def adopt(page: Page[Any], origin: Route, use: RulesUse, rules: Rules) -> None:
    """Ends at `origin`, where the choice was asked for."""
    host, seats = page.host, page.game.seats
    deals = use == "practice_rules" and rules != seats[Seat.PRACTICE].rules

    def go_ahead() -> None:
        if rules != host.preferences.rules(use):
            origin.draft.text = ""  # a secret for other rules
        if use == "analysis_rules":  # which are kept with its rows
            page.game.solving.analysis.set_rules(rules)
        else:
            host.preferences[use] = rules.text
        if deals:
            seats.new_practice(rules)
        host.go(origin)
        announce(page.window(), words.labelled(rules_name(rules), rules_line(rules)))

    if deals:
        ask_to_abandon(page, go_ahead)
    elif use == "analysis_rules" and not page.game.solving.analysis.allows(rules):
        text = _("Its guesses are not allowed under those rules.")
        confirm(page, _("Clear the board?"), text, _("Clear the board"), go_ahead)
    else:
        go_ahead()
