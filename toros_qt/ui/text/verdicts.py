"""A review's findings in plain words."""

from toros_qt.engine.codes import History
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.review import Move, Review, Verdict
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.ui.text import formats, words
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.text.words import sentences

FEW = 12  # up to this many candidates are named


def verdict(move: Move) -> tuple[str, str]:
    """Its name and its tone."""
    return {
        Verdict.PERFECT: (_("Perfect move"), "good"),
        Verdict.GOOD: (_("Good"), "good"),
        Verdict.IMPROVABLE: (_("Could be better"), "warn"),
        Verdict.COSTLY: (_("Costly"), "bad"),
    }[move.verdict]


def amount(move: Move) -> str:
    if 0 < move.loss < 0.005:
        return "< " + formats.number(0.01, 2)
    return "≈\N{NO-BREAK SPACE}" * (not move.exact) + formats.number(round(move.loss, 2), 2)


def cost(move: Move) -> str:
    if move.loss == 0 and move.exact:
        return "0"
    return "+" * amount(move)[0].isdigit() + amount(move)


def headline(review: Review) -> str:
    tries = len(review.moves)
    if review.moves[-1].after:
        result = ngettext("Not found in {n} guess.", "Not found in {n} guesses.", tries)
    else:
        result = ngettext("You solved it in {n} guess.", "You solved it in {n} guesses.", tries)
    if tries == 1:
        return result
    worst = max(range(tries), key=lambda index: review.moves[index].loss)
    if review.moves[worst].loss == 0 and review.exact:
        return sentences(result, _("No move could have been better."))
    if review.moves[worst].verdict in (Verdict.PERFECT, Verdict.GOOD):
        return sentences(result, _("Every move was good."))
    return sentences(result, _("Move {n} cost the most.", n=worst + 1))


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
        needed = formats.number(round(review.still_needed, 2), 2)
        caption = _("your {n}, and {needed} more to finish", n=tries, needed=needed)
        result = f"= {formats.number(total, 2)}", caption
    figures = [
        (about + formats.number(perfect, 2), _("perfect play, on average")),
        (f"{about}+ {formats.number(decisions, 2)}", _("from your decisions")),
        (
            f"{about}{'−' if luck < 0 else '+'} {formats.number(abs(luck), 2)}",
            _("from good luck") if luck < 0 else _("from bad luck") if luck else _("from luck"),
        ),
        result,
    ]
    return figures, ["", "warn" if decisions else "good", "good" if luck <= 0 else "warn", ""]


def narrowing(move: Move) -> str:
    if move.before == 1:
        return _("Only one code was still possible.")
    return _(
        "Of {count} possible codes, {guess} leaves {left} on average.",
        count=move.before,
        guess=move.guess,
        left=formats.number(move.expected_left, 1),
    )


def comparison(move: Move) -> str:
    if move.loss == 0:
        return (
            _("No other guess finishes sooner.") if move.exact else _("No better guess was found.")
        )
    if move.before == 1:
        return _("Playing {best} would have saved one guess.", best=move.best)
    said = _(
        "{best}, a best move, leaves {left} and saves {amount} guesses on average.",
        best=move.best,
        left=formats.number(move.best_split.expected_left, 1),
        amount=amount(move),
    )
    no_fewer = move.best_split.expected_left >= move.expected_left
    return sentences(
        said, no_fewer and _("It does not leave fewer, but it gets to the end sooner.")
    )


def waste(earlier: History, move: Move) -> str:
    """Why the move could tell nothing; empty if it could."""
    for index, (guess, _reply) in enumerate(earlier):
        if guess == move.guess:
            return _("It repeated guess {n}, so it told you nothing new.", n=index + 1)
    if move.before > 1 and len(move.groups) == 1:
        return _("Every possible code gives it the same reply, so it told you nothing new.")
    return ""


def explanation(earlier: History, move: Move, rules: Rules = CLASSIC, *, judged: bool) -> str:
    lines = [narrowing(move)]
    if not earlier and rules.openings_alike:
        lines.append(_("All openings are equally good, so this one is not graded."))
    elif judged:
        lines.append(comparison(move))
        if not move.exact:
            lines.append(_("These figures are approximate: there was no time to prove them."))
    paragraphs = [" ".join(lines)]
    if wasted := waste(earlier, move):
        paragraphs.append(wasted)
    elif reason := words.ruled_out(earlier, move.guess):
        excuse = move.before > 2 and _(
            "That is no mistake in itself: such a guess can tell you more."
        )
        paragraphs.append(sentences(_("It could not be the secret."), reason, excuse))
    if 1 < move.before <= FEW:
        codes = formats.listed(possible_codes(earlier, rules))
        paragraphs.append(_("Still possible: {codes}.", codes=codes))
    return "\n\n".join(paragraphs)
