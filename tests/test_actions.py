"""One list of actions gives the keys, buttons, menu and Help. A tap hits only what was seen."""

import asyncio

import pytest

from hearts_tui.app.hints import Advice
from hearts_tui.app.playing import Playing
from hearts_tui.club.address import Web
from hearts_tui.handheld.core import frame, taps
from hearts_tui.handheld.pages.menu_items import menus
from tests.browsers import handheld_of, seat_phone
from tests.guests import hosting
from tests.helpers import seated
from tests.pages import MIDWAY, PAGES, Until, at_page
from tests.screens import at_turn, in_loop, playing
from tests.test_touch import BY_TOUCH, Finger


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(taps, "monotonic", clock := Clock())
    return clock


def spot_named(canvas, name):
    return next(spot for spot in canvas.spots if spot.name == name)


@pytest.mark.real_reactions
@pytest.mark.parametrize("size", [(80, 24), (36, 32, True), (64, 18, True)])
@pytest.mark.parametrize(
    ("page", "button"), [("puzzle", "Answer"), ("rematch", "Rematch"), ("waiting", "Leave")]
)
@in_loop
async def test_a_double_tap_does_only_what_its_first_tap_was_for(
    home, monkeypatch, clock, page, button, size
):
    async with at_page(home, PAGES[page]) as player:
        handheld = player.handheld
        handheld.capabilities = handheld.capabilities._replace(touch=len(size) > 2)
        await player.pilot.resize_terminal(*size[:2])
        if page == "puzzle":
            handheld.top._raised = handheld.top._arrow
        elif page == "rematch":
            table = handheld.base.visit.table
            monkeypatch.setattr(table, "accept_rematch", table.seating.agreed.add)
        handheld.redraw()
        await player.press()
        x, y, *_ = spot_named(player.canvas, button).box
        x, y = x + player.app.terminal.shown.left + 1, y + player.app.terminal.shown.top
        clock.now += 1
        await player.click_blindly(x, y)
        after_one = list(handheld.pages), player.text
        assert button not in [spot.name for spot in player.canvas.spots]
        clock.now += 0.3
        await player.click_blindly(x, y)
        assert (handheld.pages, player.text) == after_one
        assert player.app.is_running


@pytest.mark.real_reactions
@in_loop
async def test_a_button_that_stays_can_be_tapped_again_at_once(home, clock):
    async with at_page(home, (MIDWAY, ["r"], "the deal")) as player:
        x, y, *_ = spot_named(player.canvas, "Next trick").box
        clock.now += 1
        for _ in range(4):
            await player.click_blindly(x, y)
        assert "trick 3" in player.text


@pytest.mark.real_reactions
@in_loop
async def test_a_phones_tap_does_not_count_on_a_button_that_has_only_just_come(home):
    async with hosting(home, web=Web(0), guests=1) as hosted:
        phone = await seat_phone(hosted, 0, "Ada")
        await phone.until("Pass 3")
        await phone.tap("Menu")
        await phone.until("Standings")
        taps_at = handheld_of(hosted, 0).spot_ages
        taps_at._since = dict.fromkeys(taps_at._since, taps.monotonic() + 60)
        x, y, *_ = phone.buttons["Quit"]
        await phone.send("tap", seen=phone.seen, name="Quit", x=x, y=y)
        await phone.answered()
        assert "Standings" in phone.text


@in_loop
async def test_a_dimmed_button_and_its_key_both_say_why(home):
    async with playing(seated(home)) as player:
        await player.click("U Undo")
        assert "There is no move to take back" in player.text
        await player.press("r")
        assert "There is no finished hand to review yet" in player.text


@in_loop
async def test_buttons_that_do_not_fit_are_behind_more(home):
    async with playing(at_turn(seated(home, 70)), (36, 27)) as player:
        await player.press("r", "down")
        for label in ("More", "Practise"):
            await player.click(label)
        await player.until("This is practice")
        for label in ("Back", "More", "Close"):
            await player.click(label)
        assert "Review: hand 1 of 1" in player.text


