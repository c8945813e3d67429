"""Files in, and complaints out."""

import os
import sys
from contextlib import suppress
from typing import TextIO

from hearts_tui.formats.names import printable
from hearts_tui.formats.reading import MAX_BYTES
from hearts_tui.rules.errors import HeartsError


def complain(message: object) -> None:
    with suppress(OSError):
        print(f"hearts: {printable(str(message))}", file=sys.stderr)


def read_file(name: str) -> bytes:
    """A file, or standard input for `-`; of one that is too large, just enough to tell."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        with open(name, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise HeartsError(f"cannot be read: {error.strerror}") from None


def keyboard_as_input() -> None:
    """After a record has come through standard input, take keys from the terminal, if any."""
    with suppress(OSError):
        os.dup2(os.open("CONIN$" if sys.platform == "win32" else "/dev/tty", os.O_RDWR), 0)


def carries_symbols(stream: TextIO) -> bool:
    try:
        "♣♦♠♥╭▼▒".encode(stream.encoding or "ascii")
    except UnicodeError:
        return False
    return True
