"""The game's text in the chosen language. No Qt here: it must also speak when Qt cannot load."""

import gettext

from toros_qt.ui.system.assets import ASSETS

LANGUAGES = {"es": "Español", "en": "English"}
_READ_SPANISH = ("es", "ca", "gl", "eu")
_catalogue = gettext.NullTranslations()


def language_for(system_locale: str) -> str:
    return "es" if system_locale.replace("-", "_").split("_")[0] in _READ_SPANISH else "en"


def speak(language: str) -> None:
    global _catalogue
    if language == "en":
        _catalogue = gettext.NullTranslations()
    else:
        with (ASSETS / "locale" / language / "LC_MESSAGES" / "toros.mo").open("rb") as file:
            _catalogue = gettext.GNUTranslations(file)


def _(message: str, **fields: object) -> str:
    return _catalogue.gettext(message).format(**fields)


def ngettext(one: str, many: str, n: int, **fields: object) -> str:
    return _catalogue.ngettext(one, many, n).format(n=n, **fields)
