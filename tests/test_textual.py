"""What `tui/textual_private.py` relies on. A failure here means that Textual has changed it."""

import inspect
import sys

import pytest
from textual.app import App

from hearts_tui.tui.textual_private import InputParser


@pytest.mark.parametrize(
    ("method", "parameters", "caller", "callee"),
    [
        ("_handle_exception", ["self", "error"], "_process_messages", "_fatal_error"),
        ("_fatal_error", ["self"], "_handle_exception", "_close_messages_no_wait"),
        ("_print_error_renderables", ["self"], "_shutdown", "_exit_renderables"),
    ],
)
def test_an_overridden_method_is_still_called_and_does_the_same(method, parameters, caller, callee):
    assert list(inspect.signature(getattr(App, method)).parameters) == parameters
    assert f"self.{method}(" in inspect.getsource(getattr(App, caller))
    assert f"self.{callee}" in inspect.getsource(getattr(App, method))


def test_no_color_is_still_answered_with_a_filter(monkeypatch):
    usual = len(App()._filters)
    monkeypatch.setenv("NO_COLOR", "1")
    assert (App().no_color, len(App()._filters)) == (True, usual + 1)


def test_the_parser_still_turns_text_into_keys():
    parser = InputParser(False)
    assert [event.key for event in (*parser.feed("\x1b[Cq"), *parser.tick())] == ["right", "q"]


@pytest.mark.skipif(sys.platform == "win32", reason="its driver knows no signals")
def test_the_driver_still_resumes_on_every_sigcont():
    from textual.drivers.linux_driver import LinuxDriver

    assert "self._sigcont_application" in inspect.getsource(LinuxDriver.__init__)
    assert "_must_signal_resume = True" in inspect.getsource(LinuxDriver._sigtstp_application)
    assert "_must_signal_resume" not in inspect.getsource(LinuxDriver._sigcont_application)
