"""A game with friends, as its host and guests meet it."""

import json
import sys

import pytest

from hearts_tui.app.friends.plan import unfinished_plan
from hearts_tui.app.profile import Profile
from hearts_tui.formats.record import read_record, write_record
from hearts_tui.handheld.capabilities import Capabilities
from hearts_tui.handheld.pages.menu import _WITH_FRIENDS
from hearts_tui.plain.table import by_suit
from hearts_tui.rules.house import Rules
from hearts_tui.terminal.remote import capabilities_of
from tests.guests import hosting, until
from tests.screens import in_loop

SCREEN = 80, 24
PASS = "\r\x1b[C\r\x1b[C\r\r"


async def play_out(hosted, screen, plain):
    """The guest in seat 0 has a screen, and the one in seat 1 has none."""
    table = await until(lambda: hosted.party.table)
    while due := await until(lambda: table.game.is_over or table.turn(0) or table.turn(1)):
        if due is True:
            return
        if due.view.seat == 1:
            await hosted.play(1, plain)
            continue
        await screen.until("0 of 3" if due.view.must_pass else "Your turn")
        screen.send(PASS if due.view.must_pass else "\r")
        await until(lambda due=due: table.turn(0) != due)
        if not table.game.is_over:
            await screen.settle(0.02)


@in_loop
async def test_two_guests_play_a_game_and_start_a_rematch(home, monkeypatch):
    monkeypatch.setattr("hearts_tui.handheld.pages.play.game_over.READING_SECONDS", 0)
    streams = sys.stdout, sys.stderr
    async with hosting(home, rules=Rules("five", max_hands=1)) as hosted:
        ada = await hosted.join(0, "Ada", SCREEN)
        await ada.until("Waiting for the game")
        bo = await hosted.join(1, "Bo")
        await ada.until("host chose the seed")
        await play_out(hosted, ada, bo)
        first = hosted.party.table
        await ada.until("Rematch")
        assert "Seed: 7" in await bo.until("Type rematch")
        bo.send("rematch\n")
        await ada.until("Bo has started a rematch")
        ada.send("\r")
        await ada.until("0 of 3")
        assert hosted.party.table.seed != first.seed
        assert not hosted.party.table.terms.seed_was_chosen
        assert (sys.stdout, sys.stderr) == streams
    stored = Profile(home).games.latest(finished=True)
    assert (stored.game, stored.players[:2], stored.friends) == (first.game, ("Ada", "Bo"), True)


@in_loop
async def test_a_dropped_guest_comes_back_to_the_same_card_and_a_second_line_replaces_it(home):
    async with hosting(home) as hosted:
        ada, bo = await hosted.join(0, "Ada"), await hosted.join(1, "Bo")
        await hosted.play(0, ada)
        bo.connection.abort()
        await ada.until("Bo has dropped")
        held = by_suit((await hosted.turn(1)).view.hand)
        back = await hosted.join(1)
        assert "Welcome" not in await back.until(f"Your hand: {held}")
        await ada.until("Bo is back")
        again = await hosted.join(1, size=SCREEN)
        assert "opened somewhere else" in await back.until_gone()
        await again.until("0 of 3")
        assert hosted.is_here(1)


@in_loop
async def test_the_table_is_taken_up_with_the_same_key_and_the_game_alone_leaves_it_be(home):
    async with hosting(home, guests=1) as hosted:
        ada = await hosted.join(0, "Ada")
        for _ in range(3):
            await hosted.play(0, ada)
        view, code, key = (await hosted.turn(0)).view, hosted.code(0), hosted.host.key_fingerprint
    profile = Profile(home)
    assert profile.resume_latest() is None
    assert not json.loads(write_record(profile.games.latest().record))["hands"]
    async with hosting(home, plan=unfinished_plan(profile.games)) as hosted:
        assert (hosted.code(0), hosted.host.key_fingerprint) == (code, key)
        await (await hosted.join(0)).until(f"Your hand: {by_suit(view.hand)}")
        assert (await hosted.turn(0)).view == view
    if sys.platform != "win32":
        assert (home / "ssh_host_key").stat().st_mode & 0o777 == 0o600


@in_loop
async def test_names_and_talk_stay_text(home):
    async with hosting(home) as hosted:
        ada = await hosted.join(0, "Ada", SCREEN)
        bo = await hosted.join(1, "[b]\x1b]0;x\x07\u202eBo")
        await ada.until("0 of 3")
        bo.send("say \x1b[2J[red]hello\x9b31m\n")
        assert "[b]]0;xBo: [2J[red]hello31m" in await ada.until("hello")
        assert not any(c in ada.output.decode() for c in ("\x1b]0", "\x9b", "\u202e", "\x1b[2J["))
        ada.send("c1")
        await bo.until("Ada: Well played!")
        bo.send(f"say {'x' * 121}\n" + "say 2\n" * 5)
        assert "room for 120 letters" in await bo.until("5 remarks in 10 seconds")
    record = write_record(Profile(home).games.latest().record)
    assert read_record(record).players[1] == "[b]]0;xBo"


@in_loop
async def test_a_name_that_is_taken_is_asked_for_again(home):
    async with hosting(home) as hosted:
        await hosted.join(0, "Ada")
        other = await hosted.join(1)
        await other.give_name("ADA")
        await other.until("another name")
        other.send("\n")
        await other.until("for Ada, Wes, Nora and Edie")


