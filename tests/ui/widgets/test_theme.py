import pytest
from PySide6.QtGui import QColor

from toros_qt.ui.widgets.theme import COLOURS

GROUNDS = ("page", "card", "raised")
INK_ON_GROUND = [
    *(
        (ink, ground)
        for ink in ("text", "muted", "accent", "good", "warn", "look")
        for ground in GROUNDS
    ),
    *(("text", ground) for ground in ("look_ground", "good_ground", "warn_ground")),
    ("good", "good_ground"),
    ("warn", "warn_ground"),
    ("accent", "bad_ground"),
    ("look", "look_ground"),
    ("card", "muted"),
    ("card", "text"),
]


def luminance(name):
    parts = QColor(name).getRgbF()[:3]
    linear = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return sum(map(float.__mul__, (0.2126, 0.7152, 0.0722), linear))


def contrast(pair, shade):
    darker, lighter = sorted(luminance(COLOURS[name][shade]) for name in pair)
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize(("shade", "least"), [(0, 4.5), (1, 4.5), (2, 7), (3, 7)])
def test_text_and_the_borders_of_controls_have_enough_contrast(shade, least):
    assert [pair for pair in INK_ON_GROUND if contrast(pair, shade) < least] == []
    assert [ground for ground in GROUNDS if contrast(("edge", ground), shade) < 3] == []
