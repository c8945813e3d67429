"""The state of one of the club's tables: who is at it, and whom it waits for."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum
from math import inf
from typing import NamedTuple

from hearts_tui.app.saving import Saver
from hearts_tui.club.attendance import Attendance, Presence, State
from hearts_tui.club.board import Board
from hearts_tui.club.counting import why_friendly
from hearts_tui.club.game import SharedGame
from hearts_tui.club.limits import ON_HOLD_SECONDS
from hearts_tui.club.members import Roster
from hearts_tui.club.policy import Policy
from hearts_tui.club.seating import Seating
from hearts_tui.club.standings import Standings
from hearts_tui.club.thinking import Workers
from hearts_tui.formats.names import Names
from hearts_tui.storage.shelves import Shelf
from hearts_tui.table.contest import Contest, seat_of
from hearts_tui.table.timing import AWAY_SECONDS
from hearts_tui.tasks import Tasks
from hearts_tui.text import club as words
from hearts_tui.text import club_night, season


@dataclass(frozen=True)
class Services:
    """What the tables of a club share.

    `changed` is called with the number of a table at which something has happened, `beckon` with
    someone who is away when their turn comes, and `finished` when a game is over.
    """

    policy: Policy
    roster: Roster
    board: Board
    attendance: Attendance
    standings: Standings
    saver: Saver
    shelf: Shelf[Seating]
    workers: Workers
    tasks: Tasks
    changed: Callable[[int], object]
    beckon: Callable[[str], object]
    finished: Callable[[], object]


class Label(StrEnum):
    """What is written beside a seat."""

    COMPUTER = "computer"
    HERE = "here"
    AWAY = "away"
    INVITED = "invited"
    LEFT = "left"
    NEXT_HAND = "joins next hand"


class Occupant(NamedTuple):
    name: str
    label: Label


class TableState:
    """The read-only side of a table. Who is at it comes from the club's `Attendance`."""

    def __init__(self, seating: Seating, services: Services) -> None:
        self.seating, self.number, self._services = seating, seating.number, services
        self._policy, self._attendance = services.policy, services.attendance
        self.game: SharedGame | None = None
        self._left_at: dict[str, float] = {}

    def name_of(self, person: str) -> str:
        return self._services.roster.everyone[person].name

    def _names_of(self, people: Iterable[str]) -> list[str]:
        return [self.name_of(person) for person in people]

    def presence_of(self, person: str) -> Presence:
        """Return a person's presence at this game.

        Someone who is elsewhere in the club, or at an earlier result, counts as away.
        """
        presence, place = self._attendance.presence(person), self._attendance.place(person)
        if presence.state is State.GONE or (place.table == self.number and not place.at_result):
            return presence
        return Presence(State.AWAY, self._left_at.get(person, -inf))

    @property
    def around(self) -> set[str]:
        """The players and watchers whose place this is, and who have not gone."""
        placed, presence = self._attendance.at_table(self.number), self._attendance.presence
        return {person for person in placed if presence(person).state is not State.GONE}

    @property
    def _expected(self) -> set[str]:
        return self.seating.seated - self._policy.never_comes

    @property
    def sitting(self) -> set[str]:
        """The people who are in their seats, even if they are away for the moment."""
        place = self._attendance.place
        return {person for person in self.around & self._expected if not place(person).at_result}

    @property
    def present(self) -> set[str]:
        """The people who are in their seats and here."""
        return self.sitting & self._attendance.here

    @property
    def watchers(self) -> list[str]:
        return sorted(self._names_of((self.around & self._attendance.here) - self.seating.seated))

    @property
    def is_in_play(self) -> bool:
        return self.game is not None and not self.game.is_over

    @property
    def names(self) -> Names:
        if self.game:
            return self.game.public.names
        return self.seating.names(self._services.roster.everyone, self.seating.seated, self._policy)

    @property
    def chairs(self) -> list[Occupant]:
        chairs, present = [], self.present
        for seat, (person, name) in enumerate(zip(self.seating.people, self.names, strict=True)):
            player = self.game.participants[seat].person if self.game else person
            if person is None:
                label = Label.LEFT if player else Label.COMPUTER
            elif person not in present:
                label = Label.AWAY if self.name_of(person) else Label.INVITED
            else:
                label = Label.HERE if player == person else Label.NEXT_HAND
            chairs.append(Occupant((person and self.name_of(person)) or name, label))
        return chairs

    @property
    def free_seats(self) -> list[int]:
        """The seats that can be taken. Someone who gives up keeps their seat, and its result.

        In a club's game that counts, a late-comer cannot become anyone's partner.
        """
        in_game = self.game.participants if self.game and self.is_in_play else ()
        taken = {seat for seat, participant in enumerate(in_game) if participant.person}
        if taken and self._policy.has_room and not self.why_friendly:
            taken = {partner for seat in taken for partner in self.seating.house_rules.side(seat)}
        return [n for n, person in enumerate(self.seating.people) if not person and n not in taken]

    def _is_playing(self, person: str) -> bool:
        """Return whether the person is in the game in play, even if they have given it up."""
        return bool(
            self.game and self.is_in_play and seat_of(self.game.participants, person) is not None
        )

    @property
    def _players(self) -> set[str]:
        """The people in the game in play who have not given it up."""
        return set(filter(self._is_playing, self._expected))

    @property
    def _regulars(self) -> set[str]:
        """The players whose game it is. That leaves out a club's late-comers, if others remain."""
        seats = self.game.participants if self.game and self._policy.has_room else ()
        return self._players - {p.person for p in seats if p.came_late} or self._players

    def why_no_seat(self, person: str) -> str:
        """Return why someone who has no seat here cannot take one, or "" if they can."""
        if self._is_playing(person):
            return "you have left that game, so you can only watch it"
        if not self.free_seats:
            return f"table {self.number} is full; you can watch it"
        if self.seating.kept_for is not None and person not in self.seating.kept_for:
            return f"the seats at table {self.number} are kept for others; you can watch it"
        return ""

    @property
    def vacancies(self) -> str:
        return words.free_seats(len(self.free_seats), are_kept=self.seating.kept_for is not None)

    @property
    def kept_note(self) -> str:
        """A sentence about whom the free seats are kept for, or "" if anyone can sit."""
        if (kept := self.seating.kept_for) is None:
            return ""
        expected = (kept & self._services.roster.everyone.keys()) - self.seating.seated
        return club_night.seats_kept_for(sorted(self._names_of(expected)))

    @property
    def what_joining_means(self) -> str:
        """Sentences for someone who could take a free seat."""
        if self.game and self.is_in_play:
            seat, totals = self.free_seats[0], self.game.public.finished.totals
            return club_night.joining_late(
                self.names[seat], totals[seat], counts=not self.why_friendly
            )
        return f"If you join, you play in {'the next' if self.game else 'this'} game."

    def _next_game(self, playing: Collection[str]) -> Contest:
        services = self._services
        everyone, club_rules = services.roster.everyone, services.board.rules
        return self.seating.new_game(everyone, playing, self._policy, club_rules)

    @property
    def why_friendly(self) -> str:
        """Why the game in play, or else the next one, does not count. It is "" if it counts."""
        if self.game and self.is_in_play:
            return self.game.why_friendly
        return why_friendly(self._next_game(self.seating.seated))

    @property
    def what_counts(self) -> str:
        seats = self.seating.people
        if self.game and self.is_in_play:
            seats = [None if p.came_late else p.person for p in self.game.participants]
        sides = {self.seating.house_rules.side(n) for n, person in enumerate(seats) if person}
        in_season = len(sides) > 1 if self._policy.has_room else None
        return season.what_counts(self.why_friendly, in_season=in_season)

    @property
    def settled_at(self) -> float:
        """The time after which stand-ins finish the game in play, or infinity if they never do."""
        is_due = self._policy.has_room and self._players and not self.why_friendly
        return self.seating.last_deal[1] + ON_HOLD_SECONDS if is_due else inf

    @property
    def company(self) -> str:
        """The names of the people at the table."""
        return ", ".join(name for name, label in self.chairs if label is not Label.COMPUTER)

    @property
    def absence_note(self) -> str:
        """A sentence about the people who are in their seats but away, or "" if there are none."""
        if not (absent := self.sitting - self.present):
            return ""
        note = words.seats_kept(sorted(self._names_of(absent)))
        is_awaited = self.game and absent & self.game.clock.missed
        return f"{note} {words.stand_in_after(AWAY_SECONDS)}" if is_awaited else note

    @property
    def at_hand(self) -> set[str]:
        """Those who are seated and here, and players who have only just dropped."""
        presences = {person: self.presence_of(person) for person in self._players}
        return self.present | {
            person
            for person, (state, since, _) in presences.items()
            if state is State.AWAY and self._attendance.now() < since + AWAY_SECONDS
        }

    @property
    def stands_still(self) -> bool:
        """Whether the game is paused or adjourned until someone plays on."""
        game = self.game
        return bool(game and self.is_in_play and (game.is_paused or game.clock.is_adjourned))

    def may_start(self, person: str) -> bool:
        """Return whether the person may start the game, or play on.

        Where there is a host, anyone seated can end a pause, but only the host does the rest. In a
        club, a late-comer cannot have the others' game played on without them.
        """
        if self.is_in_play and self._policy.has_room:
            return person in self.present & self._regulars
        if self._policy.leader and not (self.game and self.game.is_paused):
            return person == self._policy.leader
        return person in self.present or person == self.leader

    @property
    def terms(self) -> list[str]:
        seating, rules = self.seating, self.seating.house_rules
        terms = [self.what_counts, words.terms(rules, seating.lineup, seating.timer, seating.hints)]
        if not self._policy.seats_the_cast and (note := words.cast_note(seating.level)):
            terms.append(note)
        if self.kept_note and self.free_seats:
            terms.append(self.kept_note)
        if rules.partners:
            terms.append(words.pairs(self.names))
        is_chosen = self.game.public.conditions.seed_was_chosen if self.game else seating.seed
        return [*terms, words.CHOSEN_SEED] if is_chosen else terms

    @property
    def stage(self) -> str:
        if (game := self.game) is None:
            return "waiting"
        if game.is_over or game.is_paused:
            return "over" if game.is_over else "paused"
        return "on hold" if game.clock.is_adjourned else f"hand {game.hand_number or 1}"

    @property
    def leader(self) -> str | None:
        """The person who chooses the rules and says when to start.

        That is the host, or else the opener if they are sitting, or else the first who is.
        """
        sitting = self.sitting
        in_line = self.seating.opener, *self.seating.people
        return self._policy.leader or next(filter(sitting.__contains__, in_line), None)

    @property
    def awaited(self) -> tuple[list[str], str]:
        """The people whom the table waits for, and what they are to do."""
        game, order = self.game, [person for person in self.seating.people if person]
        if game is None or not game.hand_number:
            return ([self.leader], "start") if self.leader and not game else ([], "")
        if game.is_over:
            undecided = self.sitting - self.seating.agreed if self.seating.agreed else set()
            return [person for person in order if person in undecided], "accept a rematch"
        if game.clock.is_adjourned:
            absent = self._players - self.present
            return [person for person in order if person in absent], "come back"
        view = game.public.view
        to = "pass" if view.is_passing else "go on" if view.turn is None else "play"
        return [person for person in game.awaited if person in order], to

    def waiting_line(self, reader: str) -> str:
        if self.game and self.game.is_paused:
            return "The table is paused"
        people, to = self.awaited
        others = self._names_of(person for person in people if person != reader)
        if others and self.stands_still:
            return words.interrupted(others, may_play_on=self.may_start(reader))
        return words.waiting_for(others, to) if others else ""
