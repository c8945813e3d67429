"""The command `hearts host`, with the real OpenSSH client where it is installed."""

import asyncio
import json
import shutil
import signal
import subprocess
import sys

import pytest

from hearts_tui.cli import main
from tests.guests import HOST, INVITATION, LOOPBACK, SSH, Guest, unattended
from tests.helpers import hearts


def ssh(port, code, typed="", command=()):
    line = [*SSH, "-T", "-p", port, f"{code}@{LOOPBACK}", *command]
    return subprocess.run(line, input=typed, capture_output=True, encoding="utf-8", timeout=60)


@pytest.mark.skipif(not shutil.which("ssh"), reason="needs OpenSSH")
def test_openssh_joins_and_finds_the_same_card_after_the_host_is_killed():
    options = "--guests", "1", "--seed", "7"
    with unattended(*options) as (_, [(port, code)]):
        assert "Permission denied" in ssh(port, "nobody").stderr
        assert ssh(port, code, command=["echo", "hello"]).returncode == 255
        hand = (
            ssh(port, code, "Ada\n3c 6c 7c\nlast\n").stdout.split("Your hand: ")[-1].split("\n")[0]
        )
    assert json.loads(hearts("export")[1])["hands"] == []
    with unattended(*options) as (_, [(port, again)]):
        assert again == code
        assert f"Your hand: {hand}\n" in ssh(port, code, "last\n").stdout
    with unattended(*options, "--new") as (_, [(_, other)]):
        assert other != code


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("plain", [False, True])
def test_the_host_plays_too(plain):
    from tests.terminal import ENTER, Terminal

    async def visit(terminal):
        guest = await Guest.join(*INVITATION.search(terminal.until("@127.0.0.1")).groups())
        await guest.give_name("Ada")
        await asyncio.to_thread(terminal.until, "Ada is here")
        terminal.send(ENTER)
        await guest.until("A game of Hearts for Host, Ada, Nora and Edie")
        await asyncio.to_thread(terminal.until, "Pass 3 cards")
        terminal.send("\x1a" + ("q" + ENTER if plain else "q"))
        await asyncio.to_thread(terminal.until, "This disconnects 1 guest")
        terminal.send("y" + ENTER if plain else "y")
        assert "The host has stopped" in await guest.until_gone()

    with Terminal(*HOST, "--guests", "1", *["--plain"] * plain) as terminal:
        asyncio.run(visit(terminal))
        assert terminal.wait() == 0


@pytest.mark.skipif(sys.platform == "win32", reason="signals")
def test_under_nohup_a_hangup_is_ignored_and_sigterm_stops_it_cleanly():
    with unattended("--guests", "1", before=["nohup"]) as (host, [(port, code)]):
        host.send_signal(signal.SIGHUP)

        async def visit():
            guest = await Guest.join(port, code)
            await guest.until("Welcome")
            host.terminate()
            assert "The host has stopped" in await guest.until_gone()

        asyncio.run(visit())
        assert host.wait(30) == 0


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        (["--guests", "4"], 2, "room for 3 guests"),
        (["--unattended", "--rules", "three", "--guests", "4"], 2, "room for 3 guests"),
        ([], 1, "add --unattended"),
    ],
)
def test_what_cannot_be_hosted_is_refused_by_name(options, status, cause, capsys):
    assert main([*HOST, *options]) == status
    assert cause in capsys.readouterr().err


def test_a_game_alone_never_imports_the_server():
    code = (
        "import sys, hearts_tui.cli.play, hearts_tui.terminal.app\n"
        "sys.exit(bool({'asyncssh', 'websockets', 'segno', 'hearts_tui.club'} & {*sys.modules}))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_new_lines_keep_the_address_that_was_chosen():
    with unattended() as (_, before):
        pass
    with unattended("--new") as (_, after):
        assert after[0][0] == before[0][0]
        assert after[0][1] != before[0][1]
