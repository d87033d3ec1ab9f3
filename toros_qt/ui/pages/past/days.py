"""How a daily puzzle stands, and the mark that says so in any calendar."""

from datetime import date

from PySide6.QtCore import QLineF, QLocale, QRectF
from PySide6.QtGui import QPainter

from toros_qt.engine.daily import past_days
from toros_qt.engine.round import Round
from toros_qt.ui.text import formats
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.charts import CAPTION

_LOOKS = {  # fill, border and ink
    "won": ("good", "", "card"),
    "late": ("good_ground", "good", "good"),
    "lost": ("bad_ground", "", "accent"),
    "begun": ("warn_ground", "", "warn"),
    "unplayed": ("raised", "", "muted"),
}


def state_names() -> dict[str, str]:
    names = _("Won"), _("Won late"), _("Lost"), _("In progress"), _("Unplayed")
    return dict(zip(_LOOKS, names, strict=True))


def state_of(round_: Round | None) -> str:
    if not (round_ and round_.begun):
        return "unplayed"
    if not round_.finished:
        return "begun"
    return "lost" if not round_.solved else "late" if round_.late else "won"


def opens(day: date, state: str, today: date) -> bool:
    return state != "unplayed" or day in (today, *past_days(today))


def weekday_place(day: date) -> int:
    """From 0, in the week as the player's country has it."""
    return (day.isoweekday() - QLocale().firstDayOfWeek().value) % 7


def month_name(day: date) -> str:
    name = formats.dated(day, _("MMMM yyyy"))
    return name[0].upper() + name[1:]


def draw_day(painter: QPainter, cell: QRectF, state: str, number: str = "") -> None:
    """Each state has an outline of its own, so that colour is not needed."""
    fill, border, ink = _LOOKS[state]
    drawing.box(painter, cell, fill, border, 1.5, radius=0.25)
    inset = cell.width() / 6
    inner = cell.adjusted(inset, inset, -inset, -inset)
    painter.setPen(drawing.pen(ink, 1.2))
    if state == "lost":
        painter.drawLine(QLineF(inner.bottomLeft(), inner.topRight()))
    elif state == "begun":
        painter.drawLine(QLineF(inner.bottomLeft(), inner.bottomRight()))
    if number:
        drawing.text(painter, cell, number, CAPTION, ink)
