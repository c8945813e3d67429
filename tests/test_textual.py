"""What `terminal/textual_private.py` relies on. A failure means that Textual has changed it."""

import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest
from textual.app import App
from textual.screen import Screen

import hearts_tui
from hearts_tui.app.profile import HomeProfile
from hearts_tui.terminal.app import HeartsApp
from hearts_tui.terminal.textual_private import KEY_SEQUENCES, InputParser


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


def test_textual_still_paints_in_one_place_only():
    assert list(inspect.signature(App._display).parameters) == ["self", "screen", "renderable"]
    assert "app._display(" in inspect.getsource(Screen)
    assert {"_begin_update", "_end_update"} <= set(App._display.__code__.co_names)


def test_tooltips_and_toasts_can_still_be_left_out():
    assert (App()._disable_tooltips, App()._disable_notifications) == (False, False)


def test_the_parser_and_the_table_still_turn_text_into_keys():
    assert [event.key for event in InputParser(False).feed("q\r")] == ["q", "enter"]
    assert KEY_SEQUENCES["\x1bOC"] == ("right",)


def test_the_windows_driver_still_makes_its_own_parser_and_asks_for_kitty_keys():
    drivers = Path(inspect.getfile(App)).with_name("drivers")
    reader = (drivers / "win32.py").read_text("utf-8")
    assert "parser = XTermParser(debug=constants.DEBUG)" in reader
    assert "win32.EventMonitor(" in (drivers / "windows_driver.py").read_text("utf-8")
    assert set(re.findall(r"\bparser\.(\w+)", reader)) == {"feed", "tick"}
    assert r'self.write("\x1b[>1u")' in (drivers / "windows_driver.py").read_text("utf-8")


def test_no_other_file_imports_a_private_part():
    files = Path(hearts_tui.__file__).parent.rglob("*.py")
    private = re.compile(r"^\s*(from|import) textual\S*(\._| import .*\b_)", re.MULTILINE)
    assert [f.name for f in files if private.search(f.read_text("utf-8"))] == ["textual_private.py"]


def test_a_driver_named_in_the_environment_is_used(home, monkeypatch):
    monkeypatch.setattr(
        "textual.constants.DRIVER", "textual.drivers.headless_driver:HeadlessDriver"
    )
    assert HeartsApp(HomeProfile(home), print).driver_class.__name__ == "HeadlessDriver"


@pytest.mark.skipif(sys.platform == "win32", reason="its driver knows no signals")
def test_the_driver_still_resumes_on_every_sigcont():
    from textual.drivers.linux_driver import LinuxDriver

    assert "self._sigcont_application" in inspect.getsource(LinuxDriver.__init__)
    assert "self._run_input_thread" in inspect.getsource(LinuxDriver.start_application_mode)
    assert "_must_signal_resume = True" in inspect.getsource(LinuxDriver._sigtstp_application)
    assert "_must_signal_resume" not in inspect.getsource(LinuxDriver._sigcont_application)


def test_the_app_can_still_be_imported_without_the_command_palette_and_its_widgets():
    script = (
        "import sys; from hearts_tui.terminal.tuning import tune_textual; tune_textual()\n"
        "import hearts_tui.terminal.app; sys.exit('textual.widgets._input' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
