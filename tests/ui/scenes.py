"""Every page and state of the game, to check them all and to take their pictures.

A scene takes a player with no rounds yet to one state, in any language.
"""

from datetime import timedelta
from random import Random

from tests.owner import wrong_codes
from tests.ui.player import SECRET, pause
from toros_qt.engine import daily_secret, score
from toros_qt.engine.bot import Bot, Level
from toros_qt.engine.codes import Reply
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.notes import Cell, Mark, Notes
from toros_qt.engine.round import Mode, Round, Turn
from toros_qt.engine.rules import PRESETS, Rules
from toros_qt.play.seats import Seat
from toros_qt.ui.navigation import routes
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.text.rule_names import rules_name

SCENES = {}
GAME = ("0123", "2345", "4567", "6189", "2174", "7142")
MISSES = ("0123", "4567", "8901", "2345", "6789", "1357", "2468", "9753", "8642", "1036")


def scene(function):
    SCENES[function.__name__] = function
    return function


def with_a_past(player, days=40):
    """Some weeks of dailies, played sensibly, with a few gaps and a streak of twelve."""
    rng, rounds = Random(7), []
    for back in range(1, days):
        if back in (13, 21, 22):
            continue
        moment = (player.now - timedelta(back)).astimezone()
        round_ = Round(f"day-{back}", Mode.DAILY, daily_secret(moment.date()), moment.date())
        while not round_.finished:
            sensible = rng.choice(possible_codes(round_.history))
            round_ = round_.after_guess("0123" if back == 14 else sensible, moment)
        rounds.append(round_)
    player.store.merge(rounds)
    player.game.changed()


def start_duel(player, mode, target):
    player.seats.start_duel(mode, Level.PERFECT, target)
    player.press("Ctrl+3")


def wait_for_the_bot(player):
    player.wait_for(lambda: player.seats[Seat.DUEL].turn is not Turn.BOT)


@scene
def first_run(player):
    pass


@scene
def playing(player):
    with_a_past(player)
    player.guess("4578", "0912", "3260")
    for digit in "4578":
        player.seats.pencils[Seat.TODAY].cycle(Cell(digit))
    for cell in [Cell("6"), Cell("6"), Cell("3"), Cell("3"), Cell("6", 2), Cell("0", 0)]:
        player.seats.pencils[Seat.TODAY].cycle(cell)
    player.click(_("Notebook"))
    player.type("31")


@scene
def repeated_digit(player):
    player.guess("0123")
    player.type("455")


@scene
def last_guess(player):
    player.preferences["libreta"], player.preferences["keypad"] = "open", "hidden"
    practise_under(player, Rules(attempts=6), SECRET)
    player.guess(*MISSES[:5])
    player.seats.pencils[Seat.PRACTICE].strike_cells(MISSES[0])
    player.seats.pencils[Seat.PRACTICE].toggle_sure(Cell("3", 0))
    player.type(MISSES[0])
    player.press("Return")


@scene
def won(player):
    player.guess("4578", "0912", "6230", "1063", SECRET)


@scene
def lost(player):
    player.guess(*MISSES)


@scene
def new_day(player):
    player.guess("0123")
    player.wait_until(player.now + timedelta(1))


@scene
def fault(player):
    player.game.report_fault(ValueError("an example"))
    player.wait_for("errors.log")


@scene
def coach(player):
    player.practise(GAME[-1])
    player.guess(*GAME[:3])
    call_the_coach(player)
    for name in (_("Hint"), _("Why?"), _("So?")):
        player.click(name)
    player.type("6189")


def call_the_coach(player):
    player.click(_("Coach"))
    player.click(_("Call the coach"))
    coach = player.game.solving.coach
    player.wait_for(lambda: coach.hints.steps is not None)
    player.wait_for(lambda: coach.last_move or not player.seats[Seat.PRACTICE].guesses)


@scene
def coach_supposing(player):
    player.practise("5491")
    player.guess("9508", "4698", "1954")
    call_the_coach(player)
    hints = player.game.solving.coach.hints
    while not hints.step.inner:
        hints.more()
        player.seats.pencils[Seat.PRACTICE].copy(hints.noted())
    for name in (_("Hint"), _("Why?"), _("So?")):
        player.click(name)


@scene
def coach_wrong_note(player):
    player.practise(GAME[-1])
    player.guess(*GAME[:3])
    player.seats.pencils[Seat.PRACTICE].copy(Notes().marked({Cell("4", 0): Mark.SURE}))
    call_the_coach(player)


