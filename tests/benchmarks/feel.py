"""The real command beside an empty Textual app: python -m tests.benchmarks.feel."""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import psutil

from tests.helpers import seated
from tests.screens import at_turn
from tests.terminal import ENTER, RIGHT, Terminal

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    BINDINGS = [("q", "quit")]
    keys = 0

    def compose(self):
        yield Static("Menu")

    def on_key(self):
        self.keys += 1
        self.query_one(Static).update(f"Menu {self.keys}")

Empty().run()
"""


def empty_app():
    return Terminal(command=(sys.executable, "-c", EMPTY_APP))


def game(home):
    return Terminal("--speed", "instant", env={"HEARTS_HOME": str(home)})


def first_frame(terminal):
    with terminal:
        output = b""
        while b"Menu" not in output:
            output += terminal.receive(1)
        return 1000 * (time.perf_counter() - terminal.started)


def repaint(terminal, key):
    start = time.perf_counter()
    terminal.send(key)
    data = terminal.receive(1)
    elapsed = 1000 * (time.perf_counter() - start)
    terminal.show(data)
    terminal.settle(0.012)
    return elapsed


def mebibytes(terminal):
    return psutil.Process(terminal.process.pid).memory_info().rss / 2**20


def next_game(terminal):
    time.sleep(1.5)  # the result ignores an Enter that runs on from the last trick
    terminal.settle(0)
    terminal.send(ENTER)
    terminal.until("0 of 3")


def until_thinking(terminal):
    while "Busy" not in terminal.text:
        if "Game over" in terminal.text:
            next_game(terminal)
        elif "▼" in terminal.text or "is over" in terminal.text:
            terminal.send(ENTER + RIGHT)
        terminal.show(terminal.receive(0.05))
        terminal.settle(0.004)


def keys_while_thinking(terminal, count):
    """The menu is moved for as long as an expert's search shows Busy."""
    times = []
    while len(times) < count:
        until_thinking(terminal)
        times.append(repaint(terminal, "m"))
        while "Busy" in terminal.text and "Options" in terminal.text:
            times.append(repaint(terminal, RIGHT))
        terminal.send("m")
        terminal.settle(0.02)
    return times


def idle_percent(terminal):
    process = psutil.Process(terminal.process.pid)
    process.cpu_percent()
    time.sleep(10)
    return process.cpu_percent()


def quit_time(terminal):
    start = time.perf_counter()
    terminal.send("q")
    terminal.wait()
    return time.perf_counter() - start


def memory_over_games(home, games):
    seated(home, level="hard").change(level="hard")
    sizes = []
    with game(home) as terminal:
        while len(sizes) < games:
            if "Game over" in terminal.until("▼", "is over", "Game over"):
                next_game(terminal)
                sizes.append(mebibytes(terminal))
            terminal.send(ENTER + RIGHT)
            terminal.show(terminal.receive(0.05))
            terminal.settle(0.004)
    return sizes


def spread(times):
    return f"{median(times):.1f} ms median, {quantiles(times, n=20)[-1]:.1f} ms at the 95th"


def main():
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder) / "expert"
        at_turn(seated(home, 300, level="expert")).change(level="expert")
        frames = [(first_frame(empty_app()), first_frame(game(home))) for _ in range(21)]
        empty, ours = map(median, zip(*frames, strict=True))
        print(f"First frame: {ours:.0f} ms, empty app {empty:.0f} ms, {ours / empty:.2f} times")
        with empty_app() as terminal:
            terminal.until("Menu")
            print(
                f"Empty app, key to repaint: {spread([repaint(terminal, 'x') for _ in range(200)])}"
            )
            baseline = mebibytes(terminal)
        with game(home) as terminal:
            terminal.until("Your turn")
            print(
                f"Key to repaint, waiting: {spread([repaint(terminal, RIGHT) for _ in range(200)])}"
            )
            print(f"Key to repaint, thinking: {spread(keys_while_thinking(terminal, 300))}")
            size = mebibytes(terminal)
            print(f"Memory: {size:.0f} MiB, empty app {baseline:.0f}, {size / baseline:.2f} times")
            terminal.until("▼", "is over")
            print(f"CPU while waiting: {idle_percent(terminal):.1f}%")
        quits = []
        for _ in range(10):
            with game(home) as terminal:
                until_thinking(terminal)
                quits.append(quit_time(terminal))
        print(f"Quit during a search: {median(quits):.2f} s median, {max(quits):.2f} s at worst")
        sizes = memory_over_games(Path(folder) / "hard", 10)
        print(f"MiB after each of ten games: {' '.join(f'{size:.0f}' for size in sizes)}")


if __name__ == "__main__":
    main()
