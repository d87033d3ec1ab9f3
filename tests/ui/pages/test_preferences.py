import pytest
from PySide6.QtCore import QSize, Qt, QVariantAnimation
from PySide6.QtGui import QGuiApplication

from tests.ui.player import pause


def is_dark(player):
    return player.window.grab().toImage().pixelColor(3, 300).lightness() < 128


def test_language_theme_and_size_change_at_once_and_are_remembered(launch):
    player = launch(size=(700, 500))
    player.guess("0123")
    player.type("45")
    assert not is_dark(player)
    player.press("Ctrl+,", "Left", "Tab", "Right", "Right")
    assert (player.focus.text(), is_dark(player)) == ("Oscuro", True)
    player.press("Esc")
    assert player.rows() == ["0123 | 1 toro, 2 vacas", "45"]
    player = launch(language=None, size=None)
    assert "Te quedan 9 intentos" in player.text()
    assert (is_dark(player), player.window.size()) == (True, QSize(700, 500))


def test_the_theme_follows_the_system(player, monkeypatch):
    hints = QGuiApplication.styleHints()
    monkeypatch.setattr(hints, "colorScheme", lambda: Qt.ColorScheme.Dark)
    assert not is_dark(player)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    player.wait_for(lambda: is_dark(player))


def test_a_new_window_fits_the_screen(launch):
    window = launch(size=None).window
    assert window.height() == 640
    assert window.width() <= min(960, window.screen().availableSize().width())


def test_keys_change_the_text_size(player):
    heights = []
    for key in ("Ctrl++", "Ctrl+-", "Ctrl+-"):
        player.press(key)
        pause()
        heights.append(player.label("10 guesses left").font().pixelSize())
    assert heights == [18, 16, 14]


@pytest.mark.parametrize(("choice", "running"), [("On", 1), ("Off", 0)])
def test_animations_can_be_turned_off_and_never_hold_up_typing(player, choice, running):
    player.press("Ctrl+,")
    player.click(choice)
    player.press("Esc")
    player.guess("0123")
    assert len(player.window.findChildren(QVariantAnimation)) == running
    player.guess("4578")
    assert len(player.rows()) == 2


def test_garbled_preferences_give_the_defaults(launch, tmp_path):
    (tmp_path / "preferences.ini").write_bytes(b"theme=\xff\ntext_size=9,1\ngeometry=no\n[")
    assert "10 guesses left" in launch(tmp_path).text()
