"""One browser's connection, held to the same limits as one over SSH."""

import asyncio
import logging
from typing import cast

import msgspec
from websockets.frames import DATA_OPCODES
from websockets.http11 import Request, Response
from websockets.protocol import State
from websockets.server import ServerProtocol

from hearts_tui.net import limits
from hearts_tui.net.web.messages import End, WebMessage
from hearts_tui.text.club import FLOODED

_SILENT_LOG = logging.Logger(__name__, logging.CRITICAL + 1)
"""A logger that drops everything. The library would log each message, and so each code."""


class Connection(asyncio.Protocol):
    """One HTTP request. If that opens a WebSocket, the page's messages follow in `inbox`."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self.request: asyncio.Future[Request] = self._loop.create_future()
        self.inbox = asyncio.Queue[bytes]()
        self.has_ended, self.is_lost = asyncio.Event(), asyncio.Event()
        self._protocol = ServerProtocol(max_size=limits.INPUT_BYTES, logger=_SILENT_LOG)
        self._input = limits.RateLimit(limits.INPUT_BYTES, limits.INPUT_SECONDS)
        self._transport: asyncio.Transport | None = None
        self._blocked: asyncio.TimerHandle | None = None
        self._message, self._unanswered = b"", 0

    @property
    def peer(self) -> str:
        name = self._transport and self._transport.get_extra_info("peername")
        return str(name[0]) if name else ""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._transport = None
        self.has_ended.set()
        self.is_lost.set()

    def data_received(self, data: bytes) -> None:
        if self._transport and not self._input.spend(len(data)):
            self._transport.pause_reading()
            self.end(FLOODED)
            return
        self._unanswered = 0
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Request) and not self.request.done():
                self.request.set_result(event)
            elif not isinstance(event, Request | Response) and event.opcode in DATA_OPCODES:
                self._message += event.data
                if event.fin:
                    self.inbox.put_nowait(self._message)
                    self._message = b""
        self._flush()

    def pause_writing(self) -> None:
        self._blocked = self._loop.call_later(limits.BLOCKED_SECONDS, self.abort)

    def resume_writing(self) -> None:
        if self._blocked:
            self._blocked.cancel()

    def answer(self, response: Response | None) -> bool:
        """Send a response, or accept the WebSocket if it is `None`. Return whether one is open."""
        if not self._protocol.eof_sent:
            self._protocol.send_response(response or self._protocol.accept(self.request.result()))
            self._flush()
            self._keep_alive()
        return self._is_open

    @property
    def _is_open(self) -> bool:
        return self._protocol.state is State.OPEN and not self.has_ended.is_set()

    def _keep_alive(self) -> None:
        if self._unanswered > limits.KEEPALIVES:
            self.abort()
        elif self._is_open:
            self._unanswered += 1
            self._protocol.send_ping(b"")
            self._flush()
            self._loop.call_later(limits.KEEPALIVE_SECONDS, self._keep_alive)

    def post(self, message: WebMessage) -> None:
        """Send without waiting."""
        if self._is_open:
            self._protocol.send_text(msgspec.json.encode(message))
            self._flush()

    def _flush(self) -> None:
        """Send whatever is waiting, and cut off a browser that does not read it."""
        chunks, transport = self._protocol.data_to_send(), self._transport
        if chunks and transport and not transport.is_closing():
            transport.write(b"".join(chunks))
            if transport.get_write_buffer_size() > limits.UNREAD_BYTES:
                self.abort()
            elif self._protocol.eof_sent:
                transport.close()
                self.has_ended.set()

    def end(self, last_words: str, *, retries: bool = False) -> None:
        if self._is_open:
            self._protocol.send_text(msgspec.json.encode(End(last_words, retries)))
            self._protocol.send_close()
            self._flush()
        self.has_ended.set()

    def abort(self) -> None:
        self.has_ended.set()
        if self._transport:
            self._transport.abort()
