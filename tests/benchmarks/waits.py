"""How long a player waits: python -m tests.benchmarks.waits [LEVEL [SPEED [SECONDS [HANDS]]]].

The real command runs in a terminal. At each turn the player moves the arrow about for some seconds,
asks for a hint, and plays it. Each hand is a new run, so its pass is judged from a cold start.
"""

import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import fmean, median, quantiles

from tests.benchmarks.feel import USUAL, repaint
from tests.helpers import seated
from tests.terminal import ENTER, RIGHT, Terminal


def time_until(terminal, key, is_done):
    start = time.perf_counter()
    terminal.send(key)
    while True:
        terminal.show(terminal.receive(30))
        if is_done(terminal.text):
            return 1000 * (time.perf_counter() - start)


def is_next_turn(text):
    return "Hint:" not in text and ("Your turn" in text or "is over" in text)


def one_hand(terminal, seconds, times):
    terminal.until("Pass 3")
    kind = "a pass"
    while "is over" not in terminal.text:
        end = time.monotonic() + seconds
        while time.monotonic() < end - 0.3:
            time.sleep(0.25)
            if (took := repaint(terminal, RIGHT)) < 1000:  # or else there was only one card
                times["An arrow key meanwhile"].append(took)
        time.sleep(max(end - time.monotonic(), 0))
        terminal.settle(0)
        times[f"A hint for {kind}"].append(time_until(terminal, "h", lambda text: "Hint:" in text))
        terminal.settle(0.1)
        times[f"From {kind} to the next turn"].append(time_until(terminal, ENTER, is_next_turn))
        kind = "a card"


def main(level="normal", speed="instant", seconds="2", hands="12"):
    times = defaultdict(list)
    for seed in range(int(hands)):
        with tempfile.TemporaryDirectory() as home:
            seated(Path(home), seed=seed, level=level)
            with Terminal("--speed", speed, env=USUAL | {"HEARTS_HOME": home}) as terminal:
                one_hand(terminal, float(seconds), times)
    for name, each in times.items():
        high = quantiles(each, n=20, method="inclusive")[-1]
        figures = f"median {median(each):.0f}, mean {fmean(each):.0f}, 95th percentile {high:.0f}"
        print(f"{name}: {figures}, longest {max(each):.0f} ms, of {len(each)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
