"""Reference values, random positions, and a brute force that shares no code with the solver."""

import json
from functools import cache
from itertools import product
from pathlib import Path

from toros_qt.engine.codes import all_codes, random_code, unchecked_score, win
from toros_qt.engine.rules import CLASSIC, DIGIT_SETS, DIGITS, LENGTHS, Rules
from toros_qt.solver import candidates
from toros_qt.solver.tables import tables_for


def _load(name):
    return json.loads(Path(__file__).with_name(name).read_text())


def _positions(name):
    return [
        {**position, "history": [(guess, (b, c)) for guess, b, c in position["history"]]}
        for position in _load(name)
    ]


GAMES = _load("games.json")
POSITIONS = _positions("positions.json")
VARIANTS = _positions("variants.json")
TABLES = tables_for(CLASSIC)
_FLAG = (False, True)
EVERY_RULES = sorted({Rules(*each) for each in product(LENGTHS, DIGIT_SETS, _FLAG, _FLAG, _FLAG)})


def name_of(rules):
    return rules.text or "classic"


def history_of(secret, guesses):
    return [(guess, unchecked_score(secret, guess)) for guess in guesses]


def random_history(rng, fewest, most, rules=CLASSIC):
    """Random guesses that leave between `fewest` and `most` candidates, and have not won."""
    while True:
        secret, history = random_code(rng, rules), []
        while len(left := candidates(history, rules=rules)) > most:
            history += history_of(secret, [random_code(rng, rules)])
        if len(left) >= fewest and history[-1][1] != win(rules):
            return history


def reshuffles(rng, code, count):
    return ["".join(rng.sample(code, len(code))) for _ in range(count)]


def renamed(rng, history):
    digits = dict(zip(DIGITS, rng.sample(DIGITS, len(DIGITS)), strict=True))
    order = rng.sample(range(4), 4)
    return [("".join(digits[guess[place]] for place in order), reply) for guess, reply in history]


def brute_force(codes, rules=CLASSIC):
    """The least total after each allowed guess, trying every one in every position."""
    # Digits that no candidate has are all one to the scorer, which saves most of the work.
    blank = str.maketrans(dict.fromkeys(set(DIGITS) - set("".join(codes)), "_"))

    @cache
    def groups_of(guess):
        groups = {}
        for index, secret in enumerate(codes):
            reply = unchecked_score(secret, guess)
            groups[reply] = groups.get(reply, 0) | 1 << index
        groups.pop((rules.length, 0), None)
        return frozenset(groups.values())

    guesses = codes if rules.strict else all_codes(rules)
    split_by = {guess: groups_of(guess.translate(blank)) for guess in guesses}
    splits = set(split_by.values())

    @cache
    def total_after(subset, split):
        return subset.bit_count() + sum(least(subset & group) for group in split if subset & group)

    @cache
    def least(subset):
        allowed = splits
        if rules.strict:
            allowed = [split_by[code] for index, code in enumerate(codes) if subset >> index & 1]
        useful = (split for split in allowed if all(subset & group != subset for group in split))
        return min(total_after(subset, split) for split in useful)

    return {guess: total_after(2 ** len(codes) - 1, split) for guess, split in split_by.items()}
