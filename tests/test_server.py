"""What the server refuses, and that nobody can spoil the game for the others."""

import asyncio
import logging
import socket
import sys
from contextlib import suppress
from random import Random

import asyncssh
import pytest

from hearts_tui.handheld.pages.club.chat import Chat
from hearts_tui.net import limits
from hearts_tui.rules.errors import HeartsError
from tests.guests import LOOPBACK, connect, hosting, until
from tests.screens import in_loop

SCREEN = 80, 24


@in_loop
async def test_a_wrong_invitation_is_told_what_is_wrong_and_guessing_is_slowed(home, monkeypatch):
    waits, sleep = [], asyncio.sleep
    monkeypatch.setattr(limits, "WRONG_TRIES", 2)
    monkeypatch.setattr(limits, "PENALTY_SECONDS", 0.0123)
    monkeypatch.setattr(asyncio, "sleep", lambda time: waits.append(time) or sleep(time))
    banners = []

    class Client(asyncssh.SSHClient):
        def auth_banner_received(self, msg, lang):
            banners.append(msg)

    async with hosting(home) as hosted:
        for code in ("root", hosted.code(0)[:-1], "é" * 50):
            with pytest.raises(asyncssh.PermissionDenied):
                await connect(hosted.port, code, password="x", client_factory=Client)
        assert waits.count(0.0123) == 1
        assert ["not an invitation" in banner for banner in banners] == [True] * 3
        await hosted.join(0, "Ada")


@in_loop
async def test_a_guest_gets_no_command_sftp_forwarding_or_second_channel(home):
    reached = []
    async with (
        hosting(home) as hosted,
        await asyncio.start_server(lambda *ends: reached.append(ends), LOOPBACK, 0) as mock,
    ):
        port = mock.sockets[0].getsockname()[1]

        async def twice(connection):
            await connection.create_process()
            await connection.create_process()

        for attempt in (
            lambda c: c.run("echo hello"),
            lambda c: c.start_sftp_client(),
            lambda c: c.open_connection(LOOPBACK, port),
            lambda c: c.forward_remote_port(LOOPBACK, 0, LOOPBACK, port),
            lambda c: c.open_unix_connection(str(home / "mock.socket")),
            lambda c: c.forward_remote_path(str(home / "new.socket"), str(home / "mock.socket")),
            twice,
        ):
            async with connect(hosted.port, hosted.code(0)) as connection:
                with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
                    await attempt(connection)
        assert not reached
        assert not (home / "new.socket").exists()


async def flood(hosted, guest):
    with suppress(OSError):
        guest.send(b"\x1b[C" * 100_000)
    assert "too much at once" in await guest.until_gone()


async def never_read(hosted, guest):
    guest.channel.pause_reading()
    while hosted.is_here(0):
        guest.send("m")
        await asyncio.sleep(0.02)


async def flood_outside_the_channel(hosted, guest):
    for _ in range(300):
        guest.connection.send_debug("x" * 1000)
    await guest.until_gone()


async def never_read_the_socket(hosted, guest):
    session = hosted.gate.stays[hosted.table.seating.people[0]].hang_up.__self__
    served = session._channel.get_connection()
    for end, size in ((served, socket.SO_SNDBUF), (guest.connection, socket.SO_RCVBUF)):
        end.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, size, 4096)
    guest.connection._transport.pause_reading()
    while hosted.is_here(0):
        guest.send("m")
        await asyncio.sleep(0.02)


async def claim_a_huge_terminal(hosted, guest):
    guest.screen.resize(300, 300)
    guest.channel.change_terminal_size(10_000, 10_000)
    await until(lambda: "Menu" in "".join(guest.text.splitlines()[50:]), guest.__str__)
    rows = {y: row for y, row in guest.screen.buffer.items() if row}
    assert max(rows) < limits.MOST_ROWS
    assert max(map(max, rows.values())) < limits.MOST_COLUMNS


async def send_rubbish(hosted, guest):
    guest.send(Random(1).randbytes(20_000).translate(None, b"qQ\x03\x11"))
    reader, writer = await asyncio.open_connection(LOOPBACK, hosted.port)
    writer.write(b"SSH-2.0-x\r\n" + Random(2).randbytes(1000))
    writer.write_eof()
    with suppress(ConnectionError):
        await reader.read()
    writer.close()


