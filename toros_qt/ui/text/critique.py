"""One move of a review in words, for `Prose`."""

from collections.abc import Sequence

from toros_qt.engine.codes import History, unchecked_score
from toros_qt.engine.deduction import misfits, possible_codes
from toros_qt.engine.mistakes import FEW, Mistake, Slip
from toros_qt.engine.reasoner.hints import proof_of, step_for
from toros_qt.engine.reasoner.steps import Step
from toros_qt.engine.review import Move, Split
from toros_qt.engine.rules import Rules
from toros_qt.ui.text import formats, reasons, verdicts, words
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.text.markup import strong, tiled
from toros_qt.ui.text.words import sentences


def title(turn: int, move: Move, mistake: Mistake | None) -> str:
    n = turn + 1
    if not mistake:
        if move.loss == 0 and move.exact:
            return _("Guess {turn}: a perfect move", turn=n)
        return _("Guess {turn}: a good move", turn=n)
    count = len(mistake.facts)
    return {
        Slip.REPEATED: _("Guess {turn}: you had already tried it", turn=n),
        Slip.FORESEEN: _("Guess {turn}: its reply was already known", turn=n),
        Slip.MISSED_CODE: _("Guess {turn}: you could already have won", turn=n),
        Slip.DIGIT_OUT: ngettext(
            "Guess {turn}: you tried a digit already ruled out",
            "Guess {turn}: you tried {count} digits already ruled out",
            count,
            turn=n,
            count=formats.in_words(count),
        ),
        Slip.PLACE_CLOSED: ngettext(
            "Guess {turn}: you put a digit where it could not go",
            "Guess {turn}: you put {count} digits where they could not go",
            count,
            turn=n,
            count=formats.in_words(count),
        ),
        Slip.NO_CHANCE: _("Guess {turn}: you passed up a chance to win", turn=n),
        Slip.LARGE_GROUP: _("Guess {turn}: too many codes gave the same reply", turn=n),
        Slip.SLOW_FINISH: _("Guess {turn}: it slowed the finish", turn=n),
    }[mistake.slip]


def fault(earlier: History, move: Move, mistake: Mistake) -> str:
    """What went wrong, as far as it can be said without the reasoner's steps."""
    reply, size = max(move.groups.items(), key=lambda group: group[1])
    said = {"guess": tiled(move.guess), "reply": words.in_prose(reply), "count": move.before}
    match mistake.slip:
        case Slip.REPEATED:
            first = [guess for guess, _reply in earlier].index(move.guess)
            return _("It repeated guess {n}, so it told you nothing new.", n=first + 1)
        case Slip.FORESEEN:
            return _(
                "Every possible code gives {guess} the same reply, so it told you nothing new.",
                **said,
            )
        case Slip.MISSED_CODE:
            lead = _("Only one code fitted the replies, and it was not {guess}.", **said)
            return sentences(strong(lead), words.ruled_out(earlier, move.guess))
        case Slip.NO_CHANCE:
            lead = _("Only {count} codes were left, and {guess} was not one of them.", **said)
            return sentences(strong(lead), words.ruled_out(earlier, move.guess))
        case Slip.LARGE_GROUP:
            return _(
                "At worst, {guess} gets {reply}, which leaves {size} of the {count} codes.",
                size=size,
                **said,
            )
        case Slip.SLOW_FINISH:
            return _(
                "No single reply is to blame, but after {guess} it takes longer to finish.", **said
            )
    return strong(reasons.facts(mistake.facts))


def missed_steps(earlier: History, mistake: Mistake, steps: Sequence[Step], rules: Rules) -> str:
    """All the way to the only code left; otherwise the first step that the move overlooked."""
    if mistake.slip is Slip.MISSED_CODE:
        proof = proof_of(steps, mistake.facts)
        return "\n".join(reasons.whole(step, earlier, rules) for step in proof)
    step = min((step_for(steps, fact) for fact in mistake.facts), key=steps.index)
    proven = [fact for fact in mistake.facts if step_for(steps, fact) == step]
    # A step that reads no reply says little without those that it rests on.
    grounds = set() if step.replies else {step_for(steps, fact) for fact in step.given}
    lines = [
        sentences(reasons.argument(each, earlier, rules), reasons.conclusion(each, earlier))
        for each in sorted(grounds, key=steps.index)
    ]
    conclusion = sentences(
        not set(proven) <= set(step.facts) and reasons.conclusion(step, earlier),
        strong(reasons.facts(proven)),
    )
    between = "\n" if step.inner else " "
    lines.append(reasons.argument(step, earlier, rules) + between + conclusion)
    if rest := [fact for fact in mistake.facts if fact not in proven]:
        lines.append(sentences(_("You could also have known this:"), strong(reasons.facts(rest))))
    return "\n".join(lines)


