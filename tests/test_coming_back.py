"""A reload, a locked phone, another device or a restart leaves a person where they were."""

import asyncio
import gc
import weakref
from contextlib import asynccontextmanager
from itertools import count

import pytest

from hearts_tui.club import limits, seating
from hearts_tui.club.attendance import State
from hearts_tui.club.thinking import PoolThinker
from hearts_tui.engine.game import Game
from hearts_tui.handheld.pages.play import live
from hearts_tui.net import limits as net_limits
from hearts_tui.net.web.messages import Hidden, Key
from hearts_tui.rules.cards import Suit, in_suit
from hearts_tui.rules.house import Rules
from hearts_tui.table import timing
from hearts_tui.text import club as words
from tests.browsers import ANY_PORT, Phone, handheld_of, seat_phone, serving
from tests.days import TODAY, clock_at
from tests.guests import club_at, hosting, until
from tests.screens import in_loop
from tests.test_club import SCREEN, SHORT, seated, told

NO_PASS = Rules(passing="none")
PICK_TWO = "\r\x1b[C\r"


pytestmark = pytest.mark.usefixtures("fixed_reviews")


async def phone_of(club, name, *wanted):
    member = club.club.roster.named(name)
    phone = await Phone.join(club.web_port, member.code)
    await phone.until(*wanted or ["Menu"])
    phone.person = member.id
    return phone


async def lock(club, phone):
    await phone.socket.close()
    await until(lambda: phone.person not in club.club.attendance.here)


async def reloaded(club, phone):
    """Gives the new page, once it shows what the old one did."""
    await phone.answered()
    await lock(club, phone)
    again = await phone_of(club, club.club.roster.everyone[phone.person].name)
    await until(lambda: again.text == phone.text, lambda: f"{phone}\n{again}")
    return again


@asynccontextmanager
async def ada_and_bo(home, opening=SHORT):
    """Ada has a phone, and Bo has plain mode. Their game has begun."""
    async with serving(home) as club:
        _, bo = await seated(club, "Ada", "Bo", opening=opening)
        yield club, await phone_of(club, "Ada", "Pass 3", " to play", "Your turn"), bo


def cards_of(phone):
    return [name for name in phone.buttons if " of " in name]


async def play_for(club, phone, others, goal=lambda game: game.is_over):
    """The phone's moves are made at its seat, so that its screen only follows them."""
    seat, table = club.club.visits[phone.person].seat, club.game()
    while not goal(table.game):
        turn = await until(lambda: goal(table.game) or seat.turn or table.turn(1))
        if turn is not True and turn.view.seat == 0:
            seat.move(turn, turn.view.legal[: 3 if turn.view.must_pass else 1])
        elif turn is not True:
            await club.play(1, others)


@in_loop
async def test_picks_a_raised_card_and_a_half_typed_remark_outlast_a_reload(home):
    async with ada_and_bo(home, "open level=easy\n") as (club, ada, bo):
        for name in cards_of(ada)[:3]:
            await ada.tap(name)
        ada = await reloaded(club, ada)
        await ada.tap("Pass")
        await club.play(1, bo)
        await play_for(club, ada, bo, lambda game: game.hand.due == (0,))
        card = (await club.turn(0)).view.legal[0]
        await until(lambda: ada.state["your_turn"])
        await ada.tap(card.spoken)
        await ada.until("again to play it")
        ada = await reloaded(club, ada)
        await ada.tap("Chat")
        await ada.type("Who has the")
        await ada.answered()
        await lock(club, ada)
        ada = await phone_of(club, "Ada", "Who has the")
        field = ada.state["field"]
        assert (field["text"], field["is_selected"]) == ("Who has the", False)


