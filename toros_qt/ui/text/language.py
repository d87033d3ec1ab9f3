"""The game's text in the chosen language. No Qt here: it must also speak when Qt cannot load."""

import gettext

from toros_qt.ui.system.catalogues import LANGUAGES, LOCALE

_ENGLISH = _spoken = gettext.NullTranslations()


def _catalogue(language: str) -> gettext.NullTranslations:
    return _ENGLISH if language == "en" else gettext.translation("toros", LOCALE, [language])


def language_names() -> dict[str, str]:
    # Translators: your language's name for itself.
    return {language: _catalogue(language).gettext("English") for language in LANGUAGES}


def language_for(*preferred: str) -> str:
    """The first that we speak of the system's locales. English, if there is none."""
    return next(filter(None, map(_serving, preferred)), "en")


def _serving(locale: str) -> str | None:
    """Reads the catalogues only if none is named after the locale's language."""
    parts = locale.replace("-", "_").partition(".")[0].split("_")
    for name in (f"{parts[0]}_{parts[-1]}", parts[0]):
        if name in LANGUAGES:
            return name
    # Translators: the codes of the system languages that get this translation, between spaces.
    serving = (each for each in LANGUAGES if parts[0] in _catalogue(each).gettext("en").split())
    return next(serving, None)


def speak(language: str) -> None:
    global _spoken
    _spoken = _catalogue(language)


def _(message: str, **fields: object) -> str:
    return _spoken.gettext(message).format(**fields)


def ngettext(one: str, many: str, n: int, **fields: object) -> str:
    return _spoken.ngettext(one, many, n).format(n=n, **fields)
