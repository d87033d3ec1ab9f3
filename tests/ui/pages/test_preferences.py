import pytest
from PySide6.QtCore import QSize, Qt, QVariantAnimation
from PySide6.QtGui import QGuiApplication

from tests.ui.player import pause
from toros_qt.ui.system import desktop
from toros_qt.ui.system.desktop import Wishes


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


def ground(player):
    return player.window.grab().toImage().pixelColor(3, 300).name()


def test_contrast_follows_the_system_unless_the_player_chooses(launch, monkeypatch):
    monkeypatch.setattr(desktop, "_ask", lambda: Wishes(dark=True, high_contrast=True))
    player = launch()
    assert ground(player) == "#000000"
    player.press("Ctrl+,")
    player.click("Light")
    assert ground(player) == "#ffffff"
    player.click("Normal")
    assert ground(player) == "#f6f2ea"


@pytest.mark.parametrize(
    ("reduced", "choice", "running"), [(0, "", 1), (1, "", 0), (1, "On", 1), (0, "Off", 0)]
)
def test_animations_follow_the_system_or_the_player_and_never_hold_up_typing(
    launch, monkeypatch, reduced, choice, running
):
    monkeypatch.setattr(desktop, "_ask", lambda: Wishes(reduced_motion=reduced))
    player = launch()
    if choice:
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


def test_the_windows_title_names_the_page(player):
    titles = []
    for key in ("Ctrl+4", "Ctrl+7", "Ctrl+,", "Ctrl+1"):
        player.press(key)
        titles.append(player.window.windowTitle().removesuffix(" – Toros y vacas"))
    assert titles == ["Past rounds", "Problems", "Preferences", "Today"]
