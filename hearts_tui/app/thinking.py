"""Where the computer players and the coach do their work, so that it holds up no key."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import partial
from threading import Event
from typing import Any, Protocol, TypeVar

from hearts_tui.players.thinking import Player, Stop, should_rest
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView

GIVE_WAY = 0.03
"""Seconds between checks on whether other work is still under way, or the screen still busy."""
Result = TypeVar("Result")


class Urgency(IntEnum):
    AWAITED = 0
    """Someone is waiting for the result."""
    AHEAD = 1
    """The result may be asked for at any moment."""
    BACKGROUND = 2
    """The result will be needed later."""
    GUESS = 3
    """The result is an opponent's answer to a move that may never be made."""


class Thinker(Protocol):
    """Runs the work of the computer players and the coach.

    Work and its result must be picklable, since a server sends them to another process.
    """

    async def run(
        self,
        work: Callable[[Stop], Result],
        urgency: Urgency = Urgency.AWAITED,
        key: Hashable = None,
    ) -> Result:
        """Run work and return its result. All other work gives way to that which is awaited.

        If work with the same `key` is under way, that is hurried on instead.
        """

    async def choose(self, player: Player, view: SeatView, *, is_guess: bool = False) -> Cards: ...

    async def until_wanted(self) -> None:
        """Wait while the person is away. Work in the background calls this between its steps."""


@dataclass(eq=False)
class Errand:
    """One piece of work, which is as urgent as the most urgent of those who wait for it."""

    urgency: Urgency
    wanted: list[Urgency] = field(default_factory=list)


class Errands:
    """The work that is under way. `hurried` is called when some becomes more urgent."""

    def __init__(self, hurried: Callable[[], object] = str) -> None:
        self._hurried = hurried
        self._under_way: dict[Hashable, tuple[Errand, asyncio.Future[Any]]] = {}

    async def share(
        self, key: Hashable, urgency: Urgency, start: Callable[[Errand], Awaitable[Result]]
    ) -> Result:
        """Join the work with this key, or start it. It is cancelled once nobody waits for it."""
        if key not in self._under_way:
            self._under_way[key] = (new := Errand(urgency)), asyncio.ensure_future(start(new))
        errand, task = self._under_way[key]
        errand.wanted.append(urgency)
        if urgency < errand.urgency:
            errand.urgency = urgency
            self._hurried()
        try:
            result: Result = await asyncio.shield(task)
            return result
        finally:
            errand.wanted.remove(urgency)
            errand.urgency = min(errand.wanted, default=errand.urgency)
            if not errand.wanted:
                task.cancel()
                del self._under_way[key]


class ThreadThinker:
    """A thinker for a process with one person in it. Cancelling a call stops its work.

    Work that is not awaited rests while the screen is drawn, and while more urgent work runs.
    """

    def __init__(self) -> None:
        self._errands, self._running = Errands(), frozenset[Errand]()

    async def run(
        self,
        work: Callable[[Stop], Result],
        urgency: Urgency = Urgency.AWAITED,
        key: Hashable = None,
    ) -> Result:
        return await self._errands.share(key or object(), urgency, partial(self._on_a_thread, work))

    async def _on_a_thread(self, work: Callable[[Stop], Result], errand: Errand) -> Result:
        unwanted = Event()

        def must_rest() -> bool:
            is_outranked = any(other.urgency < errand.urgency for other in self._running)
            return is_outranked or (errand.urgency is not Urgency.AWAITED and should_rest())

        def rest_or_stop() -> bool:
            while must_rest() and not unwanted.is_set():
                time.sleep(GIVE_WAY)
            return unwanted.is_set()

        self._running |= {errand}
        try:
            return await asyncio.to_thread(work, rest_or_stop)
        finally:
            self._running -= {errand}
            unwanted.set()

    async def choose(self, player: Player, view: SeatView, *, is_guess: bool = False) -> Cards:
        urgency = Urgency.GUESS if is_guess else Urgency.AWAITED
        return await self.run(partial(player, view), urgency, (player, view))

    async def until_wanted(self) -> None:
        """Return at once, since the person at this machine is never away."""
