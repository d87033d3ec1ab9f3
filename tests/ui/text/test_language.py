import gettext
import shutil
import subprocess
import sys
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po
from PySide6.QtCore import QCoreApplication

from tests.ui import scenes
from tests.ui.player import SECRET
from toros_qt.ui.system.catalogues import LANGUAGES
from toros_qt.ui.text.language import language_for

ROOT = Path(__file__).parents[3]


def forms(message):
    return message if isinstance(message, tuple) else (message,)


def fields(text):
    return {field for _text, field, _format, _conversion in Formatter().parse(text)} - {None}


@pytest.mark.parametrize("language", sorted({*LANGUAGES} - {"en"}))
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


def test_no_catalogue_is_read_to_choose_a_language_that_the_system_names(monkeypatch):
    monkeypatch.delattr(gettext, "translation")
    assert [language_for("en-GB"), language_for("es_MX.UTF-8")] == ["en", "es"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not read these variables")
@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANGUAGE": "es_ES", "LANG": "C.UTF-8"}, "Viernes, 1 de enero 5,21"),
        ({"LANG": "es_MX.UTF-8", "LC_TIME": "en_US.UTF-8"}, "Viernes, 1 de enero 5.21"),
        ({"LANG": "en_GB.UTF-8"}, "Friday, 1 January 5.21"),
        ({"LANG": "en_IE.UTF-8"}, "Friday 1 January 5.21"),
        ({"LANG": "es_HN.UTF-8"}, "Viernes 01 de enero 5.21"),
        ({"LANG": "ca_ES.UTF-8"}, "Viernes, 1 de enero 5,21"),
        ({"LANGUAGE": "ast:es", "LANG": "C.UTF-8"}, "Viernes, 1 de enero 5,21"),
        ({"LANGUAGE": "fr:es_MX:en", "LANG": "fr_FR.UTF-8"}, "Viernes, 1 de enero 5.21"),
        ({"LANGUAGE": "fr:en:es", "LANG": "fr_FR.UTF-8"}, "Friday, January 1 5.21"),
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
    player.guess(*scenes.MISSES[:8])
    assert "Te quedan 2 intentos\n" in player.text()
    player.guess(scenes.MISSES[8])
    assert player.rows()[0] == "0123 | 1 toro, 2 vacas"
    player.guess(SECRET)
    player.press("Ctrl+Shift+C", "Ctrl+R")
    assert player.clipboard().startswith("Toros y vacas 2027-01-02 10/10\n🐂🐄🐄\n")
    player.wait_for("5,21\njuego perfecto")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancelar"


IN_THE_NEW_LANGUAGE = """
from pathlib import Path
from threading import Thread
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QApplication
from packaging_.trimming import is_needed
from tests.ui.player import Player, pause
from toros_qt.__main__ import parse
from toros_qt.ui.shell.instance import Instance
from toros_qt.ui.shell.request import Request
from toros_qt.ui.system.preferences import Preferences
from toros_qt.ui.text.language import language_for

assert parse(["--lang", "pt_BR"]).lang == "pt_BR"
assert [*map(language_for, ["pt-BR", "pt_PT", "oc", "gl"])] == ["pt_BR", "pt_BR", "pt_BR", "es"]
kept = [is_needed((f"translations/qtbase_{each}.qm", "", "")) for each in ("pt_BR", "es", "de")]
assert kept == [True, True, False]

app, folder, heard = QApplication(), Path("data").absolute(), []
first = Instance(folder)
assert first.claim(Request())
first.listen(heard.append, lambda: True)
second = Thread(target=Instance(folder).claim, args=[Request(language="pt_BR")])
second.start()
while second.is_alive():
    pause(10)
assert [request.language for request in heard] == ["pt_BR"]

player = Player(folder)
player.press("Ctrl+,")
player.click("Vaquês")
assert Preferences(folder).language == "pt_BR"
assert QCoreApplication.translate("QPlatformTheme", "Open") == "Abrir"
player.press("Ctrl+1")
assert "Muu 2 janeiro" in player.text()
player.quit()
"""


def test_a_new_language_is_one_po_file(tmp_path):
    for name in ("toros_qt", "toros_qt_resources", "tools", "tests"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copytree(ROOT / "packaging", tmp_path / "packaging_")  # a library has the plain name
    locale = tmp_path / "toros_qt_resources/locale"
    with (locale / "es/LC_MESSAGES/toros.po").open("rb") as file:
        catalogue = read_po(file)
    catalogue.locale = "pt_BR"
    (locale / "pt_BR/LC_MESSAGES").mkdir(parents=True)

    def python(*arguments):
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)

    def translate(texts):
        for english, text in texts.items():
            catalogue[english].string = text
        with (locale / "pt_BR/LC_MESSAGES/toros.po").open("wb") as file:
            write_po(file, catalogue)
        done = python("tools/translate.py")
        return done.returncode, done.stdout

    assert translate({"English": ""}) == (1, "pt_BR: English\n")
    assert translate({"English": "Vaquês", "en": "pt oc", "dddd, MMMM d": "'muu' d MMMM"}) == (
        0,
        "",
    )
    played = python("-c", IN_THE_NEW_LANGUAGE)
    assert played.returncode == 0, played.stderr
