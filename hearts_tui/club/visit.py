"""One person's time in the club, from connecting to leaving: all that a front end holds of it."""

import asyncio
from collections.abc import Callable
from functools import partial

from hearts_tui.app.profile import Profile
from hearts_tui.club import log
from hearts_tui.club.club import Club
from hearts_tui.club.members import Member
from hearts_tui.club.seating import Seating
from hearts_tui.club.standings import TONIGHT
from hearts_tui.club.table import ClubTable
from hearts_tui.club.talk import Talk, why_too_long
from hearts_tui.formats.names import printable
from hearts_tui.players.opponents import Lineup
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.house import Rules
from hearts_tui.table.contest import OWNER
from hearts_tui.table.seat import Seat
from hearts_tui.text import club as words
from hearts_tui.text.wording import listed


class Visit:
    """Whatever cannot be done raises a `HeartsError` that says why, and changes nothing.

    `hang_up` ends the connection with some last words. An earlier visit of theirs is ended.
    """

    def __init__(
        self,
        club: Club,
        member: Member,
        profile: Profile,
        hang_up: Callable[[str], object],
        *,
        enters: bool = True,
    ) -> None:
        self.club, self.person, self.code, self.profile = club, member.id, member.code, profile
        self.table: ClubTable | None = None
        """`None` in the room."""
        self.listeners: list[Callable[[], object]] = []
        self.calls: list[str] = []
        """What they should be told at once, with a bell. A front end shows and clears them."""
        self._hang_up = hang_up
        self._seat: Seat | None = None
        if enters:
            if earlier := club.visits.get(self.person):
                earlier.dismiss(words.REPLACED)
            club.visits[self.person] = self
            log.info("%s arrived", self.name or "a guest")

    @property
    def member(self) -> Member:
        return self.club.roster.everyone[self.person]

    @property
    def name(self) -> str:
        """A guest's is empty until they have given one."""
        return self.member.name

    @property
    def usual_name(self) -> str:
        guests = [person for person in self.club.tables[1].seating.people if person != OWNER]
        return f"Guest {guests.index(self.person) + 1}" if self.person in guests else self.name

    @property
    def is_over(self) -> bool:
        return self.club.visits.get(self.person) is not self

    def notify(self) -> None:
        for listener in self.listeners.copy():
            listener()

    def call(self, words: str) -> None:
        self.calls = [*self.calls[-4:], words]
        self.notify()

    async def give_name(self, name: str) -> None:
        await self.club.change_roster(partial(self.club.roster.rename, self.person, name))

    def come_in(self) -> None:
        """Once they have a name: to the seat that they left, or else to the room."""
        tables = (
            self.club.tables.values() if self.club.is_hosted else self.club.tables_of(self.person)
        )
        left_at = [table for table in tables if self.person not in table.seating.stepped_out]
        if left_at and not self.is_over:
            self._go(left_at[0], left_at[0].arrive)
        self.club.notify_room()

    @property
    def farewell(self) -> str:
        is_kept = any(table.is_in_play for table in self.club.tables_of(self.person))
        return words.SEAT_KEPT if is_kept else words.GOODBYE

    def leave(self) -> None:
        """For good: a new connection is a new visit."""
        if not self.is_over:
            del self.club.visits[self.person]
            log.info("%s left", self.name or "a guest")
            if self.table:
                self.table.depart(self.person, to_room=False)
            self.profile.solo.close()
            if (seat := self.profile.daily.seat) and seat.conditions.day:
                self.club.days_left_open[self.person] = seat.conditions.day
            self.profile.daily.close()
            self.club.notify_room()

    def dismiss(self, words: str) -> None:
        self.leave()
        self._hang_up(words)

    def _check_inside(self) -> None:
        if self.is_over:
            raise HeartsError("you have left the club")

    @property
    def talk(self) -> Talk:
        return self.table.talk if self.table else self.club.talk

    def say(self, text: str) -> None:
        self._check_inside()
        if why := why_too_long(text := printable(text).strip()):
            raise HeartsError(why)
        if text and self.name:
            self.club.let_speak(self.person)
            self.talk.add(words.QUICK_REMARKS.get(text, text), self.name)

    @property
    def seat(self) -> Seat | None:
        """At the table's game, to play or watch. It stays the last until they accept a rematch."""
        if (table := self.table) is None or table.game is None:
            return None
        if table.game.is_stored and self.person not in table.at_last_result:
            is_theirs = self.person in table.seating.people or table.game.is_over
            self._seat = table.game.seat_for(self.person if is_theirs else None, self._seat)
        return self._seat

    @property
    def seconds_left(self) -> float | None:
        game, seat = self.table and self.table.game, self.seat
        return (
            game.clock.seconds_left(seat.number)
            if game and seat and seat.number is not None
            else None
        )

    @property
    def own_table(self) -> ClubTable:
        self._check_inside()
        if self.table is None:
            raise HeartsError("you are not at a table")
        return self.table

    def _go(self, table: ClubTable, arrive: Callable[[str], object]) -> None:
        arrive(self.person)
        if (before := self.table) is not table:
            self.table, self._seat = table, None
            if before:
                before.depart(self.person, to_room=True)
        self.notify()

    def _check_club(self) -> None:
        self._check_inside()
        if self.club.is_hosted:
            raise HeartsError("there is only this one table")

    def _numbered(self, number: int | str) -> ClubTable:
        self._check_club()
        for table in self.club.tables.values():
            if str(table.number) == str(number):
                return table
        raise HeartsError(
            f"there is no table {quoted(number)}" if number else "say which table, by number"
        )

    def open_table(
        self,
        rules: Rules | None = None,
        lineup: Lineup | None = None,
        timer: int = 0,
        hints: bool = False,
    ) -> None:
        """By default with the rules and the level of their own settings."""
        self._check_club()
        self.club.check_room_for(self.person)
        settings = self.profile.settings
        level = str(lineup or settings.level)
        seating = Seating(0, [self.person], {}, level, timer=timer, hints=hints, opener=self.person)
        seating.choose_rules(rules or settings.rules)
        table = self.club.open_table(seating)
        self._go(table, table.arrive)
        self.club.talk.add(f"{self.name} has opened table {table.number}.")

    def join(self, number: int | str) -> None:
        table = self._numbered(number)
        if self.person not in table.seating.people:
            self.club.check_room_for(self.person)
        self._go(table, table.sit)

    def watch(self, number: int | str) -> None:
        """At a table where they have a seat, they take it."""
        table = self._numbered(number)
        self._go(table, table.arrive)

    def leave_table(self) -> None:
        self._check_club()
        table, self.table = self.own_table, None
        table.depart(self.person, to_room=True)
        self.notify()

    def give_up(self) -> None:
        self._check_club()
        if self.person not in (table := self.own_table).seating.people or not table.is_in_play:
            raise HeartsError("you have no game here to give up")
        table.vacate(self.person)
        self.leave_table()

    def move_seat(self, seat: int) -> None:
        table, people = self.own_table, self.own_table.seating.people
        self._check_club()
        if self.person not in people or seat not in range(len(people)):
            raise HeartsError(f"those who have a seat can move to another, from 1 to {len(people)}")
        table.swap(people.index(self.person), seat)

    def start(self) -> None:
        self.own_table.start(self.person)

    def pause(self) -> None:
        """Ask for one, agree to one, or end one."""
        table = self.own_table
        if table.game and table.game.is_paused:
            table.start(self.person)
        else:
            self.club.let_speak(self.person)
            table.ask_for_pause(self.person)

    def rematch(self) -> None:
        table = self.own_table
        if self.person not in table.seating.people:
            self.club.check_room_for(self.person)
            table.sit(self.person)
        if not table.is_in_play or self.person in table.at_last_result:
            table.accept_rematch(self.person)

    def nudge(self) -> None:
        table = self.own_table
        people, to = table.awaited
        if not (others := [person for person in people if person != self.person]):
            raise HeartsError("the table is waiting for nobody else")
        self.club.let_speak(self.person)
        table.talk.add(f"{self.name} nudges {listed([table.name_of(other) for other in others])}.")
        for visit in filter(None, map(self.club.visits.get, others)):
            where = "The table" if visit.table is table else f"Table {table.number}"
            visit.call(f"{where} is waiting for you to {to}.")

    async def tally(self) -> str:
        """The wins tonight of those who have a seat here, once there has been more than a game."""
        people = self.own_table.seating.seated
        await self.club.saver.caught_up()
        tonight = await asyncio.to_thread(self.club.standings.table, TONIGHT)
        own = [standing for standing in tonight if standing.member.id in people]
        if not any(standing.games > 1 for standing in own):
            return ""
        return f"Wins tonight: {', '.join(f'{s.name} {s.wins}' for s in own)}."

    def set_able(self, is_able: bool) -> None:
        """Whether their screen is large enough to play on."""
        if self.table and not self.is_over:
            self.table.set_able(self.person, is_able)

    def _check_organiser(self, other: Member | None = None) -> None:
        self._check_inside()
        if not self.member.is_organiser:
            raise HeartsError("only an organiser can do that")
        if other and other.is_organiser:
            raise HeartsError("only the club's owner can do that to an organiser")

    async def invite(self, name: str) -> Member:
        self._check_organiser()
        member = await self.club.change_roster(partial(self.club.roster.invite, name))
        log.info("%s invited %s", self.name, member.name)
        return member

    async def remove(self, member: Member) -> None:
        self._check_organiser(member)
        await self.club.change_roster(partial(self.club.roster.remove, member.id))
        log.info("%s removed %s", self.name, member.name)
