"""The draw of tables on a club night: who is in it, and seating them."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import StrEnum
from itertools import permutations
from random import Random
from sqlite3 import Connection

from hearts_tui.club import limits, log
from hearts_tui.club.attendance import State
from hearts_tui.club.mixing import Meetings, mix, table_rules
from hearts_tui.club.seating import Seating
from hearts_tui.club.visit import Visit
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.text import club_night as words
from hearts_tui.text.wording import listed

REMEMBERED_SECONDS = 180 * 24 * 3600
"""The draw goes by who has met whom in this much of the past."""
FEWEST = 2


class Part(StrEnum):
    """Whether someone is in the draw, or else why not."""

    IN = "in the draw"
    OUT = "sitting out"
    SEATED = "has a table"
    DAILY = "at today's deal"
    AWAY = "away"


class Draw:
    """The draw as one member meets it. Everyone who is here and free is in, unless they say not."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self._club = visit, visit.club

    def part_of(self, person: str) -> Part:
        club = self._club
        place, table = club.attendance.place(person), club.table_at(person)
        is_seated = table and person in table.sitting and (table.is_in_play or not table.game)
        unfinished = [other for other in club.tables_of(person) if other.is_in_play]
        if is_seated or len(unfinished) >= limits.TABLES_EACH:
            return Part.SEATED
        if club.attendance.presence(person).state is not State.HERE:
            return Part.AWAY
        return Part.OUT if place.sits_out else Part.DAILY if place.day else Part.IN

    @property
    def parts(self) -> dict[str, Part]:
        """The part of everyone who is here or may soon be back, in the order of their names."""
        everyone = self._club.roster.everyone
        people = sorted(self._club.visits, key=lambda person: everyone[person].name.casefold())
        return {person: self.part_of(person) for person in people}

    @property
    def entrants(self) -> list[str]:
        return sorted(p for p in self._club.attendance.here if self.part_of(p) is Part.IN)

    @property
    def why_not(self) -> str:
        """Why this member cannot make the draw now. With no organiser here, anyone can."""
        members = (self._club.roster.everyone[person] for person in self._club.attendance.here)
        organisers = sorted(member.name for member in members if member.is_organiser)
        if organisers and not self._visit.member.is_organiser:
            return f"the draw is made by {listed(organisers)}"
        return "" if len(self.entrants) >= FEWEST else "a draw needs two people"

    @property
    def plan(self) -> str:
        """A sentence about the tables that a draw would make now, or ""."""
        if (people := len(self.entrants)) < FEWEST:
            return ""
        return words.draw_plan(
            people, [r.seats for r in table_rules(self._club.board.rules, people)]
        )

    def sit_out(self, sits_out: bool) -> None:
        self._visit.check_inside()
        self._club.attendance.move(self._visit.person, sits_out=sits_out)
        self._club.notify_all()

    async def make(self) -> None:
        """Seat the entrants at new tables, whose games they then start themselves."""
        club, drawn = self._club, None
        while drawn is None or sorted(p for _, people in drawn for p in people) != self.entrants:
            self._visit.check_inside()
            if self.why_not:
                raise HeartsError(self.why_not)
            drawn = await asyncio.to_thread(self._drawn, self.entrants, club.board.rules)
        if len(club.tables) + len(drawn) > limits.MOST_TABLES:
            raise HeartsError(f"a club has room for {limits.MOST_TABLES} tables")
        entrants = set(self.entrants)
        for table in club.tables.values():  # or a rematch could begin as the others were moved
            table.seating.agreed -= entrants & table.sitting
        for rules, people in drawn:
            self._seat(rules, people)

    def _drawn(self, people: list[str], rules: Rules) -> list[tuple[Rules, list[str]]]:
        each = table_rules(rules, len(people))
        tables = mix(people, [rules.seats for rules in each], self._meetings(people), Random())
        return [*zip(each, tables, strict=True)]

    def _meetings(self, people: Sequence[str]) -> Meetings:
        def work(connection: Connection) -> dict[str, list[str]]:
            query = "SELECT game FROM results WHERE player = ? AND finished > ?"
            games, since = defaultdict(list), time.time() - REMEMBERED_SECONDS
            for person in people:
                for (game,) in connection.execute(query, (person, since)):
                    games[game].append(person)
            return games

        games = self._club.games.database.read(work) or {}
        return Counter(pair for players in games.values() for pair in permutations(players, 2))

    def _seat(self, rules: Rules, people: list[str]) -> None:
        club, level = self._club, str(self._visit.profile.settings.level)
        seats: list[str | None] = [*people, *[None] * (rules.seats - len(people))]
        table = club.open_table(
            Seating(0, seats, rules.to_dict(), level, opener=people[0], is_drawn=True)
        )
        for person in people:
            club.bring(person, table, table.arrive)
        names = [table.name_of(person) for person in people]
        for person in people:
            if visit := club.visits.get(person):
                visit.call(f"You are drawn at table {table.number}.")
        club.talk.add(words.drawn_at(table.number, names))
        log.info("table %d: drawn for %s", table.number, listed(names))
