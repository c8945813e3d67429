"""The club, as its members meet it over SSH."""

import asyncio
import json
import logging
from unittest.mock import Mock

import asyncssh
import pytest

from hearts_tui.cli import main
from hearts_tui.club import limits
from hearts_tui.club.rating import NEWCOMER
from hearts_tui.formats.record import read_record
from hearts_tui.plain.table import by_suit
from hearts_tui.rules.cards import write_cards
from hearts_tui.rules.house import Rules
from hearts_tui.storage.database import Database
from hearts_tui.storage.files import UnavailableError
from hearts_tui.table.contest import Conditions, GameKind
from tests.guests import INVITATION, club_at, connect, until
from tests.helpers import summaries
from tests.screens import in_loop

SCREEN = 80, 24
SHORT = "open five max_hands=1 level=easy\n"
pytestmark = pytest.mark.usefixtures("fixed_reviews")


async def told(guest, typed, words):
    """What is said from typing a line until the words come."""
    start = len(guest.text)
    guest.send(typed if typed.endswith("\n") else f"{typed}\n")
    await until(lambda: words in guest.text[start:], guest.__str__)
    return guest.text[start:]


async def seated(club, *names, opening=SHORT):
    """They are at table 1, in this order, and its game has begun. A game of one hand counts."""
    club.club.board.set_rules(Rules("five", max_hands=1))
    first, *others = guests = [await club.come(name) for name in names]
    await told(first, opening, "Type start")
    for other in others:
        await told(other, "join 1", "Table 1.")
    await told(first, "start", "A game of Hearts")
    return guests


def standings(capsys):
    capsys.readouterr()
    main(["club", "standings", "--json"])
    return {row["name"]: row for row in json.loads(capsys.readouterr().out)["members"]}


@in_loop
async def test_from_the_room_to_a_game_alone_is_two_presses_of_enter(home):
    async with club_at(home) as club:
        ada = await club.come("Ada", SCREEN)
        ada.send("\r\r")
        await ada.until("0 of 3")


@in_loop
async def test_two_evenings_with_a_restart_between_them_add_up(home, capsys):
    async with club_at(home) as club:
        ada, bo = await seated(club, "Ada", "Bo")
        first = await club.play_out({0: ada, 1: bo})
        await told(ada, "set level hard", "Saved")
        await told(ada, "rematch", "Waiting for Bo to accept")
        await told(bo, "rematch", "A game of Hearts")
        await club.play(0, ada)
        held = by_suit((await club.turn(1)).view.hand)
    async with club_at(home) as club:
        bo = await club.come("Bo")
        assert f"Your hand: {held}" in await bo.until("Wait for Ada to come back")
        ada = await club.come("Ada")
        second = await club.play_out({0: ada, 1: bo})
        assert "Wins tonight: " in await ada.until("Type rematch")
        await told(ada, "options", "level hard")
        assert "level normal" in await told(bo, "options", "To change one")
        places = [(game.game.places[0], game.game.places[1]) for game in (first, second)]
        ahead, behind = sum(a < b for a, b in places), sum(a > b for a, b in places)
        await told(ada, "record", f"Ada against Bo: {ahead} ahead, {behind} behind")
        await told(bo, "standings tonight five", "No game")
        await told(bo, "standings month", "Ada: games 2")
    rows = standings(capsys)
    for seat, name in enumerate(("Ada", "Bo")):
        own = [place[seat] for place in places]
        assert [rows[name][k] for k in ("games", "wins", "mean_place")] == [
            2,
            own.count(1),
            sum(own) / 2,
        ]
        assert rows[name]["rating"] == round(second.participants[seat].rating.mean)
        assert (
            second.participants[seat].rating.doubt
            < first.participants[seat].rating.doubt
            < NEWCOMER.doubt
        )


@in_loop
async def test_a_rematch_seats_those_who_accept_and_the_last_game_stays_open(home):
    async with club_at(home) as club:
        ada, bo = await seated(club, "Ada", "Bo")
        await club.play_out({0: ada, 1: bo})
        await ada.until("Type rematch")
        await told(ada, "rematch", "Type start")
        await told(ada, "start", "A game of Hearts for Ada, Wes,")
        assert "Hand 1, the deal" in await told(bo, "review", "Review: ")
        await told(bo, "quit\nrematch", "Bo will join at the next deal")


