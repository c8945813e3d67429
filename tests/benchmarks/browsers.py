"""A club's memory while browsers come and go: python -m tests.benchmarks.browsers [MINUTES].

The real command serves forty members, who speak the page's protocol. They play, talk and review,
and every few seconds one reloads, hides the page, goes away for a while or quits.
"""

import asyncio
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

import psutil
from websockets.exceptions import ConnectionClosed

from hearts_tui.storage.games import GameStore
from tests.benchmarks.club import mebibytes, members_in
from tests.browsers import Phone
from tests.chromium import RunningClub

MEMBERS, REPORTS = 40, 10
ONWARD = "Pass", "Next hand", "Play on", "Rematch", "Join them", "Start now", "Close", "Back"
ASIDE = "r", "s", "l", "m", "c"


class Member:
    def __init__(self, port, code, counts):
        self._port, self._code, self._counts, self._random = port, code, counts, Random(code)

    async def _act(self, phone):
        random, buttons = self._random, phone.buttons
        onward = next((name for name in ONWARD if name in buttons), None)
        if "Open a table" in buttons:
            free = [name for name in buttons if "Join" in name or "Return" in name]
            other = "Today's deal" if random.random() < 0.1 else "Open a table"
            await phone.tap(free[0] if free and random.random() < 0.8 else other)
        elif random.random() < 0.02:
            await phone.press(random.choice(ASIDE))
        elif "Start" in buttons and random.random() < 0.1:
            await phone.tap("Start")
        elif onward:
            await phone.tap(onward)
        elif phone.state.get("your_turn"):
            await phone.press("enter")
            await phone.press("right" if "Pass" in phone.text else "tab")
        elif not buttons.keys() & {"Scores", "Start"}:
            await phone.press("escape")

    async def _visit(self):
        random = self._random
        phone = await Phone.join(self._port, self._code, random.choice([(39, 42), (84, 19)]))
        end = time.monotonic() + random.uniform(2, 60)
        while time.monotonic() < end:
            await asyncio.sleep(random.uniform(0.1, 0.5))
            await phone.send("ping")
            await self._act(phone)
            phone.output.clear(), phone.said.clear()
        (way,) = random.choices(["reloads", "hidden", "absences", "quits"], [6, 2, 1, 1])
        self._counts[way] += 1
        if way == "hidden":
            await phone.send("hidden")
            await asyncio.sleep(random.uniform(1, 20))
        elif way == "quits":
            await phone.press("escape"), await phone.press("q")
        await phone.socket.close()
        await asyncio.sleep(random.uniform(20, 90) if way == "absences" else 0.3)

    async def attend(self):
        while True:
            with suppress(ConnectionClosed):
                await self._visit()


async def watch(club, members, minutes):
    server, counts = psutil.Process(club.process.pid), Counter()
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(Member(club.port, m.code, counts).attend()) for m in members]
        for report in range(REPORTS + 1):
            workers = sum(map(mebibytes, server.children()))
            sizes = f"{mebibytes(server):.1f} MiB, and its workers {workers:.0f}"
            print(f"{minutes * report / REPORTS:4.1f} min: {sizes}; {dict(counts)}", flush=True)
            await asyncio.sleep(60 * minutes / REPORTS if report < REPORTS else 0)
        for task in tasks:
            task.cancel()


def main(minutes=30):
    with tempfile.TemporaryDirectory() as folder:
        members = members_in(home := Path(folder), MEMBERS)
        with RunningClub(home, speed="fast") as club:
            asyncio.run(watch(club, members, minutes))
        ids = GameStore(home, print).database.read(lambda db: [*db.execute("SELECT id FROM games")])
        games = [GameStore(home, print).load(game_id).game for (game_id,) in ids]
        hands, finished = sum(len(g.finished.hands) for g in games), sum(g.is_over for g in games)
        print(f"{hands} hands were played, and {finished} games finished.")
        assert not (home / "crash.log").exists(), (home / "crash.log").read_text()


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
