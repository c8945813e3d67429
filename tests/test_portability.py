"""What other systems do differently, as far as any system can show it."""

import errno
import json
import platform
import subprocess
import sys
from unittest.mock import Mock

import pytest

from hearts_tui import read_record
from hearts_tui.cli import main
from hearts_tui.rules.house import Rules
from tests.helpers import case_named, hearts, resumed

RECORD = case_named("a moon")


def test_the_score_table_has_no_escapes_and_takes_a_leading_combining_mark():
    record = json.dumps(RECORD | {"players": ["\u0e31a", "B", "C", "D"]})
    status, out, _ = hearts("score", "-", stdin=record, env={"FORCE_COLOR": "1"})
    assert (status, "\x1b" in out, "\u0e31a" in out) == (0, False, True)


def test_a_pipe_is_read_as_utf8_whatever_the_code_page(home):
    typed = "\ufeffnames\r\nZoë\r\n李雷\r\n\r\n\r\n3♣ 6♣ 7♣\r\n"
    _, out, _ = hearts("--plain", "--seed", 7, stdin=typed, env={"PYTHONIOENCODING": "ascii"})
    assert "You pass 3C 6C 7C" in out
    assert resumed(home).settings.names[:2] == ("Zoë", "李雷")


@pytest.mark.parametrize(("system", "status"), [("win32", 0), ("linux", 1)])
def test_windows_reports_a_closed_pipe_as_an_invalid_argument(system, status, monkeypatch):
    monkeypatch.setattr("hearts_tui.cli.stats.run", Mock(side_effect=OSError(errno.EINVAL, "no")))
    monkeypatch.setattr("os.dup2", Mock())
    monkeypatch.setattr("sys.platform", system)
    assert main(["stats"]) == status


def test_a_number_may_be_written_as_text_anywhere_in_a_record():
    rules = {"end_score": "20", "seats": "4", "max_hands": " 3", "card_points": {"7C": "-7"}}
    record = RECORD | {"format": "1", "rules": rules, "start_scores": ["1", 2, 3.0, "-4"]}
    game = read_record(json.dumps(record)).game
    assert game.rules == Rules(end_score=20, max_hands=3, card_points={"7C": -7})
    assert game.start_scores == (1, 2, 3, -4)


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc has a heap a thread")
def test_the_commands_threads_share_one_heap_so_that_memory_levels_off():
    script = (
        "import ctypes, threading, hearts_tui.cli\n"
        "hearts_tui.cli.main(['stats'])\n"
        "thread = threading.Thread(target=bytearray, args=[10_000])\n"
        "thread.start(), thread.join(), ctypes.CDLL(None).malloc_stats()"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert done.stderr.count(b"Arena") == 1
