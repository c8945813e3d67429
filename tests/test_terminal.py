"""The installed command in a real pseudo-terminal."""

import os
import re
import signal
import sys
from random import Random

import psutil
import pytest

from hearts_tui.rules.house import Rules
from hearts_tui.rules.tricks import cards_played
from tests.helpers import advance, hearts, resumed, seated

pytest.importorskip("termios")

from tests.benchmarks.kills import kill_and_check
from tests.terminal import ENTER, RIGHT, Terminal

GAME = ("--seed", "7", "--speed", "instant")


def test_a_game_killed_in_mid_trick_resumes_at_the_same_card(home):
    with Terminal(*GAME) as terminal:
        terminal.pass_three()
        before = terminal.text
    with Terminal() as terminal:
        terminal.until("Your turn")
        terminal.settle()
        assert terminal.text == before
    assert 0 < len(cards_played(resumed(home).game.hand.tricks)) < 4


def test_no_key_waits_for_the_disk_and_a_move_shows_only_once_it_is_stored(home):
    """The flush is held up for as long as a file exists."""
    held_flush = (
        "import os, sys, time; from hearts_tui.storage import database\n"
        "def flush(folder):\n"
        "    while (folder / 'held').exists(): time.sleep(0.005)\n"
        "database.empty_drive_cache = flush\n"
        "from hearts_tui.cli import main; sys.exit(main())"
    )
    with Terminal(*GAME, command=(sys.executable, "-c", held_flush)) as terminal:
        terminal.pass_three()
        for key, then in (("u", "You took back"), (f"{ENTER}{RIGHT}" * 3 + ENTER, "Your turn")):
            (home / "held").touch()
            terminal.send(f"{key}m")
            terminal.until("New game")
            terminal.send("m")
            terminal.until("Hint")
            assert then not in terminal.text
            (home / "held").unlink()
            terminal.until(then)


def test_kills_at_random_moments_lose_nothing(home):
    assert kill_and_check(home, Random(1), 4) > 0


@pytest.mark.parametrize("key", ["q", "\x03", "\x11"])
def test_quitting_restores_the_terminal(key):
    with Terminal(*GAME) as terminal:
        terminal.until("Menu")
        terminal.send(key)
        assert terminal.wait() == 0
        assert terminal.is_restored
        assert b"Game over" not in terminal.output


def test_quitting_before_the_result_is_shown_leaves_it_in_the_terminal(home):
    profile = seated(home, rules=Rules(end_score=10))
    while sum(map(len, profile.game.hand.held)) > 1:
        advance(profile, 1)
    with Terminal("--speed", "slow") as terminal:
        terminal.until("Your turn")
        terminal.send(ENTER)
        terminal.until("takes the trick", "Game over")
        terminal.send("q")
        assert terminal.wait() == 0
    left = terminal.output.rpartition(b"\x1b[?1049l")[2].decode()
    result, *places = left[left.index("Game over") :].splitlines()
    assert result == "Game over. Nora and Edie share the win."
    assert places == ["1st: Nora, 0", "1st: Edie, 0", "3rd: Wes, 12", "4th: You, 14"]


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_ends_it_and_restores_the_terminal(number):
    with Terminal(*GAME) as terminal:
        terminal.until("Menu")
        terminal.process.send_signal(number)
        assert terminal.wait() == 128 + number
        assert terminal.is_restored


@pytest.mark.parametrize("sends_sighup", [True, False])
def test_a_closed_terminal_ends_it(sends_sighup):
    with Terminal(*GAME, controlling=sends_sighup) as terminal:
        terminal.until("Menu")
        os.close(terminal.master)
        assert terminal.process.wait(20) == 128 + signal.SIGHUP


def test_ctrl_z_hands_the_terminal_back_and_fg_takes_it_again():
    with Terminal(*GAME) as terminal:
        terminal.until("0 of 3")
        terminal.send("\x1a")
        while psutil.Process(terminal.process.pid).status() != psutil.STATUS_STOPPED:
            terminal.settle()
        terminal.settle()
        assert terminal.is_restored
        terminal.screen.reset()
        terminal.process.send_signal(signal.SIGCONT)
        terminal.until("0 of 3")
        terminal.send(ENTER)
        terminal.until("1 of 3")


def test_stray_bytes_and_a_paste_do_no_harm():
    with Terminal(*GAME) as terminal:
        terminal.until("0 of 3")
        terminal.send(b"\x1b[48;24;80;0;0t\x1b[<35;9;9M")
        terminal.send(b"\xff\xe2\x28\x1b[200~q\r\r\x1b[201~\x1b[<0;;M" + f"{RIGHT}{ENTER}".encode())
        assert "1 of 3" in terminal.until("1 of 3")


