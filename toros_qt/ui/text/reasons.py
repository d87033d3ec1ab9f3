"""A step of the reasoner in words: where to look, the argument, and what follows."""

from collections.abc import Iterator, Sequence

from toros_qt.engine.codes import History, Reply
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.reasoner.steps import Argument, Fact, Step
from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.ui.text import formats, markup, words
from toros_qt.ui.text.comparisons import comparison
from toros_qt.ui.text.fact_words import capital, misplaced, ordinal, stated, the
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.text.markup import tiled
from toros_qt.ui.text.readings import reading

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
        return "\n".join([_suppose(step.supposed), *_consequences(step, history, rules)])
    if step.argument is A.CASES:
        codes = [tiled("".join(f.digit for f in case.given)) for case in step.inner if case.given]
        if not codes:
            return _("There is no short cut here: you have to go through every code that fits.")
        return ngettext(
            "Trying each case leaves only {codes}.",
            "Trying each case leaves only these: {codes}.",
            len(codes),
            codes=formats.listed(codes),
        )
    if len(step.replies) > 1:
        return comparison(step, history, rules.length)
    if not step.replies:
        return _rule(step, rules)
    guess, reply = history[step.replies[0]]
    return reading(step, guess, Reply(*reply))


def conclusion(step: Step, history: History) -> str:
    if step.argument is A.BULLS_MET:
        return misplaced(step.facts, history[step.replies[0]][0])
    if step.argument is not A.COWS_MET or not step.facts or step.facts[0].position is None:
        return facts(step.facts)
    guess = history[step.replies[0]][0]
    digits = sorted({fact.digit for fact in step.facts}, key=guess.index)
    return capital(
        ngettext(
            "{digits} can only go where {guess} has it, if it is in the code.",
            "{digits} can only go where {guess} has them, if they are in the code.",
            len(digits),
            digits=the(digits),
            guess=tiled(guess),
        )
    )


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


def facts(known: Sequence[Fact]) -> str:
    """Once a digit has its position, nothing else is said of either."""
    placed = [fact for fact in known if fact.holds and fact.position is not None]
    digits, positions = {f.digit for f in placed}, {f.position for f in placed}
    return stated(
        [f for f in known if f in placed or not (f.digit in digits or f.position in positions)]
    )


def _consequences(supposition: Step, history: History, rules: Rules) -> Iterator[str]:
    for step in supposition.inner:
        if step.inner:
            yield words.sentences(_("Now add another supposition."), argument(step, history, rules))
            yield words.sentences(
                _("So that last supposition is false."), conclusion(step, history)
            )
        elif step.argument in (A.PLACES, A.POSITION) and step.facts and step.facts[0].holds:
            said = {"digit": step.facts[0].digit, "place": ordinal(step.facts[0].position or 0)}
            if step.argument is A.PLACES:
                yield _("The {digit} is in the code, and can now only go {place}.", **said)
            else:
                yield _("Only the {digit} can now go {place}.", **said)
        else:
            yield words.sentences(argument(step, history, rules), conclusion(step, history))


def _suppose(fact: Fact) -> str:
    if fact.position is None:
        if fact.holds:
            return _("Suppose the {digit} is in the code.", digit=fact.digit)
        return _("Suppose the {digit} is not in the code.", digit=fact.digit)
    said = {"digit": fact.digit, "place": ordinal(fact.position)}
    if fact.holds:
        return _("Suppose the {digit} goes {place}.", **said)
    return _("Suppose the {digit} does not go {place}.", **said)


def _rule(step: Step, rules: Rules) -> str:
    n, digit = formats.in_words(rules.length), step.subject
    digits = the(fact.digit for fact in step.counted)
    match step.argument, bool(step.facts):
        case A.NO_LEADING_ZERO, _any:
            return _("Under these rules a code never starts with 0.")
        case A.PLACES, True if step.facts[0].holds:
            return _(
                "The {digit} is in the code, and has only one position free.",
                digit=digit,
            )
        case A.PLACES, True:
            return _("The {digit} has no position free.", digit=digit)
        case A.PLACES, False:
            return _("But the {digit} is in the code, and would have nowhere to go.", digit=digit)
        case A.POSITION, True:
            return _("Only one digit can still go {place}.", place=ordinal(int(digit or 0)))
        case A.POSITION, False:
            return _("But then no digit can go {place}.", place=ordinal(int(digit or 0)))
        case A.LENGTH_MET, True:
            return _("The code has its {n} digits already: {digits}.", n=n, digits=digits)
        case A.LENGTH_MET, False:
            return _("But that makes more than {n} digits: {digits}.", n=n, digits=digits)
        case A.LENGTH_NEEDS, True:
            return _("The code needs {n} digits, and only {n} are not ruled out.", n=n)
        case A.LENGTH_NEEDS, False:
            return _("But without {digits}, fewer than {n} digits are left.", n=n, digits=digits)
    return facts(step.given)