@in_loop
async def test_a_late_comer_watches_until_the_next_deal_and_gets_no_result(home, capsys):
    async with club_at(home) as club:
        (ada,) = await seated(club, "Ada", opening="open five max_hands=2 level=easy\n")
        bo = await club.come("Bo")
        await told(bo, "join 1", "You are watching")
        await club.play_out({0: ada}, goal=lambda game: len(game.hands) == 2)
        assert "Your hand" not in (await bo.until("for Ada, Bo,")).partition("for Ada, Bo,")[0]
        contest = await club.play_out({0: ada, 1: bo})
        await bo.until("Type rematch")
        await told(bo, "games", "joined late")
    assert {move[:2] for move in contest.stand_ins} == {(1, 1)}
    assert [(row["games"], row["rating"]) for row in standings(capsys).values()] == [
        (1, 1500),
        (0, 1500),
    ]


@in_loop
async def test_a_watcher_sees_the_hands_once_a_hand_is_over_and_can_do_nothing(home):
    async with club_at(home) as club:
        (ada,) = await seated(club, "Ada", opening="open five level=easy hints=yes\n")
        cy = await club.come("Cy")
        await told(cy, "watch 1", "You are watching")
        for typed, refusal in (
            ("review", "no finished hand"),
            ("hint", "no move"),
            ("pause", "Only those"),
        ):
            await told(cy, typed, refusal)
        contest = await club.play_out({0: ada}, goal=lambda game: len(game.hands) == 2)
        await cy.until("Hand 2.")
        said = await told(cy, "review", "Review: ")
        assert all(by_suit(cards) in said for cards in contest.game.hands[0].deal)
        assert not any(
            words in cy.text for words in ("Your hand", "You play", "You take", "par was")
        )


@in_loop
async def test_a_pause_needs_everyone_and_a_nudge_reaches_the_room(home):
    async with club_at(home) as club:
        ada, bo = await seated(club, "Ada", "Bo")
        await told(ada, "pause", "It needs Bo")
        assert club.game().turn(0)
        await told(bo, "pause", "The table is paused")
        assert not club.game().turn(0)
        await told(ada, "start", "Pass 3 cards")
        await told(bo, "leave", "Type open")
        await told(ada, "nudge", "Ada nudges Bo")
        await bo.until("\aTable 1 is waiting for you to pass")
        bo.connection.abort()
        await (await club.come("Bo")).until("Type open")


@in_loop
async def test_a_game_that_is_given_up_is_played_out_and_gains_nothing(home, capsys):
    async with club_at(home) as club:
        (ada,) = await seated(club, "Ada", opening="open five max_hands=1 level=normal\n")
        await told(ada, "give up", "Type open")
        await until(lambda: not club.club.tables)
    (row,) = standings(capsys).values()
    assert (row["games"], row["rating"] <= NEWCOMER.mean) == (1, True)


@in_loop
async def test_what_cannot_be_done_is_refused_by_name_and_changes_nothing(home):
    async with club_at(home) as club:
        ada, bo, cy, di = [await club.come(name) for name in ("Ada", "Bo", "Cy", "Di")]
        for typed, refusal in {
            "open wizard": "No rules are called",
            "open seats=9": "from 3 to 5",
            "open level=best": "Level must be one of",
            "open timer=7": "Timer must be one of",
            "join 1": "no table '1'",
            "join": "which table",
            "leave": "not at a table",
            "name B\u043e": "it looks like Bo",
            "invite Eve": "Only an organiser",
            "remove Bo": "Only an organiser",
            "export": "no such finished game",
        }.items():
            await told(ada, typed, refusal)
        assert not club.club.tables
        await told(ada, "open three", "Type start")
        await told(bo, "join 1", "Table 1.")
        cy.send("join 1\n"), di.send("join 1\n")
        await until(lambda: sum("is full" in guest.text for guest in (cy, di)) == 1)
        assert len(club.club.tables[1].seating.seated) == 3
        for _ in range(limits.TABLES_EACH):
            await told(bo, "open\nstart", "Pass 3")
        await told(bo, "open", "finish or give up one first")


