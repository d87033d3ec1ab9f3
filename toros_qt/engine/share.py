"""The text that a player copies after a round."""

from toros_qt.engine.round import Round

BULL, COW, NOTHING = "🐂", "🐄", "➖"


def share_text(round_: Round, label: str = "", late: str = "late") -> str:
    """`label` names a round that has no date. A daily played on time needs no language."""
    guesses = len(round_.guesses) if round_.solved else "X"
    title = f"Toros y vacas {round_.day or label} {guesses}/{round_.rules.attempts}"
    if round_.late:
        title += f" ({late})"
    rows = (BULL * reply.bulls + COW * reply.cows or NOTHING for _, reply in round_.history)
    return "\n".join((title, *rows))
