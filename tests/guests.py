"""A hosted table on the loopback address, and guests who reach it with asyncssh's client."""

import asyncio
import os
import re
import subprocess
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from functools import partial
from itertools import takewhile

import asyncssh
import pyte

from hearts_tui.app.profile import HomeProfile
from hearts_tui.club.address import Address
from hearts_tui.club.club import Club
from hearts_tui.club.hosting import HostOptions, attending, lay_table
from hearts_tui.club.policy import CLUB, HOSTED, UNATTENDED
from hearts_tui.net.server import serve
from hearts_tui.players.opponents import Lineup
from hearts_tui.rules.cards import write_cards
from tests.helpers import HEARTS

LOOPBACK = "127.0.0.1"
INVITATION = re.compile(r"ssh -p (\d+) (\S+)@127\.0\.0\.1")
HOST = "host", "--listen", LOOPBACK, "--port", "0", "--level", "easy"
SSH = (
    "ssh", "-Fnone", "-oStrictHostKeyChecking=no", f"-oUserKnownHostsFile={os.devnull}",
    "-oBatchMode=yes", "-oPubkeyAuthentication=no", "-oIdentityAgent=none", "-oLogLevel=ERROR",
)  # fmt: skip


@contextmanager
def unattended(*options, before=()):
    """Gives the real command's process, and each port and code. It is then killed outright."""
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([*before, HEARTS, *HOST, "--unattended", *options], **streams) as host:
        try:
            lines = (INVITATION.match(line.decode()) for line in host.stdout)
            yield host, [line.groups() for line in takewhile(bool, lines)]
        finally:
            host.kill()


@contextmanager
def real_club(command=("club", "serve"), **manner):
    """Gives the real command's process and its port. It is then killed outright."""
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    words = HEARTS, *command, "--port", "0", "--listen", LOOPBACK
    with subprocess.Popen(words, text=True, **streams, **manner) as server:
        try:
            yield server, INVITATION.search(server.stdout.readline())[1]
        finally:
            server.kill()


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

    async def give_name(self, name):
        await self.until("Welcome to Hearts")
        self.send(name + ("\r" if self.screen else "\n"))

    def __str__(self):
        return self.text[-3000:]


class Served:
    """The test's view from behind a club. People are called by their names."""

    def __init__(self, gate, stack, crashes):
        self.gate, self.club, self.crashes, self._stack = gate, gate.club, crashes, stack
        self.port = self.club.address.port

    web_port = property(lambda self: self.club.address.web.port)

    async def connect(self, code, size=None, **options):
        guest = await Guest.join(self.port, code, size, **options)
        self._stack.callback(guest.connection.abort)
        return guest

    async def come(self, name, size=None):
        """A member, who is invited if need be."""
        roster = self.club.roster
        member = next((m for m in roster.members if m.name == name), None) or roster.invite(name)
        guest = await self.connect(member.code, size)
        await guest.until(*["Menu"] if size else ["> ", "Fingerprint"])
        guest.person = member.id
        return guest

    def game(self, number=1):
        """The table itself, once its game can be seen."""
        table = self.club.tables.get(number)
        return table and table.game and table.game.hand_number and table.game._table

    async def turn(self, seat, number=1):
        return await until(lambda: self.game(number) and self.game(number).turn(seat))

    async def play(self, seat, guest, number=1):
        """One move, typed by a guest in plain mode."""
        turn, table = await self.turn(seat, number), self.game(number)
        guest.send(write_cards(turn.view.legal[: 3 if turn.view.must_pass else 1]) + "\n")
        await until(lambda: table.turn(seat) != turn, guest.__str__)
        await table.announce()

    async def play_out(self, guests, number=1, goal=lambda game: game.is_over):
        """`guests` are in plain mode, by seat."""
        table = await until(lambda: self.game(number))

        def due():
            return goal(table.game) or next(filter(None, map(table.turn, guests)), None)

        while (turn := await until(due)) is not True:
            await self.play(turn.view.seat, guests[turn.view.seat], number)
        return table.contest


class Hosted(Served):
    """The same of a hosted table, whose guests are called by their seats."""

    table = property(lambda self: self.club.tables[1])
    host = None

    def code(self, seat):
        return self.club.roster.everyone[self.table.seating.people[seat]].code

    def is_here(self, seat):
        return self.table.seating.people[seat] in self.table.around & self.club.attendance.here

    async def join(self, seat, name=None, size=None, **options):
        guest = await self.connect(self.code(seat), size, **options)
        if name:
            await guest.give_name(name)
            await until(lambda: self.is_here(seat), guest.__str__)
        return guest


@asynccontextmanager
async def _served(kind, home, port, prepare=lambda club: None, web=None, policy=CLUB):
    """Screens play at once, with no movement."""
    crashes = []
    club = Club(home, print, crashes.append, policy, {"speed": "instant"})
    address = Address(port, LOOPBACK, web=web)
    async with serve(club, address, prepare) as gate, AsyncExitStack() as stack:
        yield kind(gate, stack, crashes)
    assert not crashes, crashes


def club_at(home, port=0, web=None):
    return _served(Served, home, port, web=web)


@asynccontextmanager
async def hosting(
    home, guests=2, rules=None, own_name=None, port=0, seed=7, level="easy", web=None, **asked
):
    """Unattended, unless the host has a name."""
    profile = HomeProfile(home, {"names": (own_name, "B", "C", "D")} if own_name else {})
    wanted = HostOptions(
        profile.settings,
        bool(own_name),
        guests=guests,
        rules=rules,
        lineup=level and Lineup.read(level),
        seed=seed,
        **asked,
    )
    policy = HOSTED if own_name else UNATTENDED
    async with (
        _served(Hosted, home, port, partial(lay_table, wanted), web, policy) as hosted,
        AsyncExitStack() as stack,
    ):
        if own_name:
            hosted.host = await stack.enter_async_context(attending(hosted.club, profile))
            hosted.host.visit.come_in()
        yield hosted
