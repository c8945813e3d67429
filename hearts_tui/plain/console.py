"""Plain mode's input and output. News can arrive while a question is open, and withdraw it."""

import asyncio
import re
import shutil
import signal
import sys
import textwrap
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Thread
from typing import ClassVar

from hearts_tui.formats.names import printable
from hearts_tui.text.glyphs import to_ascii

LONGEST_LINE = 1000
MOST_TYPED_AHEAD = 1000
MOST_REPEATED = 60
QUITS = "q", "quit", "exit"
_LINE_END = re.compile(rb"\r\n?|\n")


class QuitError(Exception):
    """The player has typed quit, or the input has ended."""


class Console:
    """Writes lines of text and asks questions. Its input arrives through `feed`.

    `notices` are printed, and cleared, before whatever is said next.
    """

    how_to_stop: ClassVar[str] = ""
    """Words for the key that ends `until_stopped`, if there is one."""
    encoding = "utf-8"
    until_saved: Callable[[], Awaitable[object]] | None = None
    """A function awaited before each question, so that any trouble in saving is told first."""

    def __init__(
        self, notices: list[str], write: Callable[[str], object], *, ascii_only: bool = False
    ) -> None:
        self._notices, self.write, self.ascii_only = notices, write, ascii_only
        self.news = asyncio.Event()
        """An event that is set when there may be something to tell, or a line has arrived."""
        self.typed: deque[str] = deque()
        self._part, self._after_return = b"", False
        self._has_ended = self._is_asking = False
        self.has_run_out = False
        """Whether a question has found the input at its end."""
        self._keeping = 0
        self._since_answer: deque[str] = deque(maxlen=MOST_REPEATED)

    @contextmanager
    def kept_over_drops(self) -> Iterator[None]:
        """Keep this console if a guest drops inside the block, so that they come back to it."""
        self._keeping += 1
        try:
            yield
        finally:
            self._keeping -= 1

    @property
    def is_kept(self) -> bool:
        return self._keeping > 0 and not self._has_ended

    @property
    def awaits_answer(self) -> bool:
        return self._is_asking and not (self.typed or self._part)

    def resume(self, write: Callable[[str], object], greeting: str) -> None:
        """Carry on over a new connection, and repeat everything said since the last answer."""
        self.write, self._part = write, b""
        lines = (f"{self._formatted(line)}\n" for line in (greeting, *self._since_answer))
        write("".join(lines) + ("> " if self._is_asking else ""))

    def say(self, *lines: str) -> None:
        for line in (*(f"Note: {notice}" for notice in dict.fromkeys(self._notices)), *lines):
            self.write(f"{self._formatted(line)}\n")
            self._since_answer.append(line)
        self._notices.clear()

    def _formatted(self, line: str) -> str:
        """Wrap a line at spaces, and convert it to ASCII if need be.

        A terminal would break it inside a card or a figure. An invitation stays whole, to be
        copied.
        """
        if (width := self.width()) and len(line) >= width and "ssh " not in line:
            line = textwrap.fill(line, width - 1, break_long_words=False, break_on_hyphens=False)
        return to_ascii(line) if self.ascii_only else line

    def width(self) -> int | None:
        """Return the width in columns, or `None` if it is not known."""
        return None

    def interject(self, line: str) -> None:
        """Write a line at once, and show the prompt again if a question is open."""
        self.write(
            f"\n{self._formatted(line)}\n> " if self._is_asking else f"{self._formatted(line)}\n"
        )

    def feed(self, data: bytes) -> None:
        """Take input. A line ends with CR, LF or both, and empty data ends the input."""
        fresh = data.removeprefix(b"\n") if self._after_return else data
        *lines, rest = _LINE_END.split(self._part + fresh)
        self._part, self._after_return = rest[:LONGEST_LINE], data.endswith(b"\r")
        if not data:
            lines, self._part, self._has_ended = [rest] if rest else [], b"", True
        for line in lines[: MOST_TYPED_AHEAD - len(self.typed)]:
            self.typed.append(
                printable(line[:LONGEST_LINE].decode(self.encoding, "ignore")).strip()
            )
        self.news.set()

    async def wait(self) -> None:
        """Wait for `news`. Clear it before checking for anything new, and then call this."""
        await self.news.wait()

    async def ask(self, question: str, unless: Callable[[], object] = lambda: False) -> str | None:
        """Return the answer, or `None` if the question is withdrawn. Raise `QuitError` on quit."""
        answer = await self.read(question, unless)
        if answer and answer.lower() in QUITS:
            raise QuitError
        return answer

    async def read(self, question: str, unless: Callable[[], object] = lambda: False) -> str | None:
        if self.until_saved:
            await self.until_saved()
        self.say(question)
        self.write("> ")
        self._is_asking = True
        try:
            await asyncio.sleep(0)  # lines typed ahead must leave others a turn
            while not unless():
                if self.typed:
                    self._line_taken()
                    self._since_answer.clear()
                    return self.typed.popleft()
                if self._has_ended:
                    self.write("\n")
                    self.has_run_out = True
                    raise QuitError
                self.news.clear()
                await self.wait()
            self.write("\n")
            return None
        finally:
            self._is_asking = False

    def _line_taken(self) -> None:
        """Do nothing, since a guest's own terminal has echoed the line and its newline."""

    async def until_stopped(self, work: Awaitable[object]) -> None:
        await work


class Keyboard(Console):
    """This process's own standard input and output. It reads only while a line is wanted."""

    how_to_stop = "ctrl+c stops it"

    def __init__(self, notices: list[str], *, ascii_only: bool = False) -> None:
        super().__init__(
            notices, lambda text: print(text, end="", flush=True), ascii_only=ascii_only
        )
        self.encoding, self._is_reading = sys.stdin.encoding, False

    def width(self) -> int | None:
        return shutil.get_terminal_size().columns if sys.stdout.isatty() else None

    async def wait(self) -> None:
        loop = asyncio.get_running_loop()

        def read() -> None:
            data = b""
            with suppress(OSError), open(sys.stdin.fileno(), "rb", 0, closefd=False) as keyboard:
                data = keyboard.read(LONGEST_LINE)
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(arrived, data)

        def arrived(data: bytes) -> None:
            self._is_reading = False
            self.feed(data)

        if not (self._is_reading or self._has_ended or len(self.typed) == MOST_TYPED_AHEAD):
            self._is_reading = True
            Thread(target=read, daemon=True).start()
        await super().wait()

    def _line_taken(self) -> None:
        if not sys.stdin.isatty():
            self.write("\n")

    async def until_stopped(self, work: Awaitable[object]) -> None:
        loop, task = asyncio.get_running_loop(), asyncio.ensure_future(work)
        usual = signal.signal(signal.SIGINT, lambda *_: loop.call_soon_threadsafe(task.cancel))
        try:
            await asyncio.wait([task])
        finally:
            task.cancel()
            signal.signal(signal.SIGINT, usual)
        if task.cancelled():
            self.say("Stopped.")
        else:
            task.result()
