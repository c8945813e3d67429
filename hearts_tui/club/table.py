"""What people do at one of the club's tables: come and go, start, pause and play again."""

import asyncio
from copy import deepcopy
from functools import partial

from hearts_tui.app.saving import GAMES
from hearts_tui.club import log
from hearts_tui.club.clock import GRACE
from hearts_tui.club.game import SharedGame
from hearts_tui.club.limits import MOST_WATCHERS
from hearts_tui.club.seating import TIMERS, Seating
from hearts_tui.club.table_state import Services, TableState
from hearts_tui.club.talk import Talk
from hearts_tui.club.thinking import PoolThinker
from hearts_tui.players.opponents import Lineup
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.table.contest import Contest
from hearts_tui.text import club as words
from hearts_tui.text.wording import listed


class ClubTable(TableState):
    def __init__(
        self, seating: Seating, services: Services, contest: Contest | None = None
    ) -> None:
        super().__init__(seating, services)
        self.talk = Talk(self._changed)
        self.is_closed = self._has_ended = False
        self._stored: Seating | None = None
        self._running: asyncio.Task[None] | None = None
        if contest:
            self._play(contest)

    def arrive(self, person: str) -> None:
        """To their seat, or else to watch."""
        is_seated = person in self.seating.people
        if not is_seated and person not in self.here and len(self.watchers) >= MOST_WATCHERS:
            raise HeartsError(f"a table has room for {MOST_WATCHERS} watchers")
        self.here.add(person)
        if self.is_in_play:
            self._follow_names()
        self.at_last_result.discard(person)
        self.seating.stepped_out = [p for p in self.seating.stepped_out if p != person]
        news = "is here" if is_seated else "is watching"
        if is_seated and self._is_playing(person):
            news = "is back"
        elif self._seat_if_late(person) and not self._services.is_hosted:
            news = "will join at the next deal"
        self.talk.add(f"{self.name_of(person)} {news}.")

    def _seat_if_late(self, person: str) -> bool:
        """Whether the game began without someone who has a seat and can now play."""
        is_late = person in self.present and self.is_in_play and not self._is_playing(person)
        if is_late and self.game:
            seat, member = self.seating.people.index(person), self._services.roster.everyone[person]
            self.game.seat_late(seat, member, at_once=self._services.is_hosted)
        return is_late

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
            self._seat_if_late(person)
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
            raise HeartsError(
                "the host says when to start"
                if self._services.is_hosted
                else "only those who are in that game can play on"
            )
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
        self.game = self.seating.game_id = self.seating.seed = self.seating.first_seed = None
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
        self._services.changed(self.number)

    def _follow_names(self) -> None:
        if self.game:
            self.game.follow_names({person: self.name_of(person) for person in self.seating.seated})

    def renamed(self) -> None:
        self._follow_names()
        self._changed()

    def _changed(self) -> None:
        """Whatever has happened, draw what follows from it, store it and tell everyone."""
        if self.is_closed:
            return
        if game := self.game:
            game.see(self.present, self._expected)
            if game.is_over and not self._has_ended:
                self._end(game)
            all_agree = self.present and self.agreed >= self.present
            if all_agree and game.is_over:
                self._begin(self.present)
            elif all_agree:
                self.agreed = set()
                game.pause(True)
                self.talk.add("The table is paused.")
            elif game.is_paused and not self.present:
                game.pause(False)
        elif self._services.is_unattended and self.present and self.present >= self._expected:
            self._begin(self.present)
        if not (self.seating.seated or self.is_in_play or self._services.is_hosted):
            self.is_closed = not (self.here and self.game)
        self._keep()
        self._services.changed(self.number)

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
