"""A club under load, idle and grown large: python -m tests.benchmarks.club load [TABLES] | large.

The real command serves, and this process is every member, each with a screen of 80 by 24 at normal
speed. A key's time runs from sending it until the bytes that it must change have come.
"""

import asyncio
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from random import Random

import asyncssh
import psutil
from msgspec import structs

from hearts_tui.app.daily import club_secret
from hearts_tui.arena.daily import seed_of
from hearts_tui.club.board import Board
from hearts_tui.club.members import Member, new_code
from hearts_tui.engine.deal import fingerprint
from hearts_tui.players.levels import LEVELS
from hearts_tui.rules.house import Rules
from hearts_tui.storage.entries import ShelfEntry
from hearts_tui.storage.games import GameStore
from hearts_tui.storage.moves import entry_of
from hearts_tui.storage.schema import category_of, put
from hearts_tui.table.contest import Conditions, Contest, GameKind, Participant, Rating, new_id
from tests.benchmarks.feel import spread
from tests.guests import INVITATION, LOOPBACK, Guest, connect
from tests.helpers import HEARTS, whole_game

SECONDS, MOVE_SECONDS = 90, 2.0
LEFT, RIGHT, DOWN, UP = "\x1b[D", "\x1b[C", "\x1b[B", "\x1b[A"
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


def fill_days(home, members):
    """A year of daily deals, each played by 100 members. They are results without their games."""
    database, random = GameStore(home, print).database, Random(1)
    secret, columns = club_secret(database, "secret"), "place, points, hands, moons_shot, seat"
    row = (
        f"INSERT INTO results (player, category, finished, game, daily, {columns})"
        " VALUES (?, ?, ?, ?, ?, 1, 0, 4, 0, 0)"
    )

    def work(connection):
        category = category_of(connection, ("daily", "", json.dumps({"max_hands": 4})))
        for back in range(1, 366):
            day, when = date.today() - timedelta(back), time.time() - back * 86400
            points = {level: random.choices(range(14), k=4) for level in LEVELS}
            key = fingerprint(seed_of(day, secret))
            put(connection, ShelfEntry("daily fields", key, 1, 0, {"moves": {}, "points": points}))
            for member in random.sample(members, 100):
                deal = json.dumps([str(day), random.choices(range(14), k=4)])
                connection.execute(row, (member.id, category, when, new_id(), deal))

    database.write(work)


async def finish_a_game(guests):
    """Both give it up, and stand-ins finish it."""
    first, second = guests
    first.output = b""
    first.send("open\n")
    number = (
        (await first.until("Type start"))
        .partition("Type start")[0]
        .rpartition("\nTable ")[2]
        .partition(".")[0]
    )
    second.send(f"join {number}\nstart\n")
    await first.until("Pass 3")
    for guest in guests:
        guest.send("give up\n")
    await first.until("Type open")
    while True:
        first.output = b""
        first.send("tables\n")
        if f"Table {number}:" not in await first.until("Type open"):
            return


async def large(home):
    fill(home, members := members_in(home, 1000), 100_000)
    fill_days(home, members)
    Board(GameStore(home, print).database).set_rules(Rules(max_hands=1))
    for words in (
        ["members"],
        ["standings"],
        ["season"],
        ["backup", home.parent / f"{home.name}.copy"],
    ):
        start, environment = time.perf_counter(), os.environ | {"HEARTS_HOME": str(home)}
        subprocess.run([HEARTS, "club", *words], env=environment, check=True, capture_output=True)
        print(f"hearts club {words[0]}: {time.perf_counter() - start:.1f} s")
    words[1].unlink()
    start = time.perf_counter()
    with serving(home) as (server, port):
        print(
            f"1,000 members and 100,000 games: it listens after {time.perf_counter() - start:.1f} s"
        )
        await lay_tables(port, members[:120], "normal", 4)
        screens = [await Screen.join(port, member) for member in members[120:160]]
        print(f"The room, with 30 tables: {spread([screen.first_picture for screen in screens])}")
        opened = defaultdict(list)
        for screen in screens:
            await screen.press(DOWN * 2, "Season")
            opened["The season"].append(await screen.press("\r", "Score"))
            opened["The daily league"].append(await screen.press(RIGHT, "league"))
            opened["The latest results"].append(await screen.press("r", "finished"))
            await screen.press("\x1b", "league")
            await screen.press("\x1b", "Learn")
            await screen.press(DOWN, "Standings")
            opened["Standings, ever"].append(await screen.press("\r", "Rating"))
            opened["Head to head"].append(await screen.press("\r", "Behind"))
            await screen.press("\x1b", "Rating")
            await screen.press(RIGHT, "tonight")
            opened["Standings, this month"].append(await screen.press(RIGHT, "month"))
        guests = [await Guest.join(port, member.code) for member in members[160:162]]
        for screen in screens:
            await screen.press("\x1b", "Learn")
            await screen.press(UP, "Season")
            await finish_a_game(guests)
            opened["The season, just after a game"].append(await screen.press("\r", "Score"))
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