@in_loop
async def test_picks_follow_a_guest_from_ssh_to_a_phone_and_back(home):
    async with hosting(home, guests=1, web=ANY_PORT) as hosted:
        laptop = await hosted.join(0, "Ada", SCREEN)
        await laptop.until("0 of 3")
        laptop.send(PICK_TWO)
        await laptop.until("2 of 3")
        phone = await Phone.join(hosted.web_port, hosted.code(0))
        assert (await phone.until("Pass 3")).count("[pass]") == 2
        assert words.REPLACED in await laptop.until_gone()
        await (laptop := await hosted.join(0, size=SCREEN)).until("2 of 3")
        assert await phone.until_gone() == words.REPLACED
        laptop.send("c")
        laptop.channel.write_eof()  # as ssh does when its window is closed
        await laptop.until_gone()
        await (await hosted.join(0, size=SCREEN)).until("Enter Say")


@pytest.mark.parametrize("is_away", [False, True], ids=["after a reload", "while away"])
@in_loop
async def test_an_early_card_is_still_played(home, monkeypatch, is_away):
    """Bo leads the first trick of this deal, and Ada plays last to it."""
    seed = next(n for n in count() if Game(NO_PASS).with_next_hand(n).hand.due == (1,))
    monkeypatch.setattr(seating, "new_seed", lambda: seed)
    async with ada_and_bo(home, "open passing=none level=easy\n") as (club, ada, bo):
        card = max(in_suit(club.game().game.hand.held[0], Suit.CLUBS))
        for _ in range(2):
            await ada.tap(card.spoken)
        await ada.until("goes next")
        await (lock if is_away else reloaded)(club, ada)
        await club.play(1, bo)
        await bo.until(f"Ada plays the {card.spoken}")
        assert not club.game().contest.stand_ins


@in_loop
async def test_a_lesson_and_a_review_stay_open(home):
    async with ada_and_bo(home) as (club, ada, bo):
        await play_for(club, ada, bo)
        await ada.until("Game over")
        await ada.tap("Coach")
        await ada.until("par was")
        await ada.tap("Review")
        await ada.press("right")
        await ada.until("Hand 1")
        ada = await reloaded(club, ada)
        for name in ("Menu", "Help menu", "Guided first hand", "Go on"):
            await ada.tap(name)
        await until(lambda: ada.state["your_turn"])
        await reloaded(club, ada)


@in_loop
async def test_plain_mode_comes_back_into_its_review(home):
    async with club_at(home) as club:
        (ada,) = await seated(club, "Ada")
        await club.play_out({0: ada})
        await ada.until("Type rematch")
        await told(ada, "review", "Review: ")
        last = await told(ada, "trick", "Review: ")
        ada.connection.abort()
        ada = await club.come("Ada")
        assert (await ada.until("Review: ")).startswith(f"{words.BACK_IN_PLACE}\n{last[:30]}")
        await told(ada, "quit", "Type rematch")


@in_loop
async def test_a_reload_on_the_result_neither_accepts_a_rematch_nor_gives_up_the_seat(home):
    async with ada_and_bo(home) as (club, ada, bo):
        await play_for(club, ada, bo)
        await bo.until("Type rematch")
        await told(bo, "rematch", "Waiting for Ada")
        await ada.until("Game over"), await ada.until("Ready for a rematch")
        ada = await reloaded(club, ada)
        assert club.game().game.is_over
        await ada.tap("Rematch")
        await until(lambda: bo.text.count("A game of Hearts for Ada, Bo") == 2)


@in_loop
async def test_a_seat_is_kept_through_the_start_and_the_opener_is_told(home):
    async with serving(home) as club:
        bo = await club.come("Bo", SCREEN)
        bo.send("\r")
        await bo.until("Table 1")
        club.club.visits[(ada := await phone_of(club, "Ada")).person].join(1)
        await lock(club, ada)
        await bo.until("Ada is away, and keeps their seat")
        bo.send("\r")
        assert "Ada is away" in await bo.until("0 of 3")
        await phone_of(club, "Ada", "Pass 3")
        await until(lambda: not club.game().contest.participants[1].came_late)


@in_loop
async def test_a_reload_neither_agrees_to_a_pause_nor_ends_one(home):
    async with ada_and_bo(home) as (club, ada, bo):
        await told(bo, "pause", "It needs Ada")
        await lock(club, ada)
        await told(bo, "pause", "no longer")
        await told(bo, "pause", "It needs Ada")
        ada = await phone_of(club, "Ada")
        assert not club.game().is_paused
        await ada.press("p")
        await bo.until("The table is paused")
        bo.connection.abort()
        await lock(club, ada)
        await phone_of(club, "Ada", "paused")


