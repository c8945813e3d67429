"""Hands with friends, with drops and kills of the host: python -m tests.benchmarks.soak [HANDS].

Two guests play in plain mode and note every card that they are shown, and a third presses keys at
the full screen. Every noted card must be in the stored games, and the table may never stand still.
"""

import asyncio
import os
import re
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

import asyncssh

from hearts_tui.engine.deal import fingerprint
from hearts_tui.storage.games import GameStore
from tests.guests import INVITATION, LOOPBACK, connect
from tests.helpers import HEARTS

NAMES = "Ada", "Bo", "Cy"
CARD = r"(?:10|[2-9JQKA])[♣♦♠♥]"
STUCK_SECONDS = 15
"""With nobody away for long, and shorter than many a visit: a drop must not be what cures it."""
AWAY_SECONDS = 35
"""Long enough for a computer player to take the seat."""


class Soak:
    def __init__(self, home):
        self.home, self.random = home, Random(1)
        self.shown, self.hands, self.counts = set(), set(), Counter()
        self.moved, self.excused, self.heard = 0, 0, {}

    async def talk(self, name, process):
        game = number = hand = None
        async for line in process.stdout:
            line, answer = line.decode().removeprefix("> ").strip(), None
            self.heard[name] = [*self.heard.get(name, ())[-7:], line]
            if found := re.fullmatch(r"Fingerprint of the deals: (\w+)", line):
                game = found[1]
            elif found := re.fullmatch(r"Hand (\d+)\.", line):
                number = int(found[1])
            elif re.fullmatch(r"Hand \d+ is over\.", line):
                self.hands.add((game, number))
            elif found := re.match(r"(\w+) (?:plays?|leads?) the (\w+ of \w+)", line):
                self.shown.add((game, number, found[1].replace("You", name), found[2]))
                self.moved = time.monotonic()
            elif line.startswith("Your hand:"):
                hand = re.findall(CARD, line)
            elif line.startswith("Pass 3 cards"):
                answer = " ".join(self.random.sample(hand, 3))
            elif "You may play" in line:
                answer = self.random.choice(re.findall(CARD, line.split("You may")[1]) or hand)
            elif line.startswith("Welcome"):
                answer = name
            elif line.startswith("Type rematch"):
                answer = "rematch"
            if answer:
                process.stdin.write(f"{answer}\n".encode())

    async def press_keys(self, name, process):
        while data := await process.stdout.read(1 << 16):
            if b"Welcome" in data:
                process.stdin.write(f"{name}\r".encode())
            if b"Menu" in data and b"Welcome" not in data:
                break
        while not process.is_closing():
            process.stdin.write(b"\r\x1b[C")
            await asyncio.sleep(0.04)
            with suppress(TimeoutError):
                if b"Rematch" in await asyncio.wait_for(process.stdout.read(1 << 20), 0.001):
                    await asyncio.sleep(1)  # the result ignores an Enter that runs on

    async def guest(self, name, port, code):
        has_screen = name == NAMES[-1]
        terminal = {"term_type": "xterm-256color", "term_size": (80, 24)} if has_screen else {}
        while True:
            with suppress(OSError, asyncssh.Error):
                connection = await connect(port, code)
                try:
                    process = await connection.create_process(encoding=None, **terminal)
                    play = self.press_keys if has_screen else self.talk
                    await asyncio.wait_for(play(name, process), self.random.uniform(0.2, 30))
                finally:
                    connection.abort()
            stays_away = self.random.random() < 0.03
            self.counts.update(["drops", *["long absences"] * stays_away])
            if stays_away:
                self.excused = time.monotonic() + AWAY_SECONDS
            await asyncio.sleep(AWAY_SECONDS if stays_away else self.random.uniform(0, 0.5))

    async def host(self, seconds):
        options = f"--unattended --guests 3 --listen {LOOPBACK} --port 0 --speed instant"
        host = await asyncio.create_subprocess_exec(
            HEARTS, "host", "--level", "normal", *options.split(), stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL, env=os.environ | {"HEARTS_HOME": str(self.home)},
        )  # fmt: skip
        lines = [(await host.stdout.readline()).decode() for _ in NAMES]
        seats = zip(NAMES, map(INVITATION.match, lines), strict=True)
        guests = [asyncio.create_task(self.guest(name, *line.groups())) for name, line in seats]
        try:
            self.excused, end = time.monotonic(), time.monotonic() + seconds
            while time.monotonic() < end or time.monotonic() - self.moved > 2:
                still = time.monotonic() - max(self.moved, self.excused)
                assert still < STUCK_SECONDS, (self.heard, self.stored()[0].game.hand.due)
                assert host.returncode is None, "the host stopped"
                assert not any(guest.done() and guest.result() for guest in guests)
                await asyncio.sleep(self.random.uniform(0, 0.1))
        finally:
            host.kill()
            await host.wait()
            await asyncio.sleep(0.2)  # what was sent before the kill still counts as shown
            for guest in guests:
                guest.cancel()
        self.counts["kills"] += 1

    def stored(self):
        store = GameStore(self.home, print)
        return [store.load(game.id) for game in store.recent(0, 1000)]

    def lost(self):
        return self.shown - {
            (fingerprint(saved.seed), hand.number, saved.players[seat], card.spoken)
            for saved in self.stored()
            for hand in saved.game.hands
            for trick in hand.tricks
            for seat, card in trick.plays()
        }


async def main(hands):
    with tempfile.TemporaryDirectory() as folder:
        soak = Soak(Path(folder))
        while len(soak.hands) < hands:
            await soak.host(soak.random.uniform(1, 25))
            assert not soak.lost(), soak.lost()
            print(f"{len(soak.hands)} hands, {len(soak.shown)} cards shown, {dict(soak.counts)}")
        assert not (soak.home / "crash.log").exists(), (soak.home / "crash.log").read_text()
        print("No shown card was lost, and the table never stuck.")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 200))
