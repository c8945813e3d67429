"""A visit: one person's time in the club, over any number of connections."""

import asyncio
from collections.abc import Callable
from functools import partial
from math import inf

from hearts_tui.app.daily import today
from hearts_tui.app.profile import Profile
from hearts_tui.club.attendance import Place, State
from hearts_tui.club.club import Club
from hearts_tui.club.conversation import Conversation
from hearts_tui.club.members import Member
from hearts_tui.club.periods import TONIGHT
from hearts_tui.club.seating import Seating
from hearts_tui.club.table import ClubTable
from hearts_tui.players.opponents import Lineup
from hearts_tui.rules.cards import Cards, parse_cards, write_cards
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.house import Rules
from hearts_tui.table.contest import OWNER, seat_of
from hearts_tui.table.seat import Seat
from hearts_tui.table.table import Table
from hearts_tui.table.timing import NUDGE_SECONDS
from hearts_tui.text import club as words
from hearts_tui.text.club_night import on_hold, time_to_move
from hearts_tui.text.wording import listed


class Visit:
    """Everything that a front end can do in the club for one person.

    Whatever cannot be done raises a `HeartsError` that says why, and changes nothing. `ended` is
    called with a last message when the club ends the visit.
    """

    def __init__(
        self, club: Club, member: Member, profile: Profile, ended: Callable[[str], object]
    ) -> None:
        self.club, self.person, self.code, self.profile = club, member.id, member.code, profile
        self.listeners: list[Callable[[], object]] = []
        self.bells: list[Callable[[], object]] = []
        """Callbacks for when the person is wanted, and may not be looking."""
        self.calls: list[str] = []
        """Messages to show at once, with a bell. A front end shows and clears them."""
        self.conversation = Conversation(club, self.person, self.check_inside)
        self._ended, self._attendance = ended, club.attendance
        self._held: tuple[ClubTable | None, Seat | None] = None, None
        self._is_newcomer = self.person not in club.attendance.places
        has_gone = club.attendance.presence(self.person).state is State.GONE
        if has_gone and self.place.day not in (None, today()):
            club.attendance.move(self.person, day=None)  # the old deal is still in their calendar
        club.visits[self.person] = self
        profile.daily.changed = self._note_day

    @property
    def place(self) -> Place:
        return self._attendance.place(self.person)

    @property
    def table(self) -> ClubTable | None:
        """The table that the person is at, or `None` in the room."""
        return self.club.table_at(self.person)

    @property
    def member(self) -> Member:
        return self.club.roster.everyone[self.person]

    @property
    def name(self) -> str:
        """The person's name. A guest's is empty until they have given one."""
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

    def beckon(self) -> None:
        for bell in self.bells.copy():
            bell()

    def call(self, words: str) -> None:
        self.calls = [*self.calls[-4:], words]
        self.beckon()
        self.notify()

    async def give_name(self, name: str) -> None:
        await self.club.change_roster(partial(self.club.roster.rename, self.person, name))

    def come_in(self) -> None:
        """Enter the club, once the person has a name.

        With no place stored, or at a hosted table, they go to the first table where they have a
        seat.
        """
        self.be_here()
        if self._is_newcomer or not self.club.policy.has_room:
            self._is_newcomer, tables = False, self.club.tables_of(self.person)
            if tables and not (self.table or self.is_over):
                tables[0].arrive(self.person)
        if seat := self.seat:  # an earlier handheld of theirs may have left a card to be played
            seat.preselect_card((), None)

    def be_here(self, *, has_small_screen: bool = False) -> None:
        """Mark the person as here, or as away if their screen is too small to play on."""
        if not self.is_over:
            state = State.AWAY if has_small_screen else State.HERE
            self._attendance.mark(self.person, state, has_small_screen=has_small_screen)

    def be_away(self) -> None:
        if not self.is_over and self._attendance.presence(self.person).state is not State.GONE:
            self._attendance.mark(self.person, State.AWAY)

    def keep_picks(self, hand: Cards, picked: Cards) -> None:
        """Store the cards that are picked to pass, in case their handheld is not kept."""
        picks = (write_cards(hand), write_cards(picked)) if picked else None
        self._attendance.move(self.person, picks=picks)

    def take_picks(self, hand: Cards) -> Cards:
        """Return any cards that were picked from this hand, and forget them."""
        held, picked = self.place.picks or ("", "")
        self.keep_picks((), ())
        return parse_cards(picked) if held == write_cards(hand) else ()

    def _note_day(self) -> None:
        if not self.is_over:
            seat = self.profile.daily.seat
            self._attendance.move(self.person, day=seat.conditions.day if seat else None)

    @property
    def farewell(self) -> str:
        is_kept = any(table.is_in_play for table in self.club.tables_of(self.person))
        return words.SEAT_KEPT if is_kept else words.GOODBYE

    def end(self) -> None:
        """Let go of all that the visit holds. The person's place and presence stay as they are."""
        if not self.is_over:
            del self.club.visits[self.person]
            self.profile.daily.close()

    def quit(self) -> None:
        if not self.is_over:
            self.end()
            self._attendance.mark(self.person, State.GONE)

    def dismiss(self, words: str) -> None:
        self.be_away()
        self.end()
        self._ended(words)

    def check_inside(self) -> None:
        if self.is_over:
            raise HeartsError("you have left the club")

    @property
    def seat(self) -> Seat | None:
        """The person's seat in the table's game, or a watcher's."""
        table, (held_at, held) = self.table, self._held
        seat = table.seat_for(self.person, held if held_at is table else None) if table else None
        self._held = table, seat
        return seat

    @property
    def missed_result(self) -> str | None:
        """The id of a game that ended while the person was away, other than the one on show."""
        shown = seat.id if (seat := self.seat) else None
        return next((game for game in self.place.unseen_results if game != shown), None)

    async def read_result(self, game_id: str) -> Seat | None:
        """Return the person's seat in a finished game. If it is unreadable, count it as seen."""
        contest = await asyncio.to_thread(self.profile.saver.load, game_id)
        if contest and contest.game.is_over:
            return Seat(Table(contest), seat_of(contest.participants, self.person))
        self.saw_result(game_id)
        return None

    def saw_result(self, game_id: str) -> None:
        owed = tuple(game for game in self.place.unseen_results if game != game_id)
        self._attendance.move(self.person, unseen_results=owed)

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
        self.check_inside()
        if self.table is None:
            raise HeartsError("you are not at a table")
        return self.table

    def _check_club(self) -> None:
        self.check_inside()
        if not self.club.policy.has_room:
            raise HeartsError("there is only this one table")

    def numbered(self, number: int | str) -> ClubTable:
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
        """Open a table, by default with the club's rules and the person's usual level."""
        self._check_club()
        self.club.check_room_for(self.person)
        level = str(lineup or self.profile.settings.level)
        seating = Seating(0, [self.person], {}, level, timer=timer, hints=hints, opener=self.person)
        seating.choose_rules(rules or self.club.board.rules)
        table = self.club.open_table(seating)
        self.club.bring(self.person, table, table.arrive)
        self.club.talk.add(f"{self.name} has opened table {table.number}.", by=self.person)

    def keep_seats(self, chosen: set[str] | None) -> None:
        """Keep the table's free seats for these people, and tell them. `None` lets anyone sit."""
        self._check_club()
        table = self.own_table
        if told := (chosen or set()) - (table.seating.kept_for or set()) - table.seating.seated:
            self.club.let_speak(self.person)
        table.keep_seats(self.person, chosen)
        for other in told:
            self.conversation.ring(
                other, f"{self.name} is keeping you a seat at table {table.number}."
            )

    @property
    def reminders(self) -> list[str]:
        """A line about each game of the person's that is on hold, and will be finished for them."""
        held = (table for table in self.club.tables_of(self.person) if table.stands_still)
        return [on_hold(table.number, table.settled_at) for table in held if table.settled_at < inf]

    def join(self, number: int | str) -> None:
        table = self.numbered(number)
        if self.person not in table.seating.people:
            self.club.check_room_for(self.person)
        self.club.bring(self.person, table, table.sit)

    def watch(self, number: int | str) -> None:
        """Go to a table to watch, or to sit if the person has a seat there."""
        table = self.numbered(number)
        self.club.bring(self.person, table, table.arrive)

    def leave_table(self) -> None:
        self._check_club()
        table = self.own_table
        self._attendance.move(self.person, table=None, at_result=None)
        table.depart(self.person)

    def give_up(self) -> None:
        self._check_club()
        if self.person not in (table := self.own_table).seating.people or not table.is_in_play:
            raise HeartsError("you have no game here to give up")
        table.give_up(self.person)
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
        """Ask for a pause, agree to one, or end one."""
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
        table.accept_rematch(self.person)

    def go_to_learn(self) -> None:
        """Tell the others at the table why they will have to wait."""
        if len(self.own_table.seating.seated) > 1:
            news = f"{self.name} is learning the rules in a guided hand."
            self.own_table.talk.add_news_of(self.person, news)

    def nudge(self) -> None:
        """Ring for whoever the table waits for. A player's nudge also limits their time."""
        table = self.own_table
        people, to = table.awaited
        if not (others := [person for person in people if person != self.person]):
            raise HeartsError("the table is waiting for nobody else")
        self.club.let_speak(self.person)
        names = listed([table.name_of(other) for other in others])
        table.talk.add(f"{self.name} nudges {names}.", by=self.person)
        for other in filter(self.club.visits.__contains__, others):
            where = "The table" if self.club.table_at(other) is table else f"Table {table.number}"
            waiting = f"{where} is waiting for you to {to}."
            if other in table.present and table.hurry(self.person, other):
                self.club.visits[other].call(f"{waiting} {time_to_move(NUDGE_SECONDS)}")
            else:
                self.conversation.ring(other, waiting)

    async def tally(self) -> str:
        """Return a line with tonight's wins at this table, or "" until someone has two games."""
        people = self.own_table.seating.seated
        tonight = await asyncio.to_thread(self.club.standings.table, TONIGHT)
        own = [standing for standing in tonight if standing.member.id in people]
        if not any(standing.games > 1 for standing in own):
            return ""
        return f"Wins tonight: {', '.join(f'{s.member.name} {s.wins}' for s in own)}."
