"""Preferences. Each takes effect at once."""

from functools import partial

from PySide6.QtWidgets import QWidget

from toros_qt.ui import words
from toros_qt.ui.context import Context, Place
from toros_qt.ui.i18n import LANGUAGES, _
from toros_qt.ui.pages.page import Page
from toros_qt.ui.preferences import TEXT_SIZES, Name
from toros_qt.ui.widgets.basic import add, card, column, label
from toros_qt.ui.widgets.choice import Choice


class PreferencesPage(Page):
    widest = 42

    def __init__(self, context: Context, place: Place) -> None:
        super().__init__(context, place)
        system = {"system": _("System default")}
        sizes = {size: words.percent(int(size) / 100) for size in TEXT_SIZES}
        settings: dict[Name, tuple[str, dict[str, str]]] = {
            "language": (_("Language"), system | LANGUAGES),
            "theme": (_("Theme"), system | {"light": _("Light"), "dark": _("Dark")}),
            "text_size": (_("Text size"), sizes),
            "animations": (_("Animations"), {"on": _("On"), "off": _("Off")}),
        }
        self.choices: dict[Name, Choice[str]] = {}
        groups = []
        for name, (title, options) in settings.items():
            value = context.language if name == "language" else context.preferences[name]
            choice = self.choices[name] = Choice(
                title, options, value, partial(context.prefer, name)
            )
            for option, button in choice.buttons.items():
                button.setObjectName(f"{name}-{option}")  # the focus finds it again after a restyle
            groups.append(column(label(title, "heading"), choice, gap=0.4))
        add(self.body, self.heading(_("Preferences")), card(*groups, gap=1.1), 1)

    def first_focus(self) -> QWidget:
        return self.choices["language"].current
