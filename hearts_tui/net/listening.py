"""Listening sockets, and the loop that accepts connections from them.

On Windows asyncio's own listener closes for good after one failed accept (CPython gh-93821).
"""

import asyncio
import errno
import os
import socket
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial

from hearts_tui.club import log
from hearts_tui.rules.errors import HeartsError
from hearts_tui.tasks import Tasks

BACKLOG = 256
CLOSING_SECONDS = 0.5
REST_SECONDS = 0.1
"""The pause after a failed accept, which may be due to a lack of file descriptors."""


def listening_socket(
    address: str, port: int, *, or_any: bool = False, option: str = "--port"
) -> socket.socket:
    """Return a listening socket. With `or_any`, use any free port if `port` fails.

    `option` is the command-line option that an error suggests for choosing another port.
    """
    try:
        family, *_, place = socket.getaddrinfo(address, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(place, family=family, backlog=BACKLOG)
    except OSError as error:
        if or_any and port:
            return listening_socket(address, 0)
        if error.errno == errno.EADDRINUSE:
            raise HeartsError(
                f"port {port} is already in use; choose another with {option}"
            ) from None
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error
        raise HeartsError(f"cannot listen on {address}, port {port}: {cause}") from None
    except UnicodeError:
        raise HeartsError("--listen needs one of this machine's addresses") from None
    listener.setblocking(False)
    return listener


async def accept_forever(
    listener: socket.socket, handle: Callable[[socket.socket], Awaitable[object]], tasks: Tasks
) -> None:
    """Handle each connection in a task of its own."""
    while True:
        try:
            connection, _ = await asyncio.get_running_loop().sock_accept(listener)
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        except OSError as error:
            log.warning("a connection could not be accepted: %s", error.strerror)
            await asyncio.sleep(REST_SECONDS)
        else:
            tasks.start(partial(handle, connection))
            await asyncio.sleep(0)  # a flood of connections must leave the others a turn


async def wait_until_closed(closings: Iterable[Callable[[], Awaitable[object]]]) -> None:
    """Wait a moment for the connections to send their last words and close."""
    with suppress(TimeoutError):
        async with asyncio.timeout(CLOSING_SECONDS):
            await asyncio.sleep(0)  # the listener's task must end before its socket is closed
            for closed in closings:
                await closed()
