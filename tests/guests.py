"""A hosted table on the loopback address, and guests who reach it with asyncssh's client."""

import asyncio
import os
import re
import subprocess
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from itertools import takewhile

import asyncssh
import pyte

from hearts_tui.app.friends.plan import Person, Plan, seating
from hearts_tui.app.profile import Profile
from hearts_tui.net.server import serve
from hearts_tui.rules.cards import write_cards
from hearts_tui.rules.house import Rules
from tests.helpers import HEARTS

LOOPBACK = "127.0.0.1"
INVITATION = re.compile(r"ssh -p (\d+) (\S+)@127\.0\.0\.1")
HOST = "host", "--listen", LOOPBACK, "--port", "0", "--level", "easy"
SSH = (
    "ssh", "-Fnone", "-oStrictHostKeyChecking=no", f"-oUserKnownHostsFile={os.devnull}",
    "-oBatchMode=yes", "-oPubkeyAuthentication=no", "-oIdentityAgent=none", "-oLogLevel=ERROR",
)  # fmt: skip


@contextmanager
def unattended(*options):
    """Gives the real command's process, and each port and code. It is then killed outright."""
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([HEARTS, *HOST, "--unattended", *options], **streams) as host:
        try:
            lines = (INVITATION.match(line.decode()) for line in host.stdout)
            yield host, [line.groups() for line in takewhile(bool, lines)]
        finally:
            host.kill()


def connect(port, code, **options):
    """With none of this machine's own keys, agents or settings."""
    alone = dict.fromkeys(("known_hosts", "client_keys", "config", "agent_path", "gss_host"))
    return asyncssh.connect(LOOPBACK, int(port), username=code, **alone | options)


async def until(condition, describe=str, timeout=60):
    try:
        async with asyncio.timeout(timeout):
            while not (found := condition()):
                await asyncio.sleep(0.003)
    except TimeoutError:
        raise AssertionError(f"waited in vain:\n{describe()}") from None
    return found


class Guest(asyncssh.SSHClientSession):
    """With a `size` it has a terminal."""

    def __init__(self, size):
        self.output, self.is_gone, self.status, self._shown = b"", False, None, 0
        self.screen = size and pyte.Screen(*(min(side, 300) for side in size))
        self._stream = size and pyte.ByteStream(self.screen)

    @classmethod
    async def join(cls, port, code, size=None, **options):
        connection, guest = await connect(port, code), cls(size)
        terminal = {"term_type": "xterm-256color", "term_size": size} if size else {}
        guest.connection = connection
        guest.channel, _ = await connection.create_session(
            lambda: guest, encoding=None, **terminal | options
        )
        return guest

    def data_received(self, data, datatype):
        self.output += data

    def exit_status_received(self, status):
        self.status = status

    def connection_lost(self, exc):
        self.is_gone = True

    def send(self, keys):
        self.channel.write(keys if isinstance(keys, bytes) else keys.encode())

    @property
    def text(self):
        if not self.screen:
            return self.output.decode(errors="replace")
        self._stream.feed(self.output[self._shown :])
        self._shown = len(self.output)
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)) for row in rows)

    async def until(self, *wanted):
        return await until(lambda: any(w in self.text for w in wanted) and self.text, self.__str__)

    async def until_gone(self):
        await until(lambda: self.is_gone, self.__str__)
        return self.output.decode(errors="replace")

    async def settle(self, quiet=0.08):
        heard = None
        while heard != len(self.output):
            heard = len(self.output)
            await asyncio.sleep(quiet)

    async def give_name(self, name):
        await self.until("Welcome to Hearts")
        self.send(name + ("\r" if self.screen else "\n"))

    def __str__(self):
        return self.text[-3000:]


class Hosted:
    """The test's view from behind the table."""

    def __init__(self, host, stack, crashes):
        self.host, self.party, self.plan, self.crashes = host, host._party, host.plan, crashes
        self._stack = stack

    def code(self, seat):
        return self.plan.people[seat].code

    def is_here(self, seat):
        return self.plan.people[seat] in self.party.present

    async def join(self, seat, name=None, size=None, **options):
        guest = await Guest.join(self.plan.port, self.code(seat), size, **options)
        self._stack.callback(guest.connection.abort)
        if name:
            await guest.give_name(name)
            await until(lambda: self.is_here(seat), guest.__str__)
        return guest

    async def turn(self, seat):
        return await until(lambda: self.party.table and self.party.table.turn(seat))

    async def play(self, seat, guest):
        """One move, typed by a guest in plain mode."""
        turn = await self.turn(seat)
        guest.send(write_cards(turn.view.legal[: 3 if turn.view.must_pass else 1]) + "\n")
        await until(lambda: self.party.table.turn(seat) != turn, guest.__str__)


@asynccontextmanager
async def hosting(home, guests=2, rules=None, plan=None, own_name=None, **terms):
    """Unattended, unless the host has a name. Guests' screens play at once, with no movement."""
    rules, own = rules or Rules(), own_name and Person(name=own_name)
    terms = {"seed": "7", "port": 0, "listen": LOOPBACK} | terms
    plan = plan or Plan(seating(rules, guests, own), rules.to_dict(), "easy", **terms)
    crashes = []
    async with (
        serve(
            Profile(home), home, plan, crashes.append, unattended=not own, speed="instant"
        ) as host,
        AsyncExitStack() as stack,
    ):
        table = asyncio.create_task(host.run())
        try:
            yield Hosted(host, stack, crashes)
            assert not table.done(), table.exception()
        finally:
            table.cancel()
            await asyncio.wait([table])
    assert not crashes, crashes