@pytest.mark.parametrize(
    ("env", "absent"),
    [
        ({"NO_COLOR": "1"}, rb"[\[;][34](8;|[0-7][;m])"),
        ({"COLORTERM": ""}, rb"[34]8;2;"),
        ({"COLORTERM": "", "TERM": "xterm"}, rb"[34]8;[25];"),
        ({"PYTHONIOENCODING": "latin-1"}, rb"[\x80-\xff]|\\u"),
    ],
    ids=["no colour", "256", "16", "latin-1"],
)
def test_only_what_the_terminal_has_is_sent(env, absent):
    with Terminal(*GAME, env=env) as terminal:
        terminal.until("Menu")
        assert not re.search(absent, terminal.output)


def test_with_no_terminal_one_line_points_to_plain_mode(home):
    status, out, err = hearts()
    assert (status, out, err.count("\n"), home.exists()) == (1, "", 1, False)
    assert "--plain" in err
    with Terminal(env={"TERM": "dumb"}) as terminal:
        assert terminal.wait() == 1
        assert b"\x1b" not in terminal.output


@pytest.mark.parametrize("victim", ["players.normal.choose", "handheld.table.trick.draw_card"])
def test_an_error_in_a_worker_or_a_page_ends_in_one_line(home, victim):
    module, name = victim.rsplit(".", 1)
    script = (
        f"import sys, hearts_tui.cli, hearts_tui.{module} as victim\n"
        f"victim.{name} = lambda *a: 1 / 0\n"
        "sys.exit(hearts_tui.cli.main())"
    )
    with Terminal(*GAME, command=(sys.executable, "-c", script)) as terminal:
        terminal.until("0 of 3")
        terminal.send(f"{ENTER}{RIGHT}{ENTER}{RIGHT}{ENTER}{ENTER}")
        assert terminal.wait() == 1
        assert terminal.is_restored
        last = terminal.output.rsplit(b"\x1b[?1049l")[-1].decode()
    assert last.count("\n") == 1
    assert str(home / "crash.log") in last
    assert "ZeroDivisionError" in (home / "crash.log").read_text()
    assert resumed(home).game.hand.passes[0]


def test_an_error_in_reading_the_keys_ends_in_one_line(home):
    script = (
        "import sys, hearts_tui.cli, hearts_tui.terminal.keys as keys\n"
        "keys.KeyReader.feed = lambda *a: 1 / 0\n"
        "sys.exit(hearts_tui.cli.main())"
    )
    with Terminal(*GAME, command=(sys.executable, "-c", script)) as terminal:
        terminal.until("0 of 3")
        terminal.send(ENTER)
        assert terminal.wait() == 1
        assert terminal.is_restored
        assert str(home / "crash.log").encode() in terminal.output
    assert "ZeroDivisionError" in (home / "crash.log").read_text()


def test_a_page_of_text_to_select_gives_the_mouse_back_to_the_terminal():
    script = (
        "import sys, hearts_tui.cli, hearts_tui.handheld.pages.help as page\n"
        "page.Help.selectable = True\n"
        "sys.exit(hearts_tui.cli.main())"
    )
    clicks, moves = 1000 << 5, 1003 << 5  # as pyte keeps private modes
    with Terminal(*GAME, command=(sys.executable, "-c", script)) as terminal:
        terminal.until("0 of 3")
        assert clicks in terminal.screen.mode
        terminal.send("?")
        terminal.until("Esc")
        terminal.settle()
        assert not {clicks, moves} & terminal.screen.mode
        terminal.send("\x1b")
        terminal.until("0 of 3")
        assert clicks in terminal.screen.mode


def test_kitty_keys_and_alt_arrows_do_what_they_say(home):
    with Terminal(*GAME) as terminal:
        terminal.until("0 of 3")
        terminal.send(f"\x1b[1;3C{ENTER}\x1b[1;3D{ENTER}{RIGHT}{ENTER}{ENTER}")
        terminal.until("Your turn")
        terminal.send("\x1b[27u\x1b[?1u\x1b[99;5u")
        assert terminal.wait() == 0
    saved = resumed(home).saved
    assert (str(saved.game.hand.passes[0]), saved.participants[0].assisted) == (
        "(3C, 6C, QH)",
        False,
    )
