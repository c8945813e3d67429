"""The server that serves the page, and plugs each invited browser into its member's handheld."""

import asyncio
import socket
import ssl
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from http import HTTPStatus
from typing import TypeVar

import msgspec

from hearts_tui.club import log
from hearts_tui.club.address import Web
from hearts_tui.club.members import Member
from hearts_tui.net import limits
from hearts_tui.net.gate import Gate
from hearts_tui.net.listening import accept_forever, wait_until_closed
from hearts_tui.net.stay import HangUpReason
from hearts_tui.net.web import messages
from hearts_tui.net.web.certificate import Certificate
from hearts_tui.net.web.connection import Connection
from hearts_tui.net.web.messages import Hello
from hearts_tui.net.web.screen import WebScreen
from hearts_tui.net.web.site import Site
from hearts_tui.tasks import alongside, wait_for_news
from hearts_tui.text import web as words
from hearts_tui.text.club import CRASHED

_Read = TypeVar("_Read")


@asynccontextmanager
async def serve_web(gate: Gate, listener: socket.socket, web: Web) -> AsyncIterator[None]:
    certificate = Certificate(web.certificate, gate.club.report) if web.certificate else None
    reception = _Reception(gate, Site(web.url, has_certificate=bool(certificate)), certificate)
    accept = partial(accept_forever, listener, reception.attend, gate.club.tasks)
    stop_accepting = gate.club.tasks.start(accept, until_done=True)
    try:
        yield
    finally:
        stop_accepting()
        await wait_until_closed([each.is_lost.wait for each in reception.connections])
        for connection in list(reception.connections):
            connection.abort()


class _Reception:
    """Handles each connection from its first byte to its last."""

    def __init__(self, gate: Gate, site: Site, certificate: Certificate | None) -> None:
        self._gate, self._site, self._certificate = gate, site, certificate
        self._logged = defaultdict[str, limits.RateLimit](
            partial(limits.RateLimit, limits.REFUSALS_LOGGED, limits.REFUSAL_SECONDS)
        )
        self._reported: set[str] = set()
        self.connections: set[Connection] = set()

    async def attend(self, accepted: socket.socket) -> None:
        self.connections.add(connection := Connection())
        try:
            async with alongside(partial(self._serve, connection, accepted)):
                await connection.has_ended.wait()
            if connection.peer:  # it gets a moment to read its last words
                await wait_for_news(connection.is_lost, limits.PARTING_SECONDS)
        finally:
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
                await self._seat(connection, member, hello)
            else:
                connection.end(words.WRONG_LINK)
        except Exception as error:
            self._gate.crashed(error)
            connection.end(CRASHED)
        finally:
            connection.has_ended.set()

    async def _greet(self, connection: Connection, accepted: socket.socket) -> Hello | None:
        """Answer the request. If it opened the socket, return the page's first message."""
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
        """Log a refusal, but none of the request: a mistyped link may have its code anywhere."""
        line = f"The page refused {address}: {why}"
        if tells_host and why not in self._reported:
            self._reported.add(why)
            self._gate.club.report(line)
        elif self._logged[why].spend():
            log.warning("%s", line)

    async def _seat(self, connection: Connection, member: Member, hello: Hello) -> None:
        def hang_up(last_words: str, why: HangUpReason) -> None:
            if why is HangUpReason.EXPIRED:
                connection.abort()
            else:
                connection.end(last_words, retries=why is HangUpReason.STOPPING)

        screen = WebScreen(connection.post, hello)
        if stay := self._gate.attach_screen(member, screen, hang_up):
            try:
                await _pass_on(connection, screen)
            finally:
                stay.drop(hang_up)


async def _next_message(connection: Connection, read: Callable[[bytes], _Read]) -> _Read | None:
    try:
        return read(await connection.inbox.get())
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        connection.end(words.NOT_UNDERSTOOD)
        return None


async def _pass_on(connection: Connection, screen: WebScreen) -> None:
    """Pass the page's messages to the screen, and tell the screen if they stop.

    A phone that freezes the page stops its script, but keeps its socket alive.
    """
    while True:
        silence = asyncio.get_running_loop().call_later(limits.SILENT_SECONDS, screen.lose_sight)
        try:
            message = await _next_message(connection, messages.read)
        finally:
            silence.cancel()
        if message is None:
            return
        screen.hear(message)