def help_of(handheld):
    handheld.press("?", "?")
    frame.draw(handheld)
    return "\n".join(handheld.top._paragraphs)


@in_loop
async def test_help_and_the_menu_list_only_what_this_player_has(home):
    async with playing(seated(home)) as player:
        alone = help_of(player.handheld)
    async with hosting(home / "host", web=Web(0), guests=1) as hosted:
        await (await seat_phone(hosted, 0, "Ada")).until("Pass 3")
        handheld = handheld_of(hosted, 0)
        items = {item.label for items in menus(handheld).values() for item in items}
        guest = help_of(handheld)
    for words in ("Take back", "expert's choice", "Mouse", "Enter"):
        assert (words in alone, words in guest) == (True, False)
    assert ("Talk to the others" in alone, "Talk to the others" in guest) == (False, True)
    assert not items & {"Undo", "Hint", "New game", "Player names", "Play with friends"}


@in_loop
async def test_scores_tells_of_a_turn_that_has_come_for_as_long_as_it_lasts(home, monkeypatch):
    monkeypatch.setattr("hearts_tui.handheld.core.notice.SECONDS", 0)
    # No remark fades, which would bring a new picture by chance.
    monkeypatch.setattr("hearts_tui.handheld.pages.club.shared_table.REMARK_SECONDS", 600)
    async with hosting(home, web=Web(0), guests=1) as hosted:
        phone = await seat_phone(hosted, 0, "Ada")
        await phone.until("Pass 3")
        for card in [name for name in phone.buttons if " of " in name][:3]:
            await phone.tap(card)
        await phone.tap("Pass")
        await phone.tap("Scores")
        await phone.until("Total")
        await phone.until("Your turn")
        await phone.answered()
        assert ("Total" in phone.text, "Your turn" in phone.text) == (True, True)


@pytest.mark.parametrize(
    ("moves", "keys", "is_followed"),
    [(0, (), True), (0, ("enter",), False), (20, (), True), (20, ("right",), False)],
)
@in_loop
async def test_a_late_hint_leaves_alone_what_was_chosen_meanwhile(
    home, monkeypatch, moves, keys, is_followed
):
    ready = asyncio.Event()

    async def slow_hint(playing):
        await ready.wait()
        view = playing.seat.view
        return Advice(view.hand[-3:] if view.must_pass else view.hand[-1:], "Hint: late", "")

    monkeypatch.setattr(Playing, "hint", slow_hint)
    async with playing(at_turn(seated(home, moves))) as player:
        table = player.handheld.top
        await player.press("home", "h", *keys)
        chosen = table.chooser.selection
        ready.set()
        await player.until("Hint: late")
        assert (table.chooser.selection != chosen) == is_followed


@in_loop
async def test_a_pass_puzzle_names_a_button_that_shows_another_pass(home):
    async with at_page(
        home, (MIDWAY, ["r", Until("Your cards"), "right", Until("try again"), "t"], "best pass")
    ) as player:
        player.handheld.capabilities = BY_TOUCH
        await player.pilot.resize_terminal(36, 32)
        await player.until("Choice 1 of")
        assert "Tap Another" in player.text
        await Finger(player).tap("Another")
        assert "Choice 2 of" in player.text


@in_loop
async def test_help_names_the_key_that_an_action_has_on_this_page(home):
    async with at_page(home, PAGES["invitations"]) as player:
        keys = [line.split()[0] for line in help_of(player.handheld).splitlines()]
        assert (keys.count("C"), keys.count("/"), keys.count("I")) == (1, 1, 0)


@in_loop
async def test_the_calendars_buttons_all_fit_a_small_phone_and_keep_their_places(home):
    async with at_page(home, PAGES["calendar"]) as player:
        places = set()
        for _ in range(5):
            for size in ((80, 24), (36, 32, True)):
                places.add(spot_named(player.drawn_at(*size), "Earlier").box)
            await player.press("left")
        assert len(places) == 2
