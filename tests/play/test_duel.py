from tests.headless import watch
from tests.owner import wrong_codes
from toros_qt.engine.bot import Level
from toros_qt.engine.codes import Reply, score
from toros_qt.engine.round import Mode, Outcome, Turn
from toros_qt.play.seats import Seat

MINE = "5071"


def start(game, mode, target):
    game.solving.duel.attend()
    game.seats.start_duel(mode, Level.PERFECT, target)
    return lambda: game.seats[Seat.DUEL]


def wait_for_the_bot(game):
    game.wait_for(lambda: game.seats[Seat.DUEL].turn is not Turn.BOT)


def test_a_whole_duel_with_a_typed_code(game):
    duel = start(game, Mode.DUEL, MINE)
    told = watch(game.changed, lambda: (len(duel().guesses), len(duel().bot.guesses)))
    saved = watch(game.changed, lambda: game.store.by_id(duel().id) == duel())
    while not duel().finished:
        game.seats.send(Seat.DUEL, wrong_codes(duel().secret)[len(duel().guesses)])
        game.seats.send(Seat.DUEL, duel().secret)  # out of turn
        wait_for_the_bot(game)
    turns = len(duel().guesses)
    assert (duel().outcome, duel().bot.guesses[-1]) == (Outcome.LOST, MINE)
    assert told == [(turn + 1, turn + bots) for turn in range(turns) for bots in (0, 1)]
    assert saved == [True]
    assert game.record.duel_outcomes() == {(Level.PERFECT, Outcome.LOST): 1}
    assert game.news.items == {}


def test_a_whole_duel_with_a_code_in_the_head_and_a_correction(game):
    duel = start(game, Mode.DUEL, None)
    told = watch(game.changed, lambda: (duel().turn, game.solving.duel.correction is not None))

    def play_a_turn(code):
        game.seats.send(Seat.DUEL, wrong_codes(duel().secret)[len(duel().guesses)])
        wait_for_the_bot(game)
        return score(code, duel().bot.guesses[-1])

    right = play_a_turn(MINE)
    game.solving.duel.reply(Reply(0, 0) if any(right) else Reply(0, 1))
    play_a_turn(MINE)
    game.solving.duel.correct()
    game.solving.duel.check_against(MINE)
    assert game.solving.duel.correction_fits()
    game.solving.duel.send_correction()
    assert duel().bot.given == (right,)
    turns = [Turn.BOT, Turn.REPLY, Turn.PLAYER, Turn.BOT, Turn.REPLY]
    assert told == [*((turn, False) for turn in turns), (Turn.REPLY, True), (Turn.REPLY, False)]
    game.solving.duel.reply(score(MINE, duel().bot.guesses[-1]))
    while not duel().finished:
        game.solving.duel.reply(play_a_turn(MINE))
    assert (duel().outcome, duel().bot.guesses[-1]) == (Outcome.LOST, MINE)
    assert told[-1] == (duel().turn, False)


def test_contradictory_replies_open_a_correction_that_must_fit(game):
    duel = start(game, Mode.REVERSE, None)
    refused = watch(
        game.changed, lambda: game.solving.duel.correction and game.solving.duel.correction.refused
    )
    wait_for_the_bot(game)
    while duel().turn is Turn.REPLY:
        game.solving.duel.reply(Reply(0, 0))
        wait_for_the_bot(game)
    assert not game.solving.duel.correction_fits()
    game.solving.duel.check_against(MINE)
    game.solving.duel.send_correction()
    assert refused == [None, False, True, False, None]
    assert duel().bot.given == tuple(score(MINE, guess) for guess in duel().bot.guesses)


def test_a_stored_duel_waits_for_the_player_to_come(open_game):
    game = open_game()
    start(game, Mode.DUEL, MINE)
    game.seats.send(Seat.DUEL, "0123")
    game = open_game()
    game.tick()
    assert game.solving.solver.process is None
    game.solving.duel.attend()
    wait_for_the_bot(game)
    assert len(game.seats[Seat.DUEL].bot.guesses) == 1


def test_the_bot_waits_for_a_correction_and_its_win_stands_when_the_player_goes_on(game):
    duel, seats, scorer = start(game, Mode.DUEL, None), game.seats, game.solving.duel
    first, second = wrong_codes(duel().secret)[:2]
    seats.send(Seat.DUEL, first)
    wait_for_the_bot(game)
    scorer.reply(Reply(0, 1))
    seats.send(Seat.DUEL, second)
    scorer.correct()  # while the bot thinks
    scorer.send_correction()
    wait_for_the_bot(game)
    scorer.reply(Reply(4, 0))
    seats.send(Seat.DUEL, duel().secret)  # the player has yet to choose
    assert seats.withholds(duel())
    assert seats.open_round(duel()) is Seat.DUEL
    seats.go_on()
    seats.send(Seat.DUEL, duel().secret)
    assert game.store.by_id(duel().id).guesses == (first, second, duel().secret)
    assert not seats.withholds(duel())
    assert game.record.duel_outcomes() == {(Level.PERFECT, Outcome.LOST): 1}


def test_a_challenge_keeps_the_first_result_that_it_is_sent(game):
    for result in ("", "(6/10)", "(8/10)"):
        game.seats.accept_invitation(f"TYV-B4T-GJN {result}")
    assert [round_.rival for round_ in game.store.all()] == [6]
