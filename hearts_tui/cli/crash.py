"""What happens after an error that nobody planned for."""

import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from hearts_tui import __version__
from hearts_tui.cli.streams import complain
from hearts_tui.storage.files import home


def report_crash(error: BaseException) -> int:
    """Write the details to a file, say where in one line, and give the exit status."""
    details = (
        f"hearts {__version__}, {time.ctime()}\n{''.join(traceback.format_exception(error))}\n"
    )
    for log in (home() / "crash.log", Path(tempfile.gettempdir()) / "hearts-crash.log"):
        with suppress(OSError):
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(details)
            complain(f"stopped by an unexpected error; the details are in {log}")
            return 1
    complain(f"stopped by an unexpected error: {error!r}")
    return 1
