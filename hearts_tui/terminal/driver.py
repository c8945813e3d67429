"""Textual's drivers, made to read keys with `KeyReader` and to notice a hang-up."""

import os
import select
import signal
import sys
from threading import Timer

from hearts_tui.terminal.keys import KeyReader

_POLL = 0.05
_GRACE = 1.0
_KITTY_KEYS_ON = "\x1b[>1u"

if sys.platform == "win32":
    from textual.drivers.windows_driver import WindowsDriver

    from hearts_tui.terminal.textual_private import read_windows_keys_with

    class SturdyDriver(WindowsDriver):
        def start_application_mode(self) -> None:
            read_windows_keys_with(KeyReader)
            super().start_application_mode()

        def write(self, data: str) -> None:
            """Write anything but the code that turns on kitty's key protocol.

            That protocol drops input-method text, and this driver has no switch for it.
            """
            if data != _KITTY_KEYS_ON:
                super().write(data)

else:
    from hearts_tui.terminal.textual_private import ResumingDriver

    class SturdyDriver(ResumingDriver):
        def run_input_thread(self) -> None:
            keys = KeyReader(sys.stdin.encoding or "utf-8")
            while not self.exit_event.is_set():
                ready, _, _ = select.select([self.fileno], [], [], _POLL)
                for event in keys.feed(self._read()) if ready else keys.tick():
                    self.process_message(event)

        def _read(self) -> bytes:
            """Read some input, or end the process at once if the terminal has gone.

            There is then nothing to restore, and every move is already saved.
            """
            try:
                data = os.read(self.fileno, 4096)
            except OSError:
                data = b""
            if not data:
                os._exit(128 + signal.SIGHUP)
            return data


def leave_soon(status: int) -> None:
    """End the process shortly, even if a dead terminal blocks the orderly way out."""
    timer = Timer(_GRACE, os._exit, [status])
    timer.daemon = True
    timer.start()
