"""Each member's stored place, and whether they are here. Neither depends on a connection."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Container
from datetime import date
from enum import Enum, auto
from functools import partial
from math import inf
from typing import Any, NamedTuple

from msgspec import Struct, structs

from hearts_tui.app.saving import GAMES, Saver
from hearts_tui.club import limits
from hearts_tui.storage.shelves import Shelf

SEEN_SECONDS = 300
"""How often to store that someone is still here, so that a restart knows whom to expect."""


class State(Enum):
    HERE = auto()
    AWAY = auto()
    """The person cannot see the game, and may be back at any moment."""
    GONE = auto()
    """The person has quit, or has been away for too long to be expected."""


class Presence(NamedTuple):
    """Whether a person is here. `since` is when they were last here, by the event loop's clock."""

    state: State = State.GONE
    since: float = -inf
    has_small_screen: bool = False
    """Whether they are away only because their screen is too small to play on."""


class Place(Struct, frozen=True):
    """Where a member returns to, even after a restart. With no `table`, that is the room."""

    table: int | None = None
    at_result: str | None = None
    """The finished game that they stay with, while the table plays a rematch without them."""
    unseen_results: tuple[str, ...] = ()
    day: date | None = None
    """The day of the daily deal that they have open."""
    picks: tuple[str, str] | None = None
    """The hand that they held when they dropped, and the cards that they had picked to pass."""
    seen: float = 0
    """The time at which they were last known to be here, or 0 once they have gone."""
    sits_out: bool = False
    """Whether they stay out of the draw, until they have gone."""
    muted: frozenset[str] = frozenset()
    """The people whose remarks and nudges do not reach them."""


class Attendance:
    """Every member's place and presence.

    `changed` is called with a person whose presence has changed, and their previous presence.
    """

    def __init__(
        self, shelf: Shelf[Place], saver: Saver, changed: Callable[[str, Presence], object]
    ) -> None:
        self._shelf, self._saver, self._changed = shelf, saver, changed
        self.now = asyncio.get_running_loop().time
        self.places: dict[str, Place] = {}
        self._presences: dict[str, Presence] = {}
        self._at_tables = defaultdict[int | None, set[str]](set)
        self._is_here = defaultdict[str, asyncio.Event](asyncio.Event)
        self.here: set[str] = set()
        self._is_closed = False

    def load(self, everyone: Container[str], tables: Container[int]) -> None:
        """Read the places. Whoever was here shortly before the club stopped counts as away."""
        for person, place in self._shelf.latest().items():
            if person in everyone:
                is_open = place.table in tables
                self.places[person] = place if is_open else structs.replace(place, table=None)
                self._at_tables[self.places[person].table].add(person)
                if time.time() < place.seen + SEEN_SECONDS + limits.KEPT_SECONDS:
                    self._presences[person] = Presence(State.AWAY, self.now())

    def forget_places(self) -> None:
        """Clear every place, so that nobody is expected, but keep what outlasts an evening.

        Call this before `load`.
        """
        self._shelf.update(
            lambda places: {
                p: Place(unseen_results=at.unseen_results, muted=at.muted)
                for p, at in places.items()
            }
        )

    def close(self) -> None:
        """Ignore all further changes of presence, so that stopping leaves everyone in place."""
        self._is_closed = True

    def place(self, person: str) -> Place:
        return self.places.get(person) or Place()

    def at_table(self, number: int | None) -> set[str]:
        """Return those whose place is this table, whether or not they are here."""
        return self._at_tables[number]

    def move(self, person: str, **changes: Any) -> None:
        """Change a person's place, and store it."""
        place = structs.replace(before := self.place(person), **changes)
        if place != self.places.get(person):
            self.places[person] = place
            self._at_tables[before.table].discard(person)
            self._at_tables[place.table].add(person)
            self._saver.keep(GAMES, partial(self._shelf.put, person, place), ("place", person))

    def presence(self, person: str) -> Presence:
        return self._presences.get(person) or Presence()

    async def until_here(self, person: str) -> None:
        await self._is_here[person].wait()

    def mark(self, person: str, state: State, *, has_small_screen: bool = False) -> None:
        before = self.presence(person)
        if self._is_closed or (state, has_small_screen) == (before.state, before.has_small_screen):
            return
        has_expired = state is State.GONE and before.state is State.AWAY
        since = before.since if has_expired else self.now()
        self._presences[person] = Presence(state, since, has_small_screen)
        if state is State.HERE:
            self.here.add(person)
            self._is_here[person].set()
            self._note_seen(person)
        else:
            self.here.discard(person)
            self._is_here[person].clear()
        if state is State.GONE:
            self.move(person, seen=0, at_result=None, sits_out=False)
        self._changed(person, before)

    def _note_seen(self, person: str) -> None:
        if abs(time.time() - self.place(person).seen) >= SEEN_SECONDS:
            self.move(person, seen=time.time())

    def expire_absences(self) -> None:
        """Note who is still here, and give up on those who have been away for too long."""
        for person, (state, since, has_small_screen) in list(self._presences.items()):
            if state is State.HERE or has_small_screen:
                self._note_seen(person)
            elif state is State.AWAY and self.now() >= since + limits.KEPT_SECONDS:
                self.mark(person, State.GONE)
