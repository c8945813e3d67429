"""Logging and reporting of unexpected errors."""

import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from hearts_tui import __version__
from hearts_tui.cli.streams import complain
from hearts_tui.storage.files import home, make_file


def report_crash(error: BaseException) -> int:
    """Say in one line where the details are, and return the exit status."""
    complain(f"stopped by {log_crash(error)}")
    return 1


def log_crash(error: BaseException) -> str:
    """Write the details to a file, and return a phrase that says what happened."""
    details = (
        f"hearts {__version__}, {time.ctime()}\n{''.join(traceback.format_exception(error))}\n"
    )
    for log in (home() / "crash.log", Path(tempfile.gettempdir()) / "hearts-crash.log"):
        with suppress(OSError):
            with make_file(log).open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(details)
            return f"an unexpected error; the details are in {log}"
    return f"an unexpected error: {error!r}"
