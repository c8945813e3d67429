"""The tables of one season, kept up to date from the stored results."""

from collections.abc import Iterable
from datetime import date, datetime
from functools import partial
from math import inf
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from hearts_tui.app.daily import club_secret
from hearts_tui.app.level_games import level_games_shelf
from hearts_tui.arena.daily import seed_of
from hearts_tui.club.periods import evening_of
from hearts_tui.club.season_table import (
    Form,
    League,
    daily_league,
    form_of,
    matchpoints,
    season_table,
)
from hearts_tui.engine.deal import fingerprint
from hearts_tui.players.levels import LEVELS
from hearts_tui.rules.scoring import Scores
from hearts_tui.storage.database import Database

AT_A_TIME = 25
"""The members whose games are read in one transaction, so that no move waits long to be saved."""
_SINCE = "finished > :since AND finished <= :until"
_GAMES = (
    "SELECT '[' || group_concat(outcomes) || ']', min(coalesce(dated, finished)),"
    f" max(coalesce(dated, finished)) FROM results WHERE player = :person AND {_SINCE}"
    " AND outcomes NOT NULL"
)
_DEALS = f"SELECT player, daily FROM results WHERE daily NOT NULL AND {_SINCE}"
_PLAYERS = "SELECT DISTINCT people FROM games WHERE over = 1 AND touched > :since"
_OUTCOMES = msgspec.json.Decoder(list[dict[str, float]])
_DEAL = msgspec.json.Decoder(tuple[date, Scores])


class Tables(NamedTuple):
    games: League = League()
    daily: League = League()


def latest_finish(database: Database) -> float:
    """Return the `touched` time of the last game to finish. Every later one has a later time."""
    query = "SELECT max(touched) FROM games WHERE over = 1"
    return database.read(lambda db: db.execute(query).fetchone()[0]) or 0


class SeasonScores:
    """The tables of the games that finished `after` a time. Only what is new is read again."""

    def __init__(self, database: Database, after: float) -> None:
        self._database, self.after = database, after
        self.read_to = -inf
        """The time of the last game that the tables hold."""
        self._forms: dict[str, Form] = {}
        self._deals: dict[date, dict[str, Scores]] = {}
        self._days: dict[date, dict[str, float]] = {}
        self.levels_wanted: dict[date, int] = {}
        """The days that some level has still to play, each with the number that have."""
        self._tables = Tables()

    def tables(self, members: Iterable[str]) -> Tables:
        """Return the tables as they stand. This blocks on the disk."""
        games, daily = self._tables
        until, new_days = max(latest_finish(self._database), self.after), set[date]()
        if until > self.read_to:
            self._read_games(members, until)
            games, new_days = season_table(self._forms), self._read_deals(until)
        if self._score_days(new_days):
            daily = daily_league([*self._days.values()])
        self._tables, self.read_to = Tables(games, daily), until
        return self._tables

    def _rows(self, query: str, **asked: object) -> list[tuple[str, ...]]:
        return self._database.read(lambda db: db.execute(query, asked).fetchall()) or []

    def _read_games(self, members: Iterable[str], until: float) -> None:
        if self.read_to >= self.after:
            seated = (people.split() for (people,) in self._rows(_PLAYERS, since=self.read_to))
            members = set[str]().union(*seated)
        people = sorted(members)

        def read(some: list[str], db: Connection) -> dict[str, tuple[str | None, float, float]]:
            span = {"since": self.after, "until": until}
            return {p: db.execute(_GAMES, {"person": p, **span}).fetchone() for p in some}

        for start in range(0, len(people), AT_A_TIME):
            found = self._database.read(partial(read, people[start : start + AT_A_TIME])) or {}
            for person, (games, *times) in found.items():
                if games:
                    first, last = (evening_of(datetime.fromtimestamp(time)) for time in times)
                    self._forms[person] = form_of(
                        _OUTCOMES.decode(games), has_come_back=first < last
                    )

    def _read_deals(self, until: float) -> set[date]:
        """Read the new daily deals, and return their days."""
        days = set()
        for person, deal in self._rows(_DEALS, since=max(self.read_to, self.after), until=until):
            day, hands = _DEAL.decode(deal)
            self._deals.setdefault(day, {})[person] = hands
            days.add(day)
        return days

    def _score_days(self, new_days: set[date]) -> bool:
        """Score the days that more members or levels have played. Return whether there were any."""
        has_changed = False
        secret = club_secret(self._database) if self._deals else ""
        for day in new_days | self.levels_wanted.keys():
            stored = level_games_shelf(self._database).get(fingerprint(seed_of(day, secret)))
            levels = stored.points if stored else {}
            if day in new_days or len(levels) != self.levels_wanted[day]:
                self._days[day], has_changed = matchpoints(self._deals[day], levels.values()), True
            wanted = self.levels_wanted | {day: len(levels)}
            self.levels_wanted = {d: done for d, done in wanted.items() if done < len(LEVELS)}
        return has_changed
