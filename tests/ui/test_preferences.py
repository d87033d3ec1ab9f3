import pytest
from PySide6.QtCore import QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QGuiApplication

from tests.ui.player import pause
from toros_qt import __version__
from toros_qt.ui.widgets.theme import COLOURS

GROUNDS = ("page", "card", "raised")
INK_ON_GROUND = [
    *((ink, ground) for ink in ("text", "muted", "accent", "good", "warn") for ground in GROUNDS),
    *(("text", ground) for ground in ("line", "good_ground", "warn_ground")),
    ("good", "good_ground"),
    ("warn", "warn_ground"),
    ("accent", "bad_ground"),
    ("on_accent", "accent"),
    ("card", "text"),
]


def luminance(name):
    parts = QColor(name).getRgbF()[:3]
    linear = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return sum(map(float.__mul__, (0.2126, 0.7152, 0.0722), linear))


def is_dark(player):
    return player.window.grab().toImage().pixelColor(3, 300).lightness() < 128


@pytest.mark.parametrize("dark", [False, True])
def test_text_has_enough_contrast(dark):
    for pair in INK_ON_GROUND:
        darker, lighter = sorted(luminance(COLOURS[name][dark]) for name in pair)
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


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
        heights.append(player.page.board.attempts.font().pixelSize())
    assert heights == [18, 16, 14]


@pytest.mark.parametrize(("choice", "running"), [("On", 1), ("Off", 0)])
def test_animations_can_be_turned_off_and_never_hold_up_typing(player, choice, running):
    player.press("Ctrl+,")
    player.click(choice)
    player.press("Esc")
    player.guess("0123")
    assert len(player.page.findChildren(QVariantAnimation)) == running
    player.guess("4578")
    assert len(player.rows()) == 2


def test_garbled_preferences_give_the_defaults(launch, tmp_path):
    (tmp_path / "preferences.ini").write_bytes(b"theme=\xff\ntext_size=9,1\ngeometry=no\n[")
    assert "10 guesses left" in launch(tmp_path).text()


def test_about_shows_the_version_and_licences_and_the_keys_are_listed(player):
    player.choose("About")
    assert f"Toros y vacas {__version__}" in player.text()
    assert player.page.licence.toPlainText().startswith("MIT License")
    player.choose("Keyboard shortcuts")
    assert "Copy result" in player.text()
