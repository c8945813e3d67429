"""Who sets a table's pace: the one person who plays alone, or a clock when there are several."""

from collections.abc import Callable, Mapping, Set
from math import inf
from typing import Protocol

from hearts_tui.table.events import Turn
from hearts_tui.table.table import Table

AWAY_SECONDS = 30.0
"""The seconds for which a table waits for someone who is away, before a computer stands in."""
SCORES_SECONDS = 20.0
"""The seconds for which the scores stay, unless all have gone on."""
NUDGE_SECONDS, IDLE_SECONDS = 120.0, 10.0
"""The seconds that a nudged player has for a move, and for each move after one that they missed."""


class Timing(Protocol):
    """A table's pace. Each method returns the seconds until a step is due, or infinity."""

    def until_computer(self) -> float: ...
    def until_stand_in(self, turn: Turn) -> float: ...
    def until_deal(self) -> float: ...


class OwnPace:
    """The pace of a game played alone.

    A computer player moves only when the front end asks, so an open menu pauses the game.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self._asked_after: int | None = None

    def ask_after(self, number: int | None) -> None:
        """Allow one move, to follow the event with this number."""
        if number != self._asked_after:
            self._asked_after = number
            self._table.wake()

    def until_computer(self) -> float:
        return 0 if self._asked_after == self._table.last_number else inf

    def until_stand_in(self, turn: Turn) -> float:
        return inf

    def until_deal(self) -> float:
        return 0 if self._table.ready and not self._table.not_ready else inf


class Clock:
    """The pace of a shared table.

    It waits for nobody's screen, and has stand-ins play for those who are absent or slow.

    While every player is away the table stands still. If that lasts longer than `AWAY_SECONDS`,
    it is adjourned: it has no timer and no stand-ins until all are back, or someone plays on.
    """

    def __init__(
        self, table: Table, timer: int, now: Callable[[], float], *, is_adjourned: bool = False
    ) -> None:
        self._table, self._timer, self._now = table, timer, now
        self._players: Set[str] = set()
        self._regulars: Set[str] = set()
        self._away: Mapping[str, float] = {}
        self._stood_in_for: set[str] = set()
        self._asked: dict[int, tuple[Turn, float]] = {}
        self._hurried: dict[int, float] = {}
        """The time by which each hurried seat must answer its open turn."""
        self._idle: set[int] = set()
        self._scored = 0, 0.0
        self._awaits_all = is_adjourned

    def update_presence(
        self, players: Set[str], away: Mapping[str, float], regulars: Set[str] = frozenset()
    ) -> None:
        """Note who is still in the game, and since when each absent player has been away.

        If there are `regulars`, the table stands still without them, whoever else is here.
        """
        if (players, away, regulars or players) == (self._players, self._away, self._regulars):
            return
        if self._is_empty:
            self._awaits_all |= self._now() >= max(self._away.values()) + AWAY_SECONDS
            self.restart_timers()
        self._players, self._away, self._regulars = players, away, regulars or players
        self._stood_in_for &= away.keys()
        if self._awaits_all and not away:
            self.play_on()
        self._table.wake()

    @property
    def _is_empty(self) -> bool:
        return bool(self._regulars) and self._regulars <= self._away.keys()

    @property
    def is_adjourned(self) -> bool:
        return self._is_empty or (self._awaits_all and bool(self._players))

    @property
    def missed(self) -> Set[str]:
        """The players who are away, and for whom no stand-in has begun to play."""
        return self._away.keys() - self._stood_in_for

    def play_on(self) -> None:
        """Have stand-ins take over at once for the absent, and restart every timer."""
        self._awaits_all, self._stood_in_for = False, set(self._away)
        self.restart_timers()

    def restart_timers(self) -> None:
        self._asked, self._hurried, self._idle, self._scored = {}, {}, set(), (0, 0.0)
        self._table.wake()

    def hurry(self, seat: int) -> bool:
        """Limit the time for a seat's open turn. Return whether it had no limit before."""
        turn = self._table.turn(seat)
        if not turn or self.is_adjourned or self._time_is_up_at(turn) < inf:
            return False
        self._hurried[seat] = self._now() + NUDGE_SECONDS
        self._table.wake()
        return True

    def _time_is_up_at(self, turn: Turn) -> float:
        """Return when a turn's time runs out. It starts when the turn is first asked about."""
        seat, now = turn.view.seat, self._now()
        if self._asked.get(seat, (None,))[0] != turn:
            self._asked[seat] = turn, now
            self._hurried[seat] = now + IDLE_SECONDS if seat in self._idle else inf
            self._idle.discard(seat)
        if self.is_adjourned:
            return inf
        return min(self._asked[seat][1] + (self._timer or inf), self._hurried[seat])

    def seconds_left(self, seat: int) -> float | None:
        """Return what is left on the turn timer, if it is running for this seat."""
        turn = self._asked.get(seat, (None,))[0]
        end = self._time_is_up_at(turn) if turn and turn == self._table.turn(seat) else inf
        return end - self._now() if end < inf else None

    def until_computer(self) -> float:
        return inf if self._is_empty else 0

    def until_stand_in(self, turn: Turn) -> float:
        seat, end, now = turn.view.seat, self._time_is_up_at(turn), self._now()
        if now >= self._hurried[seat]:
            self._idle.add(seat)
        return min(self._waits_until(seat, self._asked[seat][1]), end) - now

    def until_deal(self) -> float:
        if self._scored[0] != (number := len(self._table.game.hands)):
            self._scored = number, self._now()
        scored, waits = self._scored[1], self._table.not_ready
        last = max((self._waits_until(seat, scored) for seat in waits), default=-inf)
        limit = inf if self.is_adjourned else scored + SCORES_SECONDS
        return inf if self._is_empty else min(last, limit) - self._now()

    def _waits_until(self, seat: int, asked: float) -> float:
        """Return when the table stops waiting for a seat. It waits only once in each absence."""
        person = self._table.contest.participants[seat].person
        if self._is_empty:
            return inf
        if person is None or person not in self._players:
            return -inf
        if person not in self._away or self._awaits_all:
            return inf
        if self._now() >= (end := max(asked, self._away[person]) + AWAY_SECONDS):
            self._stood_in_for.add(person)
        return -inf if person in self._stood_in_for else end
