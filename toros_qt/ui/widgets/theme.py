"""Colours, the unit that every size derives from, and the fonts and icons made of them."""

import re
from functools import cache, lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from toros_qt.ui.system.assets import ASSETS
from toros_qt.ui.system.paths import to_qt

# Each name's colour in the light theme, and in the dark one.
COLOURS = {
    "page": ("#f6f2ea", "#1a1917"),
    "card": ("#ffffff", "#262421"),
    "raised": ("#eee8dc", "#36332e"),
    "line": ("#e2dbcb", "#3f3b35"),
    "edge": ("#c2b9a5", "#605a50"),
    "text": ("#26221e", "#f3efe6"),
    "muted": ("#625b4f", "#b8b0a0"),
    "accent": ("#b3261e", "#ff8f80"),
    "on_accent": ("#ffffff", "#2a0d09"),
    "good": ("#19653f", "#86d7a7"),
    "warn": ("#7d5200", "#f2c35e"),
    "look": ("#1d4f9c", "#9cc0ff"),
    "look_ground": ("#e3ecfb", "#22344f"),
    "good_ground": ("#dff0e5", "#1f3a2c"),
    "warn_ground": ("#fbecc6", "#40351b"),
    "bad_ground": ("#fce6e2", "#482420"),
}
_PALETTE = {
    "page": ("Window",),
    "card": ("Base", "Button", "HighlightedText"),
    "raised": ("AlternateBase",),
    "text": ("WindowText", "Text", "ButtonText", "Highlight"),
    "muted": ("PlaceholderText",),
}
SMALLEST_UNIT = 14

_unit = SMALLEST_UNIT
_dark = False


def apply(unit: int, *, dark: bool) -> None:
    """Widgets read the theme when they are built, so build them after this."""
    global _unit, _dark
    _unit, _dark = unit, dark
    _load_fonts()
    palette = QPalette(colour("card"), colour("page"))
    for name, roles in _PALETTE.items():
        for role in roles:
            palette.setColor(QPalette.ColorRole[role], colour(name))
    QApplication.setPalette(palette)
    QApplication.setFont(font())


def style_sheet() -> str:
    sheet = (ASSETS / "theme.qss").read_text("utf-8")
    sheet = re.sub(r"\$(\w+)", lambda found: COLOURS[found[1]][_dark], sheet)
    return re.sub(r"([\d.]+)em", lambda found: f"{em(float(found[1]))}px", sheet)


def is_dark(preference: str) -> bool:
    hints = QGuiApplication.styleHints()
    # Telling Qt the choice makes the title bar and the system's dialogs match.
    hints.setColorScheme(Qt.ColorScheme.__members__.get(preference.title(), Qt.ColorScheme.Unknown))
    if preference == "system":
        return hints.colorScheme() == Qt.ColorScheme.Dark
    return preference == "dark"


def system_unit() -> float:
    """The size of the system's font, in pixels, unless that is too small to play with."""
    system = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    pixels = system.pointSizeF() * QGuiApplication.primaryScreen().logicalDotsPerInchY() / 72
    return max(SMALLEST_UNIT, pixels, system.pixelSize())


def em(size: float = 1) -> int:
    return round(size * _unit)


def colour(name: str) -> QColor:
    return QColor(COLOURS[name][_dark])


def font(size: float = 1, *, bold: bool = False) -> QFont:
    return _font(em(size), bold)


@cache
def _font(pixels: int, bold: bool) -> QFont:
    made = QFont("Inter")
    made.setPixelSize(pixels)
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return made


@cache
def _load_fonts() -> None:
    for weight in ("Regular", "SemiBold"):
        QFontDatabase.addApplicationFont(to_qt(ASSETS / "fonts" / f"Inter-{weight}.otf"))


def icon(name: str, pixels: int, tint: str = "text") -> QPixmap:
    ratio = max(screen.devicePixelRatio() for screen in QGuiApplication.screens())
    return _icon(name, pixels, COLOURS[tint][_dark], ratio)


@lru_cache(maxsize=128)
def _icon(name: str, pixels: int, tint: str, ratio: float) -> QPixmap:
    drawing = (ASSETS / "icons" / f"{name}.svg").read_bytes()
    pixmap = QPixmap(round(pixels * ratio), round(pixels * ratio))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(drawing.replace(b"currentColor", tint.encode())).render(painter)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap
