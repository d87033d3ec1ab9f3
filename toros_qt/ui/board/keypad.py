"""The digits and an eraser, for typing by mouse."""

from collections.abc import Callable, Collection
from functools import partial

from toros_qt.engine.notes import Mark
from toros_qt.ui.system.preferences import Preferences
from toros_qt.ui.text import words
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.grid import ButtonGrid
from toros_qt.ui.widgets.labels import restyle
from toros_qt.ui.widgets.theme import em


class Keypad(ButtonGrid):
    def __init__(self, digits: Collection[str], press: Callable[[str], None]) -> None:
        """The eraser presses no digit: ""."""
        super().__init__(_("Keypad"), gap=0.3)
        self._preferences: Preferences | None = None
        self._keys = {digit: Button(digit, partial(press, digit), "key") for digit in digits}
        self.squeeze(False)
        columns = (len(digits) + 1) // 2
        for index, key in enumerate(self._keys.values()):
            self.add(key, *divmod(index, columns))
        eraser = Button("", partial(press, ""), "key", icon="erase", name=_("Erase"))
        self.add(eraser, 0, columns, rows=2)

    def squeeze(self, low: bool) -> None:
        for key in self._keys.values():
            key.setFixedHeight(em(2.2 if low else 3))

    def make_switch(self, preferences: Preferences) -> Button:
        """The button that hides and shows it."""

        def switch() -> None:
            preferences["keypad"] = "shown" if self._switch.isChecked() else "hidden"
            self.follow_preference()

        self._preferences = preferences
        self._switch = Button("", switch, "switch", name=_("Show the keypad"))
        self._switch.setCheckable(True)
        self._switch.setChecked(True)
        self._switch.show_icon("keypad", 1.3)
        return self._switch

    def follow_preference(self) -> None:
        if self._preferences:
            shown = self._preferences["keypad"] == "shown"
            self.setVisible(shown)
            self._switch.setChecked(shown)
            self._switch.setToolTip(_("Hide the keypad") if shown else _("Show the keypad"))

    def dim(self, discarded: Collection[str]) -> None:
        """Their keys still work."""
        for digit, key in self._keys.items():
            if (dimmed := digit in discarded) != bool(key.property("dimmed")):
                restyle(key, "dimmed", dimmed)
                name = words.labelled(digit, words.mark(Mark.DISCARDED))
                key.setAccessibleName(name if dimmed else "")

    @property
    def has_focus(self) -> bool:
        """Whether it is being worked by keyboard, and so must keep the focus."""
        return bool(self.stop and self.stop.hasFocus())
