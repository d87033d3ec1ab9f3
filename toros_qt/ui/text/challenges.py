"""Why a challenge code was refused."""

from toros_qt.engine import challenge
from toros_qt.ui.text.language import _


def challenge_refusal(error: challenge.InvalidChallenge) -> str:
    return {
        challenge.NoChallenge: _(
            "There is no challenge code here. One starts with {classic} or {other}.",
            classic=challenge.PREFIX,
            other=challenge.RULES_PREFIX,
        ),
        challenge.MistypedChallenge: _(
            "This challenge code has a wrong or missing character. Check it against the message."
        ),
        challenge.SeveralChallenges: _("There are several challenge codes here. Leave just one."),
        challenge.MessageTooLong: _("This text is too long. Paste just the challenge code."),
    }[type(error)]
