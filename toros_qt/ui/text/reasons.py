"""A step of the reasoner in words: where to look, the argument, and what follows."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from toros_qt.engine.codes import History, Reply
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.reasoner.steps import Argument, Fact, Step
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.ui.text import formats, markup, words
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.text.markup import tiled

A = Argument


def where(step: Step) -> str:
    numbers = [str(index + 1) for index in sorted(step.replies)]
    if not numbers:
        return _("Look at your notes.") if step.given else _("Think of the rules.")
    return ngettext(
        "Look at guess {rows}.",
        "Look at guesses {rows}.",
        len(numbers),
        rows=formats.listed(numbers),
    )


def argument(step: Step, history: History, rules: Rules = CLASSIC) -> str:
    """For `Prose`. A supposition takes a line for each of its steps."""
    if step.argument is A.SUPPOSITION:
        lines = [_suppose(step.supposed)]
        for inner in step.inner:
            lines.append(
                words.sentences(argument(inner, history, rules), conclusion(inner, history))
            )
        return "\n".join(lines)
    if step.argument is A.CASES:
        codes = [tiled("".join(f.digit for f in case.given)) for case in step.inner if case.given]
        if not codes:
            return _(
                "There is no short way to see this: it takes going through every code that fits."
            )
        return ngettext(
            "Trying each case leaves only {codes}.",
            "Trying each case leaves only these: {codes}.",
            len(codes),
            codes=formats.listed(codes),
        )
    if len(step.replies) > 1:
        return _comparison(step, history, rules)
    return _capital(_one_reply(step, history) if step.replies else _rule(step, rules))


def conclusion(step: Step, history: History) -> str:
    digits = "".join(dict.fromkeys(fact.digit for fact in step.facts))
    places_only = all(fact.position is not None and not fact.holds for fact in step.facts)
    if not (digits and places_only and step.argument in (A.BULLS_MET, A.COWS_MET)):
        return facts(step.facts)
    guess = history[step.replies[0]][0]
    said = {"digits": _the(sorted(digits, key=guess.index)), "guess": tiled(guess)}
    if step.argument is A.COWS_MET and len(step.facts) > 2:
        return _capital(
            ngettext(
                "{digits} is either where {guess} has it, or not in the code.",
                "{digits} are either where {guess} has them, or not in the code.",
                len(digits),
                **said,
            )
        )
    if len(step.facts) == len(digits) > 1 and step.argument is A.BULLS_MET:
        return _capital(_("{digits} do not go where {guess} has them.", **said))
    return facts(step.facts)


def whole(step: Step, history: History, rules: Rules = CLASSIC) -> str:
    """The argument, and then its conclusion in bold."""
    between = "\n" if step.inner else " "
    return argument(step, history, rules) + between + markup.strong(conclusion(step, history))


def nothing_more(history: History, rules: Rules) -> str:
    """When the notes have all that is certain."""
    if not history:
        return _("Nothing is known until the first reply.")
    if len(possible_codes(history, rules)) == 1:
        return _("Your notes already spell out the code.")
    return _("Nothing more is certain yet. It takes another guess.")


def facts(stated: Sequence[Fact]) -> str:
    """Of a digit that has its position, nothing else is said."""
    placed = {f.digit: f for f in stated if f.holds and f.position is not None}
    rest = [
        fact
        for fact in stated
        if fact.digit not in placed or (fact.holds and fact.position is not None)
    ]
    said = []
    if found := [f.digit for f in rest if f.holds and f.position is None]:
        said.append(
            ngettext(
                "{digits} is in the code.",
                "{digits} are in the code.",
                len(found),
                digits=_the(found),
            )
        )
    if out := [f.digit for f in rest if not f.holds and f.position is None]:
        said.append(
            ngettext(
                "{digits} is not in the code.",
                "{digits} are not in the code.",
                len(out),
                digits=_the(out),
            )
        )
    closed = defaultdict(list)
    for digit, position, holds in rest:
        if position is not None and holds:
            said.append(_("The {digit} goes {place}.", digit=digit, place=_place(position)))
        elif position is not None and digit not in out:
            closed[digit].append(_place(position))
    for digit, places in closed.items():
        said.append(
            ngettext(
                "The {digit} does not go {places}.",
                "The {digit} goes in none of these positions: {places}.",
                len(places),
                digit=digit,
                places=formats.listed(places),
            )
        )
    return " ".join(map(_capital, said))


def _suppose(fact: Fact) -> str:
    if fact.position is None:
        if fact.holds:
            return _("Suppose the {digit} is in the code.", digit=fact.digit)
        return _("Suppose the {digit} is not in the code.", digit=fact.digit)
    said = {"digit": fact.digit, "place": _place(fact.position)}
    if fact.holds:
        return _("Suppose the {digit} goes {place}.", **said)
    return _("Suppose the {digit} does not go {place}.", **said)


def _rule(step: Step, rules: Rules) -> str:
    n, digit, digits = rules.length, step.subject, _the(step.counted)
    match step.argument, bool(step.facts):
        case A.NO_LEADING_ZERO, _any:
            return _("Under these rules a code never starts with 0.")
        case A.PLACES, True if step.facts[0].holds:
            return _(
                "The {digit} is in the code, and only one position is still open to it.",
                digit=digit,
            )
        case A.PLACES, True:
            return _("No position is open to the {digit} any more.", digit=digit)
        case A.PLACES, False:
            return _("But then the {digit} has nowhere to go.", digit=digit)
        case A.POSITION, True:
            return _("Only one digit can still go {place}.", place=_place(int(digit or 0)))
        case A.POSITION, False:
            return _("But then no digit can go {place}.", place=_place(int(digit or 0)))
        case A.LENGTH_MET, True:
            return _("The code has its {n} digits already: {digits}.", n=n, digits=digits)
        case A.LENGTH_MET, False:
            return _("But that makes more than {n} digits: {digits}.", n=n, digits=digits)
        case A.LENGTH_NEEDS, True:
            return _("Only {n} digits have not been ruled out.", n=n)
        case A.LENGTH_NEEDS, False:
            return _("But that leaves fewer than {n} digits.", n=n)
    return facts(step.given)


def _one_reply(step: Step, history: History) -> str:
    guess, (bulls, cows) = history[step.replies[0]]
    hits, n = bulls + cows, len(step.counted)
    said = {
        "guess": tiled(guess),
        "reply": words.reply(Reply(bulls, cows)),
        "bulls": words.reply(Reply(bulls, 0)),
        "cows": words.reply(Reply(0, cows)),
        "digits": _the(sorted(step.counted, key=guess.index)),
    }
    match step.argument, bool(step.facts):
        case A.HITS_MET | A.TIMES_MET, _any if not hits:
            return (
                _("{guess} got no bulls and no cows.", **said)
                if step.facts
                else _("But {guess} got no bulls and no cows.", **said)
            )
        case A.HITS_MET, True:
            return ngettext(
                "{guess} got {reply}, so just one of its digits is in, and that is {digits}.",
                "{guess} got {reply}, so just {n} of its digits are in, and those are {digits}.",
                n,
                **said,
            )
        case A.HITS_MET, False:
            return (
                _("But {guess} got only {reply}, so {digits} cannot all be in.", **said)
                if n > 2
                else _("But {guess} got only {reply}, so {digits} cannot both be in.", **said)
            )
        case A.HITS_NEED, True if not n:
            return _("{guess} got {reply}: every one of its digits counts.", **said)
        case A.HITS_NEED, True:
            return ngettext(
                "{guess} got {reply} without {digits}, which is out.",
                "{guess} got {reply} without {digits}, which are out.",
                n,
                **said,
            )
        case A.HITS_NEED, False:
            return _("But without {digits}, {guess} could not have got {reply}.", **said)
        case A.BULLS_MET, _any if not bulls:
            return (
                _("{guess} got no bulls.", **said)
                if step.facts
                else _("But {guess} got no bulls, so {digits} cannot go there.", **said)
            )
        case A.BULLS_MET, True:
            return ngettext(
                "The bull in {guess} is {digits}, and it has no other.",
                "The bulls in {guess} are {digits}, and it has no others.",
                bulls,
                **said,
            )
        case A.BULLS_MET, False:
            return _("But {guess} got only {bulls}, and {digits} would be bulls.", **said)
        case A.BULLS_NEED, True if not n:
            return _("{guess} got {bulls}.", **said)
        case A.BULLS_NEED, True:
            return ngettext(
                "{guess} got {bulls}, and {digits} cannot be one.",
                "{guess} got {bulls}, and {digits} cannot be bulls there.",
                n,
                **said,
            )
        case A.BULLS_NEED, False:
            return (
                _("But {guess} got {bulls}, and too few of its digits could be in place.", **said)
                if bulls > 1
                else _("But {guess} got a bull, and none of its digits could be in place.", **said)
            )
        case A.COWS_MET, _any if not cows:
            return (
                _("{guess} got no cows.", **said)
                if step.facts
                else _("But {guess} got no cows, and {digits} would be one.", **said)
            )
        case A.COWS_MET, True:
            return ngettext(
                "The cow in {guess} is {digits}, and it has no other.",
                "The cows in {guess} are {digits}, and it has no others.",
                cows,
                **said,
            )
        case A.COWS_MET, False:
            return _("But {guess} got only {cows}, and {digits} would be cows.", **said)
        case A.COWS_NEED, True if not n:
            return _("{guess} got {cows}.", **said)
        case A.COWS_NEED, True:
            return ngettext(
                "{guess} got {cows}, and {digits} cannot be one.",
                "{guess} got {cows}, and {digits} cannot be cows there.",
                n,
                **said,
            )
        case A.COWS_NEED, False:
            return (
                _("But {guess} got {cows}, and too few of its digits could be cows.", **said)
                if cows > 1
                else _("But {guess} got a cow, and none of its digits could be one.", **said)
            )
        case A.TIMES_MET, True:
            return _("{guess} got {reply}, and {digits} would give that much already.", **said)
        case A.TIMES_MET, False:
            return _("But with {digits}, {guess} would have got more than {reply}.", **said)
        case A.TIMES_NEED, True:
            return words.sentences(
                facts(step.given),
                _("{guess} got {reply}, which its other digits could not give alone.", **said),
            )
    return _("But then {guess} could not have got {reply}.", **said)


def _comparison(step: Step, history: History, rules: Rules) -> str:
    guesses, replies = zip(*(history[index] for index in step.replies), strict=True)
    if step.argument in (A.HITS_DIFFER, A.BULLS_DIFFER):
        reading = _difference(step.argument, guesses, replies)
        link = _("That adds up in only one way.")
    else:
        reading, link = _together(step.argument, guesses, replies, rules)
    return words.sentences(
        reading, facts(step.given), link if step.facts else _("But that cannot add up.")
    )


def _difference(kind: Argument, guesses: Sequence[str], replies: Sequence[tuple[int, int]]) -> str:
    one, other = guesses
    counts = [sum(reply) if kind is A.HITS_DIFFER else reply[0] for reply in replies]
    said = {"first": tiled(one), "second": tiled(other), "a": counts[0], "b": counts[1]}
    if kind is A.HITS_DIFFER:
        said |= {
            "own": _the(d for d in one if d not in other),
            "others": _the(d for d in other if d not in one),
        }
        return words.sentences(
            _("{first} has {own} in place of {others} of {second}.", **said),
            _("Counting bulls and cows together, they got {a} and {b}.", **said),
        )
    places = [
        _place(place) for place, pair in enumerate(zip(*guesses, strict=True)) if pair[0] != pair[1]
    ]
    return words.sentences(
        ngettext(
            "{first} and {second} differ only in the {places} position.",
            "{first} and {second} differ only in the {places} positions.",
            len(places),
            places=formats.listed(places),
            **said,
        ),
        _("Their bulls are {a} and {b}.", **said),
    )


def _together(
    kind: Argument, guesses: Sequence[str], replies: Sequence[tuple[int, int]], rules: Rules
) -> tuple[str, str]:
    hits = [sum(reply) for reply in replies]
    shared = [digit for digit, count in Counter("".join(guesses)).items() if count > 1]
    said = {
        "guesses": formats.listed(map(tiled, guesses)),
        "sum": f"{' + '.join(map(str, hits))} = {sum(hits)}",
        "shared": _the(shared),
        "length": rules.length,
    }
    if shared:
        reading = _(
            "{guesses} share only {shared}, and their bulls and cows come to {sum}.", **said
        )
        if kind is A.TOGETHER_MET:
            return reading, _(
                "The code has just {length} digits, so that leaves room for no other, and a shared digit that is in counts twice.",
                **said,
            )
    else:
        reading = _(
            "{guesses} have no digit in common, and their bulls and cows come to {sum}.", **said
        )
        if kind is A.TOGETHER_MET:
            return reading, _("That makes all {length} digits of the code.", **said)
    return reading, _(
        "To reach {length} different digits, the code needs every other one that may still be in.",
        **said,
    )


def _the(digits: Iterable[str]) -> str:
    return formats.listed(_("the {digit}", digit=digit) for digit in digits)


def _place(position: int) -> str:
    return (_("first"), _("second"), _("third"), _("fourth"), _("fifth"))[position]


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