@scene
def coach_codes(player):
    coach(player)
    player.click(_("List"))


@scene
def question(player):
    player.practise(GAME[-1])
    player.guess(GAME[0])
    player.press("Ctrl+N")


@scene
def practice_won(player):
    player.practise(GAME[-1])
    player.guess(*GAME)


@scene
def review(player):
    with_a_past(player)
    practice_won(player)
    player.press("Ctrl+R")
    player.wait_for(_("your decisions"))


@scene
def review_better_move(player):
    review(player)
    player.press("Down")
    player.click(_("Show a better guess"))
    player.wait_for("2 + 2 = 4")


@scene
def review_bots(player):
    review(player)
    player.click(_("How the bots play"))
    player.wait_for(lambda: _("Perfect") in player.named(_("How the bots play")).accessibleName())


@scene
def review_missed_code(player):
    player.practise(GAME[-1])
    player.guess(*GAME[:5], "7124", GAME[-1])
    player.press("Ctrl+R")
    player.wait_for(_("your decisions"))
    player.click(_("Show how to find it"))
    player.wait_for(
        lambda: (
            _("Only one code fitted the replies, and it was not {guess}.", guess="7124")
            not in player.text()
        )
    )


@scene
def review_five_digits(player):
    practise_under(player, PRESETS["five"], "71420")
    player.guess("01234", "01235", "14207", "71420")
    player.press("Ctrl+R")
    player.wait_for(_("your decisions"))


@scene
def review_lost(player):
    lost(player)
    player.press("Ctrl+R")
    player.wait_for(_("your decisions"))


@scene
def retry(player):
    review(player)
    player.click(ngettext("Go over {n} move", "Go over {n} moves", 2))
    player.guess("1456")
    player.wait_for("1456")


@scene
def retry_summary(player):
    retry(player)
    player.guess("0367")
    player.wait_for("0367")
    for name in (_("Next"), _("Finish")):
        player.click(name)


@scene
def no_mistakes(player):
    player.window.host.train(routes.Drills())
    pause()


@scene
def mistakes(player):
    player.practise(GAME[-1])
    player.guess(*GAME)
    no_mistakes(player)
    player.wait_for(_("What would you play now?"))
    asked = player.game.solving.drills.current
    player.guess(asked.played.guesses[-1])
    player.wait_for(lambda: asked.answered and not asked.busy)
    pause()


@scene
def duel_choice(player):
    player.press("Ctrl+3")


@scene
def duel_setup(player):
    player.press("Ctrl+3", "Return")


def start_match(player, first="Ana", second="Luis"):
    """The first seeks 7142, and the second 5071."""
    player.press("Ctrl+3")
    player.click(_("Start a match"))
    player.guess(first, second, "5071", GAME[-1])


@scene
def match_setup(player):
    player.press("Ctrl+3")
    player.click(_("Start a match"))


@scene
def match_review(player):
    start_match(player)
    player.guess(GAME[0], "0123", GAME[-1], "4567")
    player.press("Ctrl+R")
    player.wait_for(_("your decisions"))


@scene
def match(player):
    start_match(player)
    player.guess(*GAME[:3])


@scene
def duel(player):
    start_duel(player, Mode.DUEL, "5071")
    for code in GAME[:3]:
        player.guess(code)
        wait_for_the_bot(player)


@scene
def duel_over(player):
    duel(player)
    player.guess(player.seats[Seat.DUEL].secret)
    wait_for_the_bot(player)


@scene
def duel_lost(player):
    start_duel(player, Mode.DUEL, None)
    player.guess(wrong_codes(player.seats[Seat.DUEL].secret)[0])
    wait_for_the_bot(player)
    player.game.solving.duel.reply(Reply(4, 0))


@scene
def duel_reply(player):
    start_duel(player, Mode.DUEL, None)
    player.guess(GAME[0])
    wait_for_the_bot(player)


@scene
def contradiction(player):
    guesses = ("0123", "4567", "0189")
    bot = Bot(Level.PERFECT, None, guesses, (score("5071", "0123"), *[score("0123", "4567")] * 2))
    begun = player.now.astimezone()
    player.seats.open_round(Round("muddled", Mode.REVERSE, SECRET, begun=begun, bot=bot))
    player.press("Ctrl+3")
    player.guess("5071")


@scene
def bot_guesses(player):
    start_duel(player, Mode.REVERSE, "5071")
    player.wait_for(_("New duel"))


