"""The game's day in these tests: the real one, in a time zone that is far from midnight."""

from datetime import UTC, datetime, timedelta

from toros_qt.engine import daily_secret

_now = datetime.now(UTC)
_hours_ahead = 12 - _now.hour
ZONE = f"NOON{-_hours_ahead:+}"  # as TZ spells it, counting westwards
TODAY = (_now + timedelta(hours=_hours_ahead)).date()
SECRET = daily_secret(TODAY)
NOTHING = "".join(digit for digit in "0123456789" if digit not in SECRET)[:4]
ONE_BULL_TWO_COWS = SECRET[0] + SECRET[2] + SECRET[1] + NOTHING[0]
