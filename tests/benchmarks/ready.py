"""How soon a game's review is complete: python -m tests.benchmarks.ready [LEVEL] [GAMES].

The real app plays games of two hands at normal speed, for a person who takes a second over each
move. Nothing is carried from hand to hand, so a longer game would end alike.
"""

import asyncio
import sys
import tempfile
import time
from pathlib import Path

from hearts_tui.handheld.pages.play.game_over import GameOver
from hearts_tui.handheld.pages.play.scores import HandOver
from hearts_tui.players.levels import choose
from hearts_tui.rules.house import Rules
from tests.helpers import seated
from tests.screens import playing

THINKING = 1.0


async def one_game(home, level, seed):
    profile = seated(home, seed=seed, rules=Rules(max_hands=2), level=level, speed="normal")
    async with playing(profile) as player:
        table, named = player.handheld.top, None
        while not isinstance(top := player.handheld.top, GameOver):
            if isinstance(top, HandOver):
                await asyncio.sleep(THINKING)
                named = top.remark
                await player.press("enter")
            elif turn := table.pacer.turn:
                await asyncio.sleep(THINKING)
                table.chooser.submit(turn, choose(turn.view, "normal"))
            await asyncio.sleep(0.02)
        shown = time.monotonic()
        await player.press("h")
        await player.until("par was")
        waited, busy = time.monotonic() - shown, time.process_time()
        await asyncio.sleep(3)
        idle = (time.process_time() - busy) / 3
    print(f"Complete {waited:.2f} s after the result; then {idle:.1%} of a core. {named}")


def main(level="expert", games="3"):
    for seed in range(int(games)):
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(one_game(Path(folder), level, seed))


if __name__ == "__main__":
    main(*sys.argv[1:])
