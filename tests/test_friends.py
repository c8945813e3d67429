"""A game with friends, as its host and guests meet it."""

import asyncio
import json
import sys

import pytest

from hearts_tui.app.profile import HomeProfile
from hearts_tui.app.review import Review
from hearts_tui.cli import main
from hearts_tui.formats.record import read_record, write_record
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.plain.table import by_suit
from hearts_tui.rules.cards import write_cards
from hearts_tui.rules.house import Rules
from hearts_tui.table.contest import OWNER
from hearts_tui.terminal.remote import capabilities_of
from tests.browsers import handheld_of
from tests.guests import hosting, until
from tests.helpers import seated
from tests.screens import in_loop

SCREEN = 80, 24
PASS = "\r\x1b[C\r\x1b[C\r\r"
MENU_ENDS = "Learn", "Statistics", "Your terminal", "About"
SHORT = Rules("five", max_hands=1)


pytestmark = pytest.mark.usefixtures("fixed_reviews")


async def play_out(hosted, screen, plain):
    """The guest in seat 0 has a screen, and the one in seat 1 has none."""
    table = await until(hosted.game)
    while due := await until(lambda: table.game.is_over or table.turn(0) or table.turn(1)):
        if due is True:
            return
        if due.view.seat == 1:
            await hosted.play(1, plain)
            continue
        await until(lambda due=due: handheld_of(hosted, 0).top.open_turn == due, screen.__str__)
        screen.send(PASS if due.view.must_pass else "\r")
        await until(lambda due=due: table.turn(0) != due)


@in_loop
async def test_two_guests_play_a_game_and_a_rematch_begins_when_both_accept(home, capsys):
    async with hosting(home, rules=SHORT) as hosted:
        ada = await hosted.join(0, "Ada", SCREEN)
        await ada.until("when all are in")
        bo = await hosted.join(1, "Bo")
        await ada.until("host chose the shuffle")
        await play_out(hosted, ada, bo)
        first = hosted.game()
        await ada.until("Game over")
        assert "Seed: 7" in await bo.until("Type rematch")
        bo.send("rematch\n")
        await ada.until("Ready for a rematch: Bo")
        ada.send("\r\r")
        await ada.until("Press N")
        assert hosted.game() is first
        ada.send("n")
        await ada.until("0 of 3")
        assert hosted.game().contest.seed != 7
        assert not hosted.game().contest.conditions.seed_was_chosen
        bo.send("review 2\n")
        assert "ctrl+c" not in await bo.until("Review: ")
    capsys.readouterr()
    main(["export"])
    exported = read_record(capsys.readouterr().out)
    assert (exported.game, exported.players[:2]) == (first.game, ("Ada", "Bo"))


@in_loop
async def test_the_host_gets_par_and_drills_and_nothing_false_is_said_after_the_end(home):
    async with hosting(home, own_name="Hal", rules=SHORT) as hosted:
        ada, bo, host = await hosted.join(1, "Ada"), await hosted.join(2, "Bo"), hosted.host.visit
        host.start()
        await until(lambda: host.seat)
        host.seat.prefer(play_forced=True, finish_early=True)

        async def play_for_the_host():
            while turn := await until(lambda: host.seat.turn):
                host.seat.move(turn, turn.view.legal[: 3 if turn.view.must_pass else 1])

        playing = asyncio.create_task(play_for_the_host())
        await hosted.play_out({1: ada, 2: bo})
        playing.cancel()
        await Review.at_table(host.profile, host.seat).analyse(0)
        await ada.until("Type rematch")
        ada.send("quit\n")
        assert (await ada.until_gone()).endswith("Goodbye.\n")
        assert "omputer" not in (await bo.until("Ada has left")).partition("Game over")[2]
    profile = HomeProfile(home)
    assert (
        profile.statistics().with_friends.games_with_par
        == len(profile.progress.hands.latest())
        == 1
    )


@in_loop
async def test_a_sentence_that_starts_with_a_digit_is_sent_whole_and_plays_nothing(home):
    async with hosting(home) as hosted:
        ada, bo = await hosted.join(0, "Ada", SCREEN), await hosted.join(1, "Bo")
        await ada.until("0 of 3")
        hosted.club.visits[hosted.table.seating.people[0]].profile.change(speed="fast")
        ada.send("c5 more")
        await ada.until("5 more")
        hosted.club.visits[hosted.table.seating.people[0]].profile.notices.append("Some news")
        ada.send(" points\r\r")
        await bo.until("Ada: 5 more points")
        await ada.until("Some news")
        ada.send("\x1b")
        await ada.until("0 of 3")


