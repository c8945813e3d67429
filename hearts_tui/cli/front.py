"""What the interactive commands share: choosing and starting a front end."""

import asyncio
import gc
import os
import sys
from argparse import Namespace
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, redirect_stderr, redirect_stdout
from functools import partial
from typing import TYPE_CHECKING, TextIO

from hearts_tui.app.profile import HomeProfile, Profile
from hearts_tui.cli.streams import carries_symbols, say_at_exit
from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.files import home
from hearts_tui.tasks import alongside
from hearts_tui.terminal.tuning import tune_textual

if TYPE_CHECKING:
    from hearts_tui.handheld.core.handheld import Handheld
    from hearts_tui.plain.console import Console


def _screen() -> TextIO:
    """Return the stream that Textual draws on."""
    return sys.stdout if sys.platform == "win32" else sys.stderr


def require_terminal(advice: str = "add --plain to use lines of text") -> None:
    streams = sys.stdin, _screen()
    if not all(s and s.isatty() for s in streams) or os.environ.get("TERM") in ("dumb", "unknown"):
        raise HeartsError(f"the full screen needs a terminal; {advice}")
    tune_textual()
    gc.disable()  # `favour_keys` enables it again, once Textual is imported


def favour_keys() -> None:
    """Tune the interpreter to answer keys quickly. Call this once everything is imported."""
    gc.freeze()
    gc.enable()
    sys.setswitchinterval(0.0005)  # a thinking thread yields to a key press this soon


def open_profile(options: Namespace) -> Profile:
    chosen = {name: getattr(options, name) for name in ("speed", "theme")}
    profile = HomeProfile(home(), {name: value for name, value in chosen.items() if value})
    say_at_exit(profile.notices, profile.saver.finish)
    return profile


def keyboard(options: Namespace, profile: Profile) -> "Console":
    from hearts_tui.plain.console import Keyboard

    lines = Keyboard(profile.notices, ascii_only=options.ascii or not carries_symbols(sys.stdout))
    lines.until_saved = profile.saver.writer.until_done
    return lines


def watching(profile: Profile) -> AbstractAsyncContextManager[None]:
    """Keep trying what the disk refuses, while the block lasts. An unexpected error ends it."""

    def crashed(error: Exception) -> None:
        raise error

    return alongside(partial(profile.saver.watch, lambda: None, crashed))


def run_plain(
    options: Namespace, profile: Profile, talk: Callable[["Console"], Awaitable[None]]
) -> int:
    async def converse() -> None:
        async with watching(profile):
            await talk(keyboard(options, profile))

    try:
        profile.saver.writer.flush()  # a new deal is stored before it is shown
        asyncio.run(converse())
    finally:
        profile.saver.check_saved()
    return 0


def run_screen(options: Namespace, profile: Profile, begin: Callable[["Handheld"], None]) -> int:
    from hearts_tui.handheld.core.sound import Speaker
    from hearts_tui.handheld.drawing.capabilities import Capabilities
    from hearts_tui.terminal.app import HeartsApp

    limited = not carries_symbols(_screen())
    capabilities = Capabilities(
        ascii_only=options.ascii or limited, encoding=_screen().encoding if limited else None
    )
    app = HeartsApp(
        profile, begin, capabilities, Speaker(None if options.mute else home() / "sounds")
    )
    profile.saver.writer.flush()  # a new deal is stored before it is shown
    favour_keys()
    with redirect_stdout(sys.stdout), redirect_stderr(sys.stderr):  # a guest's app may end last
        app.run()
    profile.saver.check_saved()
    status = app.return_code or 0
    if app.error or status == 1:
        raise app.error or RuntimeError("the terminal's input could not be read")
    return status
