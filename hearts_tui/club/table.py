"""One of the club's tables: who is at it, their talk, and one game after another."""

import asyncio
from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from hearts_tui.app.saving import GAMES
from hearts_tui.club import log
from hearts_tui.club.clock import GRACE
from hearts_tui.club.game import SharedGame
from hearts_tui.club.limits import MOST_WATCHERS
from hearts_tui.club.members import Roster
from hearts_tui.club.saving import ClubSaver
from hearts_tui.club.seating import TIMERS, Seating
from hearts_tui.club.talk import Talk
from hearts_tui.club.thinking import PoolThinker, Workers
from hearts_tui.formats.names import Names
from hearts_tui.players.opponents import Lineup
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.storage.shelves import Shelf
from hearts_tui.table.contest import OWNER, Contest, seat_of
from hearts_tui.text import club as words
from hearts_tui.text.wording import listed


@dataclass(frozen=True)
class Services:
    """What the tables of a club share. An unattended table is hosted, with no host at it."""

    roster: Roster
    saver: ClubSaver
    workers: Workers
    shelf: Shelf[Seating]
    is_hosted: bool
    is_unattended: bool
    changed: Callable[["ClubTable"], object]
    crashed: Callable[[Exception], object]


class Presence(StrEnum):
    COMPUTER = "computer"
    HERE = "here"
    AWAY = "away"
    INVITED = "invited"
    LEFT = "left"
    NEXT_HAND = "joins next hand"


class Chair(NamedTuple):
    name: str
    presence: Presence


