"""Who gets in. The user name is the invitation, and opens one channel that runs the game.

asyncssh refuses commands, sftp and all forwarding unless a server asks for them, and none is.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Collection
from functools import partial

import asyncssh

from hearts_tui.app.friends.plan import Person
from hearts_tui.net import limits
from hearts_tui.net.session import GuestSession
from hearts_tui.text import friends as words


class Door:
    def __init__(
        self, invited: Callable[[str], Person | None], welcome: Callable[[Person], GuestSession]
    ) -> None:
        self.invited, self.welcome = invited, welcome
        self.waiting: dict[Visitor, None] = {}
        self.inside: dict[Person, Visitor] = {}
        self._wrong = defaultdict[str, limits.Allowance](
            partial(limits.Allowance, limits.WRONG_TRIES, limits.WRONG_TRY_SECONDS)
        )

    async def check(self, code: str, address: str) -> Person | None:
        for stale in [other for other, tries in self._wrong.items() if not tries.used]:
            del self._wrong[stale]
        if self._wrong[address].used >= limits.WRONG_TRIES:
            await asyncio.sleep(limits.PENALTY_SECONDS)
        if (person := self.invited(code)) is None:
            self._wrong[address].spend()
        return person

    def dismiss_all_but(self, invited: Collection[Person | None]) -> None:
        for person in self.inside.keys() - invited:
            self.inside.pop(person).dismiss(words.WITHDRAWN)

    async def close(self) -> None:
        visitors = [*self.waiting, *self.inside.values()]
        for visitor in visitors:
            visitor.dismiss(words.HOST_LEFT)
        if visitors:
            closing = [asyncio.create_task(v.connection.wait_closed()) for v in visitors]
            await asyncio.wait(closing, timeout=0.5)
        for visitor in visitors:
            visitor.connection.abort()


def _watch_traffic(connection: asyncssh.SSHServerConnection, flooded: Callable[[], None]) -> None:
    """asyncssh takes input without limit, and ignores asyncio's word that output is piling up."""
    allowance = limits.Allowance(limits.INPUT_BYTES, limits.INPUT_SECONDS)
    receive, later = connection.data_received, asyncio.get_running_loop().call_later
    blocked: list[asyncio.TimerHandle] = []

    def receive_within_limit(data: bytes) -> None:
        if allowance.spend(len(data)):
            receive(data)
        else:
            vars(connection).update(data_received=lambda data: None)
            flooded()

    vars(connection).update(
        data_received=receive_within_limit,
        pause_writing=lambda: blocked.append(later(limits.BLOCKED_SECONDS, connection.abort)),
        resume_writing=lambda: blocked.pop().cancel(),
    )


class Visitor(asyncssh.SSHServer):
    """One connection. It has one try at an invitation, and one channel."""

    def __init__(self, door: Door) -> None:
        self._door = door
        self._person: Person | None = None
        self._session: GuestSession | None = None
        self._has_tried = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.connection, waiting = conn, self._door.waiting
        _watch_traffic(conn, partial(self.dismiss, words.FLOODED))
        waiting[self] = None
        if len(waiting) > limits.MOST_WAITING:
            del waiting[oldest := next(iter(waiting))]
            oldest.connection.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._door.waiting.pop(self, None)
        if self._person and self._door.inside.get(self._person) is self:
            del self._door.inside[self._person]

    async def begin_auth(self, username: str) -> bool:
        """True asks for more proof, and no proof is ever accepted."""
        if self._has_tried:
            self.connection.abort()
            return True
        self._has_tried, address = True, self.connection.get_extra_info("peername")[0]
        self._person = await self._door.check(username, address)
        return self._person is None

    def public_key_auth_supported(self) -> bool:
        """So that a wrong invitation gets the refusal that any server gives."""
        return True

    def auth_completed(self) -> None:
        self._door.waiting.pop(self, None)
        if self._person:
            if earlier := self._door.inside.get(self._person):
                earlier.dismiss(words.REPLACED)
            self._door.inside[self._person] = self

    def session_requested(self) -> GuestSession | bool:
        if self._session or self._person is None:
            return False
        self._session = self._door.welcome(self._person)
        return self._session

    def dismiss(self, reason: str) -> None:
        if self._session:
            self._session.end(reason)
        else:
            self.connection.abort()
