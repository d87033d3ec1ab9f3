"""Why a challenge code was refused."""

from toros_qt.engine import challenge
from toros_qt.ui.text.language import _


def challenge_refusal(error: challenge.InvalidChallenge) -> str:
    return {
        challenge.NoChallenge: _(
            "There is no challenge key here. A key starts with {classic} or {other}.",
            classic=challenge.PREFIX,
            other=challenge.RULES_PREFIX,
        ),
        challenge.MistypedChallenge: _(
            "This key has a wrong or missing character. Check it against the message."
        ),
        challenge.SeveralChallenges: _("There are several keys here. Leave just one."),
        challenge.MessageTooLong: _("This text is too long. Paste just the key."),
    }[type(error)]
