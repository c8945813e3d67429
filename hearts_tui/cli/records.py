"""Reading game records from files or standard input."""

from hearts_tui.cli.streams import read_file
from hearts_tui.formats.record import Record, read_record
from hearts_tui.formats.schema import at


def label(name: str) -> str:
    return "standard input" if name == "-" else name


def record_from(name: str) -> Record:
    with at(label(name)):
        return read_record(read_file(name))