@in_loop
async def test_a_card_typed_after_its_time_ran_out_is_not_played_on_the_next_turn(
    home, monkeypatch
):
    async with hosting(home, guests=1, timer=20) as hosted:
        ada = await hosted.join(0, "Ada")
        await hosted.play(0, ada)
        while True:
            missed, clock = await hosted.turn(0), hosted.table.game.clock
            await until(lambda c=clock: ada.text.endswith("> ") and c.seconds_left(0))
            clock._asked[0] = missed, clock._asked[0][1] - 20
            hosted.game().wake()
            turn = await until(lambda m=missed: (t := hosted.game().turn(0)) != m and t)
            if both := [card for card in turn.view.legal if card in missed.view.legal]:
                break
        await ada.until(f"Your hand: {by_suit(turn.view.hand)}")
        ada.send(f"{write_cards(both[:1])}\n")
        assert "Time ran out" in await ada.until("too late")
        assert hosted.game().turn(0) == turn
        await hosted.play(0, ada)


@in_loop
async def test_a_late_comer_is_shown_by_name_and_one_who_never_comes_blocks_nothing(home):
    async with hosting(home, guests=4) as hosted:
        ada = await hosted.join(0, "Ada", SCREEN)
        await ada.until("Start")
        ada.send("s")
        assert "Edie" in await ada.until("0 of 3")
        di = await hosted.join(3, "Di")
        await until(lambda: "Edie" not in ada.text, ada.__str__)
        await di.until("A game of Hearts for Ada, Wes, Nora and Di")


@in_loop
async def test_a_screen_that_is_too_small_is_explained_to_the_others(home):
    async with hosting(home) as hosted:
        ada, bo = await hosted.join(0, "Ada", SCREEN), await hosted.join(1, "Bo")
        await ada.until("0 of 3")
        ada.channel.change_terminal_size(30, 10)
        await bo.until("Ada's screen is too small to play on. A computer stands in")
        ada.channel.change_terminal_size(*SCREEN)
        await bo.until("large enough again")


@pytest.mark.parametrize("typed", ["Ada\rhello\rquit\r", "Ada\r\nquit\r\n", "quit\n"])
@in_loop
async def test_the_plain_lobby_takes_quit_with_any_line_end(home, typed):
    async with hosting(home) as hosted:
        guest = await hosted.join(0)
        guest.send(typed)
        assert (await guest.until_gone()).endswith("Goodbye.\n")
        assert hosted.table.chairs[0].name == ("Ada" if "Ada" in typed else "Sam")


@in_loop
async def test_a_dropped_guest_comes_back_to_the_same_card_and_a_second_line_replaces_it(home):
    async with hosting(home) as hosted:
        ada, bo = await hosted.join(0, "Ada"), await hosted.join(1, "Bo")
        await hosted.play(0, ada)
        bo.connection.abort()
        await ada.until("Bo is away")
        held = by_suit((await hosted.turn(1)).view.hand)
        back = await hosted.join(1)
        assert "Welcome" not in await back.until(f"Your hand: {held}")
        await ada.until("Bo is back")
        again = await hosted.join(1, size=SCREEN)
        assert "opened somewhere else" in await back.until_gone()
        await again.until("0 of 3")
        assert hosted.is_here(1)


