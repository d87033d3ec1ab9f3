"""The puzzle of each calendar date."""

from datetime import date, datetime, time, timedelta
from hashlib import sha256

from toros_qt.engine.rules import CLASSIC, DIGITS

DAY = timedelta(days=1)
DAYS_BACK = 14


def daily_secret(day: date) -> str:
    """Frozen for good: every release must give the same secret for the same date."""
    text = date.isoformat(day)  # a datetime's own isoformat would add its time
    number = int.from_bytes(sha256(text.encode("ascii")).digest(), "big")
    digits = list(DIGITS)
    for last in range(len(digits) - 1, 0, -1):
        number, other = divmod(number, last + 1)
        digits[last], digits[other] = digits[other], digits[last]
    return "".join(digits[: CLASSIC.length])


def past_days(today: date) -> list[date]:
    """The earlier dates that may still be begun, oldest first."""
    return [today - DAY * back for back in range(DAYS_BACK, 0, -1)]


def seconds_to_midnight(now: datetime) -> float:
    # Timestamps, because subtracting local times ignores a daylight-saving change between them.
    return datetime.combine(now.date() + DAY, time(), now.tzinfo).timestamp() - now.timestamp()
