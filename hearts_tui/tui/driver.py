"""Textual's driver for Linux and macOS, made to survive stray bytes and notice a hang-up."""

import codecs
import os
import select
import signal
import sys
from threading import Timer

from hearts_tui.tui.textual_private import InputParser, ResumingDriver

_POLL = 0.05
_GRACE = 1.0


class SturdyDriver(ResumingDriver):
    def run_input_thread(self) -> None:
        parser = InputParser(False)
        decoder = codecs.getincrementaldecoder(sys.stdin.encoding or "utf-8")(errors="ignore")
        while not self.exit_event.is_set():
            ready, _, _ = select.select([self.fileno], [], [], _POLL)
            text = decoder.decode(self._read()) if ready else ""
            for event in (*(parser.feed(text) if text else ()), *parser.tick()):
                self.process_message(event)

    def _read(self) -> bytes:
        """When the terminal has gone there is nothing to restore, and every move is saved."""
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
