"""The stored dailies as a calendar, read only as far as they are asked for."""

from collections.abc import Iterator, Mapping
from datetime import date
from functools import cached_property

from toros_qt.engine.round import Round
from toros_qt.engine.statistics import Days, counted
from toros_qt.storage.store import Store


class Dailies(Mapping[date, Round]):
    """The round that counts for each date. Make a new one when a daily begins or ends."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @cached_property
    def days(self) -> Days:
        return self._store.days()

    def __getitem__(self, day: date) -> Round:
        if round_ := counted(self._store.of_day(day)):
            return round_
        raise KeyError(day)

    def __iter__(self) -> Iterator[date]:
        return iter(sorted(day for _, dates in self.days for day in dates))

    def __len__(self) -> int:
        return sum(len(dates) for _, dates in self.days)
