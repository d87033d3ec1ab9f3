"""Painted text stays whole and apart with the largest values that each widget can get."""

from collections import Counter
from datetime import datetime, timedelta

import pytest

from tests.ui import scenes
from tests.ui.painting import painted, unreadable
from tests.ui.player import pause
from tests.ui.rounds import played
from toros_qt.engine import daily_secret
from toros_qt.engine.bot import Bot, Level
from toros_qt.engine.codes import Reply
from toros_qt.engine.known_values import DISTRIBUTIONS
from toros_qt.engine.round import Mode, Round
from toros_qt.engine.rules import Rules
from toros_qt.engine.statistics import Tally
from toros_qt.ui.board.games import Games
from toros_qt.ui.text import words
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.table import Column, Table
from toros_qt.ui.widgets.theme import em

WIDEST = Rules(length=5, repeats=True, attempts=15)  # 100,000 codes
SECRET = "40804"
GUESSES = ("01234", "99999", "04840", "48040", "40840", *["40800"] * 9, SECRET)
LONG_DATE = datetime(2027, 9, 29, 12)


def long_round(player):
    scenes.practise_under(player, WIDEST, SECRET)
    player.bring(round_ := played(SECRET, Mode.PRACTICE, GUESSES[:-1], SECRET, rules=WIDEST))
    player.host.sit(player.seats.open_round(round_))
    scenes.call_the_coach(player)


def long_review(player):
    """Its first move splits all 100,000 codes."""
    player.host.review(played("long", Mode.PRACTICE, GUESSES, SECRET, rules=WIDEST))
    player.wait_for(_("your decisions"))
    player.named("Your moves").selectRow(0)


def long_duel(player):
    bot = Bot(Level.EASY, None, GUESSES[:-1], (Reply(2, 3),) * 13)
    duel = Round("long", Mode.DUEL, SECRET, guesses=GUESSES[:-1], bot=bot, rules=WIDEST)
    given = [reply for _guess, reply in duel.history[:-1]]
    duel = duel._replace(begun=player.now.astimezone(), bot=bot._replace(given=tuple(given)))
    player.host.sit(player.seats.open_round(duel))


def long_analysis(player):
    player.press("Ctrl+8")
    player.guess(*["012304"] * 12)


def every_kind_of_past(player):
    then, rounds = LONG_DATE - timedelta(365), []
    for back, misses in enumerate((9, 10, 1, 9, 10, 1), 1):
        moment = LONG_DATE - timedelta(back)
        secret = daily_secret(moment.date())
        guesses = [*[secret[::-1]] * misses, secret][: 1 if misses == 1 else 10]
        begun = moment if back < 4 else LONG_DATE
        rounds.append(played(f"d{back}", Mode.DAILY, guesses, secret, begun, day=moment.date()))
    bot = Bot(Level.PERFECT, SECRET, GUESSES)
    then_ = {"begun": then.astimezone(), "ended": then.astimezone(), "rules": WIDEST}
    player.bring(
        *rounds,
        played("guest", Mode.CHALLENGE, GUESSES, SECRET, then, rules=WIDEST, guest=True),
        played("helped", Mode.PRACTICE, GUESSES, SECRET, then, rules=WIDEST, helped=True),
        Round("bot", Mode.REVERSE, SECRET, bot=bot, **then_),
    )
    player.press("Ctrl+4")


def years_of_statistics(player):
    moments = (LONG_DATE - timedelta(back) for back in (1, 2, 3, 4, 179))
    player.bring(
        *(played(f"{n}", Mode.PRACTICE, ["7142"], moment=at) for n, at in enumerate(moments))
    )
    # Storing them would take a minute.
    player.game.record.tally = lambda *_: Tally(
        Counter(dict.fromkeys(range(1, 11), 50_000)), 50_000, 1
    )
    player.game.record.problems_solved = lambda: Counter(dict.fromkeys(range(1, 5), 50_000))
    player.press("Ctrl+5")
    player.click("Practice")


@pytest.mark.parametrize(
    "scene",
    [
        long_round,
        long_review,
        long_duel,
        long_analysis,
        every_kind_of_past,
        years_of_statistics,
        scenes.first_run_with_repeats,
        scenes.statistics_empty,
        scenes.SCENES["guide_3"],
        scenes.challenge_played,
    ],
)
def test_painted_text_is_whole_and_apart(launch, scene):
    player = launch(now=LONG_DATE, size=(600, 480))
    scene(player)
    faults = set()
    for language, size in (("en", "200"), ("es", "100"), ("es", "200")):
        player.preferences["text_size"] = size
        player.preferences.restyle("language", language)
        for width in (683, 600) if size == "100" else [600]:
            player.window.resize(width, 480)
            pause()
            parts = painted(player)
            assert parts
            faults |= {(language, size, width, *f) for each in parts for f in unreadable(each)}
    assert sorted(faults) == []


def test_the_bots_longest_games_fit_the_narrowest_card(launch):
    launch(language="es")
    games = Games("")
    game = played("long", Mode.PRACTICE, GUESSES, SECRET, rules=WIDEST).history
    games.show_games({words.strategy(name): game for name in DISTRIBUTIONS})
    games.setFixedWidth(em(16.5))  # what a card leaves of 600 pixels at twice the size
    assert sorted(set(unreadable(games))) == []


def test_text_that_leaves_its_cell_is_noticed(player):
    columns = Column("", 2, lambda _row: "far too long"), Column("", 30, lambda _row: "")
    table = Table("", columns, str)
    table.show_rows(1)
    assert list(unreadable(table)) == [("clipped", "far too long")]
