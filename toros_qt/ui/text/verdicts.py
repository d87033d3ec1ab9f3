"""A review's findings in plain words."""

from toros_qt.engine.review import Move, Review, Verdict
from toros_qt.ui.text import formats
from toros_qt.ui.text.language import _, ngettext


def verdict(move: Move) -> tuple[str, str]:
    """Its name and its tone."""
    return {
        Verdict.PERFECT: (_("Perfect move"), "good"),
        Verdict.GOOD: (_("Good"), "good"),
        Verdict.IMPROVABLE: (_("Could be better"), "warn"),
        Verdict.COSTLY: (_("Costly"), "bad"),
    }[move.verdict]


def guesses(loss: float, *, exact: bool = True) -> str:
    """A cost or a saving with its unit, for the middle of a sentence."""
    shown = round(loss, 2)
    if loss and not shown:
        return _("less than {amount} guesses", amount=formats.number(0.01, 2))
    if shown == 1:
        return _("one guess") if exact else _("about one guess")
    amount = formats.number(shown, 2 if shown % 1 else 0)
    if exact:
        return _("{amount} guesses", amount=amount)
    return _("about {amount} guesses", amount=amount)


def cost(move: Move) -> str:
    if move.loss == 0 and move.exact:
        return "0"
    if 0 < move.loss < 0.005:
        return "< " + formats.number(0.01, 2)
    return ("+" if move.exact else "≈\N{NO-BREAK SPACE}") + formats.number(round(move.loss, 2), 2)


def accuracy(review: Review) -> str:
    return "≈\N{NO-BREAK SPACE}" * (not review.exact) + formats.percent(review.accuracy / 100)


def headline(name: str, review: Review) -> str:
    """`name` is the round's."""
    said = {"round": name, "n": len(review.moves), "accuracy": accuracy(review)}
    if review.moves[-1].after:
        return _("{round}: not solved, with {accuracy} accuracy", **said)
    return _("{round}: solved in {n}, with {accuracy} accuracy", **said)


def account(review: Review) -> tuple[list[tuple[str, str]], list[str]]:
    """Figures that add up as shown, since luck absorbs the rounding, and their tones."""
    perfect = round(review.perfect_mean, 2)
    decisions = sum(round(move.loss, 2) for move in review.moves)
    tries = len(review.moves)
    total = tries + round(review.still_needed, 2)
    luck = round(total - perfect - decisions, 2)
    about = "≈\N{NO-BREAK SPACE}" * (not review.exact)
    result = f"= {tries}", _("your guesses")
    if review.still_needed:
        result = f"= {formats.number(total, 2)}", _unfinished(tries, round(review.still_needed, 2))
    figures = [
        (about + formats.number(perfect, 2), _("perfect play")),
        (f"{about}+ {formats.number(decisions, 2)}", _("your decisions")),
        (
            f"{about}{'−' if luck < 0 else '+'} {formats.number(abs(luck), 2)}",
            _("good luck") if luck < 0 else _("bad luck") if luck else _("luck"),
        ),
        result,
    ]
    return figures, ["", "warn" if decisions else "good", "good" if luck <= 0 else "warn", ""]


def _unfinished(tries: int, needed: float) -> str:
    if needed == 1:
        return ngettext("{n} played and 1 more needed", "{n} played and 1 more needed", tries)
    decimals = next(places for places in range(3) if round(needed, places) == needed)
    return ngettext(
        "{n} played and {needed} more needed",
        "{n} played and {needed} more needed",
        tries,
        needed=formats.number(needed, decimals),
    )
