"""Reference values, random positions, and a brute force that shares no code with the solver."""

import json
from functools import cache
from pathlib import Path

from toros_qt.engine.codes import all_codes, random_code, score, unchecked_score, win
from toros_qt.engine.rules import DIGITS
from toros_qt.solver import candidates


def _load(name):
    return json.loads(Path(__file__).with_name(name).read_text())


GAMES = _load("games.json")
POSITIONS = [
    {**position, "history": [(guess, (b, c)) for guess, b, c in position["history"]]}
    for position in _load("positions.json")
]


def history_of(secret, guesses):
    return [(guess, score(secret, guess)) for guess in guesses]


def random_history(rng, fewest, most):
    """Random guesses that leave between `fewest` and `most` candidates, and have not won."""
    while True:
        secret, history = random_code(rng), []
        while len(candidates(history)) > most:
            history += history_of(secret, [random_code(rng)])
        if len(candidates(history)) >= fewest and history[-1][1] != win():
            return history


def reshuffles(rng, code, count):
    return ["".join(rng.sample(code, len(code))) for _ in range(count)]


def renamed(rng, history):
    digits = dict(zip(DIGITS, rng.sample(DIGITS, len(DIGITS)), strict=True))
    order = rng.sample(range(4), 4)
    return [("".join(digits[guess[place]] for place in order), reply) for guess, reply in history]


def brute_force(codes):
    """The least total after each of the 5040 guesses, trying every guess in every position."""

    def groups_of(guess):
        groups = {}
        for index, secret in enumerate(codes):
            reply = unchecked_score(secret, guess)
            groups[reply] = groups.get(reply, 0) | 1 << index
        return frozenset(group for reply, group in groups.items() if reply != win())

    split_by = {guess: groups_of(guess) for guess in all_codes()}
    splits = set(split_by.values())

    def total_after(subset, split):
        return subset.bit_count() + sum(least(subset & group) for group in split if subset & group)

    @cache
    def least(subset):
        useful = (split for split in splits if all(subset & group != subset for group in split))
        return min(total_after(subset, split) for split in useful)

    return {guess: total_after(2 ** len(codes) - 1, split) for guess, split in split_by.items()}
