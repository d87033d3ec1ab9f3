from datetime import timedelta
from itertools import product

import pytest
from PySide6.QtCore import QLocale

from tests.ui.painting import captions
from tests.ui.player import NOON, pause
from tests.ui.rounds import daily, played
from tests.ui.scenes import GAME, MISSES, with_a_past
from toros_qt.engine.bot import Bot, Level
from toros_qt.engine.round import Mode
from toros_qt.ui.pages.past.weeks import days_shown


def painted(widget):
    return [caption[0] for caption in captions(widget)]


def choose(player, name, option):
    choice = player.named(name)
    choice.setFocus()
    player.press("Home", *["Down"] * choice.findText(option))
    assert choice.currentText() == option


def test_each_day_says_in_words_how_it_stands(player):
    player.bring(daily(2), daily(3, won=False))
    player.press("Ctrl+4")
    player.click("Friday, January 1")
    player.guess("1897")
    player.press("Esc")
    days = "Tuesday, December 29", "Wednesday, December 30", "Thursday, December 31"
    assert [painted(player.button(day)) for day in (*days, "Friday, January 1", "Today, ")] == [
        ["29", "Play"],
        ["30", "Continue"],
        ["31", "Won in 1"],
        ["1", "Jan", "Won late"],
        ["2", "Today", "Play"],
    ]
    assert player.text().count("Past rounds\nDecember 2026 – January 2027") == 1


@pytest.mark.parametrize(("country", "first"), [("en_US", 7), ("es_ES", 1), ("ar_EG", 6)])
def test_the_weeks_begin_on_the_countrys_day_and_hold_all_that_can_be_played(country, first):
    usual = QLocale()
    QLocale.setDefault(QLocale(country))
    weeks = {today: days_shown(today) for today in (NOON.date() + timedelta(n) for n in range(7))}
    QLocale.setDefault(usual)
    for today, days in weeks.items():
        assert days[0].isoweekday() == first
        assert days[0] <= today - timedelta(14) and today <= days[-1]


def test_a_day_stands_under_its_weekday_and_the_calendar_follows_midnight(player):
    player.press("Ctrl+4")
    for name in ("Today, January 2", "Saturday, December 19"):
        assert player.button(name).x() == player.label("Sat").x()
    player.wait_until(NOON + timedelta(1))
    assert player.button("Today, January 3: Play").x() == player.label("Sun").x()
    with pytest.raises(AssertionError):
        player.button("Saturday, December 19")


def duel(name, mine, its):
    """Each side plays one guess, for 7142 and for 5071."""
    round_ = played(name, Mode.DUEL, [mine], bot=Bot(Level.EASY, "5071"))
    return round_.after_bot_guess(its, NOON.astimezone())


def test_the_list_is_filtered_by_kind_and_by_result(player):
    duels = duel("won", "7142", "0123"), duel("drawn", "7142", "5071"), duel("lost", "0123", "5071")
    player.bring(daily(1), daily(2, won=False), played("lost it", Mode.PRACTICE, MISSES), *duels)
    player.press("Ctrl+4")

    def results(kind, result):
        choose(player, "Kind", kind)
        choose(player, "Result", result)
        return sorted(tuple(row.split(" | ")[1:3]) for row in player.rows())

    assert results("All kinds", "Won") == [
        ("Daily puzzle", "Won in 1"),
        ("Duel (easy)", "Won in 1"),
    ]
    assert results("All kinds", "Lost") == [("Duel (easy)", "Lost"), ("Practice", "Lost")]
    assert results("Duels", "Draw") == [("Duel (easy)", "Draw")]
    assert results("Daily puzzle", "In progress") == [("Daily puzzle", "In progress")]
    player.press("Tab", "Return")
    player.guess("0123")
    player.press("Esc")
    player.enlarge()
    assert player.rows() == ["December 31, 2026 | Daily puzzle | In progress"]
    choose(player, "Kind", "Challenges")
    assert "No round matches these filters." in player.text()


def test_accuracy_is_found_for_the_rounds_in_sight_and_remembered(launch):
    rounds = [played(f"r{n}", Mode.PRACTICE, GAME, moment=NOON - timedelta(n)) for n in range(30)]
    far = played("far", Mode.PRACTICE, GAME[-2:], moment=NOON - timedelta(99))
    for remembered in (False, True):
        player = launch()
        player.bring(*rounds, far)
        player.press("Ctrl+4")
        player.wait_for(lambda player=player: player.rows()[0].endswith("Won in 6 | 85%"))
        pause(30)
        reviewing = player.game.solving.reviews.of(far)
        assert not (reviewing.handle or reviewing.complete)
        assert (player.game.solving.solver.process is None) == remembered


def test_leaving_the_list_cancels_its_review(player):
    player.bring(round_ := played("slow", Mode.PRACTICE, GAME))
    player.press("Ctrl+4")
    reviewing = player.game.solving.reviews.of(round_)
    player.wait_for(lambda: reviewing.handle)
    player.press("Ctrl+1")
    assert not (reviewing.handle or reviewing.complete)


def test_with_no_rounds_the_pages_say_what_to_do(player):
    player.press("Ctrl+4")
    assert "Every round that you play will be here" in player.text()
    player.press("Ctrl+5")
    player.click("Play today's puzzle")
    assert "10 guesses left" in player.text()


def test_the_last_days_show_how_each_stands_and_open_in_one_click(player):
    with_a_past(player)
    player.press("Ctrl+4")
    player.click("Sunday, December 20, 2026: Play")
    player.guess("0123")
    player.press("Esc")
    assert player.button("Sunday, December 20, 2026: Continue")
    assert player.button("Friday, January 1: Won in 5")
    player.click("Saturday, December 19, 2026: Lost")
    assert "Out of guesses" in player.text()


def test_any_old_round_opens_again_to_be_copied(player):
    with_a_past(player)
    player.press("Ctrl+4", *["Tab"] * 3, "Ctrl+End", "Return", "Ctrl+Shift+C")
    assert player.clipboard().startswith("Toros y vacas 2026-11-24 ")


def test_in_a_short_window_the_page_scrolls_and_follows_the_keys_through_the_list(launch):
    player = launch(size=(900, 400))
    player.bring(*map(daily, range(1, 200)))
    player.press("Ctrl+4", *["Tab"] * 3)
    table = player.focus
    assert not table.verticalScrollBar().maximum()
    for key, rows in (("Up", [0]), ("PgDown", range(1, 10)), ("Ctrl+End", [198])):
        player.press(key)
        assert table.currentIndex().row() in set(rows) & set(table.rows_in_sight())
    player.press("PgUp", "PgUp", "PgUp")
    top = table.rows_in_sight().start
    player.preferences.restyle("theme", "dark")
    pause()
    player.wait_for(lambda: player.named("All rounds").rows_in_sight().start == top > 150)


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_list_and_its_page_never_both_scroll(launch, language):
    player = launch(language=language)
    player.bring(*map(daily, range(1, 40)))
    player.press("Ctrl+4")
    page = player.window.page
    for size in product((600, 644, 760), range(520, 600, 8)):
        player.window.resize(*size)
        pause()
        scrolling = [bool(area.verticalScrollBar().maximum()) for area in (page, page.table)]
        assert (size, sum(scrolling)) == (size, 1)
