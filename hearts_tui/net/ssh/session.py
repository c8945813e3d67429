"""One channel: the full screen for someone with a terminal, and plain mode for anyone else."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

import asyncssh

from hearts_tui.club.members import Member
from hearts_tui.club.records import finished_record
from hearts_tui.net import limits
from hearts_tui.net.gate import Gate
from hearts_tui.net.stay import HangUpReason, Stay
from hearts_tui.plain.console import Console
from hearts_tui.rules.errors import HeartsError
from hearts_tui.terminal.remote import RemoteTerminal, capabilities_of
from hearts_tui.text.wording import sentence


def _clamped(width: int, height: int) -> tuple[int, int]:
    return min(width or 80, limits.MOST_COLUMNS), min(height or 24, limits.MOST_ROWS)


class Session(asyncssh.SSHServerSession[bytes]):
    """One SSH session. An error in it ends only this connection.

    `admitted` is called once the visit begins.
    """

    def __init__(self, gate: Gate, member: Member, admitted: Callable[[], object]) -> None:
        self._gate, self._member, self._admitted = gate, member, admitted
        self._channel: asyncssh.SSHServerChannel[bytes] | None = None
        self._stay: Stay | None = None
        self._screen: RemoteTerminal | None = None
        self._lines: Console | None = None
        self._term, self._size = "", (80, 24)
        self._has_begun = self._has_ended = False

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        """Refuse a terminal that cannot move its cursor, so that it gets plain mode."""
        if term_type in ("dumb", "unknown"):
            return False
        self._term, self._size = term_type or "xterm", _clamped(*term_size[:2])
        return True

    def shell_requested(self) -> bool:
        return not self._has_begun

    def exec_requested(self, command: str) -> bool:
        """Accept only `export`, which prints the record of a finished game."""
        return not self._has_begun and command.partition(" ")[0] == "export"

    def session_started(self) -> None:
        if self._has_ended or self._has_begun or (channel := self._channel) is None:
            return
        gate, self._has_begun = self._gate, True
        if command := channel.get_command():
            gate.club.tasks.start(partial(self._export, command.partition(" ")[2].strip()))
            return
        self._admitted()
        if self._term:
            capabilities = capabilities_of(self._term, channel.get_environment_bytes())
            keys = limits.RateLimit(limits.KEYS, limits.KEY_SECONDS).spend
            self._screen = RemoteTerminal(keys, self._write, capabilities, self._size)
            self._stay = gate.attach_screen(self._member, self._screen, self.end)
        elif attached := gate.attach_console(self._member, self._write, self.end):
            self._stay, self._lines = attached

    async def _export(self, number: str) -> None:
        club, why = self._gate.club, HangUpReason.FAILED
        try:
            if not club.invited(self._member.code):
                raise HeartsError("your invitation has been withdrawn")
            record = await asyncio.to_thread(
                finished_record, club.profile_of(self._member.id), number
            )
            self._write(f"{record}\n")
            why = HangUpReason.OVER
        except HeartsError as error:
            if self._channel:
                self._channel.write_stderr(f"{sentence(error)}\n".encode())
        finally:
            self.end("", why)

    def _write(self, text: str) -> None:
        if self._channel and not self._channel.is_closing():
            with suppress(BrokenPipeError):
                self._channel.write(text.encode(errors="replace"))
            if self._channel.get_write_buffer_size() > limits.UNREAD_BYTES:
                self._channel.get_connection().abort()

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if front := self._screen or self._lines:
            front.feed(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._size = _clamped(width, height)
        if self._screen:
            self._screen.resize(*self._size)

    def eof_received(self) -> bool:
        """Treat the end of input as a drop and not a quit, since closing a window causes it."""
        if self._screen and self._stay:
            self._screen.act(partial(self.end, self._stay.visit.farewell))
        elif self._lines and self._lines.is_kept and self._lines.awaits_answer:
            self.end("")
        elif self._lines:
            self._lines.feed(b"")
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self._channel = None
        self.end("")

    def end(self, last_words: str, why: HangUpReason = HangUpReason.OVER) -> None:
        """End the session, and give the guest their terminal back at once."""
        if self._has_ended:
            return
        self._has_ended = True
        if self._screen:
            self._screen.stop(last_words)
        elif last_words:
            self._write(f"{last_words}\n")
        if channel := self._channel:
            channel.exit(1 if why is HangUpReason.FAILED else 0)
            abort = channel.get_connection().abort
            asyncio.get_running_loop().call_later(limits.PARTING_SECONDS, abort)
        if self._stay:
            self._stay.drop(self.end)
        self._stay = self._screen = self._lines = None
