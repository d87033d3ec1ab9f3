"""A long-time player's data folder, for benchmarks and tests."""

from datetime import datetime, time, timedelta, timezone
from random import Random

from toros_qt.engine.bot import Bot, Level
from toros_qt.engine.codes import all_codes, score
from toros_qt.engine.daily import DAY, daily_secret
from toros_qt.engine.notes import CELLS
from toros_qt.engine.round import Mode, Round, Turn
from toros_qt.engine.rules import CLASSIC
from toros_qt.storage.store import Store

DAYS = 3653
_ZONE = timezone(timedelta(hours=1))
_LENGTHS = range(3, CLASSIC.attempts + 2)  # the last is a loss
_WEIGHTS = (1, 6, 18, 28, 24, 12, 6, 3, 2)


def ten_years(folder, today, practice=50_000, duels=400):
    """Every daily up to yesterday is won on time: the longest streak costs the most to count."""
    rng = Random(10)
    days = [today - DAY * back for back in range(DAYS, 0, -1)]

    def blank(mode, **fields):
        return Round(f"{rng.getrandbits(128):032x}", mode, rng.choice(all_codes()), **fields)

    rounds = [
        _played(rng, blank(Mode.DAILY, day=day)._replace(secret=daily_secret(day)), day)
        for day in days
    ]
    for day in rng.choices(days, k=practice):
        rounds.append(_played(rng, blank(Mode.PRACTICE, helped=rng.random() < 0.05), day))
    for day in rng.choices(days, k=duels):
        rounds.append(_duel(rng, blank(Mode.DUEL), day))
    # In the order of play, so that the dailies lie scattered through the file.
    rounds.sort(key=lambda round_: round_.begun)
    store = Store(folder, lambda _notice: None)
    store.merge(rounds)
    store.close()


def _moment(rng, day):
    return datetime.combine(day, time(7), _ZONE) + timedelta(seconds=rng.randrange(16 * 3600))


def _guesses(rng, secret, *, may_lose=True):
    length = min(rng.choices(_LENGTHS, _WEIGHTS)[0], CLASSIC.attempts + may_lose)
    misses = [code for code in rng.sample(all_codes(), length) if code != secret]
    return (*misses[: length - 1], secret)[: CLASSIC.attempts]


def _played(rng, round_, day):
    notes = round_.notes
    for cell in rng.choices(CELLS[:10], k=8 if rng.random() < 0.3 else 0):
        notes = notes.cycled(cell)
    begun = _moment(rng, day)
    return round_._replace(
        guesses=_guesses(rng, round_.secret, may_lose=not round_.day),
        notes=notes,
        begun=begun,
        ended=begun + timedelta(seconds=rng.randrange(40, 600)),
    )


def _duel(rng, duel, day):
    now, target = _moment(rng, day), rng.choice(all_codes())
    duel = duel._replace(bot=Bot(rng.choice(list(Level)), rng.choice((target, None))))
    mine, its = iter(_guesses(rng, duel.secret)), iter(_guesses(rng, target))
    while not duel.finished:
        now += timedelta(seconds=20)
        if duel.turn is Turn.PLAYER:
            duel = duel.after_guess(next(mine), now)
        elif duel.turn is Turn.BOT:
            duel = duel.after_bot_guess(next(its), now)
        else:
            duel = duel.after_replies([score(target, guess) for guess in duel.bot.guesses], now)
    return duel
