"""One guest's channel: the full screen if they have a terminal, and plain mode if not."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Protocol

import asyncssh

from hearts_tui.app.friends.friend import Friend, GuestProfile
from hearts_tui.app.friends.party import Party
from hearts_tui.app.friends.plan import Person
from hearts_tui.handheld.pages.club.lobby import Lobby
from hearts_tui.net import limits
from hearts_tui.net.lines import GuestLines
from hearts_tui.terminal.remote import RemoteTerminal, capabilities_of
from hearts_tui.text import friends as words


class FrontEnd(Protocol):
    async def run(self) -> None: ...
    def feed(self, data: bytes) -> None: ...
    def resize(self, width: int, height: int) -> None: ...
    def end_input(self) -> None: ...
    def stop(self, last_words: str) -> None: ...


def _clamped(width: int, height: int) -> tuple[int, int]:
    return min(width or 80, limits.MOST_COLUMNS), min(height or 24, limits.MOST_ROWS)


class GuestSession(asyncssh.SSHServerSession[bytes]):
    """`crashed` hears of an error in the guest's game, which ends this connection alone."""

    def __init__(
        self,
        party: Party,
        person: Person,
        profile: GuestProfile,
        crashed: Callable[[Exception], object],
    ) -> None:
        self._crashed = crashed
        self._party, self._friend, self._profile = party, Friend(party, person), profile
        self._channel: asyncssh.SSHServerChannel[bytes] | None = None
        self._front: FrontEnd | None = None
        self._term, self._size = "", (80, 24)
        self._has_ended = False

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        """A terminal that cannot move its cursor is refused, and so gets plain mode."""
        if term_type in ("dumb", "unknown"):
            return False
        self._term, self._size = term_type or "xterm", _clamped(*term_size[:2])
        return True

    def shell_requested(self) -> bool:
        return self._front is None

    def session_started(self) -> None:
        if self._has_ended or self._channel is None:
            return
        if self._term:
            look = capabilities_of(self._term, self._channel.get_environment_bytes())
            self._front = RemoteTerminal(
                self._profile,
                lambda h: h.open(Lobby(h, self._friend)),
                limits.Allowance(limits.KEYS, limits.KEY_SECONDS).spend,
                self._write,
                look,
                self._size,
            )
        else:
            self._front = GuestLines(self._profile, self._friend, self._write)
        self._task = asyncio.create_task(self._run(self._front))

    async def _run(self, front: FrontEnd) -> None:
        try:
            await front.run()
        except Exception as error:
            self._crashed(error)
            self.end(words.CRASHED, status=1)
        else:
            self.end(words.GOODBYE)

    def _write(self, text: str) -> None:
        if self._channel and not self._channel.is_closing():
            with suppress(BrokenPipeError):
                self._channel.write(text.encode(errors="replace"))
            if self._channel.get_write_buffer_size() > limits.UNREAD_BYTES:
                self._channel.get_connection().abort()

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._front and not self._has_ended:
            self._front.feed(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._size = _clamped(width, height)
        if self._front and not self._has_ended:
            self._front.resize(*self._size)

    def eof_received(self) -> bool:
        if self._front:
            self._front.end_input()
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self._channel = None
        self.end("")

    def end(self, last_words: str, status: int = 0) -> None:
        """Give the guest their terminal back at once, and free the seat."""
        if self._has_ended:
            return
        self._has_ended = True
        self._friend.leave()
        if self._front:
            self._front.stop(last_words)
        if channel := self._channel:
            channel.exit(status)
            self._party.loop.call_later(limits.PARTING_SECONDS, channel.get_connection().abort)