@pytest.mark.parametrize("how", ["hidden", "frozen"])
@in_loop
async def test_a_page_that_is_out_of_sight_is_away_and_costs_no_picture(home, monkeypatch, how):
    monkeypatch.setattr(timing, "AWAY_SECONDS", 0.05)
    async with ada_and_bo(home, "open five max_hands=2 level=easy\n") as (club, ada, bo):
        if how == "hidden":
            await ada.send("hidden")
        else:
            monkeypatch.setattr(net_limits, "SILENT_SECONDS", 0.01)
            await ada.send("ping")
        await bo.until("Ada is away")
        monkeypatch.setattr(net_limits, "SILENT_SECONDS", 60)
        with monkeypatch.context() as asleep:
            asleep.setattr(
                "hearts_tui.handheld.core.frame.draw", lambda _: pytest.fail("it was drawn")
            )
            await club.play_out({1: bo}, goal=lambda game: len(game.hands) == 2)
            monkeypatch.setattr(timing, "AWAY_SECONDS", 60)
        assert {move.seat for move in club.game().contest.stand_ins} == {0}
        await ada.send("ping")
        await bo.until("Ada is back")
        await ada.until("Hand 2")


@in_loop
async def test_a_hidden_page_is_told_when_its_turn_comes(home):
    async with serving(home) as club:
        bo, ada = await club.come("Bo"), await phone_of(club, "Ada")
        await told(bo, SHORT, "Table 1.")
        club.club.visits[ada.person].join(1)
        await ada.send("hidden")
        await bo.until("Ada is away")
        await told(bo, "start", "Ada is away, and keeps their seat")
        await until(lambda: '{"type":"beckon"}' in ada.output)


@pytest.mark.parametrize("then", ["a reload", "a rematch", "half an hour", "a restart"])
@in_loop
async def test_someone_who_is_away_at_the_end_is_shown_the_result(home, monkeypatch, then):
    monkeypatch.setattr(timing, "AWAY_SECONDS", 0)
    async with ada_and_bo(home) as (club, ada, bo):
        await lock(club, ada)
        await club.play_out({1: bo})
        await bo.until("Type rematch")
        if then == "a rematch":
            await told(bo, "start", "A game of Hearts")
        elif then != "a reload":
            monkeypatch.setattr(limits, "KEPT_SECONDS", 0)
            club.club.attendance.expire_absences()
            await told(bo, "leave", "Type open")
        if then != "a restart":
            await phone_of(club, "Ada", "Game over")
    async with club_at(home) as club:
        said = await (await club.come("Ada")).until("Type ")
        assert ("ended while you were away" in said) == (then == "a restart")


@in_loop
async def test_a_restart_tells_pages_to_come_back_and_returns_everyone_to_their_place(home):
    async with ada_and_bo(home) as (club, ada, _):
        await ada.tap(cards_of(ada)[4])
        await ada.until("[pass]")
        await told(await club.come("Cy"), "watch 1", "You are watching")
        await told(await club.come("Di"), "daily", "Pass 3 cards")
    assert await ada.until_gone() == words.CLUB_CLOSED
    assert '"retries":true' in ada.output[-1]
    async with club_at(home) as club:
        await (await club.come("Ada", SCREEN)).until("1 of 3")
        await (await club.come("Cy")).until("You are watching")
        await (await club.come("Di", SCREEN)).until("daily ·")


@pytest.mark.parametrize("change", ["renew", "remove"])
@in_loop
async def test_a_code_that_is_replaced_ends_the_kept_handheld(home, change):
    async with serving(home) as club:
        ada = await phone_of(club, "Ada")
        await ada.tap("Chat")
        await ada.type("a secret")
        await ada.answered()
        await lock(club, ada)
        kept = weakref.ref(handheld_of(club))
        getattr(club.club.roster, change)(ada.person)
        await until(lambda: not club.gate.stays)
        await until(lambda: gc.collect() < 0 or kept() is None)
        if change == "renew":
            assert "secret" not in (await phone_of(club, "Ada")).text


