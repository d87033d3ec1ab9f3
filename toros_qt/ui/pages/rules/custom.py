"""Any combination of rules. Each choice offers only what can be played."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.rules import ATTEMPTS, CLASSIC, DIGIT_SETS, LENGTHS
from toros_qt.ui.board.how_to_play import Example, legend
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import CustomRules
from toros_qt.ui.pages.rules.adopting import adopt
from toros_qt.ui.text import words
from toros_qt.ui.text.language import _
from toros_qt.ui.text.rule_names import rules_line, rules_name
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.choice import Choice, Dropdown
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import add, card, column, discard, panel, row
from toros_qt.ui.widgets.theme import em


class CustomRulesPage(Page[CustomRules]):
    stacks_below = 50

    def __init__(self, host: Host, route: CustomRules) -> None:
        super().__init__(host, route)
        self._choices: dict[str, Choice[Any]] = {}
        yes_no = {False: _("No"), True: _("Yes")}
        self._zero = self._choice("leading_zero", _("It may start with 0"), yes_no)
        attempts = Dropdown(_("Guesses allowed"), [*map(str, ATTEMPTS)])
        attempts.setMinimumWidth(em(5))
        attempts.setMaxVisibleItems(len(ATTEMPTS))
        attempts.setCurrentIndex(ATTEMPTS.index(route.rules.attempts))
        attempts.currentIndexChanged.connect(lambda at: self._change("attempts", ATTEMPTS[at]))
        form = card(
            self._choice("length", _("Length of the code"), {n: str(n) for n in LENGTHS}),
            self._choice(
                "digits", _("Digits in play"), {d: f"{d[0]}\N{EN DASH}{d[-1]}" for d in DIGIT_SETS}
            ),
            self._choice("repeats", _("Digits may repeat"), yes_no),
            self._zero,
            column(label(_("Guesses allowed"), "strong"), row(attempts, 1), gap=0.3),
            self._choice("strict", _("Strict: every guess must fit all the replies"), yes_no),
            1,
            gap=1.4,
        )
        self._name, self._line = label("", "heading"), label("", "prose")
        self._example = QWidget()
        self._pictured = column(self._example)
        use = Button(_("Use these rules"), self._use, "primary")
        buttons = row((use, 1), Button(_("Cancel"), host.back))
        outcome = card(self._name, self._line, self._pictured, legend(CLASSIC), 1, buttons, gap=1)
        add(self.body, self.heading(_("Custom rules")), (self.columns((form, 1), (outcome, 1)), 1))

    def first_focus(self) -> QWidget:
        return self._choices["length"].current

    def refresh(self) -> None:
        rules = self.route.rules
        self._zero.setVisible("0" in rules.digits)
        self._choices["leading_zero"].buttons[rules.leading_zero].setChecked(True)
        self._name.setText(
            f"{rules_name(rules)} · {words.possible(len(possible_codes((), rules)))}"
        )
        self._line.setText(rules_line(rules))
        discard(self._example)
        self._example = Example(rules)
        self._pictured.addWidget(self._example)

    def _choice(self, name: str, title: str, options: Mapping[Any, str]) -> QWidget:
        value = getattr(self.route.rules, name)
        self._choices[name] = Choice(title, options, value, partial(self._change, name))
        return panel(column(label(title, "strong"), self._choices[name], gap=0.3))

    def _change(self, name: str, value: object) -> None:
        self.route.rules = self.route.rules.but(**{name: value})
        self.refresh()

    def _use(self) -> None:
        adopt(self, self.route.origin, self.route.use, self.route.rules)
