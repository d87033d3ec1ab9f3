"""A seeded stream of random input. TOROS_STRESS sets its length, and TOROS_SEED its seed."""

import gc
import os
from datetime import timedelta
from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QTableView

from tests.ui.player import NOTE_KEY, pause
from tests.ui.scenes import SCENES
from toros_qt.engine.codes import random_code
from toros_qt.ui.navigation import routes
from toros_qt.ui.shell.page_table import _PAGES
from toros_qt.ui.text.language import _

STEPS = int(os.environ.get("TOROS_STRESS", 800))
KEYS = f"""Return Return Tab Tab Shift+Tab Space Left Right Up Down Backspace Esc PgDown End a
    Ctrl+Z Ctrl+Z Ctrl+Shift+Z Del Home Ctrl+V Ctrl+A Ctrl+R Ctrl+R Ctrl+Shift+C
    {NOTE_KEY}+3 {NOTE_KEY}+8""".split()
PAGES = [*(f"Ctrl+{number}" for number in range(1, 9)), "Ctrl+N", "Ctrl+,", "F10"]
# One on every page, the deepest of which random input would take long to reach.
STARTS = """playing coach duel duel_reply duel_choice duel_setup match_setup match match_review
    problem mistakes analysis past statistics guide_4 review retry retry_summary new_challenge
    mistyped_challenge custom_rules preferences shortcuts about""".split()  # noqa: SIM905


def round_on_show(player):
    route = player.host.trail[-1]
    seated = isinstance(route, routes.AtSeat) and route.seat in player.seats
    return player.seats[route.seat] if seated else None


def guesses_on_show(player):
    for number, table in enumerate(player.visible(QTableView)):
        if table.accessibleName() == _("Your guesses"):
            return tuple(row[:4] for row in player.rows(number) if " | " in row)
    return ()


def act(player, rng, *, roaming=True):
    def guess():
        round_ = round_on_show(player)
        player.guess(round_.secret if round_ and rng.random() < 0.2 else random_code(rng))

    def click():
        targets = player.visible(QAbstractButton) + player.visible(QTableView)
        if target := targets and rng.choice(targets):
            target = target.viewport() if isinstance(target, QTableView) else target
            spot = QPoint(rng.randint(1, 20), rng.randint(1, max(1, target.height() - 1)))
            QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=spot)

    def click_anywhere():
        front = player.front
        spot = QPoint(rng.randrange(front.width()), rng.randrange(front.height()))
        target = front.childAt(spot) or front
        button = rng.choice([Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton])
        how = rng.choice([QTest.mouseClick, QTest.mouseClick, QTest.mouseDClick])
        how(target, button, pos=target.mapFrom(front, spot))

    def restyle():
        name, values = rng.choice(
            [("language", "es en"), ("theme", "light dark"), ("text_size", "100 200")]
        )
        player.preferences.restyle(name, rng.choice(values.split()))

    def jump():
        hours = rng.choice([1, 13, 24, 24, 72, -24, 24 * 365, -24 * 365])
        player.wait_until(player.now + timedelta(hours=hours))

    def open_aside():
        if player.front is player.window:
            player.host.go(rng.choice([routes.NewChallenge, routes.OpenChallenge, routes.About])())

    weights = {
        lambda: player.type(rng.choice("0123456789")): 15,
        lambda: player.press(rng.choice(KEYS)): 30,
        lambda: player.press(rng.choice(PAGES)): 6 * roaming,
        lambda: player.window.resize(rng.randint(600, 1500), rng.randint(340, 1000)): 0.5,
        lambda: pause(150): 0.5,  # lets the solver answer
        guess: 18,
        click: 27,
        click_anywhere: 12,
        restyle: 1,
        jump: 1.5,
        open_aside: 0.5 * roaming,
    }
    rng.choices(list(weights), list(weights.values()))[0]()
    pause()
    if isinstance(player.front, QFileDialog):  # it would lead out of the test's folder
        player.front.reject()
    player.window.show()  # the menu's Quit closes it


def footprint(player):
    """What is alive once the window is back in one fixed state."""
    while player.front is not player.window:
        player.front.close()
        pause()
    player.host.go(player.host.tabs[-1])
    player.host.tabs[-1].chapter = 0
    player.window.resize(960, 640)
    player.preferences["text_size"] = "100"
    for theme in ("light", "dark", "light"):
        player.preferences.restyle("theme", theme)
        pause()
    gc.collect()
    return len(QApplication.allWidgets()), len(gc.get_objects())


def test_random_input_breaks_nothing_loses_nothing_and_leaks_nothing(launch):
    rng = Random(int(os.environ.get("TOROS_SEED", 1)))
    player = launch()
    shown = {}
    for step in range(STEPS):
        if step == STEPS // 2:
            widgets, objects = footprint(player)
        act(player, rng)
        if (round_ := round_on_show(player)) and (guesses := guesses_on_show(player)):
            earlier = shown.get((round_.id, round_.taken_back), ())
            assert guesses[: len(earlier)] == earlier
            shown[round_.id, round_.taken_back] = guesses
    later_widgets, later_objects = footprint(player)
    assert later_widgets == widgets
    assert later_objects < objects * 1.05
    store = launch().store
    assert len(shown) > STEPS / 200
    for (id_, taken_back), guesses in shown.items():
        stored = store.by_id(id_)
        assert stored.guesses == guesses or stored.taken_back > taken_back


def test_random_input_breaks_no_page(launch, tmp_path):
    rng, met = Random(int(os.environ.get("TOROS_SEED", 1))), set()
    for scene in STARTS:
        player = launch(tmp_path / scene)
        SCENES[scene](player)
        met.add(type(player.window.page).__name__)
        for _step in range(STEPS // 40):
            act(player, rng, roaming=False)
        assert player.game.save()
    assert met == {path.rpartition(".")[2] for path in _PAGES.values()}
