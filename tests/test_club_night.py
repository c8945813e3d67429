"""A club night: the draw, joining a table, kept seats, muting, and an organiser's work."""

from collections import Counter
from itertools import permutations
from random import Random

import asyncssh
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearts_tui.club.address import Web
from hearts_tui.club.mixing import mix, table_rules
from hearts_tui.handheld import remote_screen
from hearts_tui.rules.house import PRESETS, Rules
from tests.browsers import Phone
from tests.guests import INVITATION, club_at, connect, until
from tests.screens import in_loop
from tests.test_club import SHORT, seated, standings, told

pytestmark = pytest.mark.usefixtures("fixed_reviews")
SEVEN = "Ada", "Bo", "Cy", "Di", "Eve", "Flo", "Gil"


def companies(club):
    return [sorted(map(table.name_of, table.seating.seated)) for table in club.club.tables.values()]


async def on_a_phone(club, name, **facts):
    roster = club.club.roster
    member = next((m for m in roster.members if m.name == name), None) or roster.invite(
        name, **facts
    )
    phone = await Phone.join(club.web_port, member.code)
    await phone.until("Open a table")
    return phone


@pytest.mark.parametrize(
    ("preset", "people", "seats"),
    [
        ("standard", 2, [3]), ("standard", 5, [5]), ("standard", 6, [3, 3]),
        ("standard", 7, [4, 3]),
        ("standard", 9, [4, 5]), ("standard", 12, [4, 4, 4]), ("standard", 15, [4, 4, 4, 3]),
        ("black-maria", 9, [3, 3, 3]), ("five", 9, [5, 4]), ("partners", 5, [4, 4]),
    ],
)  # fmt: skip
def test_a_draw_seats_as_few_computers_as_the_rules_allow(preset, people, seats):
    assert [rules.seats for rules in table_rules(PRESETS[preset], people)] == seats


@given(st.integers(3, 40), st.sampled_from([*PRESETS.values(), Rules(passing=["across"])]))
def test_everyone_is_drawn_once_and_nobody_sits_alone(count, rules):
    seats, people = [each.seats for each in table_rules(rules, count)], [*map(str, range(count))]
    tables = mix(people, seats, {}, Random(1))
    assert Counter(person for table in tables for person in table) == Counter(people)
    assert all(2 <= len(table) <= size for table, size in zip(tables, seats, strict=True))
    assert sum(seats) == count or rules.partners or rules.passing == ("across",)


def test_nine_people_at_tables_of_three_all_meet_once_in_four_rounds():
    met, random = Counter(), Random(1)
    for _ in range(4):
        met.update(
            p for table in mix("ABCDEFGHI", [3] * 3, met, random) for p in permutations(table, 2)
        )
    assert (len(met), {*met.values()}) == (72, {1})


@in_loop
async def test_a_draw_seats_those_who_are_here_and_willing_and_the_next_one_mixes_them(home):
    async with club_at(home) as club:
        club.club.roster.invite("Ada", is_organiser=True)
        club.club.board.set_rules(Rules(max_hands=1))
        guests = {name: await club.come(name) for name in (*SEVEN, "Hal", "Ida")}
        ada = guests["Ada"]
        await told(guests["Gil"], "sit out", "out of the draw")
        await told(guests["Hal"], "open", "Type start")
        guests["Ida"].connection.abort()
        await until(lambda: len(club.club.attendance.here) == 8)
        await told(guests["Bo"], "draw tables", "The draw is made by Ada")
        said = await told(ada, "draw", "6 people make 2 tables of 3")
        assert ("Gil: sitting out" in said, "Hal: has a table" in said) == (True, True)
        await told(ada, "draw tables", "counts for ratings and the season")
        _, *first = companies(club)
        assert sorted(first[0] + first[1]) == [*SEVEN[:6]]
        for number in (2, 3):
            table = club.club.tables[number]
            players = {n: guests[table.name_of(p)] for n, p in enumerate(table.seating.people)}
            await players[0].until(f"You are drawn at table {number}.")
            await told(players[0], "start", "Pass 3")
            await club.play_out(players, number)
        await ada.until("Type rematch")
        await told(ada, "draw tables", "Type start")
        _, *second = companies(club)
        assert sorted(len({*one} & {*other}) for one in first for other in second) == [1, 1, 2, 2]


@pytest.mark.parametrize("eager", [0, 1])
@in_loop
async def test_a_draw_begins_no_rematch_for_someone_who_had_asked_for_one(home, monkeypatch, eager):
    monkeypatch.setattr("hearts_tui.club.draw.mix", lambda people, *_: [[*people]])
    async with club_at(home) as club:
        guests = await seated(club, "Ada", "Bo")
        await club.play_out(dict(enumerate(guests)))
        await guests[eager].until("Type rematch"), await told(guests[eager], "rematch", "Waiting")
        await told(guests[eager], "draw tables", "You are drawn")
        assert [table.stage for table in club.club.tables.values()] == ["waiting"]


@in_loop
async def test_a_tap_on_a_table_offers_watch_and_join_and_says_what_joining_means(home):
    async with club_at(home, web=Web(0)) as club:
        await seated(club, "Ada")
        table, bo = club.club.tables[1], await on_a_phone(club, "Bo")
        for answer, seats in (("Watch", 1), ("Join", 2)):
            await bo.tap("1, Ada, hand 1, 4 seats free, Watch")
            await bo.until("take over")
            assert (len(table.seating.seated), table.watchers) == (1, [])
            await bo.tap(answer)
            await until(lambda: len(table.around) == 2)
            assert len(table.seating.seated) == seats
            await bo.tap("Leave")
            await bo.until("Open a table")


