"""Every direct argument is a count over cells. A set of cells is the bits of an integer."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial
from itertools import chain, combinations, islice, permutations
from typing import NamedTuple

from toros_qt.engine.codes import History
from toros_qt.engine.notes import CELLS, Cell
from toros_qt.engine.reasoner.steps import Argument
from toros_qt.engine.rules import Rules

BIT = {cell: 1 << index for index, cell in enumerate(CELLS)}
# What a count makes true, what it makes false, and the known cells that it rests on.
Finding = tuple[int, int, int]


def bits(cells: Iterable[Cell]) -> int:
    return sum({BIT[cell] for cell in cells})


def each_bit(cells: int) -> Iterator[int]:
    while cells:
        yield cells & -cells
        cells &= cells - 1


class Count(NamedTuple):
    argument: Argument
    replies: tuple[int, ...]
    cells: int  # all that it reads
    # From the cells known to be true and false. A finding of nothing new is a contradiction.
    settle: Callable[[int, int], Finding | None]
    subject: str | int | None = None


def counts_of(history: History, rules: Rules) -> list[Count]:
    """Simplest first."""
    counts = [*_of_rules(rules), *_of_replies(history, rules), *_of_comparisons(history, rules)]
    return sorted(counts, key=lambda count: (len(count.replies), count.argument.value))


@lru_cache(maxsize=1024)
def counts_of_one(row: tuple[str, tuple[int, int]] | None, rules: Rules) -> list[Count]:
    """Of one reply by itself or, without one, of the rules."""
    return list(_of_replies([row], rules) if row else _of_rules(rules))


def _at_least(
    argument: Argument,
    replies: tuple[int, ...],
    plus: int,
    minus: int,
    least: int,
    subject: str | int | None = None,
) -> Count:
    """The true cells of `plus`, less those of `minus`, come to at least `least`."""
    spare, cells = plus.bit_count() - least, plus | minus

    def settle(true: int, false: int) -> Finding | None:
        against = plus & false | minus & true
        used = against.bit_count()
        if used > spare:
            return 0, 0, sum(islice(each_bit(against), max(0, spare + 1)))
        if used == spare and (unknown := cells & ~(true | false)):
            return plus & unknown, minus & unknown, against
        return None

    return Count(argument, replies, cells, settle, subject)


def _of_rules(rules: Rules) -> Iterator[Count]:
    places, every = range(rules.length), bits(map(Cell, rules.digits))
    if not rules.leading_zero:
        yield _at_least(Argument.NO_LEADING_ZERO, (), 0, BIT[Cell("0", 0)], 0)
    for digit in rules.digits:
        anywhere = bits(Cell(digit, place) for place in places)
        yield _at_least(Argument.PLACES, (), anywhere, BIT[Cell(digit)], 0, digit)
    for place in places:
        any_digit = bits(Cell(digit, place) for digit in rules.digits)
        yield _at_least(Argument.POSITION, (), any_digit, 0, 1, place)
    yield _at_least(Argument.LENGTH_MET, (), 0, every, -rules.length)
    if not rules.repeats:
        yield _at_least(Argument.LENGTH_NEEDS, (), every, 0, rules.length)


def _of_replies(history: History, rules: Rules) -> Iterator[Count]:
    for index, (guess, (bulls, cows)) in enumerate(history):
        read, digits, own = (index,), _digits(guess), _own_cells(guess)
        around = digits | bits(Cell(d, place) for d in guess for place in range(rules.length))
        yield _at_least(Argument.BULLS_MET, read, 0, own, -bulls)
        yield _at_least(Argument.BULLS_NEED, read, own, 0, bulls)
        if _is_plain(guess):
            yield _at_least(Argument.HITS_MET, read, 0, digits, -bulls - cows)
            yield _at_least(Argument.HITS_NEED, read, digits, 0, bulls + cows)
            parts = [(*_cells_of(d, rules.length), BIT[Cell(d, p)]) for p, d in enumerate(guess)]
            if not rules.repeats or not cows:
                yield Count(
                    Argument.COWS_MET, read, around, partial(_cows_met, parts, cows, rules.repeats)
                )
            if cows:
                yield Count(Argument.COWS_NEED, read, around, partial(_cows_need, parts, cows))
        else:
            times = [(*_cells_of(d, rules.length), n) for d, n in Counter(guess).items()]
            yield Count(Argument.TIMES_MET, read, around, partial(_times_met, times, bulls + cows))
            yield Count(
                Argument.TIMES_NEED, read, around, partial(_times_need, times, bulls + cows)
            )


def _of_comparisons(history: History, rules: Rules) -> Iterator[Count]:
    first = {guess: index for index, (guess, _reply) in reversed([*enumerate(history)])}
    bulls = {i: (_own_cells(guess), history[i][1][0]) for guess, i in first.items()}
    hits = {i: (_digits(g), sum(history[i][1])) for g, i in first.items() if _is_plain(g)}
    for argument, counted in ((Argument.HITS_DIFFER, hits), (Argument.BULLS_DIFFER, bulls)):
        for pair in permutations(sorted(counted), 2):
            (one, more), (other, fewer) = counted[pair[0]], counted[pair[1]]
            if one & other and one != other:
                yield _at_least(argument, pair, one & ~other, other & ~one, more - fewer)
    every = bits(map(Cell, rules.digits))
    for group in chain(combinations(sorted(hits), 2), combinations(sorted(hits), 3)):
        once = twice = thrice = 0
        excess = -rules.length
        for digits, count in map(hits.__getitem__, group):
            once, twice, thrice = once | digits, twice | once & digits, thrice | twice & digits
            excess += count
        # Nobody can keep track of several shared digits across three guesses.
        if not thrice and (len(group) == 2 or twice.bit_count() < 2):
            yield _at_least(Argument.TOGETHER_MET, group, twice, every & ~once, excess)
            if not rules.repeats:  # with them, a code may have fewer digits than places
                yield _at_least(Argument.TOGETHER_NEED, group, every & ~once, twice, -excess)


_Parts = list[tuple[int, int, int]]  # for each digit: its cell, its places, and one thing more


def _cows_met(parts: _Parts, cows: int, repeats: bool, true: int, false: int) -> Finding | None:
    """Once the cows are known, each other digit is in its own place or out."""
    known = [digit | own for digit, _places, own in parts if digit & true and own & false]
    if len(known) > cows:
        return 0, 0, sum(known[: cows + 1])
    if len(known) < cows:
        return None
    given, unknown = sum(known), ~(true | false)
    if repeats:  # a bull may occur again elsewhere, so only a misplaced digit is out
        for digit, _places, own in parts:
            if own & false and digit & unknown:
                return 0, digit, own
        return None
    closed = sum(places & ~own for digit, places, own in parts if not digit & given) & unknown
    return (0, closed, given) if closed else None


def _cows_need(parts: _Parts, cows: int, true: int, false: int) -> Finding | None:
    """A digit that is in its own place, or can be in no other, is no cow."""
    given = digits = owns = able = 0
    for digit, places, own in parts:
        if own & true or not places & ~own & ~false:
            given |= own & true or places & ~own
        else:
            digits, owns, able = digits | digit, owns | own, able + 1
    if able < cows:
        return 0, 0, given
    digits, owns = digits & ~true, owns & ~false
    return (digits, owns, given) if able == cows and (digits or owns) else None


def _times_met(parts: _Parts, hits: int, true: int, false: int) -> Finding | None:
    """A digit hits as often as both the guess and the code have it."""
    least = [
        min(times, ((places & true) or digit & true).bit_count()) for digit, places, times in parts
    ]
    given = sum(places & true or digit & true for digit, places, _times in parts)
    if sum(least) > hits:
        return 0, 0, given
    closed = 0
    for (digit, places, times), count in zip(parts, least, strict=True):
        if sum(least) == hits and count < times:
            closed |= places if places & true else digit
    closed &= ~(true | false)
    return (0, closed, given) if closed else None


def _times_need(parts: _Parts, hits: int, true: int, false: int) -> Finding | None:
    most = [min(times, (places & ~false).bit_count()) for _digit, places, times in parts]
    given = sum(part[1] & false for part, count in zip(parts, most, strict=True) if count < part[2])
    if sum(most) < hits:
        return 0, 0, given
    needed = [hits - sum(most) + count for count in most]  # beyond all that the others can give
    if digits := sum(part[0] for part, n in zip(parts, needed, strict=True) if n > 0) & ~true:
        return digits, 0, given
    for (_digit, places, _times), count in zip(parts, needed, strict=True):
        if count == (places & ~false).bit_count() and places & ~(true | false):
            return places & ~(true | false), 0, given | places & false
    return None


def _is_plain(guess: str) -> bool:
    return len(set(guess)) == len(guess)


def _digits(guess: str) -> int:
    return bits(map(Cell, guess))


def _own_cells(guess: str) -> int:
    return bits(map(Cell, guess, range(len(guess))))


@cache
def _cells_of(digit: str, length: int) -> tuple[int, int]:
    return BIT[Cell(digit)], bits(Cell(digit, place) for place in range(length))
