"""Where the computer players and the coach do their work, so that it holds up no key."""

import asyncio
import time
from collections.abc import Callable
from enum import IntEnum
from functools import partial
from threading import Event
from typing import Protocol, TypeVar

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
    """The result may be asked for at any moment, or never."""
    BACKGROUND = 2
    """The result will be needed later."""
    GUESS = 3
    """The result is an opponent's answer to a move that may never be made."""


class Thinker(Protocol):
    """Runs the work of the computer players and the coach.

    Work and its result must be picklable, since a server sends them to another process.
    """

    async def run(
        self, work: Callable[[Stop], Result], urgency: Urgency = Urgency.AWAITED
    ) -> Result:
        """Run work and return its result. All other work gives way to that which is awaited."""

    async def choose(self, player: Player, view: SeatView, *, is_guess: bool = False) -> Cards: ...

    async def until_wanted(self) -> None:
        """Wait while the person is away. Work in the background calls this between its steps."""


class ThreadThinker:
    """A thinker for a process with one person in it. Cancelling a call stops its work.

    Work that is not awaited rests while the screen is drawn, and while more urgent work runs.
    """

    def __init__(self) -> None:
        self._running = [0] * len(Urgency)

    async def run(
        self, work: Callable[[Stop], Result], urgency: Urgency = Urgency.AWAITED
    ) -> Result:
        unwanted = Event()

        def rest_or_stop() -> bool:
            while (any(self._running[:urgency]) or should_rest()) and not unwanted.is_set():
                time.sleep(GIVE_WAY)
            return unwanted.is_set()

        self._running[urgency] += 1
        try:
            return await asyncio.to_thread(work, rest_or_stop if urgency else unwanted.is_set)
        finally:
            self._running[urgency] -= 1
            unwanted.set()

    async def choose(self, player: Player, view: SeatView, *, is_guess: bool = False) -> Cards:
        return await self.run(partial(player, view), Urgency.GUESS if is_guess else Urgency.AWAITED)

    async def until_wanted(self) -> None:
        """Return at once, since the person at this machine is never away."""
