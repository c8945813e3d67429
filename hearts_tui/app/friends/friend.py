"""What one person holds of a party, host or guest alike: a seat, the talk, and who is here."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from hearts_tui.app.friends.party import Party, Remark
from hearts_tui.app.friends.plan import Person
from hearts_tui.app.profile import Profile
from hearts_tui.formats.names import printable
from hearts_tui.formats.record import Record
from hearts_tui.players.thinking import Stop, never
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.table.events import Turn
from hearts_tui.table.seat import Seat
from hearts_tui.table.table import Table
from hearts_tui.text import friends as words

LONGEST_REMARK = 120
REMARKS, REMARK_SECONDS = 5, 10
"""How many remarks one person may make in how long."""


class GuestProfile(Profile):
    """Its folder is not the host's, and its settings last for as long as the host runs."""

    is_guest = True

    def _save_settings(self, **changes: Any) -> None:
        return None


class SharedSeat(Seat):
    """The party moves the table, and stores every move off the event loop."""

    def __init__(self, table: Table, number: int, party: Party) -> None:
        super().__init__(table, number)
        self._party = party
        self._answered: Turn | None = None

    @property
    def record(self) -> Record:
        """People sat at this table, so no level answers for the others' moves."""
        return replace(super().record, level=None, edition=None)

    @property
    def turn(self) -> Turn | None:
        turn = super().turn
        return None if turn == self._answered else turn

    def let_others_play(self, stop: Stop = never) -> bool:
        return False

    def prefer(self, *, play_forced: bool, finish_early: bool) -> None:
        was_asked = self.turn
        super().prefer(play_forced=play_forced, finish_early=finish_early)
        if was_asked and not self.turn:
            self._table.wake()

    def move(self, turn: Turn, cards: Cards) -> None:
        turn.view.check(cards)
        self._answered = turn
        self._party.in_order(partial(super().move, turn, cards))

    def go_on(self) -> None:
        self._party.in_order(super().go_on)

    def mark_assisted(self) -> None:
        self._party.in_order(super().mark_assisted)


class Friend:
    """Any thread may call."""

    def __init__(self, party: Party, person: Person) -> None:
        self._party, self._person = party, person
        self._seats: dict[Table, Seat] = {}
        self._spoke: deque[float] = deque(maxlen=REMARKS)
        self._has_left = False

    @property
    def name(self) -> str:
        """Empty until one has been given."""
        return self._person.name

    @property
    def usual_name(self) -> str:
        return self._party.plan.names[self._party.plan.people.index(self._person)]

    @property
    def is_invited(self) -> bool:
        return self._person in self._party.plan.people

    @property
    def seat(self) -> Seat | None:
        """`None` before the start. A rematch brings another."""
        if (table := self._party.table) is None or not self.is_invited:
            return None
        if table not in self._seats:
            number = self._party.plan.people.index(self._person)
            self._seats = {table: SharedSeat(table, number, self._party)}
        return self._seats[table]

    @property
    def terms(self) -> list[str]:
        return self._party.terms

    @property
    def company(self) -> list[tuple[str, str]]:
        return self._party.company

    @property
    def seconds_left(self) -> float | None:
        clock, seat = self._party.clock, self.seat
        return clock.seconds_left(seat.number) if clock and seat else None

    @property
    def last_remark(self) -> int:
        return max((remark.number for remark in self.remarks()), default=0)

    @property
    def last_words(self) -> str:
        """The latest that anyone said."""
        said = (words.remark(r.speaker, r.text) for r in reversed(self.remarks()) if r.speaker)
        return next(said, "")

    def remarks(self, after: int = 0) -> list[Remark]:
        return [remark for remark in self._party.remarks.copy() if remark.number > after]

    def listen(self, owner: object, listener: Callable[[], object] | None) -> None:
        self._party.listen(owner, listener)

    def sit_down(self, name: str = "") -> None:
        """A name is given once, and kept."""
        name = self.name or self._party.plan.free_name(name or self.usual_name, self._person)
        self._party.soon(lambda: None if self._has_left else self._party.arrive(self._person, name))

    def leave(self) -> None:
        """On the event loop, and for good: a new connection makes a new `Friend`."""
        self._has_left = True
        self._party.leave(self._person)

    def say(self, text: str) -> None:
        if not (text := printable(text).strip()) or not self.name:
            return
        if len(text) > LONGEST_REMARK:
            raise HeartsError(f"a remark has room for {LONGEST_REMARK} letters")
        if len(self._spoke) == REMARKS and time.monotonic() - self._spoke[0] < REMARK_SECONDS:
            raise HeartsError(f"the limit is {REMARKS} remarks in {REMARK_SECONDS} seconds")
        self._spoke.append(time.monotonic())
        self._party.soon(partial(self._party.announce, text, self.name))

    def rematch(self) -> None:
        if self._party.table:
            self._party.soon(partial(self._party.start, self.name))
