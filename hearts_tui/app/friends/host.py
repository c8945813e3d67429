"""What the host holds besides a seat: the invitations, and the start."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import NamedTuple

from hearts_tui.app.friends.friend import Friend
from hearts_tui.app.friends.party import Party
from hearts_tui.app.friends.plan import TIMERS, Plan
from hearts_tui.text import friends as words


class Invitation(NamedTuple):
    """One seat. `command` is empty unless the seat is for a guest."""

    seat: int
    name: str
    state: str
    command: str


@dataclass
class Host:
    """For the event loop alone. `addresses` has the one that invitations use first."""

    _party: Party
    addresses: list[str]
    key_fingerprint: str

    def __post_init__(self) -> None:
        plan = self._party.plan
        own = self._own = None if plan.host_seat is None else plan.people[plan.host_seat]
        self.friend = Friend(self._party, own) if own else None

    @property
    def plan(self) -> Plan:
        return self._party.plan

    @property
    def has_begun(self) -> bool:
        return self._party.has_begun

    @property
    def invitations(self) -> list[Invitation]:
        plan, address = self.plan, self.addresses[0]
        lines = {s: words.invitation(p.code, address, plan.port) for s, p in plan.guests.items()}
        company = enumerate(self._party.company)
        return [
            Invitation(seat, name, state, lines.get(seat, "")) for seat, (name, state) in company
        ]

    @property
    def terms(self) -> list[str]:
        return self._party.terms

    def listen(self, owner: object, listener: Callable[[], object] | None) -> None:
        self._party.listen(owner, listener)

    def rename(self, name: str) -> None:
        if self._own:
            self._own.name = self.plan.free_name(name, self._own)
            self._party.amend()

    def next_address(self) -> None:
        self.addresses.append(self.addresses.pop(0))

    def next_timer(self) -> None:
        if not self.has_begun:
            self.plan.timer = TIMERS[(TIMERS.index(self.plan.timer) + 1) % len(TIMERS)]
            self._party.amend()

    def switch_hints(self) -> None:
        if not self.has_begun:
            self.plan.hints = not self.plan.hints
            self._party.amend()

    def invite_or_withdraw(self, seat: int) -> None:
        self._party.invite_or_withdraw(seat)

    def swap(self, seat: int, other: int) -> None:
        self._party.swap(seat, other)

    def start(self) -> None:
        """Any thread may call this."""
        self._party.soon(self._party.start)

    def give_up(self) -> None:
        self._party.give_up()

    async def run(self) -> None:
        """Keep the table going, until cancelled."""
        await self._party.run()


Serve = Callable[[Plan], AbstractAsyncContextManager[Host]]
"""Listens for the plan's guests. The command supplies it, so that no front end imports a server."""
