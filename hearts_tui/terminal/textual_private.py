"""Every use of Textual's private parts, each with its reason. `test_textual.py` watches them."""

import sys
from collections.abc import Callable

from textual._ansi_sequences import ANSI_SEQUENCES_KEYS as KEY_SEQUENCES  # no public table of them
from textual._xterm_parser import XTermParser as InputParser  # no public class reads keys from text
from textual.app import App

__all__ = ["KEY_SEQUENCES", "InputParser", "QuietApp"]


class QuietApp(App[None], inherit_bindings=False):
    """An app that keeps its error in `error`, and prints nothing of it."""

    error: BaseException | None = None

    def drop_colour_filters(self) -> None:
        """Textual answers NO_COLOR with RGB greys. Each theme has its own answer."""
        self.no_color = False
        self._filters.clear()

    def leave_standard_streams_alone(self) -> None:
        """Textual swaps them while an app runs. Apps that overlap would leave them swapped."""
        vars(self).update(_capture_stdout=sys.stdout, _capture_stderr=sys.stderr)

    def drop_popups(self) -> None:
        """Every screen would get two widgets, for tooltips and toasts, before its first frame."""
        self._disable_tooltips = self._disable_notifications = True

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


def read_windows_keys_with(reader: Callable[[], object]) -> None:
    """The thread that reads the console makes its own parser, and offers no way to choose one."""
    vars(sys.modules["textual.drivers.win32"])["XTermParser"] = lambda debug: reader()


if sys.platform != "win32":
    from textual.drivers.linux_driver import LinuxDriver

    class ResumingDriver(LinuxDriver):
        def _sigcont_application(self, *_: object) -> None:
            """Textual would start a second time after a SIGCONT that no ctrl+z came before."""
            if self._must_signal_resume:
                super()._sigcont_application()
