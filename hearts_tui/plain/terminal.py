"""Lines out and lines in, and nothing else."""

import sys
from threading import Event

from hearts_tui.formats.names import printable
from hearts_tui.players.thinking import Stop, never
from hearts_tui.text.glyphs import to_ascii

LONGEST_LINE = 1000
QUITS = "q", "quit", "exit"


class QuitError(Exception):
    """The player has typed quit, or the input has ended."""


class Terminal:
    """`notices` are printed, and cleared, before whatever is said next."""

    def __init__(self, notices: list[str], *, ascii_only: bool) -> None:
        self._notices = notices
        self.ascii_only = ascii_only
        self.news = Event()
        """Set, from any thread, when there may be something to tell."""

    def say(self, *lines: str) -> None:
        for line in (*(f"Note: {notice}" for notice in dict.fromkeys(self._notices)), *lines):
            self.write(f"{to_ascii(line) if self.ascii_only else line}\n")
        self._notices.clear()

    def write(self, text: str) -> None:
        print(text, end="", flush=True)

    def is_gone(self) -> bool:
        """Whether nobody is left to think for."""
        return False

    def wait(self) -> None:
        self.news.wait()

    def ask(self, question: str, unless: Stop = never) -> str:
        """A card or a command; or nothing, if the question is withdrawn."""
        answer = self.read(question, unless)
        if answer.lower() in QUITS:
            raise QuitError
        return answer

    def read(self, question: str, unless: Stop = never) -> str:
        self.say(question)
        self.write("> ")
        line = rest = sys.stdin.buffer.readline(LONGEST_LINE)
        while rest and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(LONGEST_LINE)
        if not line or not sys.stdin.isatty():
            self.write("\n")
        if not line:
            raise QuitError
        return printable(line.decode(sys.stdin.encoding, "ignore")).strip()
