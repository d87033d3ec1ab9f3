"""Numbers, dates and lists, as the player's language and country write them."""

import re
from collections.abc import Iterable
from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, QTranslator

from toros_qt.ui.system.catalogues import LANGUAGES
from toros_qt.ui.text.language import _, language_for, speak

_stock_text = QTranslator()


def use_language(choice: str | None) -> None:
    system = QLocale.system()
    language = choice if choice in LANGUAGES else language_for(*system.uiLanguages())
    speak(language)
    # The country says, for one, that Mexico writes 5.21 and Spain 5,21. The system's locale itself
    # will not do: its dates may be in another language.
    regional = [QLocale(system.name()), *map(QLocale, system.uiLanguages()), QLocale(language)]
    QLocale.setDefault(
        next(each for each in regional if each.language() == regional[-1].language())
    )
    QCoreApplication.removeTranslator(_stock_text)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if language != "en" and _stock_text.load(f"qtbase_{language}", folder):
        QCoreApplication.installTranslator(_stock_text)


def number(value: float, decimals: int = 0) -> str:
    locale = QLocale()
    if abs(value) < 10_000:
        locale.setNumberOptions(QLocale.NumberOption.OmitGroupSeparator)
    return locale.toString(float(value), "f", decimals)


def in_words(count: int) -> str:
    """A count of digits, which a numeral would make look like one of them."""
    return {2: _("two"), 3: _("three"), 4: _("four"), 5: _("five")}.get(count, str(count))


def percent(share: float) -> str:
    """Only all is 100%, and only none is 0%."""
    points = min(99, max(1, share * 100)) if 0 < share < 1 else share * 100
    return _("{number}%", number=number(points))


def dated(day: date, pattern: str) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)


def long_date(day: date, today: date, *, weekday: bool = True) -> str:
    this_year, usual = day.year == today.year, QLocale().dateFormat()
    if usual != QLocale(QLocale().language()).dateFormat():  # this country has an order of its own
        pattern = re.sub(r"(,| '\w+')? yyyy", "", usual) if this_year else usual
        pattern = pattern if weekday else re.sub(r"dddd,? ", "", pattern)
    elif weekday:
        # Translators: this and its like are patterns of QDate.toString. Put words in 'quotes'.
        pattern = _("dddd, MMMM d") if this_year else _("dddd, MMMM d, yyyy")
    else:
        pattern = _("MMMM d") if this_year else _("MMMM d, yyyy")
    text = dated(day, pattern)
    return text[0].upper() + text[1:]


def listed(items: Iterable[str]) -> str:
    return QLocale().createSeparatedList(list(items))
