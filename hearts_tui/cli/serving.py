"""What `hearts host` and `hearts club serve` share."""

import asyncio
import logging
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from msgspec import structs

from hearts_tui.cli.crash import log_crash
from hearts_tui.cli.streams import complain
from hearts_tui.club import log
from hearts_tui.club.address import Address
from hearts_tui.club.club import Club


def wanted_address(options: Namespace, kept: Address | None) -> Address:
    """What the options leave unsaid stays as it was. Port 0 is any, but first the one before."""
    asked = {"listen": options.listen, "port": (options.port or None) if kept else options.port}
    asked |= {"public": options.address, "title": getattr(options, "name", None)}
    return structs.replace(kept or Address(), **{k: v for k, v in asked.items() if v is not None})


def start_log() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)


def on_crash(tell: Callable[[str], object]) -> Callable[[Exception], None]:
    def crashed(error: Exception) -> None:
        notice = f"Something was stopped by {log_crash(error)}"
        log.error("%s", notice)
        tell(notice)

    return crashed


def say_where(club: Club) -> None:
    complain(f"the host key is {club.key_fingerprint}")
    if others := club.hosts[1:]:
        complain(f"if that address cannot be reached, this machine is also {', '.join(others)}")


def run_until_stopped(work: Coroutine[Any, Any, object]) -> None:
    """SIGTERM ends it cleanly, as does SIGHUP unless `nohup` has it ignored."""

    async def stoppable() -> None:
        loop, task = asyncio.get_running_loop(), asyncio.ensure_future(work)
        if sys.platform != "win32":
            loop.add_signal_handler(signal.SIGTERM, task.cancel)
            loop.add_signal_handler(
                signal.SIGTSTP, complain, "that would freeze everyone's screens"
            )
            if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
                loop.add_signal_handler(signal.SIGHUP, task.cancel)
        await task

    with suppress(asyncio.CancelledError):
        asyncio.run(stoppable())
