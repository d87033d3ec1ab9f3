"""The text that a player copies after a round."""

from toros_qt.engine.round import MAX_GUESSES, Round

BULL, COW, NOTHING = "🐂", "🐄", "➖"


def share_text(round_: Round, label: str = "") -> str:
    """`label` names a round that has no date. A daily reads the same in every language."""
    guesses = len(round_.guesses) if round_.solved else "X"
    title = f"Toros y vacas {round_.day or label} {guesses}/{MAX_GUESSES}"
    if round_.late:
        title += " (tarde / late)"
    rows = (BULL * reply.bulls + COW * reply.cows or NOTHING for _, reply in round_.history)
    return "\n".join((title, *rows))
