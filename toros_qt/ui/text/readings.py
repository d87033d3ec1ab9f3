"""The argument of a step that reads one reply. A step with no facts is a dead end."""

from toros_qt.engine.codes import Reply
from toros_qt.engine.reasoner.steps import Argument, Fact, Step
from toros_qt.ui.text import words
from toros_qt.ui.text.fact_words import about, misplaced, stated, the
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.text.markup import tiled


def reading(step: Step, guess: str, reply: Reply) -> str:
    match step.argument:
        case Argument.BULLS_MET | Argument.BULLS_NEED:
            return _bulls(step, guess, reply)
        case Argument.COWS_MET:
            return _cows_met(step, guess, reply)
        case Argument.COWS_NEED:
            return _cows_need(step, guess, reply)
        case Argument.TIMES_MET | Argument.TIMES_NEED if any(reply):
            return _times(step, guess, reply)
    return _hits(step, guess, reply)


def _hits(step: Step, guess: str, reply: Reply) -> str:
    counted = _counted(step, guess)
    n, said = (
        len(counted),
        {"guess": tiled(guess), "reply": words.in_prose(reply), "digits": the(counted)},
    )
    if not any(reply):
        if step.facts:
            return _("{guess} got no bulls and no cows.", **said)
        return _("But with {digits} in the code, {guess} would have got something.", **said)
    if step.argument is Argument.HITS_MET:
        if step.facts:
            return ngettext(
                "{guess} got {reply}, so just one of its digits is in: {digits}.",
                "{guess} got {reply}, so just {n} of its digits are in: {digits}.",
                n,
                **said,
            )
        if n == 2:
            return _("But {guess} got only {reply}, so {digits} cannot both be in.", **said)
        return _("But {guess} got only {reply}, so {digits} cannot all be in.", **said)
    if not step.facts:
        return _("But without {digits}, {guess} could not have got {reply}.", **said)
    if not counted:
        return _("{guess} got {reply}: a hit for each of its digits.", **said)
    return ngettext(
        "{guess} got {reply} with no help from {digits}, which is out.",
        "{guess} got {reply} with no help from {digits}, which are out.",
        n,
        **said,
    )


def _bulls(step: Step, guess: str, reply: Reply) -> str:
    got, bulls = _got(step, guess, reply), reply.bulls
    if step.argument is Argument.BULLS_NEED:
        out = _out(step, guess)
        wrong = [fact for fact in step.counted if fact.digit not in {f.digit for f in out}]
        if not step.counted:
            return got
        if step.facts:
            end = ngettext(
                "That leaves one digit to be the bull.",
                "That leaves just {n} digits to be bulls.",
                bulls,
            )
        else:
            end = ngettext(
                "No digit is left to be the bull.", "Too few digits are left for {n} bulls.", bulls
            )
        return words.sentences(got, stated(out), misplaced(wrong, guess), end)
    counted = _counted(step, guess)
    said = {"guess": tiled(guess), "reply": words.in_prose(reply), "digits": the(counted)}
    if not bulls:
        if step.facts:
            return _("{guess} got no bulls.", **said)
        return _("But {guess} got no bulls, and {digits} would be one.", **said)
    if any(guess.count(digit) > 1 for digit in counted):
        end = (
            _("There is no room for another bull.")
            if step.facts
            else _("That is one bull too many.")
        )
        return words.sentences(got, stated(step.counted), end)
    if step.facts:
        return ngettext(
            "The only bull in {guess} is {digits}.",
            "The only bulls in {guess} are {digits}.",
            bulls,
            **said,
        )
    return _("But {guess} got {reply}: {digits} would be one bull too many.", **said)


def _cows_met(step: Step, guess: str, reply: Reply) -> str:
    counted, cows = _counted(step, guess), reply.cows
    said = {"guess": tiled(guess), "reply": words.in_prose(reply), "digits": the(counted)}
    if not step.facts:
        if cows:
            return _("But {guess} got {reply}: {digits} would be one cow too many.", **said)
        return _("But {guess} got no cows, and {digits} would be one.", **said)
    if not cows:
        return words.sentences(_("{guess} got no cows.", **said), stated(step.counted))
    return ngettext(
        "The only cow in {guess} is {digits}, which is in the code but not there.",
        "The only cows in {guess} are {digits}, which are in the code but not there.",
        cows,
        **said,
    )


def _cows_need(step: Step, guess: str, reply: Reply) -> str:
    got, out, cows = _got(step, guess, reply), _out(step, guess), reply.cows
    if not step.counted:
        return got
    counted = [digit for digit in _counted(step, guess) if Fact(digit, None, False) not in out]
    bulls = [digit for digit in counted if Fact(digit, guess.index(digit), True) in step.counted]
    stuck = [digit for digit in counted if digit not in bulls]
    if step.facts:
        end = ngettext(
            "That leaves one digit to be the cow.", "That leaves just {n} digits to be cows.", cows
        )
    else:
        end = ngettext(
            "No digit is left to be the cow.", "Too few digits are left for {n} cows.", cows
        )
    return words.sentences(
        got,
        stated(out),
        about(
            bulls,
            lambda n, digits: ngettext(
                "{digits} is a bull there.", "{digits} are bulls there.", n, digits=digits
            ),
        ),
        about(
            stuck,
            lambda n, digits: ngettext(
                "{digits} has no other position free.",
                "{digits} have no other position free.",
                n,
                digits=digits,
            ),
        ),
        end,
    )


def _times(step: Step, guess: str, reply: Reply) -> str:
    """For a guess that repeats a digit."""
    if step.argument is Argument.TIMES_MET and step.facts:
        end = _("That explains the whole reply: nothing else can hit, not even a repeat.")
    elif step.argument is Argument.TIMES_MET:
        end = _("That is already too many hits.")
    elif not step.facts:
        end = _("It could not get that many hits.")
    elif step.facts[0].position is not None:
        end = _(
            "To get that many hits, it needs the {digit} in every position still open to it.",
            digit=step.facts[0].digit,
        )
    else:
        end = ngettext(
            "Without {digits}, it could not get that many hits.",
            "Without any one of {digits}, it could not get that many hits.",
            len(step.facts),
            digits=the(fact.digit for fact in step.facts),
        )
    out = _out(step, guess)
    rest = [fact for fact in step.counted if fact not in out]
    return words.sentences(_got(step, guess, reply), stated([*out, *rest]), end)


def _got(step: Step, guess: str, reply: Reply) -> str:
    said = {"guess": tiled(guess), "reply": words.in_prose(reply)}
    return (
        _("{guess} got {reply}.", **said) if step.facts else _("But {guess} got {reply}.", **said)
    )


def _counted(step: Step, guess: str) -> list[str]:
    return sorted({fact.digit for fact in step.counted}, key=guess.index)


def _out(step: Step, guess: str) -> list[Fact]:
    return [out for d in _counted(step, guess) if (out := Fact(d, None, False)) in step.given]