@in_loop
async def test_kept_seats_are_for_the_chosen_alone_even_after_the_start_and_a_restart(home):
    async with club_at(home) as club:
        ada, bo, cy, _ = [await club.come(name) for name in ("Ada", "Bo", "Cy", "Jo Ann")]
        await told(ada, SHORT + "keep Bo, jo ann", "kept for Bo and Jo Ann")
        await bo.until("Ada is keeping you a seat at table 1")
        await told(cy, "join 1", "kept for others; you can watch it")
        await told(bo, "join 1\nkeep off", "Only the one who opened")
        await told(ada, "start", "Pass 3")
    async with club_at(home) as club:
        ada, cy = await club.come("Ada"), await club.come("Cy")
        assert "3 seats kept" in cy.text
        await told(cy, "join 1", "kept for others")
        await told(ada, "keep off", "Anyone can")
        await told(cy, "join 1", "You are watching")


@in_loop
async def test_a_muted_member_is_not_heard_by_the_one_who_muted_them_even_after_a_restart(home):
    async with club_at(home, web=Web(0)) as club:
        await club.come("Bo")
        ada = await on_a_phone(club, "Ada")
        await ada.tap("Who"), await ada.tap("Bo, in the room, Mute"), await ada.until("Unmute")
    async with club_at(home) as club:
        ada, bo, cy = await club.come("Ada"), await club.come("Bo"), await club.come("Cy")
        (
            await told(bo, "say rude\nopen\nkeep Ada", "kept for Ada"),
            await told(cy, "say kind", "Cy: kind"),
        )
        await told(ada, "talk\nunmute bo", "You hear Bo again")
        assert ("Cy: kind" in ada.text, "rude" in cy.text) == (True, True)
        assert not any(words in ada.text for words in ("rude", "keeping you", "has opened"))
        await told(ada, "talk", "Bo: rude")


@in_loop
async def test_an_organiser_works_from_a_phone_without_leaving_their_table(
    home, capsys, monkeypatch
):
    monkeypatch.setattr("hearts_tui.club.table_state.AWAY_SECONDS", 0)
    async with club_at(home, web=Web(0)) as club:
        (bo,) = await seated(club, "Bo")
        await told(bo, "leave", "Type open")
        flo, roster = await on_a_phone(club, "Flo", is_organiser=True), club.club.roster

        club.club.link_warning = str

        async def tap(*names):
            for name in names:
                await flo.tap(name)

        async def shows_link_of(name):
            await until(lambda: roster.named(name).code in "".join(flo.text.split()), flo.__str__)
            await tap("Back")
            await until(lambda: "Scan" not in flo.text and "Send them" not in flo.text)
            assert "ssh" not in flo.text

        await tap("Open a table", "Start")
        await flo.until("Pass")
        await tap("Menu", "Organise", "Members and links", "Bo", "Show the invitation")
        await shows_link_of("Bo")
        old = roster.named("Bo").code
        await tap("Replace the invitation", "Replace")
        assert "withdrawn" in await bo.until_gone()
        await shows_link_of("Bo")
        with pytest.raises(asyncssh.PermissionDenied):
            await connect(club.port, old)
        for title in ("Invite someone", "End the season"):
            await tap("Back"), await flo.until(title)
        await tap("Close a table", "1, Bo, on hold", "Close it")
        await until(lambda: [*club.club.tables] == [2])
        assert club.club.tables[2].present == {roster.named("Flo").id}
    assert (standings(capsys)["Bo"]["games"], len(standings(capsys))) == (1, 2)


@in_loop
async def test_only_an_organiser_does_an_organisers_work_and_never_to_another(home):
    async with club_at(home) as club:
        for name in ("Flo", "Gil"):
            club.club.roster.invite(name, is_organiser=True)
        flo, (ada,) = await club.come("Flo"), await seated(club, "Ada")
        for typed in (
            "link Flo",
            "renew Flo",
            "close 1",
            "notice x",
            "club-rules psion",
            "new-season X",
        ):
            await told(ada, typed, "Only an organiser")
        for typed in ("link Gil", "renew Gil"):
            assert not INVITATION.search(await told(flo, typed, "Only the club's owner"))
        await told(flo, "close 1", "Table 1 is in use, by Ada")
        await told(flo, "link ada", club.club.roster.named("Ada").code)
        await told(flo, "notice Thursday at 8", "Notice: Thursday at 8")
        await told(flo, "club-rules psion sun=yes", "The club's rules: psion, ")
        await told(flo, "new-season Spring", "Spring begins")
        await ada.until("Spring begins")
        await told(ada, "leave", "Notice: Thursday at 8")
        await told(flo, "notice off", "No notice")


@in_loop
async def test_a_page_that_had_to_be_read_does_not_queue_behind_other_screens(home, monkeypatch):
    async with club_at(home) as club:
        ada = await club.come("Ada", (80, 24))
        monkeypatch.setattr(remote_screen, "ANSWER_SECONDS", 0)
        monkeypatch.setattr(remote_screen.FrameQueue, "add", lambda _, screen: None)
        ada.send("\x1b[B\x1b[B\r")
        assert "First season" in await ada.until("Daily", "Past")


@in_loop
async def test_the_narrowest_standings_show_a_long_name_whole(home):
    async with club_at(home) as club:
        guest = await club.come("Bartholomew", (36, 20))
        guest.send("\x1b[B\x1b[B\x1b[B\r")
        assert "Bartholomew" in await guest.until("all time", "Rating", "Wins", "Back")
