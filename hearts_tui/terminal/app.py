"""The Textual app: it passes keys, clicks and signals to the handheld, and shows what it draws."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable

from textual import constants, events
from textual.driver import Driver
from textual.screen import Screen

from hearts_tui.app.profile import Profile
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.core.sound import Speaker
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.handheld.drawing.themes import Depth
from hearts_tui.handheld.startup import new_handheld, picture, watch_saving
from hearts_tui.terminal.ansi import TerminalScreen
from hearts_tui.terminal.textual_private import QuietApp


def depth_of(color_system: str | None) -> Depth:
    if os.environ.get("NO_COLOR") or color_system is None:
        return "none"
    known: dict[str, Depth] = {"truecolor": "truecolor", "256": "256"}
    return known.get(color_system, "16")


class Bare(Screen[None], inherit_css=False, inherit_bindings=False):
    """A screen without Textual's style sheets, which would only slow the start."""


class HeartsApp(QuietApp, inherit_css=False, inherit_bindings=False):
    """The app that shows the handheld in the player's own terminal.

    `begin` opens the first page.
    """

    TITLE = "Hearts"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(
        self,
        profile: Profile,
        begin: Callable[[Handheld], None],
        look: Capabilities | None = None,
        speaker: Speaker | None = None,
    ) -> None:
        super().__init__(ansi_color=True)
        look = (look or Capabilities())._replace(depth=depth_of(self.console.color_system))
        self.drop_popups()
        self.handheld = new_handheld(self, profile, look, speaker or Speaker(None))
        self.terminal = TerminalScreen()
        self._begin = begin
        self._stale = True

    def get_driver_class(self) -> type[Driver]:
        if constants.DRIVER:  # TEXTUAL_DRIVER
            return super().get_driver_class()
        from hearts_tui.terminal.driver import SturdyDriver

        return SturdyDriver

    def get_default_screen(self) -> Screen[None]:
        return Bare()

    def on_mount(self) -> None:
        if sys.platform != "win32" and not self.is_headless:
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, self._on_signal, number)
        self._begin(self.handheld)
        self._paint()
        self.handheld.start(watch_saving(self.handheld), None)

    def on_unmount(self) -> None:
        self.handheld.stop()

    def _on_signal(self, number: int) -> None:
        from hearts_tui.terminal.driver import leave_soon

        leave_soon(128 + number)
        self.exit(return_code=128 + number)

    def action_suspend_process(self) -> None:
        if self.handheld.may_suspend():
            super().action_suspend_process()

    def announce(self, line: str) -> None:
        """Do nothing. In a terminal, a screen reader is served by plain mode."""

    def redraw(self) -> None:
        """Ask for a new picture. However many changes one event makes, they are drawn once."""
        if not self._stale:
            self._stale = True
            self.call_next(self._paint)

    def _paint(self) -> None:
        if not self._stale:
            return
        handheld = self.handheld
        handheld.resize(*self.size)
        self.write_directly(self.terminal.update(handheld, picture(handheld), self.size))
        self._stale = False

    def on_app_focus(self) -> None:
        self.handheld.start(self.handheld.profile.solo.catch_up(), None)

    def on_resize(self) -> None:
        """Repaint everything.

        This also runs after ctrl+z, when the screen is blank and Textual has taken the mouse again.
        """
        self.terminal.forget()
        self.handheld.redraw()

    async def on_event(self, event: events.Event) -> None:
        """Answer a key at once. Textual would first send it round its screen, and back."""
        if not isinstance(event, events.Key):
            await super().on_event(event)
        elif event.key in ("ctrl+c", "ctrl+q"):
            self.handheld.quit()
        elif event.key == "ctrl+z":
            self.action_suspend_process()
        else:
            self.handheld.press(event.key, event.character if event.is_printable else None)
            self._paint()

    def on_paste(self, event: events.Paste) -> None:
        self.handheld.paste(event.text)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._paint()  # the places to click must be those of the page now on top
        if event.button == 1:
            self.handheld.tap(self.terminal.spot_at(*event.screen_offset))

    def on_mouse_scroll_up(self) -> None:
        self.handheld.press("up", None)

    def on_mouse_scroll_down(self) -> None:
        self.handheld.press("down", None)
