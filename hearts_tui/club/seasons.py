"""A club's seasons: the one under way, and the past ones with their final tables."""

import time
from collections.abc import Callable, Mapping
from math import inf
from threading import Lock
from typing import NamedTuple

from msgspec import Struct, structs

from hearts_tui.club.members import Member, Roster
from hearts_tui.club.season_scores import SeasonScores, Tables
from hearts_tui.club.season_table import League, Line
from hearts_tui.formats.names import clean_text, spelling
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.storage.database import Database
from hearts_tui.storage.shelves import Shelf
from hearts_tui.text.season import ONE_EVENING, leading, who_won
from hearts_tui.text.wording import listed

LONGEST_NAME = 40
_SUGGESTED = 5


class Season(Struct, frozen=True):
    """A season. Its games are those whose `touched` time is later than `after`.

    A past one has the time at which it `ended`, and the `final` state of its tables.
    """

    name: str = "First season"
    after: float = 0
    ended: float | None = None
    final: Tables | None = None
    holders: tuple[str, ...] = ()
    """The members who won the season before."""


class Row(NamedTuple):
    """A line of a table, with its member as they are now."""

    member: Member
    line: Line


class Ranking(NamedTuple):
    """One of a season's two tables, ready to show."""

    rows: list[Row]
    needed: int

    @property
    def leaders(self) -> list[str]:
        return [row.member.name for row in self.rows if row.line.rank == 1]

    def notes(self, how_scored: Callable[[int], str]) -> list[str]:
        """Return the sentences that explain the table, if it has any rows."""
        has_visitor = any(not row.line.rank for row in self.rows)
        return (
            [how_scored(self.needed), *([ONE_EVENING] if has_visitor else [])] if self.rows else []
        )


class Report(NamedTuple):
    name: str
    ended: float | None
    games: Ranking
    daily: Ranking
    holders: list[str]

    @property
    def in_brief(self) -> str:
        """A few words on who leads, or else on who won the season before, or ""."""
        return leading(self.games.leaders, self.holders)

    @property
    def headline(self) -> str:
        """A sentence about who leads the season, or who won it."""
        if self.ended:
            return who_won(self.name, self.games.leaders, self.daily.leaders)
        return f"{self.name}: {self.in_brief or 'nobody leads yet'}."


class Seasons:
    """The seasons. Every method blocks on the disk, and follows what other processes have done."""

    def __init__(self, database: Database, roster: Roster) -> None:
        self._database, self._roster, self._lock = database, roster, Lock()
        self._shelf = Shelf(database, "seasons", Season)
        self.scores = SeasonScores(database, 0)
        """The scores of the season under way, as they were last read."""

    def current(self) -> Report:
        with self._lock:
            season = self._under_way(self._shelf.latest(1))
            return self._report(season, self._tables(season))

    @staticmethod
    def _under_way(stored: Mapping[str, Season]) -> Season:
        """Return the last season. If a repair has lost it, one goes on from the last that ended."""
        last = [Season(), *stored.values()][-1]
        return Season("This season", last.ended) if last.ended else last

    def _tables(self, season: Season) -> Tables:
        if self.scores.after != season.after:
            self.scores = SeasonScores(self._database, season.after)
        return self.scores.tables(self._roster.everyone)

    def past(self) -> list[Report]:
        """Return the seasons that have ended, the latest first."""
        stored = reversed(self._shelf.latest().values())
        return [self._report(season, season.final) for season in stored if season.final]

    def named(self, name: str) -> Report:
        """Return the season with this name, ignoring case and spacing."""
        past = self.past()
        names = [self._under_way(self._shelf.latest(1)).name, *(report.name for report in past)]
        for back, known in enumerate(names):
            if spelling(known) == spelling(name):
                return past[back - 1] if back else self.current()
        latest = listed([quoted(known, 2 * LONGEST_NAME) for known in names[:_SUGGESTED]])
        raise HeartsError(f"no season is called {quoted(name)}; try {latest}")

    def _report(self, season: Season, tables: Tables) -> Report:
        everyone = self._roster.everyone

        def ranking(league: League) -> Ranking:
            rows = [Row(everyone[x.person], x) for x in league.lines if x.person in everyone]
            rows.sort(
                key=lambda r: (r.line.rank or inf, -r.line.played, -r.line.average, r.member.name)
            )
            return Ranking(rows, league.needed)

        holders = sorted(everyone[person].name for person in season.holders if person in everyone)
        return Report(
            season.name, season.ended, ranking(tables.games), ranking(tables.daily), holders
        )

    def begin(self, typed: str) -> Report:
        """End the season under way and return it, and begin the next with this name."""
        if not (name := clean_text(typed, "a season's name", LONGEST_NAME)):
            raise HeartsError("the new season needs a name")
        with self._lock:
            season = self._under_way(self._shelf.latest(1))
            tables = self._tables(season)
            ended = structs.replace(season, ended=time.time(), final=tables)
            winners = tuple(line.person for line in tables.games.lines if line.rank == 1)

            def change(stored: Mapping[str, Season]) -> dict[str, Season]:
                if self._under_way(stored) != season:
                    raise HeartsError("someone else has just begun a new season")
                for other in (season, *stored.values()):
                    if spelling(other.name) == spelling(name):
                        raise HeartsError(f"there is already a season called {other.name}")
                number = (
                    max((int(key) for key, past in stored.items() if past.ended), default=0) + 1
                )
                return {
                    f"{number:06}": ended,
                    f"{number + 1:06}": Season(name, self.scores.read_to, holders=winners),
                }

            self._shelf.update(change)
            return self._report(ended, tables)
