"""The real command beside an empty Textual app: python -m tests.benchmarks.feel [PART...].

The parts are start, keys, analysing, idle, quit and memory. With none named, all are measured.
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import psutil

from tests.helpers import seated
from tests.screens import at_turn
from tests.terminal import ENTER, RIGHT, Terminal

USUAL = {"PYTHONDONTWRITEBYTECODE": "", "COLORTERM": "truecolor", "TERM": "xterm-256color"}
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


SIZES = (36, 20), (80, 24), (110, 32), (160, 45), (200, 60)


def empty_app(size=(80, 24)):
    return Terminal(command=(sys.executable, "-c", EMPTY_APP), env=USUAL, size=size)


def game(home, size=(80, 24)):
    return Terminal("--speed", "instant", env=USUAL | {"HEARTS_HOME": str(home)}, size=size)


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


def bytes_sent(terminal, key):
    before = len(terminal.output)
    repaint(terminal, key)
    terminal.settle()
    return len(terminal.output) - before


def mebibytes(terminal):
    return psutil.Process(terminal.process.pid).memory_info().rss / 2**20


def next_game(terminal):
    terminal.send("n")
    terminal.until("Pass 3")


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
    while process.cpu_percent(2) > 10:  # the coach is grading the moves made so far
        terminal.settle(0)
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


def at_expert(home):
    at_turn(seated(home, 300, level="expert")).change(level="expert")
    return home


def start(home):
    at_expert(home)
    for size in SIZES:
        frames = [(first_frame(empty_app(size)), first_frame(game(home, size))) for _ in range(61)]
        empty, ours = map(median, zip(*frames, strict=True))
        ratio = median(game / empty for empty, game in frames)  # each pair ran at one speed
        print(f"{size} first frame: {ours:.0f} ms, empty app {empty:.0f} ms, {ratio:.2f} times")


def keys(home):
    for size in SIZES:
        with empty_app(size) as terminal:
            terminal.until("Menu")
            print(f"{size} empty app: {spread([repaint(terminal, 'x') for _ in range(200)])}")
            baseline = mebibytes(terminal)
        with game(at_expert(home / str(size[0])), size) as terminal:
            terminal.until("Your turn")
            terminal.settle(1)
            times = [repaint(terminal, RIGHT) for _ in range(200)]
            print(f"{size} arrow, while the coach analyses: {spread(times)}")
            most = max(bytes_sent(terminal, RIGHT) for _ in range(20))
            print(f"{size} arrow: {most} bytes at most")
            if size not in ((80, 24), (160, 45)):
                continue
            print(f"{size} while the expert thinks: {spread(keys_while_thinking(terminal, 300))}")
            print(f"{size} memory: {mebibytes(terminal):.0f} MiB, empty app {baseline:.0f}")


def analysing(home):
    """A resumed game has five hands to catch up on, so the coach works all the while."""
    for number, size in enumerate(SIZES[1::2]):
        with game(at_expert(home / str(number)), size) as terminal:
            terminal.until("Your turn")
            time.sleep(2)
            times = []
            for _ in range(60):
                times.append(repaint(terminal, RIGHT))
                time.sleep(0.1)  # so that every key finds it at work
            print(f"{size} arrow while the coach analyses: {spread(times)}")
            print(f"{size} quit meanwhile: {quit_time(terminal):.2f} s")


def idle(home):
    at_turn(seated(home, 20))
    with game(home, SIZES[-2]) as terminal:
        terminal.until("Your turn")
        terminal.settle(8)  # the coach first grades the moves so far
        print(f"CPU while waiting: {idle_percent(terminal):.1f}%")


def quitting(home):
    quits = []
    at_expert(home)
    for _ in range(10):
        with game(home) as terminal:
            until_thinking(terminal)
            quits.append(quit_time(terminal))
    print(f"Quit during a search: {median(quits):.2f} s median, {max(quits):.2f} s at worst")


def memory(home):
    sizes = " ".join(f"{size:.0f}" for size in memory_over_games(home, 10))
    print(f"MiB after each of ten games: {sizes}")


PARTS = {
    "start": start,
    "keys": keys,
    "analysing": analysing,
    "idle": idle,
    "quit": quitting,
    "memory": memory,
}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[part](Path(folder))
