"""A guest with the real `ssh` beside a game alone: python -m tests.benchmarks.guests."""

import os
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

from tests.benchmarks.feel import repaint, spread
from tests.guests import LOOPBACK, SSH, unattended
from tests.terminal import ENTER, RIGHT, Terminal

GAME = "--level", "expert", "--speed", "instant", "--rule", "end_score=1000"


def guest(port, code, name):
    terminal = Terminal(command=(*SSH, "-p", port, f"{code}@{LOOPBACK}"))
    terminal.until("Welcome")
    terminal.send(name + ENTER)
    return terminal


def keys_while_thinking(terminal, count):
    """The menu is moved for as long as the table says that an expert is to play."""
    times = []
    while len(times) < count:
        while " to play" not in terminal.text:
            terminal.send(ENTER + RIGHT)
            terminal.show(terminal.receive(0.05))
            terminal.settle(0.004)
        times += [repaint(terminal, key) for key in ("m", RIGHT, RIGHT, RIGHT, RIGHT)]
        terminal.send("m")
        terminal.settle(0.02)
        terminal.until("▼", "is over")
    return times


def main():
    os.environ["TERM"] = "xterm-256color"
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HEARTS_HOME"] = str(Path(folder) / "keys")
        local, remote = [], []
        with (
            Terminal(*GAME) as alone,
            unattended("--guests", "1", *GAME) as (_, [invitation]),
            guest(*invitation, "Ada") as visitor,
        ):
            for terminal in (alone, visitor):
                terminal.until("0 of 3")
            for _ in range(10):
                local += keys_while_thinking(alone, 30)
                remote += keys_while_thinking(visitor, 30)
        print(f"Key to repaint, alone: {spread(local)}")
        print(f"As a guest: {spread(remote)}, {median(remote) / median(local):.2f} times")

        os.environ["HEARTS_HOME"] = str(Path(folder) / "memory")
        with unattended("--rules", "five") as (host, invitations):
            terminals, sizes = [], [psutil.Process(host.pid).memory_info().rss / 2**20]
            for number, invitation in enumerate(invitations):
                terminals.append(guest(*invitation, f"Guest {number}"))
                time.sleep(2)
                sizes.append(psutil.Process(host.pid).memory_info().rss / 2**20)
            print(f"MiB of the host with 0 to 5 guests: {' '.join(f'{s:.1f}' for s in sizes)}")
            for terminal in terminals:
                terminal.__exit__()


if __name__ == "__main__":
    main()
