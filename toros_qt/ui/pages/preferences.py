"""Preferences. Each takes effect at once."""

from functools import partial

from PySide6.QtWidgets import QWidget

from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import Settings
from toros_qt.ui.system.preferences import TEXT_SIZES, Name
from toros_qt.ui.text import formats
from toros_qt.ui.text.language import _, language_names
from toros_qt.ui.widgets.choice import Choice
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import add, card, column


class PreferencesPage(Page[Settings]):
    def __init__(self, host: Host, route: Settings) -> None:
        super().__init__(host, route)
        system = {"system": _("System default")}
        sizes = {size: formats.percent(int(size) / 100) for size in TEXT_SIZES}
        settings: dict[Name, tuple[str, dict[str, str]]] = {
            "language": (_("Language"), system | language_names()),
            "theme": (_("Theme"), system | {"light": _("Light"), "dark": _("Dark")}),
            "contrast": (_("Contrast"), system | {"normal": _("Normal"), "high": _("High")}),
            "text_size": (_("Text size"), sizes),
            "animations": (_("Animations"), system | {"on": _("On"), "off": _("Off")}),
        }
        self.choices: dict[Name, Choice[str]] = {}
        purposes = {
            "language": _("Of the game and its guide."),
            "theme": _("Dark on light, or light on dark."),
            "contrast": _("High contrast has stronger text and borders."),
            "text_size": _("Text also grows with a large window."),
            "animations": _("Bulls and cows appear one by one, and a winning guess hops."),
        }
        add(self.body, self.heading(_("Preferences")))
        for name, (title, options) in settings.items():
            value = host.preferences.language if name == "language" else host.preferences[name]
            choice = self.choices[name] = Choice(
                title, options, value, partial(host.preferences.restyle, name)
            )
            told = column(label(title, "heading"), label(purposes[name], "quiet"), gap=0.1)
            add(
                self.body,
                (card(1, self.columns((told, 1), choice, below=56), 1, gap=0, margin=0.9), 1),
            )

    def first_focus(self) -> QWidget:
        return self.choices["language"].current
