"""What `hearts host` and `hearts club serve` share."""

import asyncio
import logging
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from msgspec import structs

from hearts_tui.cli.choices import UsageError
from hearts_tui.cli.crash import log_crash
from hearts_tui.cli.streams import carries_symbols, complain
from hearts_tui.club import log
from hearts_tui.club.address import Address, Web
from hearts_tui.club.club import Club
from hearts_tui.handheld.drawing.qr import qr_lines
from hearts_tui.text.web import ONLY_PRIVATE


def wanted_address(options: Namespace, kept: Address | None) -> Address:
    """Return the stored address with the options applied. Port 0 tries the stored port first."""
    asked = {"listen": options.listen, "port": (options.port or None) if kept else options.port}
    asked |= {"public": options.address, "title": getattr(options, "name", None)}
    given = {name: value for name, value in asked.items() if value is not None}
    return structs.replace(kept or Address(), **given, web=_wanted_web(options, kept))


def _wanted_web(options: Namespace, kept: Address | None) -> Web | None:
    """Return how to serve the web page, or `None`. It must be asked for on every run."""
    certificate = tuple(map(os.path.expanduser, options.certificate or ()))
    if len(certificate) > 2:
        raise UsageError("--certificate takes one file, or a certificate and then its key")
    if options.web is not None:
        before = kept.web.port if kept and kept.web else 0
        return Web(options.web or before, options.web_url or "", certificate)
    if certificate or options.web_url:
        raise UsageError("--certificate and --web-url are for the page: add --web")
    return None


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


def print_link(link: str, *, with_code: bool = True) -> None:
    """Print a link, and its QR code too if the output is a terminal that can show one."""
    print(link, flush=True)
    if with_code and sys.stdout.isatty() and carries_symbols(sys.stdout):
        print(*qr_lines(link), sep="\n", flush=True)


def say_where(club: Club) -> None:
    if web := club.address.web:
        behind = f" by your proxy, from {web.direct_url(club.hosts[0])}" if web.url else ""
        print(f"The page is at {web.page(club.hosts[0])}{behind}", flush=True)
        if warning := club.link_warning():
            complain(warning)
        elif not (web.url or web.certificate):
            complain(ONLY_PRIVATE)
    complain(f"the host key is {club.key_fingerprint}")
    if others := club.hosts[1:]:
        complain(f"if that address cannot be reached, this machine is also {', '.join(others)}")


def run_until_stopped(work: Coroutine[Any, Any, object]) -> None:
    """Run `work` until SIGTERM arrives or the terminal closes, unless `nohup` ignores that.

    Any other SIGHUP, such as one sent when a certificate is renewed, leaves it running.
    """
    terminals = [stream for stream in range(3) if os.isatty(stream)]

    def hung_up(stop: Callable[[], object]) -> None:
        if all(map(os.isatty, terminals)):
            log.info("SIGHUP changes nothing: a renewed certificate is read without it")
        else:
            stop()

    async def stoppable() -> None:
        loop, task = asyncio.get_running_loop(), asyncio.ensure_future(work)
        if sys.platform != "win32":
            loop.add_signal_handler(signal.SIGTERM, task.cancel)
            loop.add_signal_handler(
                signal.SIGTSTP, complain, "that would freeze everyone's screens"
            )
            if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
                loop.add_signal_handler(signal.SIGHUP, hung_up, task.cancel)
        await task

    with suppress(asyncio.CancelledError):
        asyncio.run(stoppable())
