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
        """Textual paints nothing: its compositor takes twice the time, and sends whole rows."""

    def drop_popups(self) -> None:
        """Every screen would get two widgets, for tooltips and toasts, before its first frame."""
        self._disable_tooltips = self._disable_notifications = True

    def write_directly(self, text: str) -> None:
        """Textual has no public way to send the terminal an escape sequence."""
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
        """Nothing public gives the error that ended an app."""
        self.error = self.error or error
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        """Textual would render a traceback with every local, and so every hidden card."""
        self._close_messages_no_wait()

    def _print_error_renderables(self) -> None:
        """The command reports `error` in one line, in place of Textual's page of traceback."""


if sys.platform == "win32":
    from textual.drivers import win32

    class _WatchedMonitor(win32.EventMonitor):
        def run(self) -> None:
            """Textual's thread swallows an error, and leaves a game that hears no key."""
            super().run()
            if not self.exit_event.is_set():
                error = RuntimeError("the console's input could not be read")
                self.loop.call_soon_threadsafe(cast(QuietApp, self.app).crash, error)

    def read_windows_keys_with(reader: Callable[[], object]) -> None:
        """The thread that reads the console makes its own parser, and offers no choice of one."""
        vars(win32).update(XTermParser=lambda debug: reader(), EventMonitor=_WatchedMonitor)

else:
    from textual.drivers.linux_driver import LinuxDriver

    class ResumingDriver(LinuxDriver):
        def _sigcont_application(self, *_: object) -> None:
            """Textual would start a second time after a SIGCONT that no ctrl+z came before."""
            if self._must_signal_resume:
                super()._sigcont_application()

        def _run_input_thread(self) -> None:
            """After an error Textual would end with status 0, and keep no word of it."""
            try:
                self.run_input_thread()
            except Exception as error:
                self._loop.call_soon_threadsafe(cast(QuietApp, self._app).crash, error)
