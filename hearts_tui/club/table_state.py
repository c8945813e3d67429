"""How one of the club's tables stands: who is at it, and whom it waits for."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from hearts_tui.club.game import SharedGame
from hearts_tui.club.members import Roster
from hearts_tui.club.saving import ClubSaver
from hearts_tui.club.seating import Seating
from hearts_tui.club.thinking import Workers
from hearts_tui.formats.names import Names
from hearts_tui.storage.shelves import Shelf
from hearts_tui.table.contest import OWNER, seat_of
from hearts_tui.text import club as words


@dataclass(frozen=True)
class Services:
    """What the tables of a club share. An unattended table is hosted, with no host at it.

    `changed` is given the number of a table at which something has happened.
    """

    roster: Roster
    saver: ClubSaver
    workers: Workers
    shelf: Shelf[Seating]
    is_hosted: bool
    is_unattended: bool
    changed: Callable[[int], object]
    crashed: Callable[[Exception], object]


class Presence(StrEnum):
    COMPUTER = "computer"
    HERE = "here"
    AWAY = "away"
    INVITED = "invited"
    LEFT = "left"
    NEXT_HAND = "joins next hand"


class Occupant(NamedTuple):
    name: str
    presence: Presence


class TableState:
    """A hosted table keeps a seat for each guest, who takes it whenever they come."""

    def __init__(self, seating: Seating, services: Services) -> None:
        self.seating, self.number, self._services = seating, seating.number, services
        self.game: SharedGame | None = None
        self.here: set[str] = set()
        """Players and watchers alike."""
        self.unable: set[str] = set()
        """Those whose screens are too small to play on."""
        self.at_last_result: set[str] = set()
        """Those who have not accepted the rematch that is being played."""
        self.agreed: set[str] = set()
        """To a pause, or once the game is over to a rematch."""

    def name_of(self, person: str) -> str:
        return self._services.roster.everyone[person].name

    def _names_of(self, people: Iterable[str]) -> list[str]:
        return [self.name_of(person) for person in people]

    @property
    def present(self) -> set[str]:
        return (self.here & self.seating.seated) - self.unable - self.at_last_result

    @property
    def watchers(self) -> list[str]:
        return sorted(self._names_of(self.here - self.seating.seated))

    @property
    def is_in_play(self) -> bool:
        return self.game is not None and not self.game.is_over

    @property
    def names(self) -> Names:
        if self.game:
            return self.game.public.names
        return self.seating.names(self._services.roster.everyone, self.seating.seated)

    @property
    def chairs(self) -> list[Occupant]:
        chairs = []
        for seat, (person, name) in enumerate(zip(self.seating.people, self.names, strict=True)):
            player = self.game.participants[seat].person if self.game else person
            if person is None:
                presence = Presence.LEFT if player else Presence.COMPUTER
            elif person not in self.present:
                presence = Presence.AWAY if self.name_of(person) else Presence.INVITED
            else:
                presence = Presence.HERE if player == person else Presence.NEXT_HAND
            chairs.append(Occupant((person and self.name_of(person)) or name, presence))
        return chairs

    @property
    def free_seats(self) -> list[int]:
        """The seat of someone who has given up stays theirs, since its result does."""
        in_game = self.game.participants if self.game and self.is_in_play else ()
        taken = {seat for seat, participant in enumerate(in_game) if participant.person}
        return [n for n, person in enumerate(self.seating.people) if not person and n not in taken]

    def _is_playing(self, person: str) -> bool:
        """Whether the game in play is theirs, even if they have given it up."""
        return bool(
            self.game and self.is_in_play and seat_of(self.game.participants, person) is not None
        )

    def has_seat_for(self, person: str) -> bool:
        return bool(self.free_seats) and not self._is_playing(person)

    @property
    def company(self) -> str:
        """A name for each person, and a dash for each seat that is free."""
        return ", ".join(
            "-" if presence is Presence.COMPUTER else name for name, presence in self.chairs
        )

    @property
    def stands_still(self) -> bool:
        """Until someone plays on."""
        game = self.game
        return bool(game and self.is_in_play and (game.is_paused or game.clock.is_adjourned))

    def may_start(self, person: str) -> bool:
        """Where there is a host, anyone seated can end a pause, but only the host does the rest.

        In a club, a late-comer cannot have the others' game played on without them.
        """
        if self.is_in_play and not self._services.is_hosted:
            return person in self.present and self._is_playing(person)
        if self.leader == OWNER and not (self.game and self.game.is_paused):
            return person == OWNER
        return person in self.present or person == self.leader

    @property
    def terms(self) -> list[str]:
        seating, rules = self.seating, self.seating.house_rules
        terms = [words.terms(rules, seating.lineup, seating.timer, seating.hints)]
        if note := words.cast_note(seating.level):
            terms.append(note)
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
        return f"hand {game.hand_number}" if self.present else "adjourned"

    @property
    def leader(self) -> str | None:
        """Who chooses the rules and says when to start: the host, the opener, or the next here."""
        if self._services.is_hosted and not self._services.is_unattended:
            return OWNER
        here = [person for person in self.seating.people if person in self.present]
        return self.seating.opener if self.seating.opener in here else next(iter(here), None)

    @property
    def _expected(self) -> set[str]:
        return (
            self.seating.seated - {OWNER} if self._services.is_unattended else self.seating.seated
        )

    @property
    def awaited(self) -> tuple[list[str], str]:
        """Whom the table waits for, and to do what."""
        game, order = self.game, [person for person in self.seating.people if person]
        if game is None:
            return ([self.leader], "start") if self.leader else ([], "")
        if game.is_over:
            undecided = self.present - self.agreed if self.agreed else set()
            return [person for person in order if person in undecided], "accept a rematch"
        if game.clock.is_adjourned:
            absent = (self._expected - self.present) & {p.person for p in game.participants}
            return [person for person in order if person in absent], "come back"
        view = game.public.view
        to = "pass" if view.is_passing else "go on" if view.turn is None else "play"
        return [person for person in game.awaited if person in order], to

    def waiting_line(self, reader: str) -> str:
        if self.game and self.game.is_paused:
            return "The table is paused"
        people, to = self.awaited
        others = self._names_of(person for person in people if person != reader)
        return words.waiting_for(others, to) if others else ""
