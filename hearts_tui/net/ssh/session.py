"""One channel: the full screen for someone with a terminal, and plain mode for anyone else."""

import asyncio
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

import asyncssh

from hearts_tui.club.members import Member
from hearts_tui.club.records import finished_record
from hearts_tui.club.visit import Visit
from hearts_tui.handheld.pages.club.entrance import enter
from hearts_tui.net import limits
from hearts_tui.net.gate import Gate
from hearts_tui.plain.club import PlainVisit
from hearts_tui.plain.terminal import Terminal
from hearts_tui.rules.errors import HeartsError
from hearts_tui.terminal.remote import RemoteTerminal, capabilities_of
from hearts_tui.text import club as words
from hearts_tui.text.wording import sentence


class FrontEnd(Protocol):
    async def run(self) -> None: ...
    def feed(self, data: bytes) -> None: ...
    def resize(self, width: int, height: int) -> None: ...
    def end_input(self) -> None: ...
    def stop(self, last_words: str) -> None: ...


class RemoteLines:
    def __init__(self, visit: Visit, write: Callable[[str], None]) -> None:
        self._terminal = Terminal(visit.profile.notices, write)
        self.run, self.feed = PlainVisit(visit, self._terminal).run, self._terminal.feed

    def resize(self, width: int, height: int) -> None:
        """Lines have no width."""

    def end_input(self) -> None:
        self._terminal.feed(b"")

    def stop(self, last_words: str) -> None:
        self._terminal.write(f"{last_words}\n")


def _clamped(width: int, height: int) -> tuple[int, int]:
    return min(width or 80, limits.MOST_COLUMNS), min(height or 24, limits.MOST_ROWS)


class Session(asyncssh.SSHServerSession[bytes]):
    """An error in it ends this connection alone. `admitted` is called once the visit begins."""

    def __init__(self, gate: Gate, member: Member, admitted: Callable[[], object]) -> None:
        self._gate, self._member, self._admitted = gate, member, admitted
        self._channel: asyncssh.SSHServerChannel[bytes] | None = None
        self._visit: Visit | None = None
        self._front: FrontEnd | None = None
        self._task: asyncio.Task[None] | None = None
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
        return self._task is None

    def exec_requested(self, command: str) -> bool:
        """The one command there is gives the record of a finished game."""
        return self._task is None and command.partition(" ")[0] == "export"

    def session_started(self) -> None:
        if self._has_ended or self._task or (channel := self._channel) is None:
            return
        if command := channel.get_command():
            self._start(self._export(command.partition(" ")[2].strip()))
            return
        self._admitted()
        self._visit = visit = self._gate.admit(self._member, self.end)
        if self._term:
            capabilities = capabilities_of(self._term, channel.get_environment_bytes())
            keys = limits.Allowance(limits.KEYS, limits.KEY_SECONDS).spend
            begin = partial(enter, visit=visit)
            self._front = RemoteTerminal(
                visit.profile, begin, keys, self._write, capabilities, self._size
            )
        else:
            self._front = RemoteLines(visit, self._write)
        self._start(self._front.run())

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        def finished(task: asyncio.Task[None]) -> None:
            if not task.cancelled() and isinstance(error := task.exception(), Exception):
                self._gate.crashed(error)
                self.end(words.CRASHED, status=1)
            self.end(self._visit.farewell if self._visit else "")

        self._task = asyncio.create_task(work)
        self._task.add_done_callback(finished)

    async def _export(self, number: str) -> None:
        club = self._gate.club
        try:
            if not club.invited(self._member.code):
                raise HeartsError("your invitation has been withdrawn")
            record = await asyncio.to_thread(
                finished_record, club.profile_of(self._member.id), number
            )
            self._write(f"{record}\n")
        except HeartsError as error:
            if self._channel:
                self._channel.write_stderr(f"{sentence(error)}\n".encode())
            self.end("", status=1)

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
        """Give them their terminal back at once, and free the seat."""
        if self._has_ended:
            return
        self._has_ended = True
        if self._front:
            self._front.stop(last_words)
        if self._task:
            self._task.cancel()
        if channel := self._channel:
            channel.exit(status)
            abort = channel.get_connection().abort
            asyncio.get_running_loop().call_later(limits.PARTING_SECONDS, abort)
        if self._visit:
            self._visit.leave()
