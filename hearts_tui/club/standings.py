"""The standings of a club: its members' ratings, and their plain totals for any period."""

from collections.abc import Iterable
from sqlite3 import Connection
from threading import Lock
from typing import NamedTuple

from hearts_tui.club.members import Member, Roster
from hearts_tui.club.periods import EVER, PERIODS, months_since, span_of
from hearts_tui.club.rating import NEWCOMER, PROVISIONAL_GAMES
from hearts_tui.rules.house import Rules
from hearts_tui.storage.database import Database
from hearts_tui.storage.schema import IN_PERIOD, rules_from
from hearts_tui.storage.statistics import HeadToHead, head_to_head
from hearts_tui.table.contest import OWNER, GameKind, Rating
from hearts_tui.text import season as words

HEADINGS = "games", "wins", "mean place", "points a hand", "moons", "rating"
UNPROVEN = 25
"""A provisional rating is ranked as if it were this much lower for each game that it lacks."""
MONTHS_KEPT = 3
"""The most past months whose totals stay in memory."""
_TOTALS = (
    "SELECT rules, games, wins, places, points, hands, moons, rated_wins FROM categories JOIN ("
    " SELECT category, count(*) games, sum(place = 1) wins, sum(place) places, sum(points) points,"
    " sum(hands) hands, sum(moons_shot) moons, sum(place = 1 AND rating NOT NULL) rated_wins"
    " FROM results own WHERE player = :person {}"
    f" GROUP BY category) ON category = id WHERE occasion = '{GameKind.FRIENDS}'"
    f" OR occasion = '{GameKind.ALONE}' AND :person != '{OWNER}'"
)
"""The query for a person's totals. Games against computers count for a member, but not a host."""
_RATED = "FROM results WHERE player = ? AND rating NOT NULL"
_FIRST_GAME = f"SELECT min(touched) FROM games WHERE over = 1 AND occasion = '{GameKind.FRIENDS}'"
_Totals = list[tuple[str, int, int, int, int, int, int, int]]


class Standing(NamedTuple):
    """One member's row in the standings. The means are `None` until they have played.

    Only the standings for all time and all rules have a `rank`, for those with a rated game.
    """

    member: Member
    games: int
    wins: int
    mean_place: float | None
    points_per_hand: float | None
    moons: int
    rating: int
    rated_games: int
    rated_wins: int = 0
    rank: int | None = None

    @property
    def is_provisional(self) -> bool:
        return self.rated_games < PROVISIONAL_GAMES

    @property
    def cells(self) -> tuple[str, ...]:
        """The name, and a figure for each of the `HEADINGS`."""
        means = (
            "" if mean is None else f"{mean:.1f}"
            for mean in (self.mean_place, self.points_per_hand)
        )
        rating = f"{self.rating}{'?' if self.is_provisional else ' '}" if self.rated_games else ""
        name, moons = self.member.listed_name, str(self.moons) if self.games else ""
        return name, str(self.games), str(self.wins), *means, moons, rating


class RatedResult(NamedTuple):
    """The time at which a rated game ended, and a person's rating after it."""

    dated: float
    rating: int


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
            query = f"SELECT rating, doubt, count(*), max(finished) {_RATED}"
            for person in self._roster.everyone:
                mean, doubt, games, _ = connection.execute(query, [person]).fetchone()
                if games:
                    self.ratings[person], self._rated_games[person] = Rating(mean, doubt), games

        self._database.read(work)

    def note_rating(self, person: str, rating: Rating) -> None:
        self.ratings[person] = rating
        self._rated_games[person] = self._rated_games.get(person, 0) + 1

    def note_results(self, people: Iterable[str]) -> None:
        """Mark these people's totals as stale, since a game of theirs has finished."""
        self._stale += people

    def history(self, person: str) -> list[RatedResult]:
        """Return a person's rating after each of their rated games, the earliest first."""
        query = f"SELECT coalesce(dated, finished), rating {_RATED} ORDER BY finished"
        rows = self._database.read(lambda db: db.execute(query, [person]).fetchall())
        return [RatedResult(dated, round(rating)) for dated, rating in rows or ()]

    def periods(self) -> list[str]:
        """Return the periods on offer, which go back to the month of the first game."""
        first = self._database.read(lambda db: db.execute(_FIRST_GAME).fetchone()[0])
        return [EVER, *PERIODS[:-1], *(months_since(first) if first else ())]

    def _totals_in(self, period: str) -> dict[str, _Totals]:
        with self._lock:
            while self._stale:
                person = self._stale.pop()
                for _, totals in self._totals.values():
                    totals.pop(person, None)
            since, until = span_of(period)
            if self._totals.get(period, (None,))[0] != since:
                for month in [kept for kept in self._totals if kept not in PERIODS][:-MONTHS_KEPT]:
                    del self._totals[month]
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
        """Return the standings, by most wins in games that count, then in all, then by place.

        Those for all time and all rules are ranked by rating instead, and also list the members who
        have not played yet.
        """
        totals, standings, is_whole = self._totals_in(period), [], period == EVER and not rules
        for person, member in self._roster.everyone.items():
            rows = [
                sums
                for written, *sums in totals.get(person, ())
                if rules is None or rules.plays_like(rules_from(written))
            ]
            if rows or (is_whole and member.name and not member.is_removed):
                standings.append(self._standing(member, rows))
        standings.sort(
            key=lambda s: (-s.rated_wins, -s.wins, s.mean_place or 9, s.member.name.casefold())
        )
        return _ranked(standings) if is_whole else standings

    def _standing(self, member: Member, rows: list[list[int]]) -> Standing:
        games, wins, places, points, hands, moons, rated_wins = map(
            sum, zip([0] * 7, *rows, strict=True)
        )
        return Standing(
            member,
            games,
            wins,
            round(places / games, 2) if games else None,
            round(points / hands, 2) if hands else None,
            moons,
            round(self.ratings.get(member.id, NEWCOMER).mean),
            self._rated_games.get(member.id, 0),
            rated_wins,
        )

    def head_to_head(self, person: str, period: str = EVER) -> list[tuple[Member, HeadToHead]]:
        """Return a person's record against each member, the most often met first."""
        records, everyone = (
            head_to_head(self._database, person, *span_of(period)),
            self._roster.everyone,
        )
        met = [(everyone[other], record) for other, record in records.items() if other in everyone]
        return sorted(met, key=lambda row: (-sum(row[1]), row[0].name))


def notes_on(table: list[Standing]) -> list[str]:
    """Return the sentences that explain the ratings in a table of standings."""
    has_guess = any(standing.rated_games and standing.is_provisional for standing in table)
    ranks = {bool(standing.rank) for standing in table}
    guess = f"{words.PROVISIONAL}, {'and ranks lower' if True in ranks else 'from few games'}."
    return [*([guess] if has_guess else []), *([words.UNRATED] if len(ranks) > 1 else [])]


def _ranked(standings: list[Standing]) -> list[Standing]:
    def merit(standing: Standing) -> int:
        return standing.rating - UNPROVEN * max(PROVISIONAL_GAMES - standing.rated_games, 0)

    rated = sorted((s for s in standings if s.rated_games), key=merit, reverse=True)
    ranks = dict[int, int]()
    ranked = [s._replace(rank=ranks.setdefault(merit(s), n)) for n, s in enumerate(rated, 1)]
    return [*ranked, *(s for s in standings if not s.rated_games)]