@in_loop
async def test_handhelds_are_kept_only_so_long_and_only_so_many(home, monkeypatch):
    monkeypatch.setattr(limits, "MOST_KEPT", 2)
    async with club_at(home) as club:
        guests = [await club.come(name, SCREEN) for name in ("Ada", "Bo", "Cy", "Di")]
        for guest in guests[:3]:
            guest.connection.abort()
            await until(lambda guest=guest: guest.person not in club.club.attendance.here)
        assert club.gate.stays.keys() == {guest.person for guest in guests[1:]}
        monkeypatch.setattr(limits, "KEPT_SECONDS", 0)
        club.club.attendance.expire_absences()
        assert [*club.gate.stays] == [*club.club.visits] == [guests[3].person]
        assert club.club.attendance.presence(guests[0].person).state is State.GONE


@in_loop
async def test_a_guests_seat_at_a_hosted_table_is_dealt_to_them_while_they_are_away(home):
    async with hosting(home, own_name="Hal", guests=1, web=ANY_PORT) as hosted:
        ada = await seat_phone(hosted, 1, "Ada")
        await ada.send("hidden")
        await until(lambda: hosted.table.chairs[1].label == "away")
        hosted.host.visit.start()
        assert (await until(hosted.game)).contest.names[:2] == ("Hal", "Ada")


@in_loop
async def test_the_coach_does_no_work_for_someone_who_is_away(home, monkeypatch):
    async def for_ever(thinker, work, *_):
        asked.append(thinker.owner)
        await asyncio.Future()

    monkeypatch.setattr(live, "SETTLING", 0.2)
    monkeypatch.setattr(PoolThinker, "run", for_ever)
    asked = []
    async with ada_and_bo(home) as (club, ada, bo):
        await lock(club, ada)
        seat = club.club.visits[ada.person].seat
        seat.move(seat.turn, seat.view.hand[:3])
        await club.play(1, bo)
        await asyncio.sleep(2 * live.SETTLING)
        assert asked == [bo.person]
        await phone_of(club, "Ada")
        await until(lambda: ada.person in asked)


@in_loop
async def test_a_new_hosted_table_does_not_deal_in_a_guest_of_the_last_one(home):
    async with hosting(home, own_name="Hal", guests=1) as hosted:
        await hosted.join(1, "Ada")
    async with hosting(home, own_name="Hal", guests=1, seed=8) as hosted:
        hosted.host.visit.start()
        assert (await until(hosted.game)).contest.participants[1].person is None


@in_loop
async def test_in_plain_mode_only_quit_gives_up_a_seat_at_the_result(home):
    async with club_at(home) as club:
        ada, bo = await seated(club, "Ada", "Bo")
        await club.play_out({0: ada, 1: bo})
        await ada.until("Type rematch")
        await told(ada, "rematch", "Waiting for Bo")
        bo.channel.write_eof()
        await ada.until("Bo is away")
        assert club.game().game.is_over
        (await club.come("Bo")).send("quit\n")
        await ada.until("A game of Hearts for Ada, Wes")


@in_loop
async def test_keys_that_come_just_before_the_page_is_hidden_do_not_wake_it(home):
    async with serving(home) as club:
        await phone_of(club, "Ada")
        screen = handheld_of(club).device
        for message in (Key(1, "down"), Key(1, "down"), Hidden()):
            screen.hear(message)
        await until(lambda: not screen._inputs)
        assert (handheld_of(club).top.cursor, club.club.attendance.here) == (2, set())


@in_loop
async def test_next_week_leads_to_the_room_and_not_to_last_weeks_deal(home):
    async with club_at(home) as club:
        with clock_at(TODAY):
            ada = await club.come("Ada", SCREEN)
            ada.send("\x1b[B\r")
            await ada.until("daily ·")
            ada.send("q")
            await ada.until_gone()
            await (ada := await club.come("Ada", SCREEN)).until("daily ·")
            ada.send("q")
            await ada.until_gone()
        assert "Pass 3" not in await (await club.come("Ada")).until("Type open")
