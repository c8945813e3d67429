"""A club's hard night: python -m tests.benchmarks.soak [HANDS].

Thirty members play at ten tables in plain mode, and note every card that they are shown. They drop
and come back, some are removed, and the server is killed. Every noted card must be in the stored
games, the standings must count each finished game once for all but late-comers, and no table may
stand still. The last third of the hands has no kill, to show whether memory is level.
"""

import asyncio
import json
import re
import signal
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random

import asyncssh

from hearts_tui.cli.club import PATIENCE
from hearts_tui.club.members import Roster
from hearts_tui.engine.deal import fingerprint
from hearts_tui.storage.database import Database
from hearts_tui.storage.games import GameStore
from tests.benchmarks.club import mebibytes, serving
from tests.guests import connect
from tests.helpers import hearts

TABLES, EACH = 10, 3
CARD = r"(?:10|[2-9JQKA])[♣♦♠♥]"
STUCK_SECONDS = 15
"""With nobody away for long, and shorter than many a visit: a drop must not be what cures it."""
AWAY_SECONDS = 35
"""Long enough for a computer player to take the seat."""


class Soak:
    def __init__(self, home):
        self.home, self.random, self.games = home, Random(1), GameStore(home, print)
        self.roster, self.counts = Roster(Database(home, print, patience=PATIENCE)), Counter()
        self.groups = [[self.invite() for _ in range(EACH)] for _ in range(TABLES)]
        self.numbers, self.moved = {}, {}
        self.shown, self.hands, self.heard = set(), set(), defaultdict(list)

    def invite(self):
        self.counts["members"] += 1
        return self.roster.invite(f"M{self.counts['members']}")

    async def answer(self, group, member, line, hand):
        """To a line that asks for something."""
        if line.startswith("Pass 3 cards"):
            return " ".join(self.random.sample(hand, 3))
        if "You may play" in line:
            await asyncio.sleep(self.random.uniform(0, 0.1))
            return self.random.choice(re.findall(CARD, line.split("You may")[1]) or hand)
        if line.startswith("Type rematch"):
            return "rematch"
        if line.startswith("Type open"):
            if member == self.groups[group][0] and group not in self.numbers:
                return "open max_hands=3"
            await asyncio.sleep(0.3)
            return f"join {self.numbers.get(group, 0)}"
        if line.startswith("Type start when") or "Type start to play on" in line:
            await asyncio.sleep(1)
            return "start"
        return None

    async def talk(self, group, member, process):
        game = number = hand = None
        async for line in process.stdout:
            line = line.decode().removeprefix("> ").strip()
            self.heard[group] = [*self.heard[group][-20:], f"{member.name}: {line}"]
            if found := re.fullmatch(r"Fingerprint of the deals: (\w+)", line):
                game = found[1]
            elif found := re.fullmatch(r"Table (\d+)\.", line):
                self.numbers[group] = found[1]
            elif line.startswith("There is no table"):
                self.numbers.pop(group, None)
            elif found := re.fullmatch(r"Hand (\d+)\.", line):
                number = int(found[1])
            elif re.fullmatch(r"Hand \d+ is over\.", line):
                self.hands.add((game, number))
            elif found := re.match(r"\w+ (?:plays?|leads?) the (\w+ of \w+)", line):
                self.shown.add((game, number, found[1]))
                self.moved[group] = max(self.moved[group], time.monotonic())
            elif line.startswith("Your hand:"):
                hand = re.findall(CARD, line)
            elif answer := await self.answer(group, member, line, hand):
                process.stdin.write(f"{answer}\n".encode())

    async def attend(self, group, place, port):
        while True:
            member = self.groups[group][place]
            with suppress(OSError, asyncssh.Error):
                connection = await connect(port, member.code)
                try:
                    process = await connection.create_process(encoding=None)
                    await asyncio.wait_for(
                        self.talk(group, member, process), self.random.uniform(0.2, 40)
                    )
                finally:
                    connection.abort()
            stays_away = self.random.random() < 0.01
            self.counts.update(["drops", "long absences"] if stays_away else ["drops"])
            if stays_away:
                self.moved[group] = time.monotonic() + AWAY_SECONDS
            await asyncio.sleep(AWAY_SECONDS if stays_away else self.random.uniform(0, 0.5))

    def remove_someone(self):
        group, place = self.random.choice(self.groups), self.random.randrange(EACH)
        self.roster.remove(group[place].id)
        group[place] = self.invite()
        self.counts["removals"] += 1

    async def serve(self, is_over):
        """Gives the server's memory as it went."""
        sizes = []
        with serving(self.home, ending=signal.SIGKILL) as (server, port):
            self.moved = dict.fromkeys(range(TABLES), time.monotonic())
            seats = [(group, place) for group in range(TABLES) for place in range(EACH)]
            members = [asyncio.create_task(self.attend(*seat, port)) for seat in seats]
            while not is_over():
                for group, moved in self.moved.items():
                    assert time.monotonic() < moved + STUCK_SECONDS, "\n".join(self.heard[group])
                assert not any(member.done() and member.result() for member in members)
                if self.random.random() < 0.005:
                    await asyncio.to_thread(self.remove_someone)
                sizes.append(mebibytes(server))
                await asyncio.sleep(self.random.uniform(0, 0.1))
        await asyncio.sleep(0.3)  # what was sent before the kill still counts as shown
        for member in members:
            member.cancel()
        self.counts["kills"] += 1
        return sizes

    def check(self):
        ids = self.games.database.read(lambda db: db.execute("SELECT id FROM games").fetchall())
        stored = [self.games.load(game_id) for (game_id,) in ids]
        assert not self.shown - {
            (fingerprint(contest.seed), hand.number, card.spoken)
            for contest in stored
            for hand in contest.game.hands
            for trick in hand.tricks
            for card in trick.cards
        }
        finished = [contest for contest in stored if contest.game.is_over]
        played = Counter(
            p.name
            for contest in finished
            for seat, p in enumerate(contest.participants)
            if p.person and not (p.came_late and contest.moves_stood_in(seat) >= 13)
        )
        rows = json.loads(
            hearts("club", "standings", "--json", env={"HEARTS_HOME": str(self.home)})[1]
        )
        assert {row["name"]: row["games"] for row in rows["members"] if row["games"]} == played
        return f"{len(self.hands)} hands, {len(finished)} games, {len(self.shown)} cards shown"


async def main(hands):
    with tempfile.TemporaryDirectory() as folder:
        soak = Soak(Path(folder))
        while len(soak.hands) < 2 * hands / 3:
            end = time.monotonic() + soak.random.uniform(1, 40)
            await soak.serve(lambda end=end: time.monotonic() > end)
            print(soak.check(), dict(soak.counts), flush=True)
        sizes = await soak.serve(lambda: len(soak.hands) >= hands)
        print(soak.check(), dict(soak.counts))
        print("MiB by quarters:", *(f"{sizes[(len(sizes) - 1) * n // 4]:.1f}" for n in range(5)))
        print("No shown card was lost, no game was counted twice, and no table stuck.")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 500))
