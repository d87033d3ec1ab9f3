"""Colours, the unit that every size derives from, and the fonts and icons made of them."""

import re
from functools import cache, lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from toros_qt.ui.system.assets import ASSETS
from toros_qt.ui.system.paths import to_qt

# Each name's colour in the light theme and in the dark one, then in both with high contrast.
COLOURS = {
    "page": ("#f6f2ea", "#1a1917", "#ffffff", "#000000"),
    "card": ("#ffffff", "#262421", "#ffffff", "#000000"),
    "raised": ("#eee8dc", "#36332e", "#e8e8e8", "#2b2b2b"),
    "line": ("#e2dbcb", "#3f3b35", "#767676", "#8a8a8a"),
    "faint": ("#c2b9a5", "#605a50", "#767676", "#8a8a8a"),  # the ordinary bars of a chart
    "edge": ("#897f6b", "#8a8375", "#000000", "#ffffff"),  # the border of a control
    "text": ("#26221e", "#f3efe6", "#000000", "#ffffff"),
    "muted": ("#625b4f", "#b8b0a0", "#2b2b2b", "#e6e6e6"),
    "accent": ("#b3261e", "#ff8f80", "#8c0f08", "#ffb0a6"),
    "good": ("#19653f", "#86d7a7", "#0a4a2a", "#9df0bf"),
    "warn": ("#7d5200", "#f2c35e", "#5c3b00", "#ffd978"),
    "look": ("#1d4f9c", "#9cc0ff", "#0a3580", "#b8d4ff"),
    "look_ground": ("#e3ecfb", "#22344f", "#d6e4ff", "#14294a"),
    "good_ground": ("#dff0e5", "#1f3a2c", "#dff0e5", "#0f2b1c"),
    "warn_ground": ("#fbecc6", "#40351b", "#fbecc6", "#332707"),
    "bad_ground": ("#fce6e2", "#482420", "#fce6e2", "#3b120e"),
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
_shade = 0  # the index in COLOURS


def apply(unit: int, *, dark: bool, high_contrast: bool) -> None:
    """Widgets read the theme when they are built, so build them after this."""
    global _unit, _shade
    _unit, _shade = unit, dark + 2 * high_contrast
    _load_fonts()
    palette = QPalette(colour("card"), colour("page"))
    for name, roles in _PALETTE.items():
        for role in roles:
            palette.setColor(QPalette.ColorRole[role], colour(name))
    QApplication.setPalette(palette)
    QApplication.setFont(font())


def style_sheet() -> str:
    sheet = (ASSETS / "theme.qss").read_text("utf-8")
    sheet = re.sub(r"\$(\w+)", lambda found: COLOURS[found[1]][_shade], sheet)
    return re.sub(r"([\d.]+)em", lambda found: f"{em(float(found[1]))}px", sheet)


def system_unit() -> float:
    """The size of the system's font, in pixels, unless that is too small to play with."""
    system = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    pixels = system.pointSizeF() * QGuiApplication.primaryScreen().logicalDotsPerInchY() / 72
    return max(SMALLEST_UNIT, pixels, system.pixelSize())


def em(size: float = 1) -> int:
    return round(size * _unit)


def colour(name: str) -> QColor:
    return QColor(COLOURS[name][_shade])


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
    return _icon(name, pixels, COLOURS[tint][_shade], ratio)


@lru_cache(maxsize=128)
def _icon(name: str, pixels: int, tint: str, ratio: float) -> QPixmap:
    drawing = (ASSETS / "icons" / f"{name}.svg").read_bytes()
    pixmap = QPixmap(round(pixels * ratio), round(pixels * ratio))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(drawing.replace(b"currentColor", tint.encode())).render(painter)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap
