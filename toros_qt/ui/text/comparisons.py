"""The argument of a step that compares replies. A step with no facts is a dead end."""

from collections import Counter

from toros_qt.engine.codes import History
from toros_qt.engine.reasoner.steps import Argument, Step
from toros_qt.ui.text import formats, words
from toros_qt.ui.text.fact_words import about, ordinal, stated, the
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.text.markup import tiled


def comparison(step: Step, history: History, length: int) -> str:
    rows = [history[index] for index in sorted(step.replies)]
    if step.argument in (Argument.TOGETHER_MET, Argument.TOGETHER_NEED):
        return _together(step, rows, length)
    told = _swap(rows) if step.argument is Argument.HITS_DIFFER else _moved(rows)
    return words.sentences(stated(step.given), told, not step.facts and _("That cannot add up."))


def _swap(rows: History) -> str:
    (old, a), (new, b) = sorted(((guess, sum(reply)) for guess, reply in rows), key=lambda r: r[1])
    dropped, added = [d for d in old if d not in new], [d for d in new if d not in old]
    said = {
        "old": tiled(old),
        "new": tiled(new),
        "dropped": the(dropped),
        "added": the(added),
        "a": a,
        "b": b,
    }
    if a == b:
        return words.sentences(
            _(
                "From {old} to {new}, swapping {dropped} for {added} keeps bulls plus cows at {a}.",
                **said,
            ),
            ngettext(
                "So either both are in, or neither is.",
                "So the swap gains as many of the code's digits as it loses.",
                len(added),
            ),
        )
    return words.sentences(
        _(
            "From {old} to {new}, swapping {dropped} for {added} "
            "takes bulls plus cows from {a} to {b}.",
            **said,
        ),
        ngettext(
            "Only that swap can explain it.", "That is one more for every digit swapped.", b - a
        )
        if b - a == len(added)
        else ngettext(
            "So the swap gains one more of the code's digits than it loses.",
            "So the swap gains {n} more of the code's digits than it loses.",
            b - a,
        ),
    )


def _moved(rows: History) -> str:
    (old, a), (new, b) = sorted(((guess, reply[0]) for guess, reply in rows), key=lambda r: r[1])
    places = [ordinal(place) for place in range(len(old)) if old[place] != new[place]]
    said = {"old": tiled(old), "new": tiled(new), "places": formats.listed(places)}
    return words.sentences(
        ngettext(
            "{old} and {new} differ only in the {places} position.",
            "{old} and {new} differ only in the {places} positions.",
            len(places),
            **said,
        ),
        ngettext(
            "{new} got one more bull, which must be there.",
            "{new} got {n} more bulls, which must be there.",
            b - a,
            **said,
        )
        if b > a
        else _("They got the same number of bulls, so they have equally many where they differ."),
    )


def _together(step: Step, rows: History, length: int) -> str:
    hits, times = [sum(reply) for _guess, reply in rows], Counter("".join(g for g, _reply in rows))
    shared = [digit for digit in times if times[digit] > 1]
    said = {
        "guesses": formats.listed(tiled(guess) for guess, _reply in rows),
        "sum": f"{' + '.join(map(str, hits))} = {sum(hits)}",
        "shared": the(shared),
    }
    found = [fact.digit for fact in step.counted if fact.holds]
    unsettled = [digit for digit in shared if digit not in {fact.digit for fact in step.counted}]
    end = _full if step.argument is Argument.TOGETHER_MET else _short
    return words.sentences(
        _("{guesses} share only {shared}, and their bulls and cows come to {sum}.", **said)
        if shared
        else _("{guesses} share no digit, and their bulls and cows come to {sum}.", **said),
        stated([fact for fact in step.counted if not fact.holds]),
        *end(step, sum(hits), found, unsettled, length),
    )


def _full(step: Step, hits: int, found: list[str], shared: list[str], length: int) -> list[str]:
    """The guesses, and the digits `found` outside them, leave no room in the code."""
    said = {"length": formats.in_words(length), "shared": the(shared), "total": hits + len(found)}
    if step.facts and shared:
        end = _(
            "The code has only {length} digits, so {shared} must have counted twice, and there "
            "is no room for any other.",
            **said,
        )
    elif step.facts:
        end = _("That is all {length} digits of the code.", **said)
    elif shared:
        end = _("That is too many for {length} digits, even with {shared} counted twice.", **said)
    else:
        end = _("But the code has only {length} digits.", **said)
    return [
        about(
            found,
            lambda n, digits: ngettext(
                "{digits} is in the code too, which makes {total}.",
                "{digits} are in the code too, which makes {total}.",
                n,
                digits=digits,
                **said,
            ),
        ),
        end,
    ]


def _short(step: Step, hits: int, found: list[str], shared: list[str], length: int) -> list[str]:
    """The guesses, which share the digits `found`, fall short of a whole code."""
    total = hits - len(found)
    if not step.facts:
        end = _(
            "But too few other digits are left to reach {length}.", length=formats.in_words(length)
        )
    elif total < length:
        end = ngettext(
            "The code needs one more, and just one other digit is left.",
            "The code needs {n} more, and just {n} other digits are left.",
            length - total,
        )
    else:
        end = _(
            "No other digit is left, so those hits must be {length} different digits.",
            length=formats.in_words(length),
        )
    doubled = [fact.digit for fact in step.facts if fact.digit in shared]
    return [
        about(
            found,
            lambda n, digits: ngettext(
                "{digits} is in and was counted twice, which leaves {total}.",
                "{digits} are in and were counted twice, which leaves {total}.",
                n,
                digits=digits,
                total=total,
            ),
        ),
        end,
        _("A shared digit would count twice, and leave the code short.") if doubled else "",
    ]