class ClubTable:
    """A hosted table keeps a seat for each guest, who takes it whenever they come."""

    def __init__(
        self, seating: Seating, services: Services, contest: Contest | None = None
    ) -> None:
        self.seating, self.number, self._services = seating, seating.number, services
        self.talk = Talk(self._changed)
        self.game: SharedGame | None = None
        self.here: set[str] = set()
        """Players and watchers alike."""
        self.unable: set[str] = set()
        """Those whose screens are too small to play on."""
        self.at_last_result: set[str] = set()
        """Those who have not accepted the rematch that is being played."""
        self.agreed: set[str] = set()
        """To a pause, or once the game is over to a rematch."""
        self.is_closed = self._has_ended = False
        self._stored: Seating | None = None
        self._running: asyncio.Task[None] | None = None
        if contest:
            self._play(contest)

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
    def chairs(self) -> list[Chair]:
        chairs = []
        for seat, (person, name) in enumerate(zip(self.seating.people, self.names, strict=True)):
            player = self.game.participants[seat].person if self.game else person
            if person is None:
                presence = Presence.LEFT if player else Presence.COMPUTER
            elif person not in self.present:
                presence = Presence.AWAY if self.name_of(person) else Presence.INVITED
            else:
                presence = Presence.HERE if player == person else Presence.NEXT_HAND
            chairs.append(Chair((person and self.name_of(person)) or name, presence))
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
        """Where there is a host, anyone seated can end a pause, but only the host does the rest."""
        if self.leader == OWNER and not (self.game and self.game.is_paused):
            return person == OWNER
        return person in self.present or person == self.leader

    @property
    def terms(self) -> list[str]:
        seating, rules = self.seating, self.seating.house_rules
        terms = [words.terms(rules, seating.lineup, seating.timer, seating.hints)]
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

    def arrive(self, person: str) -> None:
        """To their seat, or else to watch."""
        is_seated = person in self.seating.people
        if not is_seated and person not in self.here and len(self.watchers) >= MOST_WATCHERS:
            raise HeartsError(f"a table has room for {MOST_WATCHERS} watchers")
        self.here.add(person)
        self.at_last_result.discard(person)
        self.seating.stepped_out = [p for p in self.seating.stepped_out if p != person]
        game, name, is_hosted = self.game, self.name_of(person), self._services.is_hosted
        news = "is here" if is_seated else "is watching"
        if game and is_seated and self.is_in_play:
            if seat_of(game.participants, person) is None:
                member = self._services.roster.everyone[person]
                game.seat_late(self.seating.people.index(person), member, at_once=is_hosted)
                news = "is here" if is_hosted else "will join at the next deal"
            else:
                news = "is back"
        self.talk.add(f"{name} {news}.")
        if self._services.is_unattended and not game and self.present >= self._expected:
            self._begin(self.present)

    def sit(self, person: str) -> None:
        if person not in self.seating.people:
            if self._is_playing(person):
                raise HeartsError("you have given up that game, so you can only watch it")
            if not (free := self.free_seats):
                raise HeartsError(f"table {self.number} is full; you can watch it")
            self.seating.people[free[0]] = person
        self.arrive(person)

    def depart(self, person: str, *, to_room: bool) -> None:
        """A seat in a game stays theirs. Any other is freed by going to the room."""
        if person not in self.here:
            return
        has_ended = self.game is not None and not self.is_in_play
        self.here.discard(person)
        for people in (self.unable, self.at_last_result, self.agreed):
            people.discard(person)
        if self._is_playing(person) and person in self.seating.people:
            self.seating.stepped_out += [person] if to_room else []
            self.talk.add(f"{self.name_of(person)} is away.{self._stand_in_notice}")
            return
        if (to_room or has_ended) and not self._services.is_hosted:
            self.seating.vacate(person)
        self.talk.add(f"{self.name_of(person)} has left.")

    @property
    def _stand_in_notice(self) -> str:
        is_moving = self.is_in_play and self.present and not self.stands_still
        return f" A computer stands in after {GRACE:.0f} seconds." if is_moving else ""

    def set_able(self, person: str, is_able: bool) -> None:
        if person in self.here and is_able == (person in self.unable):
            self.unable ^= {person}
            news = (
                "large enough again."
                if is_able
                else f"too small to play on.{self._stand_in_notice}"
            )
            self.talk.add(f"{self.name_of(person)}'s screen is {news}")

    def vacate(self, person: str) -> None:
        """For good. A stand-in finishes their game, and its result is theirs."""
        self.seating.vacate(person)
        if self._is_playing(person):
            self.talk.add(
                f"{self.name_of(person)} has left the game. A computer finishes it for them."
            )
        self._changed()

    def _check_before_start(self) -> None:
        if self.game:
            raise HeartsError("that can be changed only before the start")

    def choose(
        self, person: str, rules: Rules | None = None, lineup: Lineup | None = None,
        timer: int | None = None, hints: bool | None = None,
    ) -> None:  # fmt: skip
        self._check_before_start()
        if person != self.leader or self._services.is_unattended:
            raise HeartsError("only the one who opened the table chooses that")
        if timer not in (None, *TIMERS):
            raise HeartsError("the timer must be off, 20, 45 or 90")
        seating = self.seating
        seating.choose_rules(rules or seating.house_rules)
        seating.level = str(lineup or seating.level)
        seating.timer = seating.timer if timer is None else timer
        seating.hints = seating.hints if hints is None else hints
        self._changed()

    def swap(self, seat: int, other: int) -> None:
        self._check_before_start()
        people = self.seating.people
        people[seat], people[other] = people[other], people[seat]
        self._changed()

    def reserve(self, seat: int, person: str) -> None:
        self.seating.people[seat] = person
        self._changed()

    def _check_seated(self, person: str) -> None:
        if person not in self.present and person != self.leader:
            raise HeartsError("only those who have a seat can do that")

    def start(self, person: str) -> None:
        """The first game, a rematch with those who have accepted, or a game that stands still."""
        self._check_seated(person)
        if not self.may_start(person):
            raise HeartsError("the host says when to start")
        game, name = self.game, self.name_of(person)
        if game and game.is_paused:
            game.pause(False)
            self.talk.add(f"{name} has ended the pause.")
        elif game is None or game.is_over:
            self._begin((self.agreed | {person}) & self.present if game else self.present)
        elif game.clock.is_adjourned:
            game.play_on()
            self.talk.add(f"{name} plays on. Computers stand in for those who are away.")
        else:
            raise HeartsError("the game has begun")

    def ask_for_pause(self, person: str) -> None:
        """Asking again takes the request back."""
        self._check_seated(person)
        if not self.game or not self.is_in_play or self.game.is_paused:
            raise HeartsError("there is no game to pause")
        self.agreed ^= {person}
        if person not in self.agreed:
            self.talk.add(f"{self.name_of(person)} no longer asks for a pause.")
        elif others := self.present - self.agreed:
            needed = listed(sorted(self._names_of(others)))
            self.talk.add(f"{self.name_of(person)} asks for a pause. It needs {needed} to ask too.")
        self._changed()

    def accept_rematch(self, person: str) -> None:
        if person in self.at_last_result:
            self.sit(person)
        elif self.game is None or self.is_in_play:
            raise HeartsError("the game is not over")
        elif person not in self.agreed:
            self._check_seated(person)
            self.agreed.add(person)
            self.talk.add(f"{self.name_of(person)} is ready for a rematch.")

    def abandon(self) -> None:
        """Back to before the start, with the same people. The game stays unfinished."""
        self.close()
        self.game = self.seating.game_id = self.seating.seed = None
        self.agreed, self.at_last_result, self.is_closed = set(), set(), False
        self.talk.add(words.GIVEN_UP)

    def _begin(self, playing: set[str]) -> None:
        seating, services = self.seating, self._services
        if not playing:
            raise HeartsError("nobody has sat down yet")
        if self.game:
            seating.seed, self.at_last_result = None, (self.here & seating.seated) - playing
        if not services.is_hosted:
            for person in seating.seated - playing:
                seating.vacate(person)
        contest = seating.new_game(services.roster.everyone, playing, is_hosted=services.is_hosted)
        seating.game_id = contest.id
        log.info("table %d: a game begins for %s", self.number, listed(contest.names))
        self._play(contest)

    def _play(self, contest: Contest) -> None:
        services = self._services
        choose = PoolThinker(services.workers, self).choose
        game = SharedGame(contest, self.seating.timer, services.saver, choose, self._changed)
        self.game, self.agreed, self._has_ended = game, set(), False
        self._keep()
        game.see(self.present, self._expected)

        async def run() -> None:
            await game.run(services.crashed)
            if not game.is_over:
                self.abandon()

        self._running = asyncio.create_task(run())
        self._services.changed(self)

    def renamed(self, person: str) -> None:
        if self.game:
            self.game.rename(self._services.roster.everyone[person])
        self._changed()

    def _changed(self) -> None:
        """Whatever has happened, draw what follows from it, store it and tell everyone."""
        if self.is_closed:
            return
        if game := self.game:
            game.see(self.present, self._expected)
            if game.is_over and not self._has_ended:
                self._end(game)
            if self.agreed and self.agreed >= self.present and game.is_over:
                self._begin(self.present)
            elif self.agreed and self.agreed >= self.present:
                self.agreed = set()
                game.pause(True)
                self.talk.add("The table is paused.")
            elif game.is_paused and not self.present:
                game.pause(False)
        if not (self.seating.seated or self.is_in_play or self._services.is_hosted):
            self.is_closed = not (self.here and self.game)
        self._keep()
        self._services.changed(self)

    def _end(self, game: SharedGame) -> None:
        self.agreed, self._has_ended = set(), True
        totals = zip(game.public.names, game.public.finished.totals, strict=True)
        log.info("table %d: game over: %s", self.number, ", ".join(f"{n} {t}" for n, t in totals))
        if not self._services.is_hosted:
            for person in self.seating.seated - self.here:
                self.seating.vacate(person)

    def _keep(self) -> None:
        saver, shelf, key = self._services.saver, self._services.shelf, str(self.number)
        if self.is_closed:
            saver.keep(GAMES, partial(shelf.remove, key), key=("table", key))
        elif self.seating != self._stored:
            self._stored = deepcopy(self.seating)
            saver.keep(GAMES, partial(shelf.put, key, self._stored), key=("table", key))

    def close(self) -> None:
        """Nothing more happens at it, and what is stored stays as it is."""
        self.is_closed = True
        if self.game and self._running:
            self._running.cancel()
            self._services.saver.in_order(self.game.close)
