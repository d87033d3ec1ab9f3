"""What the solver found, for pages that must not wait for it. Its tests check every figure."""

from toros_qt.engine.rules import CLASSIC, Rules

PERFECT_TOTAL = 26274  # guesses, over all 5040 secrets
PERFECT_MEAN = PERFECT_TOTAL / 5040

# Of the presets where it is proven. No mean depends on `attempts`, which is 10 in every key.
PERFECT_MEANS: dict[Rules, float] = {
    CLASSIC: PERFECT_MEAN,
    Rules(length=3): 3575 / 720,
    Rules(digits="123456789"): 14914 / 3024,
    Rules(digits="123456", repeats=True): 5625 / 1296,
    Rules(strict=True): 26688 / 5040,
    Rules(leading_zero=False): 23283 / 4536,
}

# How many secrets each strategy finds in 1, 2... guesses.
DISTRIBUTIONS = {
    "minimax": {1: 1, 2: 13, 3: 109, 4: 629, 5: 2071, 6: 1917, 7: 297, 8: 3},
    "expected": {1: 1, 2: 4, 3: 59, 4: 574, 5: 2430, 6: 1885, 7: 87},
    "perfect": {1: 1, 2: 7, 3: 66, 4: 723, 5: 2381, 6: 1770, 7: 92},
}

# The weaker two play by chance, so their means are good to one decimal.
BOT_MEANS = {"easy": 7.9, "medium": 6.5, "perfect": PERFECT_MEAN}

LOWEST_CODE_WORST = 9  # guesses, when always playing the lowest code that could be the secret
