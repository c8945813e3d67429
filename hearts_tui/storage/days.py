"""A person's results in the daily deals, and their streaks."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from msgspec import Struct

from hearts_tui.rules.scoring import Scores

_DAY = timedelta(days=1)


class DayResult(Struct, frozen=True):
    """The points of each hand, and those of each level that has played them in the same seat."""

    hands: Scores
    is_late: bool
    field: dict[str, Scores]

    @property
    def points(self) -> int:
        return sum(self.hands)

    @property
    def beaten(self) -> int:
        """How many levels took more points."""
        return sum(sum(hands) > self.points for hands in self.field.values())

    @property
    def tied(self) -> int:
        return sum(sum(hands) == self.points for hands in self.field.values())


class Calendar(NamedTuple):
    """`begun` are the days whose deal is unfinished. A streak counts no day that was late."""

    today: date
    results: Mapping[date, DayResult]
    begun: frozenset[date] = frozenset()

    def _is_on_time(self, day: date) -> bool:
        return day in self.results and not self.results[day].is_late

    def streak_to(self, day: date) -> int:
        """The days in a row that end with this one."""
        length = 0
        while self._is_on_time(day - length * _DAY):
            length += 1
        return length

    @property
    def streak(self) -> int:
        """Yesterday's still stands until today is over."""
        return self.streak_to(self.today) or self.streak_to(self.today - _DAY)

    @property
    def best_streak(self) -> int:
        ends = (day for day in self.results if not self._is_on_time(day + _DAY))
        return max(map(self.streak_to, ends), default=0)
