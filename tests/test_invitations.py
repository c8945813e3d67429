"""Game → Play with friends, and the host's page of invitations."""

import re
from contextlib import asynccontextmanager
from functools import partial

import pytest

from hearts_tui.app.profile import HomeProfile
from hearts_tui.cli import host
from hearts_tui.cli.arguments import parse
from hearts_tui.net.ssh.host_key import host_key
from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.database import Database
from tests.browsers import ANY_PORT, Phone
from tests.guests import HOST, INVITATION, Guest, hosting, until
from tests.helpers import seated
from tests.screens import at_turn, in_loop, playing


@pytest.fixture
def from_the_menu(home, monkeypatch):
    """A game alone, some moves in, and then the menu's item. It listens on the loopback address."""
    monkeypatch.setattr(host.front, "favour_keys", lambda: None)

    @asynccontextmanager
    async def chosen(*options):
        monkeypatch.setattr(host, "parse", lambda _: parse([*HOST, *options]))
        async with playing(at_turn(seated(home, 9))) as player:
            player.handheld.invite_friends = partial(host.open_from_menu, player.handheld)
            player.before = await player.until("Your turn")
            await player.menu("Game", "Play with friends")
            assert "will listen on port" in player.text
            await player.press("enter")
            assert not (home / "host.lock").exists()
            await player.press("y")
            yield player

    return chosen


@in_loop
async def test_the_host_sets_the_table_starts_it_and_comes_back_to_the_game_alone(
    from_the_menu, home
):
    async with from_the_menu() as player:
        first, _, third = INVITATION.findall(await player.until("ssh -p"))
        guest = await Guest.join(*first)
        await guest.give_name("Ada")
        await player.until("Ada is here")
        await player.press("c")
        assert player.app.clipboard == "ssh -p {} {}@127.0.0.1".format(*first)
        await player.press("w")
        assert "Shut Ada out?" in player.text
        await player.press("escape", "right", "up", "w", "t", "h", "up", "y", *"Hal", "enter")
        await player.until("Wes, a computer"), await player.until("You        Hal")
        assert INVITATION.findall(player.text) == [first, third]
        await player.press("enter")
        said = await guest.until("A game of Hearts for Hal, Wes, Ada and Edie")
        assert "20 seconds a move; hints for all" in said
        await player.until("0 of 3")
        await player.press("i", "n", "n")
        await guest.until("given up")
        await player.press("q", "enter")
        assert "This disconnects 1 guest" in player.text
        assert not player.handheld.may_suspend()
        await player.press("escape")
        await player.menu("Game", "Stop hosting")
        await player.press("y")
        assert "The host has stopped" in await guest.until_gone()
        player.handheld.flash("")
        await until(
            lambda: player.text == player.before.replace("You  ", "Hal  "), lambda: player.text
        )
    assert HomeProfile(home).settings.names[0] == "Hal"


@in_loop
async def test_a_port_that_is_taken_is_named_and_the_game_alone_goes_on(from_the_menu, tmp_path):
    async with (
        hosting(tmp_path / "other") as other,
        from_the_menu("--port", str(other.port)) as player,
    ):
        await player.until(f"{other.port} is already in use")
        await player.press("enter")
        assert player.text == player.before


@in_loop
async def test_a_guest_corrects_what_was_guessed_of_their_terminal(home):
    async with hosting(home, guests=1) as hosted:
        ada = await hosted.join(0, "Ada", (80, 24))
        await ada.until("0 of 3")
        ada.send("m\x1b[D\x1b[D\x1b[A\r")
        await ada.until("ASCII only")
        ada.send("\x1b[B\x1b[C\r")
        await until(lambda: ada.text.isascii(), ada.__str__)


def test_a_damaged_host_key_is_named_and_left_alone(tmp_path):
    (tmp_path / "ssh_host_key").write_text("half a key")
    with pytest.raises(HeartsError, match="is damaged; delete it"):
        host_key(Database(tmp_path, print))
    assert (tmp_path / "ssh_host_key").read_text() == "half a key"


@in_loop
async def test_the_page_for_phones_is_served_once_the_host_has_agreed(from_the_menu, monkeypatch):
    monkeypatch.setattr("hearts_tui.net.server.Web", lambda: ANY_PORT)
    async with from_the_menu() as player:
        await player.until("ssh -p")
        await player.press("b")
        assert "also listen on port 2324" in player.text
        await player.press("enter", "escape")
        assert "http://" not in await player.until("ssh -p")
        await player.press("b", "y")
        await player.until("works only on this computer")
        await player.press("enter")
        link = re.search(r"http://127.0.0.1:(\d+)/#([\w-]+)", await player.until("Scan this"))
        await (await Phone.join(*link.groups())).give_name("Ada")
        await player.until("Ada has come in")
        await player.press("c")
        assert player.app.clipboard == link[0]