@in_loop
async def test_a_table_that_is_taken_up_waits_for_all_and_the_game_alone_leaves_it_be(home):
    async with hosting(home) as hosted:
        ada, _ = await hosted.join(0, "Ada"), await hosted.join(1, "Bo")
        view, code, key = (await hosted.turn(0)).view, hosted.code(0), hosted.club.key_fingerprint
    profile = HomeProfile(home)
    assert profile.solo.resume_latest() is None
    assert not json.loads(write_record(profile.games.latest(OWNER).record))["hands"]
    async with hosting(home) as hosted:
        assert (hosted.code(0), hosted.club.key_fingerprint) == (code, key)
        ada = await hosted.join(0)
        assert "Wait for Bo to come back" in await ada.until(f"Your hand: {by_suit(view.hand)}")
        await hosted.play(0, ada)
        await until(lambda: hosted.game().game.hand.due == (1,))
        assert hosted.table.game.clock.until_stand_in(await hosted.turn(1)) == float("inf")
        ada.send("start\n")
        await ada.until("Your turn")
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
        ada.send("c1\r")
        await bo.until("Ada: Well played!")
        bo.send(f"say {'x' * 121}\n" + "say 2\n" * 5)
        assert "room for 120 letters" in await bo.until("5 remarks in 10 seconds")
    record = write_record(HomeProfile(home).games.latest(OWNER).record)
    assert read_record(record).players[1] == "[b]]0;xBo"


@in_loop
async def test_a_name_that_is_taken_is_asked_for_again(home):
    async with hosting(home) as hosted:
        await hosted.join(0, "Ada")
        other = await hosted.join(1)
        await other.give_name("ADA")
        await other.until("is taken: it looks like Ada")
        other.send("\n")
        await other.until("for Ada, Guest 2, Nora and Edie")


@pytest.mark.parametrize("hints", [False, True])
@in_loop
async def test_there_is_no_undo_and_hints_only_if_the_host_allows_them(home, hints):
    async with hosting(home, guests=1, hints=hints) as hosted:
        ada = await hosted.join(0, "Ada")
        await hosted.play(0, ada)
        turn = await hosted.turn(0)
        ada.send("undo\nhint\nfair\n")
        await ada.until("Every deal")
        assert hosted.game().turn(0) == turn
        await until(lambda: hosted.game().contest.participants[0].assisted == hints)
        assert ("no hints in this" in ada.text, "no undo" in ada.text) == (not hints, True)


@in_loop
async def test_a_guest_reviews_their_own_finished_hand(home):
    async with hosting(home, guests=1, rules=Rules("five")) as hosted:
        ada = await hosted.join(0, "Ada")
        while (await hosted.turn(0)).view.number == 1:
            await hosted.play(0, ada)
        ada.send("review\n")
        assert "Hand 1, the deal" in await ada.until("Review: ")
        ada.send("hand 2\n")
        await ada.until("from 1 to 1")


@in_loop
async def test_the_host_moves_people_withdraws_an_invitation_and_gives_a_game_up(home):
    async with hosting(home, own_name="Host") as hosted:
        host, old = hosted.host, hosted.code(2)
        await host.rename("Hal")
        ada, bo = await hosted.join(1, "Ada"), await hosted.join(2, "Bo")
        await host.invite_or_withdraw(2)
        assert "withdrawn" in await bo.until_gone()
        assert hosted.club.invited(old) is None
        hosted.table.swap(1, 3)
        ada.send("start\n")
        await ada.until("The host says when")
        host.visit.start()
        await ada.until("for Hal, Wes, Nora and Ada")
        await hosted.play(3, ada)
        hosted.table.abandon()
        await ada.until("given up")
        host.visit.start()
        await until(lambda: ada.text.count("A game of Hearts") == 2)
        assert (await hosted.turn(3)).view.must_pass


@pytest.mark.parametrize("key", ["q", "\x03"])
@in_loop
async def test_a_guest_who_quits_gets_their_terminal_back_and_stops_nobody_else(home, key):
    async with hosting(home) as hosted:
        ada, bo = await hosted.join(0, "Ada", SCREEN), await hosted.join(1, "Bo", SCREEN)
        await ada.until("0 of 3"), await bo.until("0 of 3")
        ada.send("\x1a" + key)
        assert (
            (await ada.until_gone()).rsplit("\x1b[?1049", 1)[1].startswith("lThe same invitation")
        )
        assert ada.status == 0
        await bo.until("Ada is away")
        bo.send(PASS)
        await until(lambda: hosted.game().turn(1) is None)


@in_loop
async def test_whoever_comes_to_a_table_with_a_chosen_seed_is_also_told_who_is_away(home):
    async with hosting(home) as hosted:
        ada, bo = await hosted.join(0, "Ada"), await hosted.join(1, "Bo")
        await bo.until("Pass 3")
        ada.connection.abort()
        await bo.until("Ada is away")
        bo = await hosted.join(1, size=SCREEN)
        assert "Ada is away" in await bo.until("The host chose the shuffle")


