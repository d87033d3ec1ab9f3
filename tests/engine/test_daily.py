import time
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from toros_qt.engine.daily import daily_secret, past_days, seconds_to_midnight


@pytest.mark.parametrize(
    ("day", "secret"),
    [
        ("2026-12-25", "9036"),
        ("2027-01-01", "1897"),
        ("2027-01-02", "3106"),
        ("2027-03-28", "2987"),
        ("2028-02-29", "8451"),
        ("2038-01-19", "6953"),
    ],
)
def test_the_frozen_secrets(day, secret):
    assert daily_secret(date.fromisoformat(day)) == secret
    assert daily_secret(datetime.fromisoformat(f"{day}T23:59")) == secret


def test_the_past_days_are_the_fourteen_before_today():
    days = past_days(date(2028, 3, 1))
    assert (len(days), days[0], days[-1]) == (14, date(2028, 2, 16), date(2028, 2, 29))


LENGTHS = [
    ("Europe/Madrid", "2027-01-02", 24),
    ("Europe/Madrid", "2027-03-28", 23),
    ("Europe/Madrid", "2027-10-31", 25),
    ("America/Havana", "2023-03-11", 24),  # the next day starts at 01:00
    ("America/Santiago", "2023-04-01", 25),  # 23:00 comes twice
]


@pytest.mark.parametrize(("zone", "day", "hours"), LENGTHS)
def test_the_wait_for_midnight_follows_daylight_saving(zone, day, hours):
    start = datetime.fromisoformat(day).replace(tzinfo=ZoneInfo(zone))
    assert seconds_to_midnight(start) == hours * 3600


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the system's zone cannot be set")
def test_the_wait_for_midnight_follows_the_systems_zone():
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
            time.tzset()
            assert seconds_to_midnight(datetime(2027, 3, 28)) == 23 * 3600
            assert seconds_to_midnight(datetime(2027, 10, 31)) == 25 * 3600
    finally:
        time.tzset()
