"""Every use of Textual's private parts, each with its reason. `test_textual.py` watches them."""

import sys
from collections.abc import Callable
from typing import cast

from textual._ansi_sequences import ANSI_SEQUENCES_KEYS as KEY_SEQUENCES  # no public table of them
from textual._xterm_parser import XTermParser as InputParser  # no public class reads keys from text
from textual.app import App
from textual.screen import Screen

__all__ = ["KEY_SEQUENCES", "InputParser", "QuietApp"]
_LONGEST_WRITE = 8192
"""Python can garble a longer write to a Windows console."""


class QuietApp(App[None], inherit_bindings=False):
    """An app that keeps its error in `error`, and prints nothing of it."""

    error: BaseException | None = None

    def _display(self, screen: Screen[object], renderable: object) -> None:
        """Paint nothing. Textual's compositor takes twice the time, and sends whole rows."""

    def drop_popups(self) -> None:
        """Turn off tooltips and toasts, which add two widgets to each screen before it shows."""
        self._disable_tooltips = self._disable_notifications = True

    def write_directly(self, text: str) -> None:
        """Send escape sequences to the terminal, which Textual has no public way to do."""
        if text and self._driver and self._running:
            self._begin_update()
            for start in range(0, len(text), _LONGEST_WRITE):
                self._driver.write(text[start : start + _LONGEST_WRITE])
            self._end_update()
            self._driver.flush()

    def crash(self, error: BaseException) -> None:
        """End as Textual does for an error of its own. `exit` would hide it from a test."""
        self._handle_exception(error if isinstance(error, Exception) else RuntimeError(error))

    def _handle_exception(self, error: Exception) -> None:
        """Keep the error that ends the app, which Textual has no public way to return."""
        self.error = self.error or error
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        """Close without Textual's traceback, which shows every local and so every hidden card."""
        self._close_messages_no_wait()

    def _print_error_renderables(self) -> None:
        """Print no traceback. The command reports `error` in one line instead."""


if sys.platform == "win32":
    from textual.drivers import win32

    class _WatchedMonitor(win32.EventMonitor):
        def run(self) -> None:
            """Crash the app if input fails. Textual would leave a game that hears no key."""
            super().run()
            if not self.exit_event.is_set():
                error = RuntimeError("the console's input could not be read")
                self.loop.call_soon_threadsafe(cast(QuietApp, self.app).crash, error)

    def read_windows_keys_with(reader: Callable[[], object]) -> None:
        """Replace the parser in the thread that reads the console.

        Textual offers no choice of one.
        """
        vars(win32).update(XTermParser=lambda debug: reader(), EventMonitor=_WatchedMonitor)

else:
    from textual.drivers.linux_driver import LinuxDriver

    class ResumingDriver(LinuxDriver):
        def _sigcont_application(self, *_: object) -> None:
            """Ignore a SIGCONT that follows no ctrl+z. Textual would start a second time."""
            if self._must_signal_resume:
                super()._sigcont_application()

        def _run_input_thread(self) -> None:
            """Crash the app on an error. Textual would end with status 0, and lose the error."""
            try:
                self.run_input_thread()
            except Exception as error:
                self._loop.call_soon_threadsafe(cast(QuietApp, self._app).crash, error)
