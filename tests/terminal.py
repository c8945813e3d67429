"""The installed command in a real pseudo-terminal, with pyte as the terminal's screen."""

import fcntl
import os
import select
import struct
import subprocess
import sys
import termios
import time
from contextlib import suppress

import pyte

from tests.helpers import HEARTS

ENTER, RIGHT, LEFT = "\r", "\x1b[C", "\x1b[D"


class Terminal:
    def __init__(self, *arguments, command=(HEARTS,), env=None, controlling=True, size=(80, 24)):
        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.resize(*size)
        self.modes_before = termios.tcgetattr(self.slave)
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            [*command, *arguments],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=os.environ | (env or {}),
            start_new_session=True,
            preexec_fn=(lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)) if controlling else None,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        for descriptor in (self.master, self.slave):
            with suppress(OSError):
                os.close(descriptor)

    def resize(self, width, height):
        self.screen.resize(height, width)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))

    def send(self, keys):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def receive(self, timeout):
        """Bytes from the program, not yet shown on the screen."""
        if select.select([self.master], [], [], timeout)[0]:
            with suppress(OSError):
                return os.read(self.master, 1 << 16)
        return b""

    def show(self, data):
        self.output += data
        self.stream.feed(data.replace(b"\x1b[<u", b""))

    def settle(self, quiet=0.05):
        while data := self.receive(quiet):
            self.show(data)

    @property
    def text(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)) for row in rows)

    def until(self, *wanted, timeout=30):
        deadline = time.monotonic() + timeout
        while not any(text in self.text for text in wanted):
            assert time.monotonic() < deadline, f"never saw {wanted}:\n{self.text}"
            self.show(self.receive(0.05))
        return self.text

    def wait(self, timeout=30):
        deadline = time.monotonic() + timeout
        while self.process.poll() is None:
            assert time.monotonic() < deadline, f"still running:\n{self.text}"
            self.show(self.receive(0.002))
        self.settle(0)
        return self.process.returncode

    def pass_three(self):
        self.until("0 of 3")
        self.send(f"{ENTER}{RIGHT}{ENTER}{RIGHT}{ENTER}{ENTER}")
        self.until("Your turn")
        self.settle()

    @property
    def is_restored(self):
        left = self.output.rfind(b"\x1b[?1049l") > self.output.rfind(b"\x1b[?1049h")
        return left and (
            sys.platform != "linux" or termios.tcgetattr(self.slave) == self.modes_before
        )
