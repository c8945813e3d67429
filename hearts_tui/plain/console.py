"""Lines out and lines in. News can arrive while a question is open, and can withdraw it."""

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
    """Its input is fed to it. `notices` are printed, and cleared, before whatever is said next."""

    how_to_stop: ClassVar[str] = ""
    """Words for the key that ends `until_stopped`, if there is one."""
    encoding = "utf-8"
    until_saved: Callable[[], Awaitable[object]] | None = None
    """It is awaited before each question, so that any trouble with the last answer is told."""

    def __init__(
        self, notices: list[str], write: Callable[[str], object], *, ascii_only: bool = False
    ) -> None:
        self._notices, self.write, self.ascii_only = notices, write, ascii_only
        self.news = asyncio.Event()
        """Set when there may be something to tell, or a line has come."""
        self.typed: deque[str] = deque()
        self._part, self._after_return = b"", False
        self._has_ended = self._is_asking = False
        self.has_run_out = False
        """Whether a question has found the input at its end."""
        self._keeping = 0
        self._since_answer: deque[str] = deque(maxlen=MOST_REPEATED)

    @contextmanager
    def kept_over_drops(self) -> Iterator[None]:
        """A guest who drops inside the block comes back to it, and not to their table."""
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
        """Carry on over a new connection, which is told again all since the last answer."""
        self.write, self._part = write, b""
        lines = (f"{self._spelt(line)}\n" for line in (greeting, *self._since_answer))
        write("".join(lines) + ("> " if self._is_asking else ""))

    def say(self, *lines: str) -> None:
        for line in (*(f"Note: {notice}" for notice in dict.fromkeys(self._notices)), *lines):
            self.write(f"{self._spelt(line)}\n")
            self._since_answer.append(line)
        self._notices.clear()

    def _spelt(self, line: str) -> str:
        """A terminal would break a line inside a card or a figure. A line to copy stays whole."""
        if (width := self.width()) and len(line) >= width and "ssh " not in line:
            line = textwrap.fill(line, width - 1, break_long_words=False, break_on_hyphens=False)
        return to_ascii(line) if self.ascii_only else line

    def width(self) -> int | None:
        """In columns, if it is known."""
        return None

    def interject(self, line: str) -> None:
        """Whether or not a question is open."""
        self.write(f"\n{self._spelt(line)}\n> " if self._is_asking else f"{self._spelt(line)}\n")

    def feed(self, data: bytes) -> None:
        """A line ends with CR, LF or both. Nothing at all is the end of the input."""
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
        """Clear `news` before looking for any, and then wait with this."""
        await self.news.wait()

    async def ask(self, question: str, unless: Callable[[], object] = lambda: False) -> str | None:
        """A card or a command; or `None`, if the question is withdrawn."""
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
        """A guest's own terminal has shown the line, and its end."""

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
