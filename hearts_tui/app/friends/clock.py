"""Keeps a shared table moving: computer players, and stand-ins for the absent and the slow."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from math import inf

from hearts_tui.players.thinking import Player, Stop
from hearts_tui.table.events import Turn
from hearts_tui.table.table import Table

GRACE = 30.0
"""Seconds that the table waits for someone who has dropped."""
SCORES = 20.0
"""Seconds for which the scores stay, unless all have gone on."""


class Clock:
    """`stand_ins` play for the people, by seat. With everyone away, the table stands still."""

    def __init__(
        self,
        table: Table,
        stand_ins: Mapping[int, Player],
        timer: int,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self._table, self._stand_ins, self._timer, self._now = table, stand_ins, timer, now
        self._held_from: dict[int, float] = dict.fromkeys(stand_ins, -inf)
        self._asked: dict[int, tuple[Turn, float]] = {}
        self._scored = 0, 0.0

    def arrive(self, seat: int) -> None:
        if self._is_deserted:  # the others' wait starts now, and their turns afresh
            self._asked, waits_until = {}, self._now() + GRACE
            self._held_from = {
                s: t if t == -inf else waits_until for s, t in self._held_from.items()
            }
        self._held_from[seat] = inf

    def leave(self, seat: int, *, for_good: bool = False) -> None:
        self._held_from[seat] = -inf if for_good else self._now() + GRACE

    def seconds_left(self, seat: int) -> float | None:
        """On the turn timer, if it is running for this seat."""
        turn, since = self._asked.get(seat, (None, 0))
        is_running = self._timer and turn and turn == self._table.turn(seat)
        return since + self._timer - self._now() if is_running else None

    @property
    def _is_deserted(self) -> bool:
        return inf not in self._held_from.values()

    def advance(self, stop: Stop) -> float:
        """Do the next thing that is due. Gives the seconds until there may be another."""
        if self._is_deserted or self._table.game.is_over:
            return inf
        when, act = min(self._deadlines(stop), key=lambda due: due[0], default=(inf, None))
        if self._table.step(stop):
            return 0
        if act and when <= self._now():
            act()
        return max(when - self._now(), 0)

    def _deadlines(self, stop: Stop) -> list[tuple[float, Callable[[], object]]]:
        table, due = self._table, list[tuple[float, Callable[[], object]]]()
        if (hand := table.game.hand).is_over:
            if self._scored[0] != hand.number:
                self._scored = hand.number, self._now()
            awaited = (self._held_from[seat] for seat in table.not_ready)
            return [(min(self._scored[1] + SCORES, max(awaited, default=-inf)), table.deal)]
        for seat in self._stand_ins:
            if turn := table.turn(seat):
                if self._asked.get(seat, (None,))[0] != turn:
                    self._asked[seat] = turn, self._now()
                late = self._asked[seat][1] + (self._timer or inf)
                due.append((min(late, self._held_from[seat]), partial(self._stand_in, turn, stop)))
        return due

    def _stand_in(self, turn: Turn, stop: Stop) -> None:
        self._table.submit(turn, self._stand_ins[turn.view.seat](turn.view, stop))
