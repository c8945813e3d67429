"""The `hearts` command. Each subcommand is a module, imported only when it is chosen."""

import errno
import gc
import io
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module

from hearts_tui.cli.memory import share_one_heap
from hearts_tui.cli.streams import complain, say_notices
from hearts_tui.rules.errors import HeartsError

INTERRUPTED = 130


def _command(arguments: Sequence[str] | None) -> Callable[[], int]:
    gc.disable()  # imports make no garbage, and looking for some slows the start
    try:
        from hearts_tui.cli.arguments import parse

        options = parse(arguments)
        return partial(import_module(f"hearts_tui.cli.{options.command or 'play'}").run, options)
    finally:
        gc.freeze()
        gc.enable()


def main(arguments: Sequence[str] | None = None) -> int:
    # The matrices are small, so more threads would only compete with each other and the screen.
    for name in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(name, "1")
    share_one_heap()
    # A stream that the shell has closed is None.
    sys.stdin = sys.stdin or open(os.devnull)  # noqa: SIM115
    sys.stdout = sys.stdout or open(os.devnull, "w")  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Windows would write to a pipe in its old code page, which has no suits.
        is_pipe = sys.platform == "win32" and not sys.stdout.isatty()
        is_chosen = "PYTHONIOENCODING" in os.environ
        sys.stdout.reconfigure(
            encoding="utf-8" if is_pipe and not is_chosen else None, errors="replace"
        )
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8")  # Windows would read a pipe in its old code page
    try:
        try:
            status = _command(arguments)()
        finally:
            say_notices()
        sys.stdout.flush()
    except HeartsError as error:
        from hearts_tui.cli.choices import UsageError

        complain(error)
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes once more on the way out, and must find somewhere to write.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == errno.EPIPE or (error.errno, sys.platform) == (errno.EINVAL, "win32"):
            return 0  # the reader has closed the pipe
        complain(error.strerror or error)
        return 1
    except Exception as error:
        from hearts_tui.cli.crash import report_crash

        return report_crash(error)
    return status
