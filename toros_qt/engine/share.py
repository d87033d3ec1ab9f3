"""The text that a player copies after a round."""

from toros_qt.engine.round import Round

BULL, COW, NOTHING = "🐂", "🐄", "➖"


def share_text(round_: Round, label: str = "") -> str:
    """`label` names a round that has no date. A daily reads the same in every language."""
    guesses = len(round_.guesses) if round_.solved else "X"
    title = f"Toros y vacas {round_.day or label} {guesses}/{round_.rules.attempts}"
    if round_.late:
        title += " (tarde / late)"
    rows = (BULL * reply.bulls + COW * reply.cows or NOTHING for _, reply in round_.history)
    return "\n".join((title, *rows))
