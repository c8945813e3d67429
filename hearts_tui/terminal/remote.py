"""The handheld for a guest whose terminal is at the far end of a channel."""

import asyncio
from base64 import b64encode
from collections.abc import Callable, Mapping
from functools import partial

from textual import events
from textual.message import Message

from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.core.sound import Speaker
from hearts_tui.handheld.drawing.canvas import Callback, Canvas
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.handheld.drawing.themes import Depth
from hearts_tui.handheld.remote_screen import Ended, RemoteScreen
from hearts_tui.terminal.ansi import TerminalScreen
from hearts_tui.terminal.keys import KeyReader

_MODES = "\x1b[?1049h\x1b[?7l\x1b[?1006h\x1b[?2004h\x1b[?25l"
_MODES_OFF = "\x1b[0m\x1b[?25h\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?1049l"
"""The codes that set and reset the terminal for play.

They select the second screen, no wrapping, long reports of clicks, marked pastes and no cursor.
"""
_TICK_SECONDS = 0.05
_FULL_COLOUR = "direct", "truecolor", "kitty", "ghostty", "wezterm", "alacritty", "foot"


def capabilities_of(term: str, environment: Mapping[bytes, bytes]) -> Capabilities:
    """Guess a terminal's capabilities from the little that `ssh` passes on.

    The guest can correct the guess from the menu.
    """
    depth: Depth = "256" if "256" in term else "16"
    if environment.get(b"COLORTERM") in (b"truecolor", b"24bit") or any(
        name in term for name in _FULL_COLOUR
    ):
        depth = "truecolor"
    if environment.get(b"NO_COLOR") or term.startswith("vt"):
        depth = "none"
    names = b"LC_ALL", b"LC_CTYPE", b"LANG"
    locale = next(filter(None, map(environment.get, names)), b"utf").lower()
    lacks_symbols = term.startswith("vt") or (
        b"utf" not in locale and (b"." in locale or len(locale) < 2)
    )
    return Capabilities(depth, ascii_only=lacks_symbols)


class RemoteTerminal(RemoteScreen):
    """A guest's terminal. `keys` is called for each key or click, and says whether to obey it."""

    def __init__(
        self,
        keys: Callable[[], bool],
        write: Callable[[str], None],
        capabilities: Capabilities,
        size: tuple[int, int],
    ) -> None:
        super().__init__(capabilities, Speaker(None), size)
        self._reader, self._keys, self._write = KeyReader(), keys, write
        self._screen = TerminalScreen()
        self._tick: asyncio.TimerHandle | None = None
        self._has_stopped = False

    def plug_in(self, handheld: Handheld, ended: Ended, first: Callback = lambda: None) -> None:
        self._send(_MODES)
        super().plug_in(handheld, ended, first)

    def show(self, canvas: Canvas) -> None:
        self._send(self._screen.update(self.handheld, canvas, self.size))

    def take_size(self) -> None:
        """Take the new size and repaint everything.

        A resized terminal may have cut or moved its rows, even if it is back at its old size.
        """
        self._screen.forget()
        super().take_size()

    def _send(self, text: str) -> None:
        if text and not self._has_stopped:
            self._write(text)

    def bell(self) -> None:
        self._send("\a")

    def copy_to_clipboard(self, text: str) -> None:
        self._send(f"\x1b]52;c;{b64encode(text.encode()).decode()}\a")

    def announce(self, line: str) -> None:
        """Do nothing. In a terminal, a screen reader is served by plain mode."""

    def feed(self, data: bytes) -> None:
        with self.contained():
            self._hear(self._reader.feed(data))

    def _hear(self, messages: list[Message]) -> None:
        for message in messages:
            if isinstance(message, events.Key | events.MouseEvent | events.Paste) and self._keys():
                self.act(partial(self._obey, message))
        if self._tick:
            self._tick.cancel()
        if self._reader.is_waiting:
            later = asyncio.get_running_loop().call_later
            self._tick = later(_TICK_SECONDS, lambda: self._hear(self._reader.tick()))

    def _obey(self, message: Message) -> None:
        match message:
            case events.Key(key="ctrl+c" | "ctrl+q"):
                self.exit()
            case events.Key(key=key) if key != "ctrl+z":
                self.handheld.press(key, message.character if message.is_printable else None)
            case events.Paste(text=text):
                self.handheld.paste(text)
            case events.MouseScrollUp():
                self.handheld.press("up", None)
            case events.MouseScrollDown():
                self.handheld.press("down", None)
            case events.MouseDown(button=1):
                self._click(message.x, message.y)

    def _click(self, x: int, y: int) -> None:
        self.repaint()  # the places to click must be those of the page now on top
        self.handheld.tap(self._screen.spot_at(x, y))

    def stop(self, last_words: str) -> None:
        """Restore the terminal's modes and write the last words, however the game has ended."""
        self._send(f"{_MODES_OFF}{last_words}\r\n")
        self._has_stopped = True
