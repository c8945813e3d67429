"""A club under load, idle and grown large: python -m tests.benchmarks.club load [TABLES] | large.

The real command serves, and this process is every member, each with a screen of 80 by 24 at normal
speed. A key's time runs from sending it until the bytes that it must change have come.
"""

import asyncio
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import asyncssh
import psutil
from msgspec import structs

from hearts_tui.club.members import Member, new_code
from hearts_tui.rules.house import Rules
from hearts_tui.storage.entries import ShelfEntry
from hearts_tui.storage.games import GameStore
from hearts_tui.storage.moves import entry_of
from hearts_tui.storage.schema import put
from hearts_tui.table.contest import Conditions, Contest, GameKind, Participant, Rating, new_id
from tests.benchmarks.feel import spread
from tests.guests import INVITATION, LOOPBACK, Guest, connect
from tests.helpers import HEARTS, whole_game

SECONDS, MOVE_SECONDS = 90, 2.0
LEFT, RIGHT, DOWN = "\x1b[D", "\x1b[C", "\x1b[B"
CLUB = Conditions(GameKind.FRIENDS, hints=False, undo=False)


def members_in(home, count):
    members = [Member(new_id(), f"Member {n}", new_code()) for n in range(count)]
    entries = [ShelfEntry("members", member.id, 1, 0, member) for member in members]
    GameStore(home, print).database.write(lambda db: [put(db, entry) for entry in entries])
    return members


@contextmanager
def serving(home, *options, ending=signal.SIGTERM):
    command = [HEARTS, "club", "serve", "--port", "0", "--listen", LOOPBACK, *options]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(
        command, env=os.environ | {"HEARTS_HOME": str(home)}, **streams
    ) as server:
        try:
            yield (
                psutil.Process(server.pid),
                INVITATION.search(server.stdout.readline().decode())[1],
            )
        finally:
            server.send_signal(ending)
    assert not (home / "crash.log").exists(), (home / "crash.log").read_text()


def mebibytes(process):
    return process.memory_info().rss / 2**20


class Screen(asyncssh.SSHClientSession):
    """It reads no more of the picture than it must, to leave the processor to the server."""

    def __init__(self):
        self.due, self._wanted, self._seen = asyncio.Event(), None, b""
        self.is_at_scores = False

    @classmethod
    async def join(cls, port, member):
        connection, screen = await connect(port, member.code), cls()
        terminal = {"term_type": "xterm-256color", "term_size": (80, 24), "encoding": None}
        screen._wanted = b"Menu", (shown := asyncio.Future())
        start = time.perf_counter()
        screen.channel, _ = await connection.create_session(lambda: screen, **terminal)
        screen.first_picture = 1000 * (await shown - start)
        return screen

    def data_received(self, data, datatype):
        self._seen = self._seen[-40:] + data
        if self._wanted and self._wanted[0] in self._seen:
            self._wanted[1].set_result(time.perf_counter())
            self._wanted = None
        self.is_at_scores |= b"Next hand" in data
        if b"\a" in data or b"Next hand" in data:
            self.due.set()

    async def press(self, key, wanted):
        self._seen, self._wanted = b"", (wanted.encode(), shown := asyncio.Future())
        start = time.perf_counter()
        self.channel.write(key.encode())
        return 1000 * (await asyncio.wait_for(asyncio.shield(shown), 20) - start)


class Load:
    def __init__(self):
        self.random, self.menus, self.arrows, self.moves, self.reviewed = Random(1), [], [], 0, 0

    async def play(self, screen, table):
        """`table` holds the time of its next move. Off turn, the menu is opened now and then."""
        cards = 0
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(screen.due.wait(), self.random.uniform(2, 20))
            if not screen.due.is_set():
                self.menus.append(await screen.press("m", "Options"))
                screen.channel.write(b"m")
                continue
            screen.due.clear()
            await asyncio.sleep(0.35)
            if screen.is_at_scores:
                screen.is_at_scores, cards = False, 0
                screen.channel.write(b"\r")
                continue
            is_pass = cards == 0
            for key in (RIGHT, LEFT) if cards < 12 else ():
                self.arrows.append(await screen.press(key, "▼"))
            table[0] = max(table[0] + MOVE_SECONDS, time.monotonic() - MOVE_SECONDS)
            await asyncio.sleep(table[0] - time.monotonic())
            screen.channel.write((f"\r{RIGHT}\r{RIGHT}\r\r" if is_pass else "\r").encode())
            cards, self.moves = cards + 1, self.moves + 1

    async def review(self, guest):
        for number in range(1, 99):
            for hand in range(1, 6):
                guest.output = b""
                guest.send(f"review {number}\n" if hand == 1 else f"hand {hand}\n")
                while "par was" not in guest.text:
                    await asyncio.sleep(0.2)
                self.reviewed += 1
            guest.send("quit\n")