@in_loop
async def test_a_guest_has_a_screen_of_their_own_size_and_nothing_of_the_hosts(home):
    seated(home, 56, rules=Rules(max_hands=1)).change(names=("Secret", "B", "C", "D"), theme="mono")
    async with hosting(home) as hosted:
        ada, bo = await hosted.join(0, size=(30, 10)), await hosted.join(1, "Bo")
        await ada.until("ssh -T")
        ada.screen.resize(24, 80)
        ada.channel.change_terminal_size(80, 24)
        await ada.give_name("Ada")
        await ada.until("0 of 3")
        menus = ""
        for key, last in zip(("m", *["\x1b[C"] * 3), MENU_ENDS, strict=True):
            ada.send(key)
            menus += await ada.until(last)
        assert all(item in menus for item in ("Your terminal", "Chat", "Statistics", "Learn"))
        assert not any(item in menus for item in ("New game", "Resume", "names", "Invitations"))
        bo.send("games\nstats\nresume 1\nnames\nnew\nfair\n")
        said = await bo.until("Every deal")
        assert (said.count("Type help for the commands"), said.count("friends, 0 0 0 0")) == (3, 1)
        assert "No finished games" in said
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
        rung = await until(lambda: ada.output.count(b"\a"))
        ada.send(PASS)
        await ada.until("Your turn")
        assert ada.output.count(b"\a") == rung + 1
        assert b"38;2;" not in ada.output


@in_loop
async def test_last_times_people_keep_their_names_and_lines_until_new_is_asked_for(home):
    async with hosting(home, rules=SHORT) as hosted:
        codes = hosted.code(0), hosted.code(1)
        await hosted.play_out({0: await hosted.join(0, "Ada"), 1: await hosted.join(1, "Bo")})
    async with hosting(home, guests=1, seed=None) as hosted:
        await (await hosted.connect(codes[0])).until("A game of Hearts for Ada, Wes")
        assert hosted.club.invited(codes[1]) is None
    async with hosting(home, guests=3) as hosted:
        assert (hosted.code(0), hosted.code(1), hosted.table.chairs[1].name) == (*codes, "Bo")
    async with hosting(home, is_new=True) as hosted:
        assert not any(map(hosted.club.invited, codes))


@in_loop
async def test_a_game_with_no_chosen_seed_says_nothing_of_one_and_is_the_owners(home, capsys):
    async with hosting(home, guests=1, rules=SHORT, seed=None) as hosted:
        ada = await hosted.join(0, "Ada")
        ada.send("tricks\n")
        assert "chose the shuffle" not in await ada.until("No trick has been played yet")
        contest = await hosted.play_out({0: ada})
    assert contest.participants[0].rating
    capsys.readouterr()
    main(["export"])
    assert read_record(capsys.readouterr().out).game == contest.game


@in_loop
async def test_the_same_command_takes_up_a_rematch_of_a_game_with_a_chosen_seed(home):
    async with hosting(home, guests=1, rules=SHORT) as hosted:
        ada = await hosted.join(0, "Ada")
        await hosted.play_out({0: ada})
        await ada.until("Type rematch")
        ada.send("rematch\n")
        await hosted.play(0, ada)
        rematch = hosted.game().contest.id
    async with hosting(home, guests=1, rules=SHORT) as hosted:
        assert hosted.game().contest.id == rematch


@in_loop
async def test_the_hosts_games_at_home_stay_out_of_the_standings(home):
    assert seated(home, 5000, rules=SHORT, level="easy").game.is_over
    async with hosting(home, guests=1, own_name="Hal") as hosted:
        assert {row.games for row in hosted.club.standings.table()} == {0}


@in_loop
async def test_a_guest_whose_screen_was_too_small_at_the_start_gets_their_seat(home):
    async with hosting(home, guests=1, own_name="Hal") as hosted:
        ada = await hosted.join(1, "Ada", SCREEN)
        ada.channel.change_terminal_size(30, 10)
        await until(lambda: not hosted.is_here(1))
        hosted.table.start(OWNER)
        ada.channel.change_terminal_size(*SCREEN)
        await until(lambda: hosted.game() and hosted.game().contest.participants[1].person)
