"""What the two interactive commands share: choosing and starting a front end."""

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING, TextIO

from hearts_tui.cli.streams import carries_symbols, complain
from hearts_tui.rules.errors import HeartsError
from hearts_tui.sitting import Sitting
from hearts_tui.storage.files import home

if TYPE_CHECKING:
    from hearts_tui.plain.terminal import Terminal
    from hearts_tui.ui.handheld import Handheld


def _screen() -> TextIO:
    """Where Textual draws."""
    return sys.stdout if sys.platform == "win32" else sys.stderr


def require_terminal() -> None:
    streams = sys.stdin, _screen()
    if not all(s and s.isatty() for s in streams) or os.environ.get("TERM") in ("dumb", "unknown"):
        raise HeartsError("the full screen needs a terminal; add --plain to use lines of text")
    # Textual reads these as it is imported. Kitty's key protocol drops input-method text.
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
    os.environ.setdefault("ESCDELAY", "40")
    os.environ.setdefault("TEXTUAL_FPS", "240")
    gc.disable()  # nothing that is imported is garbage, and looking for some slows the start


def open_sitting(options: Namespace) -> Sitting:
    chosen = {name: getattr(options, name) for name in ("speed", "theme")}
    return Sitting(home(), {name: value for name, value in chosen.items() if value})


def lines_of_text(options: Namespace, sitting: Sitting) -> "Terminal":
    from hearts_tui.plain.terminal import Terminal

    return Terminal(sitting.notices, ascii_only=options.ascii or not carries_symbols(sys.stdout))


def run_plain(options: Namespace, sitting: Sitting, talk: Callable[["Terminal"], None]) -> int:
    try:
        talk(lines_of_text(options, sitting))
    finally:
        _leave(sitting)
    return 0


def run_screen(options: Namespace, sitting: Sitting, begin: Callable[["Handheld"], None]) -> int:
    from hearts_tui.ui.app import HeartsApp
    from hearts_tui.ui.display import Look
    from hearts_tui.ui.sound import Speaker

    limited = not carries_symbols(_screen())
    look = Look(
        ascii_only=options.ascii or limited, encoding=_screen().encoding if limited else None
    )
    app = HeartsApp(sitting, begin, look, Speaker(None if options.mute else home() / "sounds"))
    gc.freeze()
    gc.enable()
    sys.setswitchinterval(0.0005)  # a thinking thread hands over to a key this soon
    app.run()
    _leave(sitting)
    status = app.return_code or 0
    if app.error or status == 1:
        raise app.error or RuntimeError("the terminal's input could not be read")
    return status


def _leave(sitting: Sitting) -> None:
    """One last try at anything unsaved."""
    sitting.save_again()
    if sitting.not_saving:
        complain(f"the latest moves could not be saved: {sitting.not_saving}")
