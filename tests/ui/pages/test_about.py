from tests.ui.player import pause
from toros_qt import __version__
from toros_qt.ui.navigation import routes


def test_about_shows_the_version_and_licences_and_the_keys_are_listed(player):
    player.choose("About")
    assert f"Toros y vacas {__version__}" in player.text()
    assert player.named("Licence text").toPlainText().startswith("MIT License")
    player.choose("Keyboard shortcuts")
    assert "Copy result" in player.text()


def test_the_keys_scroll_a_long_licence_with_its_page(launch):
    player = launch(size=(600, 340))
    player.host.go(routes.About())
    pause(40)
    player.named("Licence text").setFocus()
    player.press("PgDown")
    assert player.scroller.verticalScrollBar().value() > 0