async def lay_tables(port, members, level, seats):
    """In plain mode, which can say what it wants. Coming back leads each to their seat."""
    for first in range(0, len(members), seats):
        guests = [await Guest.join(port, member.code) for member in members[first : first + seats]]
        guests[0].send(f"open passing=left end_score=1000 level={level}\n")
        number = (await guests[0].until("Type start")).rpartition("\nTable ")[2].partition(".")[0]
        for guest in guests[1:]:
            guest.send(f"join {number}\n")
            await guest.until("Type start")
        guests[0].send("start\n")
        await guests[0].until("Pass 3")
        for guest in guests:
            guest.connection.close()


async def load(home, tables="30"):
    seated = 4 * int(tables)
    *members, reviewer = members_in(home, seated + 3)
    people = Participant("A", person=reviewer.id), *map(Participant, "BCD")
    for seed in range(20):
        GameStore(home, print).save(Contest(whole_game(Rules(), seed), seed, people, CLUB))
    with serving(home) as (server, port):
        await (await Guest.join(port, reviewer.code, (80, 24))).until("Menu")
        empty, run = mebibytes(server), Load()
        await lay_tables(port, members[:seated], "normal", 4)
        await lay_tables(port, members[seated:], "expert", 1)
        screens = [await Screen.join(port, member) for member in members]
        times = [[time.monotonic() + run.random.uniform(-2, 0)] for _ in members]
        work = [run.play(s, times[n // 4 * 4 if n < seated else n]) for n, s in enumerate(screens)]
        tasks = [
            *map(asyncio.create_task, [*work, run.review(await Guest.join(port, reviewer.code))])
        ]
        await asyncio.sleep(10)
        run.menus, run.arrows, run.moves, busy = [], [], 0, sum(server.cpu_times()[:2])
        done, _ = await asyncio.wait(tasks, timeout=SECONDS, return_when=asyncio.FIRST_EXCEPTION)
        for task in done:
            task.result()
        busy, full = sum(server.cpu_times()[:2]) - busy, mebibytes(server)
        workers = sum(map(mebibytes, server.children()))
        for task in tasks:
            task.cancel()
    print(
        f"{len(members)} members: {run.moves / SECONDS:.1f} moves a second, "
        f"{run.reviewed} hands reviewed"
    )
    print(f"The arrow, {len(run.arrows)} times: {spread(run.arrows)}")
    print(f"The menu, {len(run.menus)} times: {spread(run.menus)}")
    print(f"The server: {busy / SECONDS:.0%} of a core; {empty:.0f} to {full:.0f} MiB, ", end="")
    print(f"{(full - empty) / len(members):.2f} a member; its workers {workers:.0f} MiB")


def fill(home, members, count):
    """Copies of one game over the last year, each with four members drawn at random."""
    entry, random = entry_of(Contest(whole_game(Rules(), 1), 1, conditions=CLUB), 0), Random(1)

    def work(connection):
        for n in range(count):
            when, seats = time.time() - (count - n) * 300, random.sample(members, 4)
            people = [
                replace(p, name=m.name, person=m.id, rating=Rating(random.gauss(1500, 99), 50))
                for p, m in zip(entry.participants, seats, strict=True)
            ]
            own = {"id": new_id(), "seed": str(n), "created": when, "touched": when}
            rules = {"preset": ("standard", "omnibus", "psion")[n % 3]}
            put(connection, structs.replace(entry, **own, participants=tuple(people), rules=rules))

    GameStore(home, print).database.write(work)


async def large(home):
    fill(home, members := members_in(home, 1000), 100_000)
    start = time.perf_counter()
    with serving(home) as (server, port):
        print(
            f"1,000 members and 100,000 games: it listens after {time.perf_counter() - start:.1f} s"
        )
        await lay_tables(port, members[:120], "normal", 4)
        screens = [await Screen.join(port, member) for member in members[120:160]]
        print(f"The room, with 30 tables: {spread([screen.first_picture for screen in screens])}")
        opened = {"Standings, ever": [], "Head to head": [], "Standings, this month": []}
        for screen in screens:
            await screen.press(DOWN * 2, "Standings")
            opened["Standings, ever"].append(await screen.press("\r", "Rating"))
            opened["Head to head"].append(await screen.press("\r", "Behind"))
            await screen.press("\x1b", "Rating")
            opened["Standings, this month"].append(await screen.press(LEFT, "month"))
        for name, times in opened.items():
            print(f"{name}: {spread(times)}")
        await asyncio.sleep(15)
        before = sum(sum(p.cpu_times()[:2]) for p in (server, *server.children()))
        await asyncio.sleep(60)
        idle = (sum(sum(p.cpu_times()[:2]) for p in (server, *server.children())) - before) / 60
        print(f"Idle, with 40 members connected: {idle:.2%} of a core, {mebibytes(server):.0f} MiB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run({"load": load, "large": large}[sys.argv[1]](Path(folder), *sys.argv[2:]))
