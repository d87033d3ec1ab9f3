"""Facts about digits and positions, as sentences."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from toros_qt.engine.reasoner.steps import Fact
from toros_qt.ui.text import formats
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.text.markup import tiled


def stated(facts: Sequence[Fact]) -> str:
    found = [f.digit for f in facts if f.position is None and f.holds]
    out = [f.digit for f in facts if f.position is None and not f.holds]
    said = [
        about(
            found,
            lambda n, digits: ngettext(
                "{digits} is in the code.", "{digits} are in the code.", n, digits=digits
            ),
        ),
        about(
            out,
            lambda n, digits: ngettext(
                "{digits} is not in the code.", "{digits} are not in the code.", n, digits=digits
            ),
        ),
    ]
    closed = defaultdict(list)
    for digit, position, holds in sorted(
        facts, key=lambda fact: (fact.holds and fact.position) or 0
    ):
        if position is not None and holds:
            said.append(_("The {digit} goes {place}.", digit=digit, place=ordinal(position)))
        elif position is not None and digit not in out:
            closed[digit].append(ordinal(position))
    for digit, places in closed.items():
        said.append(
            ngettext(
                "The {digit} does not go {places}.",
                "The {digit} is ruled out of the {places} positions.",
                len(places),
                digit=digit,
                places=formats.listed(places),
            )
        )
    return " ".join(filter(None, said))


def misplaced(cells: Sequence[Fact], guess: str) -> str:
    """That these cells of `guess` are wrong. A digit that it repeats needs its position named."""
    if len(cells) < 2 or any(guess.count(fact.digit) > 1 for fact in cells):
        return stated(cells)
    digits = the(fact.digit for fact in cells)
    return capital(
        _("{digits} do not go where {guess} has them.", digits=digits, guess=tiled(guess))
    )


def about(digits: Sequence[str], sentence: Callable[[int, str], str]) -> str:
    """A sentence given how many the digits are and their names; nothing if there are none."""
    return capital(sentence(len(digits), the(digits))) if digits else ""


def the(digits: Iterable[str]) -> str:
    named = list(digits)
    return formats.listed(
        # Translators: a digit after the first in a long list, as in "the 1, 5 and 8".
        _("{digit}", digit=digit) if index and len(named) > 2 else _("the {digit}", digit=digit)
        for index, digit in enumerate(named)
    )


def ordinal(position: int) -> str:
    return (_("first"), _("second"), _("third"), _("fourth"), _("fifth"))[position]


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