@scene
def past_empty(player):
    player.press("Ctrl+4")


@scene
def past(player):
    with_a_past(player)
    practice_won(player)
    player.press("Ctrl+4")


@scene
def past_late(player):
    player.host.sit(player.seats.open_day(player.seats.today - timedelta(1)))
    player.guess(player.seats[Seat.OPENED].secret)
    player.press("Ctrl+4")


@scene
def statistics_empty(player):
    player.press("Ctrl+5")


@scene
def statistics(player):
    with_a_past(player, days=16)
    player.press("Ctrl+5")
    player.wait_for(lambda: "…" not in player.text())


@scene
def statistics_duels(player):
    duel_over(player)
    player.press("Ctrl+5")
    player.click(_("Duels"))


@scene
def new_challenge(player):
    player.host.go(routes.NewChallenge())
    player.type("5071")


@scene
def challenge_played(player):
    new_challenge(player)
    player.press("Return")
    player.guess("5017", "5071")
    player.host.sit(player.seats.open_round(player.seats[Seat.OPENED]))


@scene
def challenge_waiting(player):
    player.seats.start_challenge("9876")
    start_duel(player, Mode.DUEL, "5071")


@scene
def challenge_with_a_rival(player):
    player.host.go(routes.OpenChallenge())
    player.guess("TYV-B4T-GJN (6/10)")
    player.guess("0123", "4071")


@scene
def mistyped_challenge(player):
    player.host.go(routes.OpenChallenge())
    player.guess("TYV-ABC-DEF")


def pick_rules(player, name):
    player.click(_("Rules"))
    player.click(name)
    pause()


def practise_under(player, rules, secret):
    player.seats.new_practice(rules)
    player.practise(secret)


@scene
def rules_list(player):
    player.press("Ctrl+2")
    player.click(_("Rules"))


@scene
def custom_rules(player):
    player.press("Ctrl+2")
    pick_rules(player, _("Custom…"))
    player.click("5")


@scene
def first_run_with_repeats(player):
    practise_under(player, Rules(length=5, digits="1234567", repeats=True, strict=True), "11223")


@scene
def five_digits(player):
    practise_under(player, Rules(length=5, attempts=15), "71420")
    player.guess("01234", "56789", "14207", "71402")
    for name in (_("Notebook"), _("Coach"), _("Call the coach")):
        player.click(name)
    player.type("714")


@scene
def problem(player):
    player.press("Ctrl+7")
    player.wait_for(lambda: player.game.solving.problems.solution)


@scene
def problem_solution(player):
    problem(player)
    player.click(_("See the solution"))
    player.click(_("Next step"))


@scene
def analysis(player):
    player.press("Ctrl+8")
    player.guess("012302", "234502", "456702")
    player.wait_for(lambda: _("Next") in player.text() and _("Thinking…") not in player.text())


@scene
def analysis_contradiction(player):
    player.press("Ctrl+8")
    player.guess("012300", "456700", "890120")
    player.wait_for(_("Any one of these corrections would make the replies fit:"))
    player.game.solving.analysis.edit(1)


@scene
def strict_refusal(player):
    practise_under(player, PRESETS["strict"], GAME[-1])
    player.guess("0123", "4567")


@scene
def duel_setup_one_to_six(player):
    duel_setup(player)
    pick_rules(player, rules_name(PRESETS["one_to_six"]))


@scene
def five_digit_reply(player):
    bot = Bot(Level.EASY, None, ("01234", "12340"), (Reply(0, 5),))
    duel = Round(
        "five", Mode.DUEL, "71420", guesses=("01234", "14207"), bot=bot, rules=PRESETS["five"]
    )
    player.seats.open_round(duel._replace(begun=player.now.astimezone()))
    player.press("Ctrl+3")


@scene
def new_challenge_five(player):
    player.host.go(routes.NewChallenge())
    pick_rules(player, rules_name(PRESETS["five"]))
    player.type("50718")


for number in range(13):
    SCENES[f"guide_{number + 1}"] = lambda player, n=number: player.press("F1", *["Down"] * n)
SCENES["guide_wrong_answer"] = lambda player: player.press("F1", *["Down"] * 3, "7")
SCENES["guide_right_answer"] = lambda player: player.press("F1", *["Down"] * 6, "3")
for name, route in {
    "preferences": routes.Settings,
    "shortcuts": routes.Shortcuts,
    "about": routes.About,
}.items():
    SCENES[name] = lambda player, route=route: player.host.go(route())
