"""What must hold on every page, in every state."""

import re
from itertools import permutations, product

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QComboBox,
    QLabel,
    QLineEdit,
    QTabBar,
    QTextEdit,
    QToolButton,
    QWidget,
)

from tests.ui.listening import screen_reader, unheard, unspelled
from tests.ui.painting import painted, unreadable
from tests.ui.player import pause
from tests.ui.scenes import SCENES
from toros_qt.ui.pages.practice.selectors import Activities
from toros_qt.ui.pages.statistics.calendar import Calendar
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.charts import Chart
from toros_qt.ui.widgets.choice import Choice
from toros_qt.ui.widgets.grid import ButtonGrid
from toros_qt.ui.widgets.prose import Prose
from toros_qt.ui.widgets.theme import em

CONTROLS = (QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QTextEdit)
CONTROLS += (Calendar,)


def controls(player):
    found = [each for each in player.visible() if isinstance(each, (*CONTROLS, QTabBar))]
    stock = ("QHeaderView", "QTableCornerButton", QToolButton.__name__)  # parts of other controls
    return [each for each in found if each.metaObject().className() not in stock]


def name_of(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def cramped(player):
    """The widgets whose text has no room, or which stick out of their parent or overlap."""
    parts = player.visible(QLabel) + player.visible(Chart) + controls(player)
    for part in parts:
        needed = part.minimumSizeHint()
        if isinstance(part, QLabel) and part.wordWrap():
            needed.setHeight(part.heightForWidth(part.width()))
        if isinstance(part.parent(), ButtonGrid) and isinstance(part, QAbstractButton):
            needed = part.fontMetrics().size(0, part.text())
        texty = isinstance(part, QLabel | QAbstractButton) and part.text()
        if texty and (needed.width() > part.width() or needed.height() > part.height()):
            yield "cut", name_of(part)
        if not part.parentWidget().rect().contains(part.geometry()):
            yield "outside", name_of(part)
        for other in parts:
            siblings = other is not part and other.parent() is part.parent()
            if siblings and other.geometry().intersects(part.geometry()):
                yield "overlap", name_of(part)
    for part in painted(player):
        yield from unreadable(part)
    areas = player.visible(QAbstractScrollArea)
    scrolling = [area for area in areas if area.verticalScrollBar().maximum()]
    for outer, inner in permutations(scrolling, 2):
        if outer.isAncestorOf(inner):
            yield "scrolls inside another", type(inner).__name__, name_of(inner)
    for area in areas:
        if area.horizontalScrollBar().maximum():
            yield "too wide", type(area).__name__, area.horizontalScrollBar().maximum()


def title_place(player):
    """Where the page's first line starts: its title, the arrow before it, or Practice's ways."""
    page = player.window.page
    ways = page.findChildren(Activities)
    if ways:
        return ways[0].mapTo(page.widget(), QPoint())
    arrows = [each for each in page.findChildren(QAbstractButton) if name_of(each) == _("Back")]
    assert page.title.alignment() & Qt.AlignmentFlag.AlignTop
    start = (*arrows, page.title)[0].mapTo(page.widget(), QPoint())
    return QPoint(start.x(), page.title.mapTo(page.widget(), QPoint()).y())


def group_of(control):
    parent = control.parentWidget()
    return parent if isinstance(parent, ButtonGrid | Choice) else control


def tab_round(player):
    stops = []
    while player.focus not in stops:
        stops.append(player.focus)
        player.press("Tab")
        assert not player.focus.visibleRegion().isEmpty(), name_of(player.focus)
    return stops[stops.index(player.focus) :]


@pytest.mark.parametrize("scene", SCENES)
def test_a_scene_is_named_reachable_and_fits_a_small_screen(launch, scene, announced):
    player = launch(size=(900, 480))
    SCENES[scene](player)
    pause(40)
    assert re.fullmatch(r"\w.* – Toros y vacas", player.window.windowTitle())
    assert all(map(name_of, controls(player)))
    assert all(any(map(str.isdigit, name_of(chart))) for chart in player.visible(Chart))
    assert all(
        each.textFormat() is Qt.TextFormat.PlainText
        for each in player.visible(QLabel)
        if each.text() and not isinstance(each, Prose)  # which escapes its text
    )
    wanted = {group_of(each) for each in controls(player) if each.isEnabled()}
    stops = list(map(group_of, tab_round(player)))
    assert sorted(map(name_of, stops)) == sorted(map(name_of, wanted))
    assert not list(unspelled(player, announced))
    if player.front is player.window:  # a dialog or a list is read out when it opens
        with screen_reader():
            assert not list(unheard(player, tab_round(player)))

    for language, size in (
        *product(("en", "es"), ("100", "200")),
        *product(["es"], ("115", "130", "150")),
    ):
        player.preferences["text_size"] = size
        player.preferences.restyle("language", language)
        pause()
        if scene.startswith("review"):
            player.wait_for(_("your decisions"))
        pause()
        assert (language, size, list(cramped(player))) == (language, size, [])
        assert title_place(player) == QPoint(em(1.2), em(0.9))


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_small_screen_shows_all_that_playing_needs(launch, language):
    player = launch(size=(900, 480), language=language)
    player.guess(*["0123"] * 9)
    view, history = player.scroller.viewport(), player.named(_("Your guesses"))
    attempts = player.label(_("Last guess!"))
    for part in (attempts, player.box, *player.visible(ButtonGrid), history):
        assert view.rect().contains(QRect(part.mapTo(view, QPoint()), part.size()))
    assert history.rowViewportPosition(9) < history.viewport().height() - 20


def test_large_text_keeps_the_latest_replies_over_the_box(player):
    def shown(row):
        history = player.named("Your guesses")
        spot = QPoint(5, history.rowViewportPosition(row) + 5)
        return history.viewport().visibleRegion().contains(spot)

    player.preferences.restyle("text_size", "150")
    pause()
    player.guess(*["0123"] * 6)
    player.wait_for(lambda: all(map(shown, range(3, 7))))
    assert not player.focus.visibleRegion().isEmpty()


def test_tab_follows_the_board_and_arrows_move_inside_a_grid(player):
    player.type("0123")
    order = [name_of(group_of(stop)) for stop in tab_round(player)]
    assert order == [
        "Your guess",
        "Try",
        "Show the keypad",
        "Keypad",
        "Notebook",
        "Notes",
        "Today",
        "Menu",
        "Your guesses",
    ]
    player.press("Ctrl+A", "Del", "Tab", "Tab", "Right", "Down", "Space")
    player.press("Tab", "Tab", "Right", "Space")
    assert player.rows() == ["6"]
    assert name_of(player.focus) == "Digit 1: discarded"
    player.press(*["Shift+Tab"] * 4)
    assert name_of(player.focus) == "6"


def test_the_focus_is_visible_on_every_kind_of_control(launch):
    for scene in ("coach", "preferences", "past", "about", "won"):
        player = launch()
        player.preferences["animations"] = "off"
        SCENES[scene](player)
        with screen_reader():
            stops = tab_round(player)
        for stop in stops:
            stop.setFocus(Qt.FocusReason.TabFocusReason)
            focused = QWidget.grab(stop).toImage()
            stop.clearFocus()
            assert QWidget.grab(stop).toImage() != focused, name_of(stop)


def test_a_list_stands_in_for_tabs_that_do_not_fit(launch):
    player = launch(size=(600, 480))
    player.preferences.restyle("text_size", "150")
    pause()
    assert not player.visible(QTabBar)
    player.press("Shift+Tab", "Shift+Tab", "Shift+Tab", "Down", "Down")
    assert "Against the bot" in player.text()
    assert player.focus.currentText() == "Duel"


def test_a_long_page_scrolls_by_keyboard(launch):
    player = launch(size=(900, 480))
    SCENES["guide_3"](player)
    player.press("PgDown")
    assert (
        player.scroller.verticalScrollBar().value()
        == player.scroller.verticalScrollBar().maximum()
        > 0
    )


def test_a_pages_width_does_not_depend_on_its_height(player):
    """If it did, the scroll bars could come and go without end."""
    SCENES["guide_3"](player)
    widths = set()
    for height, scrolls in ((340, True), (660, False)):
        player.window.resize(960, height)
        pause()
        assert bool(player.scroller.verticalScrollBar().maximum()) == scrolls
        widths.add(
            (
                player.scroller.viewport().width(),
                player.scroller.widget().layout().contentsMargins().right(),
            )
        )
    assert len(widths) == 1


def test_a_first_run_in_large_text_starts_at_the_rules_and_the_page_keys_scroll(launch, tmp_path):
    (tmp_path / "preferences.ini").write_text("text_size=200")
    player = launch(tmp_path)
    pause(60)
    rules = player.label("How to play")
    seen = [not rules.visibleRegion().isEmpty()]
    for key in ("PgDown", "PgUp"):
        player.press(key)
        seen.append(not rules.visibleRegion().isEmpty())
    assert seen == [True, False, True]
