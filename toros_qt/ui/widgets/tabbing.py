"""Where Tab stops."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from toros_qt.ui.system import reader
from toros_qt.ui.widgets.grid import ButtonGrid
from toros_qt.ui.widgets.labels import Label


def tab_stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    """In reading order: the controls, and for a screen reader all that there is to read."""
    stops = list(_stops(part))
    if not (stops and reader.reader_runs()):
        yield from filter(_is_control, stops)
        return
    stops = [stop for stop in stops if not isinstance(stop, QScrollArea)]  # its words will do
    for at, stop in enumerate(stops):
        if _is_control(stop) or _adds_to(stop, stops[max(0, at - 2) : at] + stops[at + 1 : at + 2]):
            yield stop


def _is_control(part: QWidget) -> bool:
    return bool(part.focusPolicy() & Qt.FocusPolicy.TabFocus)


def _adds_to(stop: QWidget, near: list[QWidget]) -> bool:
    """A caption is left out if what it stands beside says as much, as a grid's buttons do."""
    if not isinstance(stop, Label) or isinstance(stop.parent(), ButtonGrid):
        return False
    text = stop.spoken.strip()
    said = [
        each.accessibleName() for each in near if _is_control(each) or each.accessibleName() != text
    ]
    said += (each.accessibleDescription() for each in near)
    return bool(text) and not any(words.startswith(text) or words.endswith(text) for words in said)


def _stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        # Not `itemAt`: PySide keeps its items' wrappers after Qt has deleted the items.
        owner = part.parentWidget()
        near = (*part.children(), *(owner.children() if owner else ()))
        inside = {part.indexOf(each): each for each in near if isinstance(each, QWidget | QLayout)}
        for index in range(part.count()):
            yield from _stops(inside.get(index))
    elif part and part.isVisible() and part.isEnabled():
        if _is_control(part) or isinstance(part, Label):
            yield part
        if isinstance(part, QScrollArea):
            yield from _stops(part.widget())
        elif not _is_control(part):
            yield from _stops(part.layout())
