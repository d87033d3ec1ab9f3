"""The one rule that makes a round out of two copies of it, wherever they come from.

The order and the number of merges make no difference, and the result is never behind either copy.
"""

from toros_qt.engine.round import Outcome, Round


def merged(one: Round, other: Round) -> Round:
    """The moves of the copy played further, with the notes and the help of both."""
    further = max(one, other, key=_progress)
    moments = [] if further.finished else filter(None, (one.played, other.played))
    return further._replace(
        notes=one.notes.merged(other.notes),
        helped=one.helped or other.helped,
        rival=max(one.rival, other.rival),
        guest=one.guest or other.guest,
        played=max(moments, default=None),
    )


def puzzle(round_: Round) -> object:
    """What every copy of a round has in common."""
    return round_.mode, round_.secret, round_.day, round_.rules


def _progress(round_: Round) -> tuple[object, ...]:
    bot = round_.bot
    ended = round_.ended.timestamp() if round_.ended else 0
    if round_.finished and not round_.given_up:
        # A win is never traded away; otherwise the first result stands.
        stage: tuple[float, ...] = (2, round_.outcome is Outcome.WON, round_.solved, -ended)
    else:
        bot_moves = (bot.corrections, len(bot.guesses), len(bot.given)) if bot else ()
        moves = round_.moved, round_.given_up, len(round_.guesses), *bot_moves
        stage = (1, round_.taken_back, *moves, -ended)
    return stage, round_.guesses, str(round_.begun), str(bot)  # a tie falls alike everywhere
