"""Serves the page, and gives each browser that has a code its own handheld."""

import asyncio
import socket
import ssl
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from http import HTTPStatus
from typing import TypeVar

import msgspec

from hearts_tui.club import log
from hearts_tui.club.address import Web
from hearts_tui.club.visit import Visit
from hearts_tui.handheld.pages.club.entrance import enter
from hearts_tui.net import limits
from hearts_tui.net.gate import Gate
from hearts_tui.net.listening import accept_forever
from hearts_tui.net.web import messages
from hearts_tui.net.web.certificate import Certificate
from hearts_tui.net.web.connection import Connection
from hearts_tui.net.web.messages import Hello
from hearts_tui.net.web.screen import WebScreen
from hearts_tui.net.web.site import Site
from hearts_tui.text import web as words
from hearts_tui.text.club import CRASHED

CLOSING_SECONDS = 0.5
_Read = TypeVar("_Read")


@asynccontextmanager
async def serve_web(gate: Gate, listener: socket.socket, web: Web) -> AsyncIterator[None]:
    certificate = Certificate(web.certificate, gate.club.report) if web.certificate else None
    reception = _Reception(gate, Site(web.url, has_certificate=bool(certificate)), certificate)
    accepting = asyncio.create_task(accept_forever(listener, reception.attend))
    try:
        yield
    finally:
        accepting.cancel()
        closing = [asyncio.create_task(each.is_lost.wait()) for each in reception.connections]
        await asyncio.wait([accepting, *closing], timeout=CLOSING_SECONDS)
        for connection in list(reception.connections):
            connection.abort()


class _Reception:
    """Takes each connection from its first byte to its last."""

    def __init__(self, gate: Gate, site: Site, certificate: Certificate | None) -> None:
        self._gate, self._site, self._certificate = gate, site, certificate
        self._logged = defaultdict[str, limits.Allowance](
            partial(limits.Allowance, limits.REFUSALS_LOGGED, limits.REFUSAL_SECONDS)
        )
        self._reported: set[str] = set()
        self.connections: set[Connection] = set()

    async def attend(self, accepted: socket.socket) -> None:
        self.connections.add(connection := Connection())
        serving = asyncio.create_task(self._serve(connection, accepted))
        serving.add_done_callback(lambda _: connection.has_ended.set())
        try:
            await connection.has_ended.wait()
            serving.cancel()
            if connection.peer:  # it gets a moment to read its last words
                with suppress(TimeoutError):
                    await asyncio.wait_for(connection.is_lost.wait(), limits.PARTING_SECONDS)
        finally:
            serving.cancel()
            connection.abort()
            connection.is_lost.set()  # it may never have been made
            self.connections.discard(connection)

    async def _serve(self, connection: Connection, accepted: socket.socket) -> None:
        try:
            with self._gate.waiting(connection.abort):
                if (hello := await self._greet(connection, accepted)) is None:
                    return
                address = self._site.visitor(connection.request.result(), connection.peer)
                member = await self._gate.check(hello.code, address)
            if member:
                await self._seat(connection, self._gate.admit(member, connection.end), hello)
            else:
                connection.end(words.WRONG_LINK)
        except Exception as error:
            self._gate.crashed(error)
            connection.end(CRASHED)

    async def _greet(self, connection: Connection, accepted: socket.socket) -> Hello | None:
        """Answer the request. If it was for the socket, give the page's first message."""
        loop, peer = asyncio.get_running_loop(), ""
        tls = self._certificate.context() if self._certificate else None
        try:
            peer = accepted.getpeername()[0]
            await loop.connect_accepted_socket(lambda: connection, accepted, ssl=tls)
        except OSError as error:
            if isinstance(error, ssl.SSLError):
                self._note_refusal(peer, words.NO_TLS)
            return None
        request = await connection.request
        response, refusal = self._site.answer(request, peer := connection.peer)
        if connection.answer(response):
            return await _next_message(connection, messages.read_hello)
        if why := refusal if response else words.NO_UPGRADE:
            is_barred = response is not None and response.status_code == HTTPStatus.FORBIDDEN
            self._note_refusal(self._site.visitor(request, peer), why, tells_host=is_barred)
        return None

    def _note_refusal(self, address: str, why: str, *, tells_host: bool = False) -> None:
        """Nothing of the request is logged, since a mistyped link may have its code anywhere."""
        line = f"The page refused {address}: {why}"
        if tells_host and why not in self._reported:
            self._reported.add(why)
            self._gate.club.report(line)
        elif self._logged[why].spend():
            log.warning("%s", line)

    async def _seat(self, connection: Connection, visit: Visit, hello: Hello) -> None:
        try:
            screen = WebScreen(visit.profile, partial(enter, visit=visit), connection.post, hello)
            hearing = asyncio.create_task(_pass_on(connection, screen))
            try:
                await screen.run()
            finally:
                hearing.cancel()
            connection.end(visit.farewell)
        finally:
            visit.leave()


async def _next_message(connection: Connection, read: Callable[[bytes], _Read]) -> _Read | None:
    try:
        return read(await connection.inbox.get())
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        connection.end(words.NOT_UNDERSTOOD)
        return None


async def _pass_on(connection: Connection, screen: WebScreen) -> None:
    while (message := await _next_message(connection, messages.read)) is not None:
        if isinstance(message, messages.Ping):
            connection.post(message)
        else:
            screen.hear(message)
