"""Helpers for the standard streams: reading files, and printing errors, notices and tables."""

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from io import StringIO
from typing import TextIO

from hearts_tui.formats.names import printable
from hearts_tui.formats.reading import MAX_BYTES
from hearts_tui.rules.errors import HeartsError

_notices: list[tuple[list[str], Callable[[], object]]] = []


def say_at_exit(notices: list[str], finish_work: Callable[[], object]) -> None:
    """However the command ends, finish any work and print the notices that were not shown."""
    _notices.append((notices, finish_work))


def say_notices() -> None:
    while _notices:
        notices, finish_work = _notices.pop()
        finish_work()
        for notice in dict.fromkeys(notices):
            complain(notice)
        notices.clear()


def complain(message: object) -> None:
    with suppress(OSError):
        print(f"hearts: {printable(str(message))}", file=sys.stderr)


def read_file(name: str) -> bytes:
    """Read a file, or standard input for `-`. Stop one byte past the size limit."""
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


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Print a table with the first column aligned left, and the rest aligned right."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for place, heading in enumerate(headings):
        table.add_column(Text(heading), justify="right" if place else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    Console(file=(text := StringIO()), width=160, color_system=None).print(table)
    print(text.getvalue(), end="")
