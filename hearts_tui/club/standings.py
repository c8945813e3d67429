"""The standings of a club for tonight, this month and all time."""

from collections.abc import Iterable
from datetime import datetime, time, timedelta
from math import inf
from sqlite3 import Connection
from threading import Lock
from typing import NamedTuple

from hearts_tui.club.members import Member, Roster
from hearts_tui.club.rating import NEWCOMER, PROVISIONAL_GAMES
from hearts_tui.rules.house import Rules
from hearts_tui.storage.database import Database
from hearts_tui.storage.schema import IN_PERIOD, rules_from
from hearts_tui.storage.statistics import HeadToHead, head_to_head
from hearts_tui.table.contest import OWNER, GameKind, Rating

PERIODS = TONIGHT, THIS_MONTH, EVER = "tonight", "this month", "ever"
HEADINGS = "games", "wins", "mean place", "points a hand", "moons", "rating"
DAWN = time(6)
"""The time at which one day's play ends and the next begins."""
_TOTALS = (
    "SELECT rules, games, wins, places, points, hands, moons FROM categories JOIN ("
    " SELECT category, count(*) games, sum(place = 1) wins, sum(place) places, sum(points) points,"
    " sum(hands) hands, sum(moons_shot) moons FROM results own WHERE player = :person {}"
    f" GROUP BY category) ON category = id WHERE occasion = '{GameKind.FRIENDS}'"
    f" OR occasion = '{GameKind.ALONE}' AND :person != '{OWNER}'"
)
"""The query for a person's totals. Games against computers count for a member, but not a host."""
_RATING = (
    "SELECT rating, doubt, count(*), max(finished) FROM results"
    " WHERE player = ? AND rating NOT NULL"
)
_Totals = list[tuple[str, int, int, int, int, int, int]]


def span_of(period: str) -> tuple[float, float]:
    """Return the times at which a period begins and ends."""
    if period == EVER:
        return 0, inf
    first = (datetime.now() - timedelta(hours=DAWN.hour)).date()
    after = first + timedelta(days=1)
    if period == THIS_MONTH:
        first = first.replace(day=1)
        after = (first + timedelta(days=31)).replace(day=1)
    return datetime.combine(first, DAWN).timestamp(), datetime.combine(after, DAWN).timestamp()


class Standing(NamedTuple):
    """One member's row in the standings. The means are `None` until they have played."""

    member: Member
    games: int
    wins: int
    mean_place: float | None
    points_per_hand: float | None
    moons: int
    rating: int
    is_provisional: bool

    @property
    def name(self) -> str:
        return f"{self.member.name} (left)" if self.member.is_removed else self.member.name

    @property
    def cells(self) -> tuple[str, ...]:
        """The name, and a figure for each of the `HEADINGS`."""
        means = (
            "" if mean is None else f"{mean:.1f}"
            for mean in (self.mean_place, self.points_per_hand)
        )
        rating = f"{self.rating}{'?' if self.is_provisional else ' '}"
        return self.name, str(self.games), str(self.wins), *means, str(self.moons), rating


class Standings:
    """The standings, with each person's totals cached until their next game.

    Methods that read the totals block on the disk, so call them off the event loop.
    """

    def __init__(self, database: Database, roster: Roster) -> None:
        self._database, self._roster, self._lock = database, roster, Lock()
        self._totals: dict[str, tuple[float, dict[str, _Totals]]] = {}
        self._stale: list[str] = []
        self.ratings: dict[str, Rating] = {}
        self._rated_games: dict[str, int] = {}

    def load_ratings(self) -> None:
        def work(connection: Connection) -> None:
            for person in self._roster.everyone:
                mean, doubt, games, _ = connection.execute(_RATING, [person]).fetchone()
                if games:
                    self.ratings[person], self._rated_games[person] = Rating(mean, doubt), games

        self._database.read(work)

    def note_rating(self, person: str, rating: Rating) -> None:
        self.ratings[person] = rating
        self._rated_games[person] = self._rated_games.get(person, 0) + 1

    def note_results(self, people: Iterable[str]) -> None:
        """Mark these people's totals as stale, since a game of theirs has finished."""
        self._stale += people

    def _totals_in(self, period: str) -> dict[str, _Totals]:
        with self._lock:
            while self._stale:
                person = self._stale.pop()
                for _, totals in self._totals.values():
                    totals.pop(person, None)
            since, until = span_of(period)
            if self._totals.get(period, (None,))[0] != since:
                self._totals[period] = since, {}
            totals = self._totals[period][1]
            query = _TOTALS.format(f"AND {IN_PERIOD}" if since else "")

            def work(connection: Connection) -> None:
                for person in self._roster.everyone.keys() - totals.keys():
                    asked = {"person": person, "since": since, "until": until}
                    totals[person] = connection.execute(query, asked).fetchall()

            self._database.read(work)
            return dict(totals)

    def rules_played(self, period: str) -> list[Rules]:
        """Return the rules played in a period, the most played first, and alike ones only once."""
        games: dict[str, int] = {}
        for rows in self._totals_in(period).values():
            for written, count, *_ in rows:
                games[written] = games.get(written, 0) + count
        played: list[Rules] = []
        for rules in map(rules_from, sorted(games, key=games.__getitem__, reverse=True)):
            if not any(map(rules.plays_like, played)):
                played.append(rules)
        return played

    def table(self, period: str = EVER, rules: Rules | None = None) -> list[Standing]:
        """Return the standings, by most wins and then by best mean place.

        Those for all time and all rules also list the members who have not played yet.
        """
        totals, standings = self._totals_in(period), []
        for person, member in self._roster.everyone.items():
            rows = [
                sums
                for written, *sums in totals.get(person, ())
                if rules is None or rules.plays_like(rules_from(written))
            ]
            if rows or (period == EVER and not rules and member.name and not member.is_removed):
                standings.append(self._standing(member, rows))
        return sorted(standings, key=lambda s: (-s.wins, s.mean_place or 9, s.name.casefold()))

    def _standing(self, member: Member, rows: list[list[int]]) -> Standing:
        games, wins, places, points, hands, moons = map(sum, zip([0] * 6, *rows, strict=True))
        rating = self.ratings.get(member.id, NEWCOMER)
        return Standing(
            member,
            games,
            wins,
            round(places / games, 2) if games else None,
            round(points / hands, 2) if hands else None,
            moons,
            round(rating.mean),
            self._rated_games.get(member.id, 0) < PROVISIONAL_GAMES,
        )

    def head_to_head(self, person: str, period: str = EVER) -> list[tuple[Member, HeadToHead]]:
        """Return a person's record against each member, the most often met first."""
        records, everyone = (
            head_to_head(self._database, person, *span_of(period)),
            self._roster.everyone,
        )
        met = [(everyone[other], record) for other, record in records.items() if other in everyone]
        return sorted(met, key=lambda row: (-sum(row[1]), row[0].name))