async def never_log_in(hosted, guest):
    ends = [await asyncio.open_connection(LOOPBACK, hosted.port) for _ in range(200)]

    async def dropped(reader):
        with suppress(ConnectionError):
            await reader.read()

    waits = [asyncio.create_task(dropped(reader)) for reader, _ in ends]
    await until(lambda: sum(wait.done() for wait in waits) >= 200 - limits.MOST_WAITING)
    await (await hosted.join(0)).until("Your hand")
    for _, writer in ends:
        writer.close()


@pytest.mark.parametrize(
    "mischief",
    [
        flood,
        flood_outside_the_channel,
        never_read,
        never_read_the_socket,
        claim_a_huge_terminal,
        send_rubbish,
        never_log_in,
    ],
)
@in_loop
async def test_the_others_play_on_after(home, monkeypatch, caplog, mischief):
    monkeypatch.setattr(limits, "UNREAD_BYTES", 50_000)
    monkeypatch.setattr(limits, "MOST_WAITING", 64)
    monkeypatch.setattr(limits, "BLOCKED_SECONDS", 0.1)
    async with hosting(home) as hosted:
        window = 20_000 if mischief is never_read else 2**30
        ada, bo = await hosted.join(0, "Ada", SCREEN, window=window), await hosted.join(1, "Bo")
        await ada.until("0 of 3")
        await asyncio.wait_for(mischief(hosted, ada), 60)
        await hosted.play(1, bo)
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


@in_loop
async def test_a_connection_that_does_not_log_in_is_closed_in_time(home, monkeypatch):
    monkeypatch.setattr(limits, "LOGIN_SECONDS", 0.05)
    async with hosting(home) as hosted:
        reader, writer = await asyncio.open_connection(LOOPBACK, hosted.port)
        assert (await asyncio.wait_for(reader.read(), 10)).startswith(b"SSH-2.0")
        writer.close()


@in_loop
async def test_an_error_in_one_guests_screen_ends_only_that_connection(home, monkeypatch):
    monkeypatch.setattr(Chat, "draw", lambda page, lcd: 1 / 0)
    async with hosting(home) as hosted:
        ada, bo = await hosted.join(0, "Ada", SCREEN), await hosted.join(1, "Bo")
        await ada.until("0 of 3")
        ada.send("c")
        output = await ada.until_gone()
        assert ("unexpected error" in output, "Traceback" in output, ada.status) == (True, False, 1)
        assert isinstance(hosted.crashes.pop(), ZeroDivisionError)
        await hosted.play(1, bo)
        await (await hosted.join(0, size=SCREEN)).until("0 of 3")


@in_loop
async def test_a_port_that_is_taken_and_a_folder_in_use_are_named(home, tmp_path):
    async with hosting(home) as hosted:
        for folder, port, cause in (
            (tmp_path / "other", hosted.port, f"port {hosted.port} is already in use"),
            (home, 0, "being served from this data folder already"),
        ):
            with pytest.raises(HeartsError, match=cause):
                async with hosting(folder, port=port):
                    pass


@in_loop
async def test_the_listener_outlives_a_failed_accept(home, monkeypatch):
    loop, failures = asyncio.get_running_loop(), [OSError(64, "The network name is gone")]

    async def accept(listener, usual=loop.sock_accept):
        if failures:
            raise failures.pop()
        return await usual(listener)

    monkeypatch.setattr(loop, "sock_accept", accept)
    async with hosting(home) as hosted:
        await hosted.join(0, "Ada")
    assert not failures


@pytest.mark.skipif(sys.platform == "win32", reason="which deletes no file that is open")
@in_loop
async def test_no_file_that_is_deleted_lets_a_second_server_in(home):
    async with hosting(home):
        for path in home.glob("*.lock"):
            path.unlink()
        with pytest.raises(HeartsError, match="being served from this data folder already"):
            async with hosting(home):
                pass
    async with hosting(home) as hosted:
        await hosted.join(0, "Ada")


@in_loop
async def test_a_lock_that_fails_is_not_blamed_on_another_server(home):
    home.write_text("a file where the folder should be")
    with pytest.raises(HeartsError, match="cannot be used"):
        async with hosting(home):
            pass
