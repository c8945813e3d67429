"""Where the computer players and the coach do their work, so that it holds up no key."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from threading import Event
from typing import Protocol, TypeVar

from hearts_tui.players.thinking import Player, Stop, should_rest
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView

GIVE_WAY = 0.03
"""Seconds between checks on whether other work is still under way, or the screen still busy."""
Result = TypeVar("Result")


class Thinker(Protocol):
    """Runs the work of the computer players and the coach.

    Work and its result must be picklable, since a server sends them to another process.
    """

    async def run(self, work: Callable[[Stop], Result], *, in_background: bool = False) -> Result:
        """Run work and return its result. Background work gives way to all other work."""

    async def choose(self, player: Player, view: SeatView) -> Cards: ...

    async def until_wanted(self) -> None:
        """Wait while the person is away. Work in the background calls this between its steps."""


class ThreadThinker:
    """A thinker for a process with one person in it. Cancelling a call stops its work."""

    def __init__(self) -> None:
        self._awaited: set[Event] = set()

    async def run(self, work: Callable[[Stop], Result], *, in_background: bool = False) -> Result:
        unwanted = Event()

        def rest_or_stop() -> bool:
            while (self._awaited or should_rest()) and not unwanted.is_set():
                time.sleep(GIVE_WAY)
            return unwanted.is_set()

        if not in_background:
            self._awaited.add(unwanted)
        try:
            return await asyncio.to_thread(work, rest_or_stop if in_background else unwanted.is_set)
        finally:
            self._awaited.discard(unwanted)
            unwanted.set()

    async def choose(self, player: Player, view: SeatView) -> Cards:
        return await self.run(partial(player, view))

    async def until_wanted(self) -> None:
        """Return at once, since the person at this machine is never away."""
