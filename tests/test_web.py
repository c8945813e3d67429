"""People on phones at a real table: getting in, coming back, the limits, and fair play."""

import asyncio
import json
import logging
import socket
from contextlib import suppress
from random import Random

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidMessage

from hearts_tui import read_record
from hearts_tui.cli import main
from hearts_tui.club.address import Web
from hearts_tui.engine import game
from hearts_tui.engine.hand import Hand
from hearts_tui.handheld import remote_screen as far_screen
from hearts_tui.handheld.pages.club.chat import Chat
from hearts_tui.net import limits
from hearts_tui.net.web.connection import Connection
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.table.contest import Conditions, Contest, GameKind, Participant
from hearts_tui.text import club as words
from hearts_tui.text import web
from tests.browsers import ANY_PORT, Phone, handheld_of, open_socket, seat_phone, serving
from tests.guests import HOST, LOOPBACK, club_at, hosting, until
from tests.helpers import whole_game
from tests.screens import in_loop
from tests.test_fairness import leaky
from tests.twins import Twins


def hosting_phones(home, **asked):
    return hosting(home, web=ANY_PORT, **asked)


@in_loop
async def test_a_phone_and_an_ssh_guest_share_a_table(home):
    async with hosting_phones(home) as hosted:
        ada, bo = await seat_phone(hosted, 0, "Ada"), await hosted.join(1, "Bo")
        await ada.until("Pass 3")
        picked = (await hosted.turn(0)).view.hand[:3]
        for name in (*(card.spoken for card in picked), "Pass", "Chat"):
            await ada.tap(name)
        await ada.type("5 more points")
        await ada.tap("Say")
        await bo.until("Ada: 5 more points")
        await hosted.play(1, bo)
        await until(lambda: any("passed you" in line for line in ada.said), ada.said.__str__)
        assert set(hosted.game().game.hand.passes[0]) == set(picked)


@in_loop
async def test_a_phone_comes_back_to_the_same_cards_whichever_way_up(home):
    async with hosting_phones(home, guests=1) as hosted:
        first = await seat_phone(hosted, 0, "Ada")
        before = await first.until("Pass 3")
        first.socket.transport.abort()
        await until(lambda: not hosted.is_here(0))
        second = await Phone.join(hosted.web_port, hosted.code(0), (84, 19))
        await second.until("Pass 3")
        assert first.buttons.keys() <= second.buttons.keys()
        await second.send("size", columns=39, rows=42)
        await until(lambda: second.text == before, second.__str__)
        await hosted.join(0)
        assert await second.until_gone() == words.REPLACED


@in_loop
async def test_a_phone_comes_back_into_todays_deal_unless_it_had_left_it(home):
    async with serving(home) as served:
        first = await Phone.join(served.web_port, served.code)
        await first.tap("Today's deal")
        before = await first.until("Pass 3")
        second = await Phone.join(served.web_port, served.code)
        assert await second.until("Pass 3") == before
        await second.tap("Leave")
        await second.until("Open a table")
        third = await Phone.join(served.web_port, served.code)
        await third.until("Open a table")
        assert not any(place.day for place in served.club.attendance.places.values())
        assert len(handheld_of(served).pages) == 2


@in_loop
async def test_a_desktop_browser_can_switch_its_sounds_off_and_save_a_record(home):
    async with serving(home) as served:
        ada = served.club.roster.named("Ada")
        people = (Participant("Ada", person=ada.id), *map(Participant, "BCD"))
        played = whole_game(Rules(max_hands=1), 1)
        served.club.games.save(Contest(played, 1, people, Conditions(GameKind.FRIENDS)))
        served.club.saver.writer.flush()
        desktop = await Phone.join(served.web_port, served.code, (80, 24), touch=False)
        for name in ("Menu", "Options menu"):
            await desktop.tap(name)
        await desktop.until("Sounds")
        for name in ("Game menu", "Save a record"):
            await desktop.tap(name)
        [file] = await until(lambda: [m for m in desktop.output if m.startswith('{"type":"file"')])
        assert read_record(json.loads(file)["text"]).game.totals == played.totals


@in_loop
async def test_a_withdrawn_link_and_a_server_that_stops_get_a_sentence(home):
    async with serving(home) as served:
        roster = served.club.roster
        phones = [
            await Phone.join(served.web_port, c) for c in (served.code, roster.invite("Bo").code)
        ]
        for phone in phones:
            await phone.until("Open a table")
        await served.club.change_roster(lambda: roster.renew(roster.named("Ada").id))
        assert await phones[0].until_gone() == words.WITHDRAWN
        assert await (await Phone.join(served.web_port, served.code)).until_gone() == web.WRONG_LINK
    assert await phones[1].until_gone() == words.CLUB_CLOSED


@in_loop
async def test_wrong_codes_count_together_with_those_over_ssh_and_reach_no_log(
    home, monkeypatch, caplog
):
    waits, sleep = [], asyncio.sleep
    monkeypatch.setattr(limits, "WRONG_TRIES", 1)
    monkeypatch.setattr(limits, "PENALTY_SECONDS", 0.0123)
    monkeypatch.setattr(asyncio, "sleep", lambda time: waits.append(time) or sleep(time))
    caplog.set_level(logging.DEBUG)
    for client in ("websockets.client", "asyncssh"):
        caplog.set_level(logging.ERROR, client)
    caplog.handler.setLevel(logging.DEBUG)
    async with serving(home) as served:
        wrong = await Phone.join(served.web_port, served.code[:-1])
        with suppress(ConnectionClosed):
            await wrong.send("hello", code=served.code, columns=39, rows=42)
        assert (await wrong.until_gone(), wrong.seen, 0.0123 in waits) == (web.WRONG_LINK, 0, False)
        await served.come("Ada")
        assert waits.count(0.0123) == 1
        await (await Phone.join(served.web_port, served.code)).until("Open a table")
    assert "refused a wrong code" in caplog.text
    assert served.code[:-1] not in caplog.text


async def flood(hosted, phone):
    with suppress(ConnectionClosed):
        for _ in range(30):
            await phone.send("text", seen=1, text="x" * 10_000)
    assert await phone.until_gone() == words.FLOODED


async def press_too_many_keys(hosted, phone):
    pressed = []
    handheld_of(hosted).press = lambda *key: pressed.append(key)
    for _ in range(5 * limits.KEYS):
        await phone.press("left")
    await until(lambda: len(pressed) >= limits.KEYS - 5)
    await phone.answered()
    assert len(pressed) <= limits.KEYS


async def never_read(hosted, phone):
    phone.socket.transport.get_extra_info("socket").setsockopt(
        socket.SOL_SOCKET, socket.SO_RCVBUF, 4096
    )
    phone.socket.transport.pause_reading()
    device = handheld_of(hosted).device
    while hosted.is_here(0):
        device.announce("x" * 50_000)
        await asyncio.sleep(0)


async def claim_a_huge_screen(hosted, phone):
    await phone.send("size", columns=10**9, rows=10**9)
    most = limits.MOST_COLUMNS, limits.MOST_ROWS
    await until(lambda: handheld_of(hosted).device.size == most)


async def send_rubbish(hosted, phone):
    hello = json.dumps({"type": "hello", "code": hosted.code(0), "columns": 39, "rows": 42})
    for rubbish in ("[" * 5000, b"\xff", '{"type":"size","columns":0,"rows":1}', hello):
        again = await Phone.join(hosted.web_port, hosted.code(0))
        await again.socket.send(rubbish)
        assert await again.until_gone() == web.NOT_UNDERSTOOD
    for start in (b"", b"\x16\x03\x01", b"GET /socket HTTP/1.1\r\nHost: x\r\n\r\n"):
        reader, writer = await asyncio.open_connection(LOOPBACK, hosted.web_port)
        writer.write(start + Random(2).randbytes(1000))
        writer.write_eof()
        with suppress(ConnectionError):
            await reader.read()
        writer.close()


async def never_give_a_code(hosted, phone):
    ends = [await asyncio.open_connection(LOOPBACK, hosted.web_port) for _ in range(30)]
    await until(lambda: sum(reader.at_eof() for reader, _ in ends) == 30 - limits.MOST_WAITING)
    await (await Phone.join(hosted.web_port, hosted.code(0))).until("Pass 3")
    for _, writer in ends:
        writer.close()


@pytest.mark.parametrize(
    "mischief",
    [flood, press_too_many_keys, never_read, claim_a_huge_screen, send_rubbish, never_give_a_code],
)
@in_loop
async def test_the_others_play_on_after(home, monkeypatch, caplog, mischief):
    for name, value in {"MOST_WAITING": 8, "KEYS": 20, "KEY_SECONDS": 600}.items():
        monkeypatch.setattr(limits, name, value)
    async with hosting_phones(home) as hosted:
        ada, bo = await seat_phone(hosted, 0, "Ada"), await hosted.join(1, "Bo")
        await ada.until("Pass 3")
        await asyncio.wait_for(mischief(hosted, ada), 60)
        await hosted.play(1, bo)
    errors = [record.message for record in caplog.records if record.levelno >= logging.ERROR]
    assert [error for error in errors if not error.startswith("The page refused")] == []


@in_loop
async def test_a_socket_that_gives_no_code_is_closed_in_time(home, monkeypatch):
    monkeypatch.setattr(limits, "LOGIN_SECONDS", 0.3)
    async with serving(home) as served:
        with suppress(EOFError, ConnectionError, InvalidMessage):  # a busy machine is too late
            await asyncio.wait_for((await open_socket(served.web_port)).wait_closed(), 30)
        await until(lambda: not served.gate._waiting)


@in_loop
async def test_a_phone_that_has_gone_silent_is_dropped(home, monkeypatch):
    monkeypatch.setattr(limits, "KEEPALIVE_SECONDS", 0.05)
    async with serving(home) as served:
        phone = await Phone.join(served.web_port, served.code)
        await phone.until("Open a table")
        phone.socket.transport.pause_reading()
        await until(lambda: not served.club.attendance.here)


@in_loop
async def test_a_line_that_stays_blocked_is_dropped(monkeypatch):
    monkeypatch.setattr(limits, "BLOCKED_SECONDS", 0)
    freed, blocked = Connection(), Connection()
    freed.pause_writing(), freed.resume_writing(), blocked.pause_writing()
    await until(blocked.has_ended.is_set)
    assert not freed.has_ended.is_set()


@in_loop
async def test_an_error_in_one_phones_screen_ends_only_that_connection(home, monkeypatch):
    monkeypatch.setattr(Chat, "draw", lambda page, lcd: 1 / 0)
    async with hosting_phones(home) as hosted:
        ada, bo = await seat_phone(hosted, 0, "Ada"), await hosted.join(1, "Bo")
        await ada.until("Pass 3")
        await ada.tap("Chat")
        assert await ada.until_gone() == words.CRASHED
        assert isinstance(hosted.crashes.pop(), ZeroDivisionError)
        await hosted.play(1, bo)


@in_loop
async def test_no_web_port_is_open_unless_it_is_asked_for_and_one_in_use_is_named(home, tmp_path):
    def ports():
        return {c.laddr.port for c in psutil.Process().net_connections() if c.status == "LISTEN"}

    before = ports()
    async with serving(tmp_path / "other") as other:
        with pytest.raises(HeartsError, match="in use; choose another with --web"):
            async with club_at(home, web=Web(other.web_port)):
                pass
    async with hosting(home) as hosted:
        assert ports() - before == {hosted.port}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--certificate", "a.pem"], "add --web"),
        (["--web-url", "https://example.org"], "add --web"),
        (["--web", "--certificate", "a", "b", "c"], "a certificate and then its key"),
    ],
)
def test_options_for_the_page_that_make_no_sense_are_refused(options, cause, capsys):
    assert main([*HOST, "--unattended", *options]) == 2
    assert cause in capsys.readouterr().err


async def stream(home, twins, table, monkeypatch):
    """Every message that the seat's phone gets. A picture is drawn only at a key, once the screen
    has caught up, so that none depends on how busy the machine is."""
    monkeypatch.setattr(game, "deal", lambda *_: table.game.hand.deal)
    monkeypatch.setattr(far_screen, "ANSWER_SECONDS", 0)
    monkeypatch.setattr(far_screen.FrameQueue, "add", lambda _, screen: None)
    async with hosting_phones(home, guests=4) as hosted:
        phones = []
        for seat in sorted(range(4), key=lambda seat: seat == twins.seat):
            await asyncio.to_thread(
                hosted.club.roster.rename, hosted.table.seating.people[seat], "ABCD"[seat]
            )
            phones.append(phone := await Phone.join(hosted.web_port, hosted.code(seat)))
            await until(lambda: hosted.is_here(seat))  # noqa: B023
        real, handheld = await until(hosted.game), handheld_of(hosted, twins.seat)

        async def look(key="f5"):
            await phone.press(key)
            await phone.answered()

        await look()
        page = handheld.top
        for move in (None, *twins.moves(table)):
            if move:
                real.submit(await hosted.turn(move.seat), move.cards)
                await real.announce()
            await until(
                lambda: (
                    (page.pacer.shown.view, page.pacer.turn) == (page.seat.view, page.seat.turn)
                    and page.seat.view == real.game.hand.view(twins.seat)
                )
            )
            await look()
        for key in ("l", "escape", "s", "escape"):
            await look(key)
        return list(phone.output)


async def streams(home, monkeypatch):
    twins = Twins(1, 2, 9)
    return [await stream(home / str(id(t)), twins, t, monkeypatch) for t in twins.tables]


@in_loop
async def test_no_byte_sent_to_a_phone_depends_on_a_hidden_card(home, monkeypatch):
    one, other = await streams(home, monkeypatch)
    assert one == other
    assert sum('"picture"' in message for message in one) > 10


@in_loop
async def test_a_planted_leak_changes_what_a_phone_is_sent(home, monkeypatch):
    monkeypatch.setattr(Hand, "view", leaky)
    one, other = await streams(home, monkeypatch)
    assert one != other
