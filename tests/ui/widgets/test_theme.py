import pytest
from PySide6.QtGui import QColor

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


@pytest.mark.parametrize("dark", [False, True])
def test_text_has_enough_contrast(dark):
    for pair in INK_ON_GROUND:
        darker, lighter = sorted(luminance(COLOURS[name][dark]) for name in pair)
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair
