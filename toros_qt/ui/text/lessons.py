"""The one thing to take from a round."""

from toros_qt.engine.mistakes import Slip, costliest_slip
from toros_qt.engine.review import Review
from toros_qt.engine.round import Round
from toros_qt.ui.text.language import _


def lesson(round_: Round, review: Review) -> str:
    """Advice against the kind of mistake that cost most, or praise. It names no better move."""
    if slip := costliest_slip(round_.history, review, round_.rules):
        return advice(slip)
    if len(review.moves) == 1:
        if review.moves[0].after:
            return _("One guess is too few to judge. Next time, play on a little.")
        return _("Right first time! That is pure luck, so enjoy it.")
    if review.moves[-1].after:
        return _("Your moves were good. You only needed a few more.")
    if review.loss == 0 and review.exact:
        return _("Perfectly played: no move could have been better.")
    return _("Well played: every move was good.")


def advice(slip: Slip) -> str:
    return {
        Slip.REPEATED: _("Next time, glance up the list before you play: a guess only helps once."),
        Slip.FORESEEN: _(
            "Next time, if you already know what the reply will be, try something else."
        ),
        Slip.MISSED_CODE: _(
            "Next time, check your guess against every reply. You may already have enough to win."
        ),
        Slip.DIGIT_OUT: _(
            "Next time, cross out digits as you rule them out, and test the ones still in doubt."
        ),
        Slip.PLACE_CLOSED: _(
            "Next time, note where each digit cannot go, and try it somewhere it still can."
        ),
        Slip.NO_CHANCE: _(
            "Next time, when few codes are left, try one of them first: it may win on the spot."
        ),
        Slip.LARGE_GROUP: _(
            "Next time, try to predict the reply. The easier that is, the less you will learn."
        ),
        Slip.SLOW_FINISH: _(
            "Next time, look one guess ahead: what will you play after each reply?"
        ),
    }[slip]
