"""What the interactive commands share: choosing and starting a front end."""

import asyncio
import gc
import os
import sys
from argparse import Namespace
from collections.abc import Awaitable, Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import TYPE_CHECKING, TextIO

from hearts_tui.app.profile import HomeProfile, Profile
from hearts_tui.cli.streams import carries_symbols, say_at_exit
from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.files import home

if TYPE_CHECKING:
    from hearts_tui.handheld.handheld import Handheld
    from hearts_tui.plain.terminal import Terminal


def _screen() -> TextIO:
    """Where Textual draws."""
    return sys.stdout if sys.platform == "win32" else sys.stderr


def require_terminal(advice: str = "add --plain to use lines of text") -> None:
    streams = sys.stdin, _screen()
    if not all(s and s.isatty() for s in streams) or os.environ.get("TERM") in ("dumb", "unknown"):
        raise HeartsError(f"the full screen needs a terminal; {advice}")
    tune_textual()
    gc.disable()  # until Textual is imported too


def tune_textual() -> None:
    """It reads these as it is imported. Kitty's key protocol drops input-method text."""
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
    os.environ.setdefault("ESCDELAY", "40")
    os.environ.setdefault("TEXTUAL_FPS", "240")


def favour_keys() -> None:
    """Once everything is imported."""
    gc.freeze()
    gc.enable()
    sys.setswitchinterval(0.0005)  # a thinking thread hands over to a key this soon


def open_profile(options: Namespace) -> Profile:
    chosen = {name: getattr(options, name) for name in ("speed", "theme")}
    profile = HomeProfile(home(), {name: value for name, value in chosen.items() if value})
    say_at_exit(profile.notices)
    return profile


def keyboard(options: Namespace, profile: Profile) -> "Terminal":
    from hearts_tui.plain.terminal import Keyboard

    return Keyboard(profile.notices, ascii_only=options.ascii or not carries_symbols(sys.stdout))


def run_plain(
    options: Namespace, profile: Profile, talk: Callable[["Terminal"], Awaitable[None]]
) -> int:
    async def converse() -> None:
        saving = asyncio.create_task(profile.saver.keep_trying())
        await talk(keyboard(options, profile))
        saving.cancel()

    try:
        asyncio.run(converse())
    finally:
        leave(profile)
    return 0


def run_screen(options: Namespace, profile: Profile, begin: Callable[["Handheld"], None]) -> int:
    from hearts_tui.handheld.capabilities import Capabilities
    from hearts_tui.handheld.sound import Speaker
    from hearts_tui.terminal.app import HeartsApp

    limited = not carries_symbols(_screen())
    capabilities = Capabilities(
        ascii_only=options.ascii or limited, encoding=_screen().encoding if limited else None
    )
    app = HeartsApp(
        profile, begin, capabilities, Speaker(None if options.mute else home() / "sounds")
    )

    def tell(notice: str) -> None:
        profile.notices.append(notice)
        app.call_later(app.handheld.redraw)

    profile.saver.tell = tell
    profile.saver.write_in_background(lambda error: app.call_later(app.crash, error))
    favour_keys()
    with redirect_stdout(sys.stdout), redirect_stderr(sys.stderr):  # a guest's app may end last
        app.run()
    leave(profile)
    status = app.return_code or 0
    if app.error or status == 1:
        raise app.error or RuntimeError("the terminal's input could not be read")
    return status


def leave(profile: Profile) -> None:
    """Give anything unsaved one last try, and fail if it is lost."""
    profile.saver.close()
    profile.saver.check_saved()
