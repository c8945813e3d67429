"""Another program in a seat, spoken to through the bot protocol."""

import os
import shlex
import signal
import subprocess
import sys
import time
from collections import deque
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from hearts_tui.formats.protocol import read_reply, write_request
from hearts_tui.formats.reading import MAX_BYTES
from hearts_tui.players.thinking import Stop, check
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.view import SeatView

_POLL = 0.05


def _words(command: str) -> list[str]:
    """Split a command into words and expand `~`, which the shell leaves alone inside quotes."""
    return [os.path.expanduser(word) for word in shlex.split(command)]


class OutsideBot:
    """Another program as a player. Each call returns cards or raises `HeartsError` in time."""

    def __init__(self, command: str, timeout: float) -> None:
        self._timeout = timeout
        try:
            self._process = subprocess.Popen(
                command if sys.platform == "win32" else _words(command),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            raise HeartsError(f"cannot be started: {getattr(error, 'strerror', error)}") from None
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._last_words: deque[bytes] = deque(maxlen=1)
        pipes = self._process.stdin, self._process.stdout
        Thread(target=self._converse, args=pipes, daemon=True).start()
        self._listener = Thread(target=self._listen, args=[self._process.stderr], daemon=True)
        self._listener.start()

    def _converse(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        with suppress(OSError), stdin, stdout:
            while request := self._requests.get():
                stdin.write(request)
                stdin.flush()
                self._replies.put(stdout.readline(MAX_BYTES + 1))
        self._replies.put(b"")

    def _listen(self, stderr: IO[bytes]) -> None:
        with stderr:
            while line := stderr.readline(1000):
                if line.strip():
                    self._last_words.append(line.strip())

    def __call__(self, view: SeatView, stop: Stop) -> Cards:
        self._requests.put(f"{write_request(view)}\n".encode())
        deadline = time.monotonic() + self._timeout
        while time.monotonic() < deadline:
            check(stop)
            with suppress(Empty):
                if line := self._replies.get(timeout=_POLL):
                    return read_reply(line)
                raise HeartsError(self._describe_exit())
        wait = "a second" if self._timeout == 1 else f"{self._timeout:g} seconds"
        raise HeartsError(f"gave no answer in {wait} (does it flush its output?)")

    def _describe_exit(self) -> str:
        try:
            ending = f"ended with status {self._process.wait(0.5)}"
        except subprocess.TimeoutExpired:
            ending = "closed its input or output"
        self._listener.join(0.2)
        words = [f": {quoted(line.decode(errors='replace'), 120)}" for line in self._last_words]
        return f"{ending} before it answered{''.join(words)}"

    def close(self) -> None:
        """Close the program's input, wait a moment, then end it and all that it started."""
        self._requests.put(b"")
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(0.3)
        finally:
            if sys.platform == "win32":
                command = ["taskkill", "/F", "/T", "/PID", str(self._process.pid)]
                subprocess.run(command, capture_output=True, check=False)
            else:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