def outcome(earlier: History, move: Move, mistake: Mistake | None, *, judged: bool) -> str:
    """What the move could be expected to do."""
    if move.before == 1:
        return "" if move.after else _("Only one code was left, and you found it.")
    if len(move.groups) == 1:
        return ""
    possible, guess = not misfits(earlier, move.guess), tiled(move.guess)
    if move.before == 2:
        return (
            _("Two codes were left, and {guess} was one of them.", guess=guess) if possible else ""
        )
    said = {"guess": guess, "count": move.before, "left": _left(move.before, move)}
    if move.before > FEW:
        leaves = ngettext(
            "{guess} leaves about {n} of the {count} possible codes.",
            "{guess} leaves about {n} of the {count} possible codes.",
            _left(move.before, move),
            **said,
        )
    elif len(move.groups) == move.before:
        leaves = _("Each of the {count} possible codes gives {guess} a different reply.", **said)
    elif mistake and mistake.slip is Slip.LARGE_GROUP:
        leaves = ""  # its fault is this very figure
    else:
        leaves = _("At worst, {guess} leaves {left} of the {count} possible codes.", **said)
    return sentences(
        leaves,
        mistake and not move.after and _("It won, but that took luck."),
        judged
        and not move.poor
        and not possible
        and _("It could not be the code, but it was a good test."),
    )


def better(earlier: History, move: Move) -> str:
    best, split = move.nearest_best, move.nearest_split
    if move.before == 1:
        return _("{best} would have won.", best=strong(tiled(best)))
    if misfits(earlier, best):
        name = _("Better: {best}.", best=tiled(best))
    else:
        name = _("Better: {best}, which could also have been the code.", best=tiled(best))
    left, amount = _left(move.before, split), verdicts.guesses(move.loss, exact=move.exact)
    if len(move.groups) == 1:
        gain = _("It saves a whole guess.")
    elif len(move.groups) < len(split.groups) == move.before:
        gain = _("It tells them all apart, and saves {amount} on average.", amount=amount)
    elif left >= _left(move.before, move):
        gain = _("It saves {amount} on average.", amount=amount)
    elif move.before > FEW:
        gain = ngettext(
            "It leaves about {n}, and saves {amount}.",
            "It leaves about {n}, and saves {amount}.",
            left,
            amount=amount,
        )
    else:
        gain = _(
            "It leaves {left} at worst, and saves {amount} on average.", left=left, amount=amount
        )
    lines = sentences(strong(name), gain), len(earlier) == 1 and pattern(earlier[0][0], best)
    return "\n".join(line for line in lines if line)


def pattern(first: str, second: str) -> str:
    """How the second guess is made from the first. Repeated digits have no such pattern."""
    if any(len(set(code)) < len(code) for code in (first, second)):
        return ""
    kept, moved = unchecked_score(first, second)
    new = len(second) - kept - moved
    if new == len(second):
        return _("The idea: use only new digits.")
    if kept:
        said = sentences(
            ngettext(
                "The idea: keep one digit of the first guess where it was.",
                "The idea: keep {count} digits of the first guess where they were.",
                kept,
                count=formats.in_words(kept),
            ),
            moved
            and ngettext(
                "Move another.", "Move {count} others.", moved, count=formats.in_words(moved)
            ),
        )
    else:
        said = ngettext(
            "The idea: keep one digit of the first guess, but move it.",
            "The idea: keep {count} digits of the first guess, but move them.",
            moved,
            count=formats.in_words(moved),
        )
    added = ngettext("Add a new one.", "Add {count} new ones.", new, count=formats.in_words(new))
    return sentences(said, new and added)


def codes_left(earlier: History, rules: Rules) -> str:
    codes = possible_codes(earlier, rules)
    if not 1 < len(codes) <= FEW:
        return ""
    return _("Still possible: {codes}.", codes=formats.listed(map(tiled, codes)))


def _left(codes: int, split: Move | Split) -> int:
    """Among a few codes, the worst case says more than the average."""
    return words.whole_codes(split.expected_left) if codes > FEW else max(split.groups.values())
