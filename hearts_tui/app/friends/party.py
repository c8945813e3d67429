"""Everyone at one hosted table, from the invitations to the rematch.

It lives on the event loop, and leaves the disk and all thinking to threads.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from hmac import compare_digest
from itertools import count
from math import inf
from threading import Event
from typing import NamedTuple

from hearts_tui.app.friends.clock import Clock
from hearts_tui.app.friends.plan import Person, Plan, new_code, plan_shelf
from hearts_tui.app.saving import Saver
from hearts_tui.engine.deal import new_seed
from hearts_tui.engine.game import Game
from hearts_tui.players import levels
from hearts_tui.players.thinking import Stop
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.storage.games import GameStore
from hearts_tui.storage.saved import SavedGame
from hearts_tui.table.computers import seat_computers
from hearts_tui.table.events import Terms
from hearts_tui.table.table import Table
from hearts_tui.text import friends as words

REMARKS_KEPT = 100
RETRY_SECONDS = 3


class Remark(NamedTuple):
    """A line of talk or, with no speaker, of news from the table."""

    number: int
    speaker: str | None
    text: str


class Party:
    """`tell` hears of trouble with the disk, which is for the host alone. Keep `run` running."""

    def __init__(
        self, plan: Plan, games: GameStore, tell: Callable[[str], None], *, unattended: bool = False
    ) -> None:
        self.plan, self.rules = plan, Rules.from_dict(plan.rules)
        self.saver = Saver(games, tell)
        self.table: Table | None = None
        self.clock: Clock | None = None
        self.present: set[Person] = set()
        self.remarks: deque[Remark] = deque(maxlen=REMARKS_KEPT)
        self._listeners: dict[object, Callable[[], object]] = {}
        self.loop = asyncio.get_running_loop()
        self._shelf, self._tell, self._unattended = plan_shelf(games), tell, unattended
        self._disk = ThreadPoolExecutor(1)
        self._failure: Exception | None = None
        self._news, self._numbers = asyncio.Event(), count(1)
        self._wants_game = plan.game_id is not None

    def in_order(self, work: Callable[[], object]) -> None:
        """Have something done off the event loop, after all that was asked for before it."""

        def attempt() -> None:
            try:
                work()
            except Exception as error:
                self.soon(partial(self._fail, error))

        with suppress(RuntimeError):  # the party is over
            self._disk.submit(attempt)

    def _fail(self, error: Exception) -> None:
        self._failure = error
        self._news.set()

    async def keep_plan(self) -> None:
        await self.loop.run_in_executor(self._disk, self._keep_plan)

    def _keep_plan(self) -> None:
        try:
            self._shelf.put("table", self.plan)
        except HeartsError as error:
            self._tell(f"The invitations are not being saved: {error}.")

    async def run(self) -> None:
        ended, thinker = Event(), ThreadPoolExecutor(1)
        try:
            while not self._failure:
                self._news.clear()
                if self._wants_game:
                    self._seat_everyone(await self.loop.run_in_executor(self._disk, self._game))
                wait = await self.loop.run_in_executor(thinker, self._advance, ended.is_set)
                if self.saver.trouble:
                    self.in_order(self.saver.save_waiting)
                    wait = min(wait, RETRY_SECONDS)
                with suppress(TimeoutError):
                    async with asyncio.timeout(None if wait == inf else wait):
                        await self._news.wait()
            raise self._failure
        finally:
            ended.set()
            thinker.shutdown(wait=False)
            self._disk.submit(self.saver.save_waiting)
            self._disk.shutdown()
            if self.table:
                self.table.close()

    def _advance(self, stop: Stop) -> float:
        return clock.advance(stop) if (clock := self.clock) else inf

    def _game(self) -> SavedGame:
        """The plan's game if it is still to be finished, or else a new one, stored."""
        plan = self.plan
        saved = self.saver.load(plan.game_id) if plan.game_id else None
        if saved and not saved.game.is_over:
            self.saver.keep(saved)
            return saved
        plan.games_begun += 1
        seed = new_seed() if plan.chosen_seed is None else plan.chosen_seed
        game, own = Game(self.rules).with_next_hand(seed), plan.host_seat
        saved = SavedGame(
            game, seed, plan.level, levels.edition(plan.level), plan.names,
            seat=-1 if own is None else own, friends=True,
        )  # fmt: skip
        self.saver.keep(saved)
        self.saver.store(game, self._terms(saved))
        plan.game_id = saved.id
        self._keep_plan()
        return saved

    def _terms(self, saved: SavedGame) -> Terms:
        plan = self.plan
        return Terms(
            plan.names, saved.level, saved.edition, saved.assisted,
            hints=plan.hints, with_friends=True, seed_was_chosen=plan.chosen_seed is not None,
        )  # fmt: skip

    def _seat_everyone(self, saved: SavedGame) -> None:
        table = Table(saved.game, saved.seed, terms=self._terms(saved), store=self.saver.store)
        people = {seat: person for seat, person in enumerate(self.plan.people) if person}
        seat_computers(table, sorted(range(self.rules.seats), key=people.__contains__), self._tell)
        clock = Clock(table, {seat: table.players.pop(seat) for seat in people}, self.plan.timer)
        for seat, person in people.items():
            if person.name and (person.code or not self._unattended):
                clock.leave(seat)
        for person in self.present:
            clock.arrive(self.plan.people.index(person))
        table.listeners[self] = lambda: self.soon(self._news.set)
        self.table, self.clock, self._wants_game = table, clock, False
        self.changed()

    def soon(self, action: Callable[[], object]) -> None:
        """From any thread."""
        with suppress(RuntimeError):  # the loop has closed
            self.loop.call_soon_threadsafe(action)

    @property
    def has_begun(self) -> bool:
        return self.table is not None or self._wants_game

    @property
    def terms(self) -> list[str]:
        plan = self.plan
        return words.terms(self.rules, plan.timer, plan.hints, plan.chosen_seed is not None)

    @property
    def company(self) -> list[tuple[str, str]]:
        """Each seat's name, and who is in it."""
        states = (
            words.presence(person is not None, person in self.present, bool(person and person.name))
            for person in self.plan.people
        )
        return list(zip(self.plan.names, states, strict=True))

    def listen(self, owner: object, listener: Callable[[], object] | None) -> None:
        """The listener is called on the event loop, whenever people come, go or talk."""
        self._listeners.pop(owner, None)
        if listener:
            self._listeners[owner] = listener

    def changed(self) -> None:
        self._news.set()
        for listener in list(self._listeners.values()):
            listener()

    def announce(self, text: str, speaker: str | None = None) -> None:
        self.remarks.append(Remark(next(self._numbers), speaker, text))
        self.changed()

    def start(self, name: str = "") -> None:
        """The first game; or a rematch, with the name of whoever asks."""
        if not self._wants_game and (self.table.game.is_over if self.table else not name):
            self._wants_game = True
            if name:
                self.announce(words.rematch(name))
            self.changed()

    def give_up(self) -> None:
        """Back to the invitations, with the same people."""
        if self.table and not self._wants_game:
            self.table.close()
            self.table = self.clock = self.plan.game_id = self.plan.seed = None
            self.amend()
            self.announce(words.GIVEN_UP)

    def invited(self, code: str) -> Person | None:
        given = code.lower().encode(errors="replace")
        guests = self.plan.guests.values()
        return next((guest for guest in guests if compare_digest(guest.code.encode(), given)), None)

    def arrive(self, person: Person, name: str) -> None:
        if person not in self.plan.people or person in self.present:
            return
        was_known, person.name = bool(person.name), person.name or name
        self.present.add(person)
        if not was_known:
            self.amend()
        if self.clock:
            self.clock.arrive(self.plan.people.index(person))
        self.announce(words.arrived(person.name, again=was_known and self.table is not None))
        if self._unattended and not self.table and self.present >= {*self.plan.guests.values()}:
            self.start()

    def leave(self, person: Person) -> None:
        if person in self.present:
            self.present.remove(person)
            if self.clock:
                self.clock.leave(self.plan.people.index(person))
            self.announce(words.left(person.name, in_play=self.table is not None))

    def invite_or_withdraw(self, seat: int) -> None:
        """Once the game has begun, only a seat that began with a guest can have another."""
        person, has_begun = self.plan.people[seat], self.has_begun
        if seat == self.plan.host_seat or (has_begun and person is None):
            raise HeartsError("that seat is not for a guest")
        self.plan.people[seat] = Person(new_code()) if has_begun or person is None else None
        if person:
            self.present.discard(person)
        if self.clock:
            self.clock.leave(seat, for_good=True)
        self.amend()

    def swap(self, seat: int, other: int) -> None:
        if self.has_begun:
            raise HeartsError("people change seats only before the start")
        people = self.plan.people
        people[seat], people[other] = people[other], people[seat]
        self.amend()

    def amend(self) -> None:
        self.in_order(self._keep_plan)
        if table := self.table:
            self.in_order(lambda: table.amend(names=self.plan.names))
        self.changed()
