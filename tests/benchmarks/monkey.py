"""Random keys, clicks and resizes: python -m tests.benchmarks.monkey [EVENTS] [SEED]."""

import asyncio
import sys
import tempfile
from pathlib import Path
from random import Random
from unittest.mock import patch

from rich.cells import cell_len

from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.terminal.app import HeartsApp
from tests.helpers import advance, seated, summaries
from tests.screens import playing

KEYS = [
    *["enter"] * 14,
    *["right"] * 8,
    *("left", "up", "down", "escape", "escape", "space", "tab", "home", "end", "backspace"),
    *("delete", "pageup", "pagedown", "f1", "f10", "ctrl+left", "ctrl+p", "shift+tab"),
    *"mmhulsrfnpdaqQtk?<>015[/\\李é\u0301",
]
SIZES = [(80, 24), (80, 24), (60, 20), (110, 32), (200, 60), (79, 24), (20, 5), (1, 1)]


async def rampage(profile, random, events):
    """Gives the number of events survived. Quitting is switched off, so that all are heard."""
    with patch.object(HeartsApp, "exit"):
        return await _rampage(profile, random, events)


async def _rampage(profile, random, events):
    async with playing(profile) as player:
        for done in range(events):
            roll = random.random()
            if roll < 0.003 or (player.handheld.too_small and roll < 0.3):
                await player.pilot.resize_terminal(*random.choice(SIZES))
            elif roll < 0.2:
                await player.click_at(*(random.randrange(side) for side in player.app.size))
            else:
                await player.press(random.choice(KEYS))
            if roll > 0.9:
                await asyncio.sleep(0.001)
            if player.app.error:
                raise player.app.error
            assert player.app.is_running
            if done % 20 == 0:
                canvas = player.canvas
                assert {cell_len("".join(row)) for row in canvas.text} == {canvas.width}, (
                    player.text
                )
    return events


def main(events=100_000, seed=1):
    survived, random = 0, Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        while survived < events:
            rules = Rules(random.choice([*PRESETS]), end_score=15)
            aids = dict.fromkeys(("show_out", "show_voids", "warn_moon"), random.random() < 0.5)
            profile = seated(Path(folder), 0, random.getrandbits(32), rules, "easy", **aids)
            advance(profile, random.randrange(120))
            survived += asyncio.run(rampage(profile, random, min(500, events - survived)))
        games = summaries(profile.games)
    print(f"{survived} events; {len(games)} games, {sum(g.over for g in games)} finished; no crash")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
