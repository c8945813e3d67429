"""Opens a party to its guests, for as long as the host wants."""

import asyncio
import errno
import os
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

import asyncssh

from hearts_tui.app.friends.friend import GuestProfile
from hearts_tui.app.friends.host import Host
from hearts_tui.app.friends.party import Party
from hearts_tui.app.friends.plan import Person, Plan
from hearts_tui.app.profile import Profile
from hearts_tui.net import limits
from hearts_tui.net.addresses import addresses
from hearts_tui.net.door import Door, Visitor
from hearts_tui.net.host_key import host_key
from hearts_tui.net.session import GuestSession
from hearts_tui.rules.errors import HeartsError

THREADS = 32
"""Enough that no guest's hint or review keeps another waiting for one."""


@asynccontextmanager
async def serve(
    profile: Profile,
    folder: Path,
    plan: Plan,
    crashed: Callable[[Exception], object],
    *,
    unattended: bool = False,
    any_port: bool = False,
    speed: str | None = None,
) -> AsyncIterator[Host]:
    """With `any_port`, the plan's port is only the first choice. Guests start at `speed`."""
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS))
    party = Party(plan, profile.games, profile.notices.append, unattended=unattended)
    profiles: dict[Person, GuestProfile] = {}

    def welcome(person: Person) -> GuestSession:
        if person not in profiles:
            profiles[person] = GuestProfile(folder / "guests", {"speed": speed} if speed else {})
        return GuestSession(party, person, profiles[person], crashed)

    key, door = await asyncio.to_thread(host_key, folder), Door(party.invited, welcome)
    try:
        listener = await _listen(door, key, plan.listen, plan.port)
    except HeartsError:
        if not any_port:
            raise
        listener = await _listen(door, key, plan.listen, 0)
    try:
        with _only_host(folder):
            plan.port = listener.get_port()
            await party.keep_plan()
            party.listen(door, lambda: door.dismiss_all_but(plan.people))
            yield Host(party, addresses(plan.listen), key.get_fingerprint())
    finally:
        listener.close()
        await door.close()


async def _listen(
    door: Door, key: asyncssh.SSHKey, address: str, port: int
) -> asyncssh.SSHAcceptor:
    try:
        return await asyncssh.listen(
            address,
            port,
            server_factory=lambda: Visitor(door),
            server_host_keys=[key],
            backlog=256,
            max_startups=None,  # it would refuse the newest, and so let strangers shut friends out
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            gss_host=None,  # or it would look this machine's name up
            compression_algs=None,  # a small packet must stay small
            window=limits.INPUT_BYTES,
            login_timeout=limits.LOGIN_SECONDS,
            keepalive_interval=limits.KEEPALIVE_SECONDS,
            keepalive_count_max=limits.KEEPALIVES,
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise HeartsError(
                f"port {port} is already in use; choose another with --port"
            ) from None
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error
        raise HeartsError(f"cannot listen on {address}, port {port}: {cause}") from None
    except UnicodeError:
        raise HeartsError("--listen needs one of this machine's addresses") from None


@contextmanager
def _only_host(folder: Path) -> Iterator[None]:
    """SQLite's lock works on every system, and ends with the process."""
    with closing(sqlite3.connect(folder / "host.lock", timeout=0)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error:
            raise HeartsError(
                "another table is being hosted from this data folder; "
                "give this one a folder of its own with HEARTS_HOME"
            ) from None
        yield
