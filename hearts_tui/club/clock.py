"""Keeps a shared table moving: computer players, and stand-ins for the absent and the slow."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from math import inf

from hearts_tui.table.events import Turn
from hearts_tui.table.table import Choose, Table

GRACE = 30.0
"""Seconds that the table waits for someone who has dropped."""
SCORES = 20.0
"""Seconds for which the scores stay, unless all have gone on."""
Due = tuple[float, Callable[[], Awaitable[object]]]


class Clock:
    """With everyone away the table stands still, and is adjourned.

    An adjourned table has no timer and no stand-ins, until all are back or someone plays on.
    """

    def __init__(
        self, table: Table, timer: int, choose: Choose, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._table, self._timer, self._choose, self._now = table, timer, choose, now
        self._present: set[str] = set()
        self._expected: set[str] = set()
        self._grace_ends: dict[str, float] = {}
        self._asked: dict[int, tuple[Turn, float]] = {}
        self._scored = 0, 0.0
        self.is_adjourned = False

    def see(self, present: set[str], expected: set[str]) -> None:
        """Someone in the game who is not `expected` has left it for good."""
        self._grace_ends |= dict.fromkeys(self._present - present, self._now() + GRACE)
        self._present, self._expected = present, expected
        if expected and not present:
            self.is_adjourned = True
        elif self.is_adjourned and present >= expected:
            self.play_on()

    def play_on(self) -> None:
        """Stand-ins take over at once for the absent, and every wait starts afresh."""
        self.is_adjourned, self._grace_ends = False, {}
        self.restart_timers()

    def restart_timers(self) -> None:
        self._asked, self._scored = {}, (0, 0.0)

    def seconds_left(self, seat: int) -> float | None:
        """On the turn timer, if it is running for this seat."""
        turn, since = self._asked.get(seat, (None, 0))
        is_running = (
            self._timer and not self.is_adjourned and turn and turn == self._table.turn(seat)
        )
        return since + self._timer - self._now() if is_running else None

    def _stand_in_from(self, person: str) -> float:
        if person not in self._expected:
            return -inf
        if person in self._present or self.is_adjourned:
            return inf
        return self._grace_ends.get(person, -inf)

    async def advance(self) -> float:
        """Do the next thing that is due. Gives the seconds until there may be another."""
        when, act = min(self._due(), key=lambda due: due[0], default=(inf, None))
        if act is None or when > self._now():
            return when - self._now()
        await act()
        return 0

    def _due(self) -> Iterator[Due]:
        table = self._table
        if table.is_paused or table.game.is_over or (self._expected and not self._present):
            return
        people = {n: p for n, p in enumerate(table.contest.participants) if p.person}
        waits = {seat: self._stand_in_from(str(p.person)) for seat, p in people.items()}
        if (hand := table.game.hand).is_over:
            if self._scored[0] != hand.number:
                self._scored = hand.number, self._now()
            last = max((waits.get(seat, inf) for seat in table.not_ready), default=-inf)
            limit = inf if self.is_adjourned else self._scored[1] + SCORES
            yield min(last, limit), partial(asyncio.to_thread, table.deal)
            return
        if computer := table.computer_to_move:
            yield -inf, partial(table.let_move, *computer, self._choose)
        for seat, participant in people.items():
            if turn := table.turn(seat):
                if self._asked.get(seat, (None,))[0] != turn:
                    self._asked[seat] = turn, self._now()
                is_timed = self._timer and not self.is_adjourned
                late = self._asked[seat][1] + self._timer if is_timed else inf
                move = partial(
                    table.let_move, turn, participant.opponent, self._choose, by_stand_in=True
                )
                yield min(late, waits[seat]), move
