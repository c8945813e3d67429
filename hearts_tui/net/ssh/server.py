"""The SSH server. The user name is the invitation's code, and a connection has one channel.

asyncssh refuses sftp and all forwarding unless a server asks for them, and none is.
"""

import asyncio
import socket
import textwrap
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial

import asyncssh

from hearts_tui.club.members import Member
from hearts_tui.net import limits
from hearts_tui.net.gate import Gate
from hearts_tui.net.listening import accept_forever, wait_until_closed
from hearts_tui.net.ssh.host_key import host_key
from hearts_tui.net.ssh.session import Session
from hearts_tui.text import club as words


@asynccontextmanager
async def serve_ssh(gate: Gate, listener: socket.socket) -> AsyncIterator[str]:
    """Serve SSH while the block lasts, and yield the fingerprint of the host key."""
    key = await asyncio.to_thread(host_key, gate.club.games.database)
    connections: set[asyncssh.SSHServerConnection] = set()
    options = asyncssh.SSHServerConnectionOptions(
        server_factory=partial(Visitor, gate, connections),
        server_host_keys=[key],
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        gss_host=None,  # or it would look this machine's name up
        compression_algs=None,  # a small packet must stay small
        window=limits.INPUT_BYTES,
        login_timeout=0,  # the gate has its own
        keepalive_interval=limits.KEEPALIVE_SECONDS,
        keepalive_count_max=limits.KEEPALIVES,
    )

    async def handle(connection: socket.socket) -> None:
        with suppress(asyncssh.Error, OSError):  # it has ended before logging in
            await asyncssh.run_server(connection, options=options)

    tasks = gate.club.tasks
    stop_accepting = tasks.start(partial(accept_forever, listener, handle, tasks), until_done=True)
    try:
        yield key.get_fingerprint()
    finally:
        stop_accepting()
        await wait_until_closed([connection.wait_closed for connection in connections])
        for connection in list(connections):
            connection.abort()


def _watch_traffic(connection: asyncssh.SSHServerConnection, flooded: Callable[[], None]) -> None:
    """Limit a connection's input, and abort it if its output stays blocked.

    asyncssh takes input without limit, and ignores asyncio's signal that output is piling up.
    """
    allowance = limits.RateLimit(limits.INPUT_BYTES, limits.INPUT_SECONDS)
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

    def __init__(self, gate: Gate, connections: set[asyncssh.SSHServerConnection]) -> None:
        self._gate, self._connections, self._waiting = gate, connections, ExitStack()
        self._member: Member | None = None
        self._session: Session | None = None
        self._has_tried = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._connections.add(conn)
        _watch_traffic(conn, self._flooded)
        self._waiting.enter_context(self._gate.waiting(conn.abort))

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.discard(self._connection)
        self._waiting.close()

    async def begin_auth(self, username: str) -> bool:
        """Check the code. Returning `True` asks for more proof, and none is ever accepted."""
        connection = self._connection
        if self._has_tried:
            connection.abort()
            return True
        self._has_tried, address = True, connection.get_extra_info("peername")[0]
        self._member = await self._gate.check(username, address)
        if self._member is None:
            connection.send_auth_banner(f"{textwrap.fill(words.WRONG_CODE)}\n")
            connection.disconnect(
                asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, "Permission denied: wrong invitation"
            )
        return self._member is None

    def session_requested(self) -> Session | bool:
        if self._session or self._member is None:
            return False
        self._session = Session(self._gate, self._member, self._waiting.close)
        return self._session

    def _flooded(self) -> None:
        if self._session:
            self._session.end(words.FLOODED)
        else:
            self._connection.abort()