@in_loop
async def test_commands_and_organisers_invite_renew_and_remove_at_once(home, capsys, caplog):
    caplog.set_level(logging.INFO, "hearts_tui.club")

    def command(*words):
        assert main(["club", *words, "--json"] if words[0] != "remove" else ["club", *words]) == 0
        return capsys.readouterr().out

    async with club_at(home) as club:
        line = json.loads(command("invite", "Ada", "--organiser"))
        assert (line["ssh"], line["link"]) == (f"ssh -p {club.port} {line['code']}@127.0.0.1", None)
        ada = await club.connect(line["code"])
        code = INVITATION.search(await told(ada, "invite Bo", "@127"))[2]
        bo = await club.connect(code)
        await told(bo, SHORT + "start\nsay a secret", "Bo: a secret")
        await told(ada, "remove bo", "is removed")
        assert "withdrawn" in await bo.until_gone()
        await until(lambda: not club.club.tables)
        renewed = json.loads(command("renew", "Ada"))["code"]
        assert "withdrawn" in await ada.until_gone()
        for old in (code, line["code"]):
            with pytest.raises(asyncssh.PermissionDenied):
                await connect(club.port, old)
        ada = await club.connect(renewed)
        await told(ada, "standings", "Bo (left): games 1")
        command("remove", "Ada")
        await ada.until_gone()
    logged = "\n".join(
        record.getMessage() for record in caplog.records if record.name.startswith("hearts")
    )
    for words in ("Ada arrived", "Bo left", "a game begins", "game over", "refused a wrong code"):
        assert words in logged
    assert not any(secret in logged for secret in (code, line["code"], renewed, "secret"))


@in_loop
async def test_a_member_reaches_only_their_own_games_and_the_owner_none_in_play(home, capsys):
    async with club_at(home) as club:
        (ada,) = await seated(club, "Ada")
        finished = await club.play_out({0: ada})
        await ada.until("Type rematch")
        await told(ada, "par", "par was")
        await told(ada, "rematch", "Pass 3 cards")
        club.club.saver.writer.flush()
        bo = await club.come("Bo")
        for typed, answer in {
            "games": "no games",
            "review 1": "number of a game",
            "stats": "No finished",
            "learn\nquit": "none yet",
        }.items():
            await told(bo, typed, answer)
        await told(ada, "learn", "1 due tomorrow")
        for guest, status in ((ada, 0), (bo, 1)):
            async with connect(club.port, club.club.roster.everyone[guest.person].code) as other:
                done = await other.run("export")
            assert done.exit_status == status
            assert status or read_record(done.stdout).game == finished.game
        assert not ada.is_gone
        assert [main([command]) for command in ("export", "verify", "review")] == [1, 1, 1]
        assert str(club.game().contest.seed) not in "".join(capsys.readouterr())


@in_loop
async def test_on_a_full_disk_play_goes_on_and_is_saved_once_and_nobody_is_invited(
    home, monkeypatch, capsys
):
    async with club_at(home) as club:
        (ada,) = await seated(club, "Ada")
        with monkeypatch.context() as full:
            full.setattr(Database, "write", Mock(side_effect=UnavailableError("the disk is full")))
            contest = await club.play_out({0: ada})
            await ada.until("not being saved: the disk is full")
            await told(ada, "name Adele", "nothing has changed: the disk is full")
            assert main(["club", "invite", "Bo"]) == 1
        await asyncio.to_thread(club.club.saver.save_waiting)
        await told(ada, "standings", "Ada: games 1")
        assert [game.id for game in summaries(club.club.games, ada.person)] == [contest.id]
    assert [(name, row["games"]) for name, row in standings(capsys).items()] == [("Ada", 1)]