@pytest.mark.parametrize("hints", [False, True])
@in_loop
async def test_there_is_no_undo_and_hints_only_if_the_host_allows_them(home, hints):
    async with hosting(home, guests=1, hints=hints) as hosted:
        ada = await hosted.join(0, "Ada")
        await hosted.play(0, ada)
        turn = await hosted.turn(0)
        ada.send("undo\nhint\nwho\n")
        await ada.until("Ada: here")
        assert hosted.party.table.turn(0) == turn
        await until(lambda: hosted.party.table.terms.assisted == hints)
        assert ("ints are" in ada.text) != hints


@in_loop
async def test_a_guest_reviews_their_own_finished_hand(home, monkeypatch):
    monkeypatch.setattr("hearts_tui.plain.review.analyse", lambda *_: False)
    async with hosting(home, guests=1, rules=Rules("five")) as hosted:
        ada = await hosted.join(0, "Ada")
        while (await hosted.turn(0)).view.number == 1:
            await hosted.play(0, ada)
        ada.send("review\n")
        assert "Hand 1, the pass" in await ada.until("Review: Enter")
        ada.send("hand 2\n")
        await ada.until("from 1 to 1")


@in_loop
async def test_the_host_moves_people_withdraws_an_invitation_and_gives_a_game_up(home):
    async with hosting(home, own_name="Host") as hosted:
        host, old = hosted.host, hosted.code(2)
        host.friend.sit_down()
        host.rename("Hal")
        ada, bo = await hosted.join(1, "Ada"), await hosted.join(2, "Bo")
        host.invite_or_withdraw(2)
        assert "withdrawn" in await bo.until_gone()
        assert hosted.party.invited(old) is None
        host.swap(1, 3)
        host.start()
        await ada.until("for Hal, Wes, Nora and Ada")
        await hosted.play(3, ada)
        host.give_up()
        await ada.until("given up")
        host.start()
        await until(lambda: ada.text.count("A game of Hearts") == 2)
        assert (await hosted.turn(3)).view.must_pass


@pytest.mark.parametrize("key", ["q", "\x03"])
@in_loop
async def test_a_guest_who_quits_gets_their_terminal_back_and_stops_nobody_else(home, key):
    async with hosting(home) as hosted:
        ada, bo = await hosted.join(0, "Ada", SCREEN), await hosted.join(1, "Bo", SCREEN)
        await ada.until("0 of 3")
        ada.send("\x1a" + key)
        assert (await ada.until_gone()).rsplit("\x1b[?1049", 1)[1].startswith("lThe same command")
        assert ada.status == 0
        await bo.until("Ada has dropped")
        bo.send(PASS)
        await until(lambda: hosted.party.table.turn(1) is None)


@in_loop
async def test_a_guest_has_a_screen_of_their_own_size_and_nothing_of_the_hosts(home):
    Profile(home).change(names=("Secret", "B", "C", "D"), theme="mono")
    async with hosting(home) as hosted:
        ada, bo = await hosted.join(0, size=(50, 10)), await hosted.join(1, "Bo")
        await ada.until("ssh -T")
        ada.screen.resize(24, 80)
        ada.channel.change_terminal_size(80, 24)
        await ada.give_name("Ada")
        await ada.until("0 of 3")
        menus = ""
        for key in ("m", *["\x1b[C"] * 4):
            ada.send(key)
            await ada.settle()
            menus += ada.text
        assert all(
            item in menus for item in {"Your terminal", *_WITH_FRIENDS} - {"Finish the hand"}
        )
        for item in ("New game", "Resume", "Review a game", "Statistics", "names", "Learn"):
            assert item not in menus
        bo.send("games\nstats\nresume 1\nnames\nnew\nset level easy\nwho\n")
        assert (await bo.until("Bo: here")).count("Type help for the commands") == 6
        assert b"Secret" not in ada.output + bo.output


@pytest.mark.parametrize(
    ("term", "environment", "look"),
    [
        ("xterm-256color", {}, Capabilities("256")),
        ("xterm-256color", {b"COLORTERM": b"truecolor"}, Capabilities("truecolor")),
        ("xterm-kitty", {b"LANG": b"en_GB.UTF-8"}, Capabilities("truecolor")),
        ("linux", {b"LANG": b"de_DE.ISO-8859-1"}, Capabilities("16", ascii_only=True)),
        ("xterm", {b"LC_ALL": b"C", b"LANG": b"C.UTF-8"}, Capabilities("16", ascii_only=True)),
        ("vt100", {}, Capabilities("none", ascii_only=True)),
    ],
)
def test_each_guest_is_drawn_for_their_own_terminal(term, environment, look):
    assert capabilities_of(term, environment) == look


@in_loop
async def test_the_bell_rings_when_a_turn_comes_and_a_guest_gets_only_colours_that_they_have(home):
    async with hosting(home, guests=1) as hosted:
        ada = await hosted.join(0, "Ada", SCREEN)
        await ada.until("0 of 3")
        await ada.settle()
        rung = ada.output.count(b"\a")
        ada.send(PASS)
        await ada.until("Your turn")
        assert ada.output.count(b"\a") == rung + 1
        assert b"38;2;" not in ada.output
