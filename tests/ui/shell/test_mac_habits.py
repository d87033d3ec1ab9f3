import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from toros_qt.ui.shell import menus
from toros_qt.ui.widgets.dialogs import confirm


@pytest.fixture
def mac(launch, monkeypatch):
    monkeypatch.setattr(menus, "SYSTEM", "darwin")
    QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    return launch(language=None)


def test_tab_reaches_both_answers_of_a_question(mac):
    answers = []
    confirm(mac.window, "Give up?", "The round ends.", "Give up", lambda: answers.append("yes"))
    mac.press("Tab", "Space")
    assert answers == ["yes"]


def test_the_application_menu_keeps_its_items_and_follows_the_language(mac):
    def application_menu():
        bar = mac.window.menuBar().actions()
        items = (item for title in bar for item in title.menu().actions() if not item.isSeparator())
        return [item for item in items if item.menuRole() != QAction.MenuRole.NoRole]

    before = application_menu()
    mac.enlarge()
    mac.preferences.restyle("language", "es")
    mac.wait_for(lambda: mac.window.menuBar().actions()[0].text() == "Juego")
    assert application_menu() == before
    assert [item.text() for item in before] == ["Preferencias", "Acerca de Toros y vacas", "Salir"]
    before[0].trigger()
    mac.wait_for("Idioma")
