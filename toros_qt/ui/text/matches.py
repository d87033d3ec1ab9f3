"""A match between two people, in words."""

from toros_qt.play.match import Matches
from toros_qt.ui.text.language import ngettext


def score_line(matches: Matches) -> str:
    """Each name stands on the side of its board."""
    one, other = (side.name for side in matches.series[-1].sides)
    score = matches.score
    line = f"{one} {score[one]} \N{EN DASH} {score[other]} {other}"
    draws = ngettext("{n} draw", "{n} draws", score[None])
    return f"{line} · {draws}" if score[None] else line
