from toros_qt import __version__


def test_about_shows_the_version_and_licences_and_the_keys_are_listed(player):
    player.choose("About")
    assert f"Toros y vacas {__version__}" in player.text()
    assert player.named("Licence text").toPlainText().startswith("MIT License")
    player.choose("Keyboard shortcuts")
    assert "Copy result" in player.text()
