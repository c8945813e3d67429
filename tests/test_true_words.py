"""Names, rules and remarks are what the game says that they are."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearts_tui.club.address import Web
from hearts_tui.club.counting import why_friendly
from hearts_tui.handheld.pages.menu_items import menus
from hearts_tui.rules.cards import Suit
from hearts_tui.rules.house import Rules
from hearts_tui.text import wording
from tests.browsers import Phone, handheld_of, seat_phone, serving
from tests.guests import club_at, hosting, until
from tests.helpers import any_rules, random_hand, seated, typed_alone
from tests.screens import in_loop, playing

LONG_REMARK = "Well played, " * 10 + "the end"


def five_with_the_cast(home):
    return seated(home, 9, seed=9, rules=Rules("five"), level="rex,hard,easy,luna")


def assert_is_the_same_again(profile, first):
    assert (profile.game.hand.deal, profile.game.rules) == (first.game.hand.deal, Rules("five"))
    assert (profile.seat.id != first.id, str(profile.seat.lineup)) == (True, "rex,hard,easy,luna")


def test_new_again_keeps_the_rules_and_the_opponents(home):
    first = (profile := five_with_the_cast(home)).saved
    typed_alone(profile, "new again")
    assert_is_the_same_again(profile, first)


@in_loop
async def test_so_does_the_same_again_on_the_screen(home):
    async with playing(profile := five_with_the_cast(home)) as player:
        first = profile.saved
        await player.press("m", "enter", "up", "up", "right")
        assert "five" in await player.until("▶ Deals")
        await player.press("enter")
    assert_is_the_same_again(profile, first)


@in_loop
async def test_a_host_may_seat_the_cast_who_greet_a_phone_in_a_game_that_is_not_rated(home):
    manner = {"guests": 1, "rules": Rules(passing="none"), "seed": None, "web": Web(0)}
    async with hosting(home, level="rex,luna,easy", **manner) as hosted:
        assert "is a friendly, as the cast are playing" in hosted.table.terms[0]
        phone = await seat_phone(hosted, 0, "Ada")
        await phone.until("Your turn")
        contest = hosted.game().contest
        assert (contest.names[1:3], why_friendly(contest)) == (
            ("Rex", "Luna"),
            "the cast are playing",
        )
        assert [seat.opponent.character for seat in contest.participants] == ["", "rex", "luna", ""]
        await phone.tap(card := contest.game.hand.view(0).legal[0].spoken), await phone.tap(card)
        await phone.until('Rex: "', 'Luna: "')


@in_loop
async def test_a_table_says_who_plays_in_place_of_the_cast(home):
    async with club_at(home) as served:
        (ada := await served.come("Ada")).send("open level=rex\n")
        await ada.until("The cast do not play in a club, so normal plays for Rex.")
        ada.send("set preset omnibus\n")
        await ada.until("A new table has the club's rules.")


@in_loop
async def test_a_guest_is_offered_no_rules_that_would_never_be_played(home):
    async with hosting(home, web=Web(0), guests=3) as hosted:
        ada, _ = await hosted.join(0, "Ada"), await seat_phone(hosted, 1, "Bo")
        ada.send("set preset omnibus\nset level hard\nsave Ours\noptions\nset show_out yes\n")
        said = await ada.until("Saved.")
        assert (said.count("The host chooses the rules"), "next game" in said) == (4, False)
        options = menus(handheld_of(hosted, 1))["Options"]
        assert [item.label for item in options] == ["Screen and play", "Aids", "Sounds"]


@in_loop
async def test_a_computer_player_gives_its_name_up_to_a_person(home):
    async with club_at(home) as served:
        (await served.come("Ada")).send("open\nstart\nname wes\n")
        await until(lambda: served.game() and served.game().contest.names[0] == "wes")
        assert served.game().contest.names == ("wes", "Sam", "Nora", "Edie")
        (await served.come("Edie")).send("join 1\n")
        await until(lambda: "Edie" not in served.game().contest.names)
        assert [chair.name for chair in served.club.tables[1].chairs] == [
            "wes",
            "Edie",
            "Nora",
            "Otto",
        ]


@in_loop
async def test_a_guest_of_last_time_who_has_the_hosts_name_is_asked_for_another(home):
    async with hosting(home, own_name="Zoë") as hosted:
        await hosted.join(1, "Ada")
    async with hosting(home, own_name="Ada") as hosted:
        await hosted.join(1, "Ada B")
        assert hosted.table.names[:2] == ("Ada", "Ada B")


@in_loop
async def test_no_two_seats_have_one_name_at_home(home):
    assert seated(home, level="rex", names=("Rex", "Wes", "Nora")).seat.names[:2] == (
        "Rex",
        "Rex 2",
    )
    said = typed_alone(profile := seated(home), "names", "wes", "", "Al", "", "")
    assert ("Another seat is called Wes." in said, profile.seat.names[:2]) == (True, ("wes", "Al"))
    async with playing(profile) as player:
        await player.press("m", "right", "enter", *"Nora", "enter")
        assert "Another seat is called Nora." in player.text


@pytest.mark.parametrize("device", ["terminal", "browser"])
@in_loop
async def test_a_remark_that_is_too_long_is_kept_to_be_shortened(home, device):
    async with serving(home) as served:
        if device == "terminal":
            (ada := await served.come("Ada", (80, 24))).send(f"c\x1b[200~{LONG_REMARK}\x1b[201~\r")
            assert "the end" in await ada.until("120 letters, and this has 137")
            ada.send("\x7f" * 19 + "\r")
        else:
            await (ada := await Phone.join(served.web_port, served.code)).tap("Chat")
            await ada.type(LONG_REMARK)
            await ada.tap("Say")
            await ada.answered()
            assert (ada.state["field"]["text"], "137" in ada.text) == (LONG_REMARK, True)
            await ada.type(LONG_REMARK[:-19])
            await ada.press("enter")
        remarks = await until(lambda: served.club.talk.remarks)
        assert [remark.text for remark in remarks] == [LONG_REMARK[:-19]]


@given(any_rules, st.integers(0, 999), st.integers(4, 40))
def test_the_instruction_names_exactly_the_cards_that_may_be_played(rules, seed, moves):
    hand = random_hand(rules, seed, moves)
    if not hand.due or (view := hand.view(hand.due[0])).must_pass:
        return
    kinds = {
        "any card": lambda card: True,
        "any card but a heart": lambda card: card.suit is not Suit.HEARTS,
        "a card with no points": lambda card: card not in rules.penalty_cards,
        **{f"a {suit.plural[:-1]}": lambda card, suit=suit: card.suit is suit for suit in Suit},
    }
    words = re.sub("^Your turn: (play |lead )?(the )?", "", wording.instruction(view))
    fits = kinds.get(words, lambda card: card.face in words.split())
    named = set(filter(fits, view.hand))
    is_first_trick = len(view.hand) == rules.hand_size  # a card of the suit may be barred in it
    assert named - (rules.penalty_cards if is_first_trick else set()) <= set(view.legal) <= named
