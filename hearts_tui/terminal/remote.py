"""The whole handheld for a guest: a Textual app whose terminal is at the far end of a channel."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from rich.console import Console
from textual import events
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from hearts_tui.app.profile import Profile
from hearts_tui.handheld.capabilities import Capabilities
from hearts_tui.handheld.handheld import Handheld
from hearts_tui.handheld.themes import Depth
from hearts_tui.terminal.app import HeartsApp
from hearts_tui.terminal.keys import PASTE_WAIT, KeyReader

Begin = Callable[[Handheld], None]
RESIZE_SECONDS = 0.1
"""However often a terminal changes size, it is redrawn no more often than this."""
_MODES = "\x1b[?1049h\x1b[?1000h\x1b[?1006h\x1b[?2004h\x1b[?25l"
_MODES_OFF = "\x1b[0m\x1b[?25h\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[?1049l"
"""The second screen, clicks but not movements of the mouse, marked pastes, and no cursor."""
_TICKS = 0.05, 1.1, PASTE_WAIT + 0.1
"""How long after input an unfinished sequence can run out of time."""
_FULL_COLOUR = "direct", "truecolor", "kitty", "ghostty", "wezterm", "alacritty", "foot"


def capabilities_of(term: str, environment: Mapping[bytes, bytes]) -> Capabilities:
    """From the little that `ssh` passes on. The guest can correct it from the menu."""
    depth: Depth = "256" if "256" in term else "16"
    if environment.get(b"COLORTERM") in (b"truecolor", b"24bit") or any(
        name in term for name in _FULL_COLOUR
    ):
        depth = "truecolor"
    if environment.get(b"NO_COLOR") or term.startswith("vt"):
        depth = "none"
    names = b"LC_ALL", b"LC_CTYPE", b"LANG"
    locale = next(filter(None, map(environment.get, names)), b"utf").lower()
    is_narrow = term.startswith("vt") or (
        b"utf" not in locale and (b"." in locale or len(locale) < 2)
    )
    return Capabilities(depth, ascii_only=is_narrow)


class _ChannelDriver(Driver):
    def __init__(self, app: "_GuestApp", **options: Any) -> None:
        super().__init__(app, **options)
        self._screen = app.guest_screen

    def write(self, data: str) -> None:
        self._screen.write(data)

    def start_application_mode(self) -> None:
        self._screen.attach(self)

    def disable_input(self) -> None:
        """The channel goes on reading until it is closed."""

    def stop_application_mode(self) -> None:
        """`RemoteTerminal.stop` gives the terminal back, however the game ends."""


class _GuestApp(HeartsApp, inherit_bindings=True):
    def __init__(
        self, screen: "RemoteTerminal", profile: Profile, begin: Begin, look: Capabilities
    ) -> None:
        super().__init__(profile, begin)
        self.guest_screen, self.handheld.capabilities = screen, look
        self.console = Console(color_system="truecolor", no_color=False, legacy_windows=False)
        self.leave_standard_streams_alone()

    def get_driver_class(self) -> type[Driver]:
        return _ChannelDriver


class RemoteTerminal:
    def __init__(
        self,
        profile: Profile,
        begin: Begin,
        keys: Callable[[], bool],
        write: Callable[[str], None],
        look: Capabilities,
        size: tuple[int, int],
    ) -> None:
        self._write, self._size = write, size
        self._app = _GuestApp(self, profile, begin, look)
        self._driver: Driver | None = None
        self._reader, self._keys = KeyReader(), keys
        self._early: list[Message] = []
        self._timers: list[asyncio.TimerHandle] = []
        self._is_resizing = self._has_stopped = False

    async def run(self) -> None:
        await self._app.run_async(size=self._size)
        if self._app.error:
            raise self._app.error

    def attach(self, driver: Driver) -> None:
        self._driver = driver
        self.write(_MODES)
        self._tell_size()
        for message in self._early:
            driver.process_message(message)

    def write(self, text: str) -> None:
        if not self._has_stopped:
            self._write(text)

    def feed(self, data: bytes) -> None:
        self._pass_on(self._reader.feed(data))
        for timer in self._timers:
            timer.cancel()
        later = asyncio.get_running_loop().call_later
        self._timers = [later(wait, lambda: self._pass_on(self._reader.tick())) for wait in _TICKS]

    def _pass_on(self, messages: list[Message]) -> None:
        for message in messages:
            is_input = isinstance(message, events.Key | events.MouseEvent | events.Paste)
            if is_input and self._keys():
                (self._driver.process_message if self._driver else self._early.append)(message)

    def resize(self, width: int, height: int) -> None:
        self._size = width, height
        if not self._is_resizing:
            self._is_resizing = True
            asyncio.get_running_loop().call_later(RESIZE_SECONDS, self._tell_size)

    def _tell_size(self) -> None:
        self._is_resizing = False
        if self._driver:
            self._driver.process_message(events.Resize(Size(*self._size), Size(*self._size)))

    def end_input(self) -> None:
        self._app.exit()

    def stop(self, last_words: str) -> None:
        self.write(f"{_MODES_OFF}{last_words}\r\n")
        self._has_stopped = True
        with suppress(RuntimeError):
            self._app.exit()