@in_loop
async def test_a_backup_made_during_a_game_is_a_whole_club(home, tmp_path):
    async with club_at(home) as club:
        (ada,) = await seated(club, "Ada")
        await club.play(0, ada)
        view, key = (await club.turn(0)).view, club.club.key_fingerprint
        backup = tmp_path / "club.backup"
        assert main(["club", "backup", str(backup)]) == 0
    (restored := tmp_path / "restored").mkdir()
    backup.rename(restored / "games.sqlite3")
    async with club_at(restored) as club:
        await (await club.come("Ada")).until(f"Your hand: {by_suit(view.hand)}")
        assert club.club.key_fingerprint == key


@in_loop
async def test_the_rooms_cursor_stays_with_its_table_and_the_talk_scrolls(home):
    async with club_at(home) as club:
        ada, bo, cy = await club.come("Ada", SCREEN), await club.come("Bo"), await club.come("Cy")
        await told(bo, "open", "Table 1."), await told(cy, "open", "Table 2.")
        await ada.until("2  Cy")
        ada.send("\x1b[F")
        await ada.until("▶ 2")
        await told(bo, "leave", "Type open")
        for number in range(40):
            club.club.talk.add(f"remark {number}.", "Bo")
        await ada.until("remark 39")
        ada.send("c" + "\x1b[5~" * 9)
        assert "remark 39" not in await ada.until("Bo has opened")
        ada.send("\r")
        await ada.until("▶ 2")
        ada.send("\r")
        await cy.until("Ada is here")


@in_loop
async def test_a_clubs_game_lets_players_look_back_and_has_no_chosen_seed(home):
    async with club_at(home) as club:
        (ada,) = await seated(club, "Ada")
        await told(ada, "tricks", "No trick has been played yet")
        assert club.game().contest.conditions == Conditions(
            GameKind.FRIENDS, hints=False, undo=False
        )


@in_loop
async def test_a_stranger_cannot_have_an_adjourned_game_played_on(home):
    async with club_at(home) as club:
        (ada,) = await seated(club, "Ada")
        await told(ada, "leave", "Type open")
        bo = await club.come("Bo")
        assert "Type start" not in await told(bo, "join 1", "Wait for Ada to come back.")
        await told(bo, "start", "Only those who are in that game can play on")
        assert club.club.tables[1].stands_still


@in_loop
async def test_a_late_comer_whose_screen_was_too_small_for_a_while_still_gets_the_seat(home):
    async with club_at(home) as club:
        (ada,) = await seated(club, "Ada", opening="open five max_hands=2 level=easy\n")
        bo = await club.come("Bo")
        await told(bo, "join 1", "You are watching")
        for is_small in (True, False):
            club.club.visits[bo.person].be_here(has_small_screen=is_small)
        contest = await club.play_out({0: ada}, goal=lambda game: len(game.hands) == 2)
        assert contest.participants[1].person == bo.person


@in_loop
async def test_no_rematch_begins_while_nobody_can_play(home):
    async with club_at(home) as club:
        ada, bo = await seated(club, "Ada", "Bo")
        await club.play_out({0: ada, 1: bo})
        await ada.until("Type rematch")
        await told(ada, "rematch", "Waiting for Bo")
        club.club.visits[ada.person].be_here(has_small_screen=True)
        assert "Nobody" not in await told(bo, "leave", "Type open")
        club.club.visits[ada.person].be_here()
        await ada.until("A game of Hearts for Ada, Wes,")


@in_loop
async def test_a_card_typed_ahead_at_one_table_is_not_played_at_another(home):
    async with club_at(home) as club:
        (ada,) = await seated(club, "Ada", opening="open passing=none level=easy\n")
        turn, bo = await club.turn(0), await club.come("Bo")
        await told(ada, SHORT, "Table 2.")
        await told(bo, "join 2\nstart", "A game of Hearts")
        await club.play(0, ada, 2)
        await told(ada, f"{write_cards(turn.view.legal[:1])}\njoin 1\ntricks", "No trick")
        assert club.game().turn(0) == turn


@in_loop
async def test_a_dropped_line_leads_back_into_todays_deal(home):
    async with club_at(home) as club:
        await told(await club.come("Ada"), "daily", "Pass 3 cards")
        await (await club.come("Ada")).until("Pass 3 cards")
