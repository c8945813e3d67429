"""A person's results in the daily deals, and their streaks."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from hearts_tui.players.levels import LEVELS

_DAY = timedelta(days=1)


class DayResult(NamedTuple):
    """The result of one daily deal.

    `levels` has the points of each level that has played the deal in the same seat.
    """

    points: int
    is_late: bool
    levels: Mapping[str, int]

    @property
    def has_levels(self) -> bool:
        return len(self.levels) == len(LEVELS)

    @property
    def beaten(self) -> int:
        return sum(points > self.points for points in self.levels.values())

    @property
    def tied(self) -> int:
        return sum(points == self.points for points in self.levels.values())


class Calendar(NamedTuple):
    """A person's daily deals.

    `begun` holds the days whose deal is unfinished. A late result does not count in a streak.
    """

    today: date
    results: Mapping[date, DayResult]
    begun: frozenset[date] = frozenset()

    def _is_on_time(self, day: date) -> bool:
        return day in self.results and not self.results[day].is_late

    def streak_to(self, day: date) -> int:
        """Return the length of the streak that ends on this day."""
        length = 0
        while self._is_on_time(day - length * _DAY):
            length += 1
        return length

    @property
    def streak(self) -> int:
        """The current streak. One that ended yesterday still counts until today is over."""
        return self.streak_to(self.today) or self.streak_to(self.today - _DAY)

    @property
    def best_streak(self) -> int:
        ends = (day for day in self.results if not self._is_on_time(day + _DAY))
        return max(map(self.streak_to, ends), default=0)
