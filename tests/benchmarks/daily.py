"""The wait for a daily deal's field: python -m tests.benchmarks.daily [DAYS [SECONDS_A_MOVE]].

It plays the real command in plain mode, with the first legal card.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from hearts_tui.app.daily import DailyDeal, DailySeries
from hearts_tui.app.profile import HomeProfile
from tests.helpers import HEARTS, awaited


def wait_after_the_last_card(day, pace, home):
    command = [HEARTS, "daily", "--plain", "--date", str(day)]
    env = os.environ | {"HEARTS_HOME": home, "PYTHONIOENCODING": "utf-8"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, env=env, bufsize=1, **pipes) as game:
        for line in game.stdout:
            cards = re.findall(r"\w+[♣♦♠♥]", line.rpartition("You may play")[2])
            if line.startswith("Your hand"):
                hand = cards
            elif line.startswith(("Pass 3", "Your turn")):
                time.sleep(pace)
                print(*hand[-3:] if "Pass" in line else (cards or hand)[:1], file=game.stdin)
                last = time.monotonic()
            elif line.startswith("Hearts 2"):
                return time.monotonic() - last
    raise SystemExit("the game ended without a result")


def main(days=3, pace=1):
    for day in (date(2026, 1, 1) + timedelta(n) for n in range(int(days))):
        with tempfile.TemporaryDirectory() as home:
            wait = wait_after_the_last_card(day, float(pace), home)
            profile, start = HomeProfile(Path(home) / "alone"), time.process_time()
            awaited(DailyDeal(profile, DailySeries(profile.saver), day).play_levels())
            work = time.process_time() - start
        print(
            f"{day}: {1000 * wait:.0f} ms after the last card; the field is {work:.1f} CPU seconds"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
