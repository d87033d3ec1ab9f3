import gettext
import subprocess
import sys
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po
from PySide6.QtCore import QCoreApplication

from tests.ui import scenes
from tests.ui.player import SECRET
from toros_qt.ui.text.language import LANGUAGES, language_for

ROOT = Path(__file__).parents[2]


def forms(message):
    return message if isinstance(message, tuple) else (message,)


def fields(text):
    return {field for _text, field, _format, _conversion in Formatter().parse(text)} - {None}


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
def test_a_translation_is_complete_compiled_and_keeps_its_fields(language):
    folder = ROOT / "toros_qt_resources" / "locale"
    with (folder / language / "LC_MESSAGES" / "toros.po").open("rb") as file:
        written = {forms(each.id): forms(each.string) for each in read_po(file) if each.id}
    assert written.keys() == {forms(found[2]) for found in extract_from_dir(ROOT / "toros_qt")}
    compiled = gettext.translation("toros", folder, [language])
    for english, translated in written.items():
        if len(english) == 1:
            assert translated == (compiled.gettext(*english),)
        else:
            assert translated == (compiled.ngettext(*english, 1), compiled.ngettext(*english, 2))
        assert all(translated)
        assert list(map(fields, translated)) == list(map(fields, english))


@pytest.mark.parametrize(
    ("systems", "language"),
    [("es es_MX.UTF-8 es-419 ca_ES gl-ES eu", "es"), ("en_GB fr_FR et_EE pt-BR C", "en")],
)
def test_the_systems_language_decides(systems, language):
    assert set(map(language_for, systems.split())) == {language}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not read these variables")
@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANGUAGE": "es_ES", "LANG": "C.UTF-8"}, "Viernes, 1 de enero 5,21"),
        ({"LANG": "es_MX.UTF-8", "LC_TIME": "en_US.UTF-8"}, "Viernes, 1 de enero 5.21"),
        ({"LANG": "en_GB.UTF-8"}, "Friday, 1 January 5.21"),
        ({"LANG": "de_DE.UTF-8"}, "Friday, January 1 5.21"),
    ],
)
def test_dates_and_decimals_follow_the_language_and_the_country(variables, expected):
    script = """
from datetime import date
from PySide6.QtCore import QCoreApplication
from toros_qt.ui.text import formats
app = QCoreApplication()
formats.use_language("system")
print(formats.long_date(date(2027, 1, 1), date(2027, 1, 2)), formats.number(5.21, 2))
"""
    command = [sys.executable, "-c", script]
    said = subprocess.run(command, env=variables, capture_output=True, text=True, check=True)
    assert said.stdout.strip() == expected


def test_spanish_has_its_own_dates_plurals_decimals_and_stock_text(launch):
    player = launch(language="es")
    assert "Sábado, 2 de enero" in player.text()
    player.guess(*scenes.MISSES[:9])
    assert "Te queda 1 intento\n" in player.text()
    assert player.rows()[0] == "0123 | 1 toro, 2 vacas"
    player.guess(SECRET)
    player.press("Ctrl+Shift+C", "Ctrl+R")
    assert player.clipboard().startswith("Toros y vacas 2027-01-02 10/10\n🐂🐄🐄\n")
    player.wait_for("5,21\njuego perfecto")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancelar"
